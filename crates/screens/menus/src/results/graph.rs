//! Attack over time. In a duel one seat's bars rise from the middle line, and its opponent's hang from it.

use bevy::prelude::*;
use chainfall_core::Sample;
use chainfall_rules::{Style, puyo};
use chainfall_ui::{MenuRoom, prelude::*, time::clock};
use chainfall_view::seat_colour;

use super::{
    figures, race,
    summary::{BoardSummary, Summary},
};

const BARS: u64 = 40;
const HEIGHT: f32 = 104.0;
const PHONE_HEIGHT: f32 = 80.0;

pub(super) fn spawn(card: &mut ChildSpawner, summary: &Summary) {
    let whole = if card.world().resource::<MenuRoom>().is_phone() { PHONE_HEIGHT } else { HEIGHT };
    let well = Node {
        margin: UiRect::top(px(8)),
        padding: UiRect::axes(px(10), px(6)),
        border_radius: BorderRadius::all(px(12)),
        ..theme::column(2.0)
    };
    card.spawn((well, BackgroundColor(Color::BLACK.with_alpha(0.5)))).with_children(|well| {
        match summary.duel() {
            Some(seats) => {
                spawn_duel(well, &seats.iter().map(|&(_, board)| board).collect::<Vec<_>>(), whole)
            }
            None => race::spawn(well, summary, whole),
        }
    });
    card.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..default() }).with_children(|axis| {
        for quarter in 0..=4 {
            axis.spawn(small(Phrase::literal(clock(summary.ticks * quarter / 4)), theme::MUTED));
        }
    });
}

fn small(phrase: Phrase, colour: Color) -> impl Bundle {
    theme::text(phrase, 18.0, colour)
}

fn spawn_duel(well: &mut ChildSpawner, boards: &[&BoardSummary], whole: f32) {
    let bars: Vec<_> = boards.iter().map(|board| attack_per_bar(&board.history)).collect();
    let peaks = boards.iter().zip(&bars).flat_map(|(board, own)| own.iter().map(|&it| rows(it, board.style)));
    let tallest = peaks.fold(0.0, f32::max);
    for (index, (board, own)) in boards.iter().zip(&bars).enumerate() {
        let shares: Vec<_> = own.iter().map(|&attack| rows(attack, board.style) / tallest).collect();
        let colour = seat_colour(well.world(), index);
        let peak = figures::attack(board.style, own.iter().copied().max().unwrap_or(0));
        let peak = small(Phrase::new("results-peak").arg("peak", peak), colour);
        let (ends, height) =
            (Node { justify_content: JustifyContent::SpaceBetween, ..default() }, whole / bars.len() as f32);
        if index == 0 {
            well.spawn((ends, children![small("results-graph".into(), theme::MUTED), peak]));
            spawn_bars(well, &shares, (AlignItems::End, height), colour);
            well.spawn((Node { height: px(2), ..default() }, BackgroundColor(theme::EDGE)));
        } else {
            spawn_bars(well, &shares, (AlignItems::Start, height), colour);
            well.spawn((Node { justify_content: JustifyContent::End, ..ends }, children![peak]));
        }
    }
}

/// Jammers and lines share a scale by how many rows they fill.
pub(super) fn rows(attack: u64, style: Style) -> f32 {
    attack as f32 / if style == Style::Puyo { puyo::WIDTH as f32 } else { 1.0 }
}

fn spawn_bars(
    well: &mut ChildSpawner,
    shares: &[f32],
    (align_items, height): (AlignItems, f32),
    colour: Color,
) {
    well.spawn(Node { height: px(height), align_items, ..theme::row(3.0) }).with_children(|plot| {
        for &share in shares {
            let length = if share > 0.0 { (height * share).max(3.0) } else { 0.0 };
            let bar = Node {
                flex_grow: 1.0,
                height: px(length),
                border_radius: BorderRadius::all(px(3)),
                ..default()
            };
            plot.spawn((bar, BackgroundColor(colour)));
        }
    });
}

/// The attack made in each equal slice of the round.
pub(super) fn attack_per_bar(history: &[Sample]) -> Vec<u64> {
    let mut bars = vec![0; BARS as usize];
    let length = history.last().map_or(1, |last| last.ticks.max(1));
    let mut so_far = 0;
    for sample in history {
        let bar = (sample.ticks.saturating_sub(1) * BARS / length).min(BARS - 1);
        bars[bar as usize] += sample.attack.saturating_sub(std::mem::replace(&mut so_far, sample.attack));
    }
    bars
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_lines_stand_as_tall_as_twelve_jammers() {
        assert_eq!([rows(2, Style::Mino), rows(12, Style::Puyo)], [2.0; 2]);
    }

    #[test]
    fn each_attack_lands_in_the_bar_of_its_moment() {
        let sample = |(ticks, attack)| {
            let mut sample = Sample::default();
            (sample.ticks, sample.attack) = (ticks, attack);
            sample
        };
        let bars = attack_per_bar(&[(0, 0), (100, 5), (2000, 5), (2050, 35), (4000, 36)].map(sample));
        assert_eq!((bars[0], bars[20], bars[39], bars.iter().sum::<u64>()), (5, 30, 1, 36));
        assert_eq!(attack_per_bar(&[]), [0; BARS as usize]);
    }
}
