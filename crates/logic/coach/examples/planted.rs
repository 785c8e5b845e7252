//! Measures reviews: a game follows the hints but for one planted bad move, which should be listed.

use std::ops::ControlFlow;

use chainfall_coach::{Layout, MinoLayout, PuyoLayout, Situation, Turn, review};
use chainfall_rules::{Deal, Queue, Rng, Rules, Style};

const GAMES: u64 = 20;
const TURNS: usize = 24;

fn pieces<P: Deal>(seed: u64, rules: &Rules) -> Vec<P> {
    let mut queue = Queue::dealt(seed, rules);
    std::iter::from_fn(|| queue.take(rules)).take(2 * TURNS).collect()
}

/// The place of the planted move in the review, from 0, if it is listed.
fn play(style: Style, seed: u64, rules: &Rules) -> Option<usize> {
    let mut layout = match style {
        Style::Puyo => Layout::Puyo(PuyoLayout { queue: pieces(seed, rules), ..PuyoLayout::default() }),
        Style::Mino => Layout::Mino(MinoLayout { queue: pieces(seed, rules), ..MinoLayout::default() }),
    };
    let planted = TURNS / 3 + Rng::new(seed, "planted").below(2 * TURNS as u32 / 3) as usize;
    let mut turns = Vec::new();
    for turn in 0..TURNS {
        let situation = Situation::new(layout.clone());
        let hints = situation.hints(usize::MAX, rules);
        // A person rarely plays the CPU's very first choice; the planted move is in its worst quarter.
        let rank = if turn == planted { hints.len() * 3 / 4 } else { turn % 2 };
        let Some(hint) = hints.get(rank) else { break };
        layout.play(hint.step, rules);
        turns.push(Turn { situation, played: hint.step });
    }
    review(&turns, rules, |_, _| ControlFlow::Continue(()))?
        .iter()
        .position(|mistake| mistake.turn == planted)
}

fn main() {
    let rules = Rules::classic();
    for style in Style::ALL {
        let places: Vec<_> = (0..GAMES).filter_map(|seed| play(style, seed, &rules)).collect();
        let first = places.iter().filter(|&&place| place == 0).count();
        println!("{style}: listed in {} of {GAMES} games, first in {first}", places.len());
    }
}
