//! Between a board's components and the coach's plain values.

use bevy::prelude::*;
use chainfall_coach::{Layout, MinoLayout, Page, PuyoLayout, Situation};
use chainfall_core::{
    AllClearBonus, Boards, Clock, HoldSlot, JammerRate, MatchSetup, MinoField, MinoPiece, MinoQueue,
    MinoStreak, Phase, PuyoField, PuyoPair, PuyoQueue, Score, Stage, Target, Tray,
};
use chainfall_rules::{Deal, Queue, Rules};

/// The lab's only board.
pub(crate) const SEAT: usize = 0;

pub(crate) fn stage(world: &World) -> Stage {
    Boards::component::<Phase>(world, SEAT).map_or(Stage::Out, |phase| phase.stage)
}

/// The board in `seat`, with the piece in play at the front of its queue.
pub(crate) fn layout(world: &World, seat: usize) -> Layout {
    let board = world.entity(world.resource::<Boards>()[seat]);
    if let Ok((field, moving, queue)) = board.get_components::<(&PuyoField, &PuyoPair, &PuyoQueue)>() {
        let queue = moving.map(|moving| moving.pair).into_iter().chain(queue.iter()).collect();
        return Layout::Puyo(PuyoLayout { field: field.0, queue });
    }
    let minos = board.get_components::<(&MinoField, &MinoPiece, &MinoQueue, &HoldSlot)>();
    Layout::Mino(minos.map_or_else(
        |_| MinoLayout::default(),
        |(field, moving, queue, hold)| MinoLayout {
            field: field.0,
            queue: moving.map(|moving| moving.placement.piece).into_iter().chain(queue.iter()).collect(),
            held: hold.piece,
            hold_used: hold.used,
        },
    ))
}

pub(crate) fn situation(world: &World, seat: usize) -> Situation {
    let mut situation = Situation::new(layout(world, seat));
    let target = Boards::component::<Target>(world, seat);
    let style = situation.layout.style();
    situation.tray = Boards::component::<Tray>(world, seat).cloned().unwrap_or_default().0;
    situation.streak = Boards::component::<MinoStreak>(world, seat).copied().unwrap_or_default().0;
    situation.opponent =
        target.filter(|target| target.seat.is_some() || target.style != style).map(|target| target.style);
    situation
}

/// `layout` under the conditions of the board in `seat`. What the rules give anyway is left out.
pub(crate) fn page(world: &World, seat: usize, layout: Layout) -> Page {
    let (rules, clock) = (&world.resource::<MatchSetup>().rules.jammer, world.resource::<Clock>());
    let (rate, style) = (Boards::component::<JammerRate>(world, seat), layout.style());
    let narrowed = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
    let mut page = Page::new(layout);
    let conditions = &mut page.conditions;
    conditions.seconds = narrowed(clock.seconds());
    conditions.margin = Some(clock.margin_seconds).filter(|&margin| margin != rules.margin_seconds);
    conditions.rate = rate.map(|rate| rate.initial).filter(|&rate| rate != rules.rate);
    conditions.rest = rate.map_or(0, |rate| rate.rest);
    conditions.score = Boards::component::<Score>(world, seat).map_or(0, |score| score.0);
    conditions.incoming = Boards::component::<Tray>(world, seat).map_or(0, |tray| narrowed(tray.total()));
    let streak = Boards::component::<MinoStreak>(world, seat).copied().unwrap_or_default();
    (conditions.clears_in_a_row, conditions.back_to_back_ready) = (streak.clears, streak.difficult);
    conditions.all_clear_ready = Boards::component::<AllClearBonus>(world, seat).is_some_and(|bonus| bonus.0);
    conditions.opponent =
        Boards::component::<Target>(world, seat).map(|target| target.style).filter(|&other| other != style);
    page
}

/// Puts `layout` on the lab's board, with no piece in play.
pub(crate) fn write(world: &mut World, layout: &Layout) {
    let mut board = world.entity_mut(world.resource::<Boards>()[SEAT]);
    match layout.clone() {
        Layout::Puyo(PuyoLayout { field, queue }) => {
            board.insert((PuyoField(field), PuyoPair(None), PuyoQueue(Queue::fixed(queue))))
        }
        Layout::Mino(MinoLayout { field, queue, held, .. }) => {
            let mut hold = HoldSlot::default();
            hold.piece = held;
            board.insert((MinoField(field), MinoPiece(None), MinoQueue(Queue::fixed(queue)), hold))
        }
    };
}

pub(crate) fn set_phase(world: &mut World, phase: Phase) {
    world.entity_mut(world.resource::<Boards>()[SEAT]).insert(phase);
}

/// Fills the queue from the round's own sequence, of which `dealt` pieces are gone, so that the
/// preview stays full even after a hold. Returns how many are gone then.
pub(super) fn top_up(layout: &mut Layout, dealt: usize, setup: &MatchSetup) -> usize {
    fn deal<P: Deal>(queue: &mut Vec<P>, shown: u32, dealt: usize, seed: u64, rules: &Rules) -> usize {
        let (mut dealer, missing) =
            (Queue::<P>::dealt(seed, rules), (shown as usize + 2).saturating_sub(queue.len()));
        queue.extend(std::iter::from_fn(|| dealer.take(rules)).skip(dealt).take(missing));
        dealt + missing
    }
    let MatchSetup { rules, seed, .. } = setup;
    match layout {
        Layout::Puyo(layout) => deal(&mut layout.queue, rules.puyo.next, dealt, *seed, rules),
        Layout::Mino(layout) => deal(&mut layout.queue, rules.mino.next, dealt, *seed, rules),
    }
}
