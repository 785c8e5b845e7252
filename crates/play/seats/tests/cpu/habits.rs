use std::mem;

use chainfall_bot::Habit;
use chainfall_rules::Style;

use crate::ladder::{contestant::Contestant, series::Series, traits::Traits};

type Measure = fn(&Traits) -> f64;

/// Holds that in games against a balanced CPU, each habit has the most of its own measure.
fn each_leads(rules: &str, style: Style, dial: u16, games: u64, measures: [(Habit, Measure); 4]) {
    let mut series = Series::new();
    (series.request.rule_set, series.request.tick_limit) = (Some(rules.into()), Some(60 * 60));
    let habits = measures.iter().map(|&(habit, _)| habit).chain([Habit::Balanced]);
    let measure = |habit| {
        let pair = [habit, Habit::Balanced].map(|habit| Contestant::at(style, dial, habit).unwrap());
        (1..=games).for_each(|seed| drop(series.play(&pair, seed).unwrap()));
        (habit, mem::take(&mut series.traits))
    };
    let all: Vec<_> = habits.map(measure).collect();
    for (place, (habit, measure)) in measures.into_iter().enumerate() {
        let own = measure(&all[place].1);
        for (other, traits) in all.iter().filter(|(other, _)| *other != habit) {
            assert!(own > measure(traits), "{habit:?} has {own}, and {other:?} {}", measure(traits));
        }
    }
}

#[test]
fn each_puyo_habit_leads_in_its_own_measure() {
    let measures: [(Habit, Measure); 4] = [
        (Habit::Stacker, Traits::sides_over_middle),
        (Habit::Harasser, |traits| traits.chains.into()),
        (Habit::Builder, Traits::mean_links),
        (Habit::Counter, Traits::answering_share),
    ];
    each_leads("classic", Style::Puyo, 200, 8, measures);
}

#[test]
fn each_mino_habit_leads_in_its_own_measure() {
    let measures: [(Habit, Measure); 4] = [
        (Habit::FourLines, Traits::share_of_fours),
        (Habit::TSpins, |traits| traits.in_100_pieces(traits.spins)),
        (Habit::Rens, |traits| traits.best_rens.into()),
        (Habit::PerfectClears, |traits| traits.in_100_pieces(traits.perfect_clears)),
    ];
    for rules in ["classic", "modern"] {
        each_leads(rules, Style::Mino, 300, 4, measures);
    }
}

#[test]
fn a_habit_of_the_other_style_changes_nothing() {
    let mut series = Series::new();
    series.solo_pieces = 20;
    for style in Style::ALL {
        let mut play =
            |habit| series.play(&[Contestant::at(style, 250, habit).unwrap()], 1).unwrap().checksum;
        let balanced = play(Habit::Balanced);
        for &habit in Habit::ALL {
            assert_eq!(play(habit) == balanced, habit.style() != Some(style), "{style} {habit:?}");
        }
    }
}
