//! How much the opponent can take: what [`Duel::answers`] and [`Duel::room`] hold.

use chainfall_rules::{
    Rng, Rules, attack,
    attack::LinkAttack,
    jammer, mino,
    puyo::{DropSet, LinkScore, Mask, Pop, VISIBLE_HEIGHT, WIDTH},
};

use super::forecast::{Forecast, next_rate};
use crate::{
    BoardSight, MinoSight, PuyoSight,
    puyo::{
        Budget, Weights,
        search::{Duel, chains_by_piece},
        timing::chain_ticks,
    },
};

/// The steps of [`Duel::answers`]: enough for the longest chain to run.
const STEPS: u32 = 96;

/// A puyo board answers with its best chain, less what its tray takes. That chain is found by
/// a small search in its place, at its own `pace` in ticks a pair. `drop_set` shapes its next pairs.
pub(super) fn of_puyo(
    (board, puyo, drop_set): (&BoardSight, &PuyoSight, Option<DropSet>),
    forecast: &Forecast,
    pace: u32,
    width: u32,
    rules: &Rules,
    weights: &Weights,
    rng: &mut Rng,
) -> (Vec<u32>, u32) {
    let mut pairs: Vec<_> =
        puyo.moving.map(|moving| moving.pair).into_iter().chain(puyo.next.clone()).collect();
    pairs.extend(Budget::new(1, width, 28).guess_futures(pairs.len(), rules.puyo.colours, 0, rng).concat());
    let peaks = if drop_set.is_some() {
        let waiting = DropSet::pieces(drop_set, pairs.into_iter().skip(puyo.moving.is_some().into()));
        let pieces: Vec<_> = puyo.moving.map(|moving| moving.piece()).into_iter().chain(waiting).collect();
        chains_by_piece(&forecast.field, &pieces, rules, weights, width)
    } else {
        chains_by_piece(&forecast.field, &pairs, rules, weights, width)
    };

    let waiting = board.tray.total().saturating_sub(forecast.jammers);
    let room =
        (VISIBLE_HEIGHT.saturating_sub(forecast.field.spawn_height(drop_set.is_some())) * WIDTH) as u64;
    let room = room * weights.duel_room.max(0) as u64 / 100;
    let all_clear = puyo.all_clear || forecast.ticks > 0 && forecast.field.is_empty();
    let (step_ticks, later_rate) = next_rate(board, rules);
    let answer = |step: u32| {
        let ticks = (step + 1) * Duel::ANSWER_STEP;
        // Jammers land only after a lock, so even the last moment leaves it a pair or two.
        let pairs = (ticks.saturating_sub(forecast.ticks) / pace.max(1) + 2) as usize;
        let points = peaks.iter().take(pairs).copied().max().unwrap_or(0);
        let rate = if ticks + chain_ticks(8, &rules.puyo) >= step_ticks { later_rate } else { board.rate };
        let best = LinkAttack::new(points.into(), board.rest, rate, &mut { all_clear }, &rules.puyo);
        let answer =
            best.conversion.jammers * weights.duel_caution.max(0) as u64 / 100 + u64::from(best.bonus);
        answer.saturating_sub(waiting).try_into().unwrap_or(u32::MAX)
    };
    ((0..STEPS).map(answer).collect(), room.saturating_sub(waiting).max(WIDTH as u64) as u32)
}

/// A mino board must be sent the lines that fill its field, on top of those that it sheds meanwhile.
/// Jammers do not become lines in proportion, so all of that is given as its answer.
pub(super) fn of_mino(
    (board, play): (&BoardSight, &MinoSight),
    chains: &[(u64, u64)],
    pace: u32,
    weights: &Weights,
) -> (Vec<u32>, u32) {
    let height = (0..mino::HEIGHT)
        .take_while(|&y| (0..mino::WIDTH).any(|x| play.field.get(x, y) != mino::Cell::Empty));
    let room = mino::VISIBLE_HEIGHT.saturating_sub(height.count()) as u64;

    let needed = |step: u32| {
        let shed = (step + 1) * Duel::ANSWER_STEP * weights.duel_caution.max(0) as u32 / (100 * pace.max(1));
        let lines = (room * weights.duel_room.max(0) as u64 / 100 + 4 + u64::from(shed))
            .saturating_sub(board.tray.total());
        let enough = chains.iter().find(|&&(_, sent)| sent >= lines);
        enough.and_then(|&(jammers, _)| jammers.saturating_sub(1).try_into().ok()).unwrap_or(u32::MAX)
    };
    ((0..STEPS).map(needed).collect(), 0)
}

/// For each length of chain with one smallest group a link: the jammers made and the lines sent.
pub(super) fn plain_chains(own: &BoardSight, rules: &Rules) -> Vec<(u64, u64)> {
    let mut pop = Pop::default();
    (pop.puyos, pop.colours) = (Mask::from([(1 << rules.puyo.pop_size) - 1, 0, 0, 0, 0, 0]), 1);
    let (mut rest, mut stored, mut jammers, mut lines) = (own.rest, own.stored, 0, 0);
    let link = |link| {
        let conversion =
            jammer::convert(LinkScore::new(link, &pop, &rules.puyo).points.into(), rest, own.rate);
        let (_, sent) = attack::pass_through_store(&mut stored, conversion.jammers, &rules.cross);
        rest = conversion.rest;
        (jammers, lines) = (jammers + conversion.jammers, lines + sent);
        (jammers, lines)
    };
    (1..=19).map(link).collect()
}
