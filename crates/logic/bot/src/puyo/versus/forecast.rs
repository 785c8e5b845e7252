//! What the opponent's chain in progress will do, as a person reads it off the field.

use chainfall_rules::{
    Rules,
    attack::LinkAttack,
    puyo::{Field, LinkScore},
};

use crate::{BoardSight, PuyoSight};

/// The rest of a chain in progress.
pub(super) struct Forecast {
    /// The field that it leaves.
    pub field: Field,
    /// The jammers that its remaining links make, before offset.
    pub jammers: u64,
    /// The ticks until it ends.
    pub ticks: u32,
}

/// When margin time next lowers a board's rate, and to about what.
pub(super) fn next_rate(board: &BoardSight, rules: &Rules) -> (u32, u32) {
    let now = board.margin.multiplier.0.max(1);
    let next = rules.jammer.multipliers.iter().copied().find(|&next| next < now).unwrap_or(now);
    let rate = (u64::from(board.rate) * u64::from(next) / u64::from(now)).max(1) as u32;
    (board.margin.ticks_to_next_step.and_then(|ticks| ticks.try_into().ok()).unwrap_or(u32::MAX), rate)
}

/// Plays out the chain on `board`. How far the present pop has got is not in sight, so the ticks
/// err on the short side; nor are drop points that wait to be converted, so the jammers may too.
pub(super) fn forecast(board: &BoardSight, puyo: &PuyoSight, rules: &Rules) -> Forecast {
    let (mut field, mut links, mut rest) = (puyo.field, puyo.links, board.rest);
    let (mut jammers, mut ticks, mut all_clear) = (0, 0, puyo.all_clear);
    if puyo.popping {
        field.remove(field.find_pop(&rules.puyo).unwrap_or_default().cells());
    }
    ticks += field.collapse().ticks(&rules.puyo);
    let (step_ticks, later_rate) = next_rate(board, rules);
    while let Some(pop) = field.find_pop(&rules.puyo) {
        links += 1;
        let rate = if ticks >= step_ticks { later_rate } else { board.rate };
        let points = LinkScore::new(links, &pop, &rules.puyo).points;
        let link = LinkAttack::new(points.into(), rest, rate, &mut all_clear, &rules.puyo);
        rest = link.conversion.rest;
        jammers += link.jammers();
        field.remove(pop.cells());
        ticks += rules.puyo.pop_ticks + field.collapse().ticks(&rules.puyo);
    }
    Forecast { field, jammers, ticks }
}
