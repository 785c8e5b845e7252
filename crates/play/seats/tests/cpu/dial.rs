use chainfall_bot::Habit;
use chainfall_driver::ResultLine;
use chainfall_rules::Style;

use crate::ladder::{contestant::Contestant, series::Series};

fn play(seats: &[&str], seed: u64) -> ResultLine {
    let contestants: Vec<Contestant> = seats.iter().map(|seat| seat.parse().unwrap()).collect();
    Series::new().play(&contestants, seed).unwrap()
}

/// The ticks are those of the release before the dial.
#[test]
fn the_levels_play_as_released() {
    for (seats, ticks) in [
        (["puyo:cpu1", "mino:cpu1"], 5402),
        (["mino:cpu2", "puyo:cpu2"], 8453),
        (["puyo:cpu3", "mino:cpu3"], 2723),
        (["mino:cpu4", "puyo:cpu4"], 1507),
        (["puyo:cpu5", "mino:cpu5"], 853),
    ] {
        assert_eq!(play(&seats, 1).ticks, ticks, "{seats:?}");
    }
}

#[test]
fn a_whole_dial_is_its_level_whatever_level_is_named() {
    let on_dials = play(&["puyo:cpu1,dial=300", "mino:cpu5,dial=300"], 1);
    assert_eq!(on_dials.checksum, play(&["puyo:cpu3", "mino:cpu3"], 1).checksum);
}

#[test]
fn strength_rises_between_the_levels() {
    let mut series = Series::new();
    for style in Style::ALL {
        for upper in [150, 250, 350, 450] {
            let pair = [upper, upper - 100].map(|dial| Contestant::at(style, dial, Habit::Balanced).unwrap());
            let wins = (1..=3).filter(|&seed| series.play(&pair, seed).unwrap().winner == Some(1));
            assert_eq!(wins.take(2).count(), 2, "{style} {upper}");
        }
    }
}

#[test]
fn the_foot_of_the_dial_tops_out_having_sent_little() {
    let mut series = Series::new();
    series.solo_pieces = 200;
    for (style, most) in [(Style::Puyo, 18), (Style::Mino, 4)] {
        for seed in 1..=3 {
            let result = series.play(&[Contestant::at(style, 0, Habit::Balanced).unwrap()], seed).unwrap();
            assert!(result.players[0].topped_out && result.players[0].attack <= most, "{result:?}");
        }
    }
}
