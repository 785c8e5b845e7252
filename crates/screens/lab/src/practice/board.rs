//! The lab's board as the coach's values.

use bevy::prelude::*;
use chainfall_coach::{Layout, Page, Situation};
use chainfall_core::{
    AllClearBonus, BoardData, Boards, Clock, JammerRate, MatchSetup, MinoStreak, Phase, Score, Stage, Target,
    Tray, lay_out,
};
use chainfall_formats::Position;
use chainfall_rules::{Deal, Queue, Rules, mino::Piece, sight::BoardSight};

/// The lab's only board.
pub(crate) const SEAT: usize = 0;

pub(crate) fn stage(world: &World) -> Stage {
    Boards::component::<Phase>(world, SEAT).map_or(Stage::Out, |phase| phase.stage)
}

/// The board in `seat`, with the piece in play at the front of its queue.
pub(crate) fn layout(world: &World, seat: usize) -> Option<Layout> {
    situation(world, seat).map(|situation| situation.layout)
}

pub(crate) fn situation(world: &World, seat: usize) -> Option<Situation> {
    let rules = &world.resource::<MatchSetup>().rules;
    Some(situation_of(BoardData::of(world, seat)?.whole(rules)?, Boards::component(world, seat)?, rules))
}

pub(super) fn situation_of(board: BoardSight, target: &Target, rules: &Rules) -> Situation {
    let opponent = Some(target.style).filter(|&style| target.seat.is_some() || style != board.play.style());
    Situation::of(board, opponent, rules)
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
    conditions.back_to_backs = streak.back_to_backs;
    conditions.all_clear_ready = Boards::component::<AllClearBonus>(world, seat).is_some_and(|bonus| bonus.0);
    conditions.opponent =
        Boards::component::<Target>(world, seat).map(|target| target.style).filter(|&other| other != style);
    page
}

/// Puts `layout` on the lab's board, with no piece in play.
pub(crate) fn write(world: &mut World, layout: &Layout) {
    lay_out(world, SEAT, Position::from(layout.clone()).into());
}

pub(crate) fn set_phase(world: &mut World, phase: Phase) {
    world.entity_mut(world.resource::<Boards>()[SEAT]).insert(phase);
}

/// Fills the queue from the round's own sequence, of which `dealt` pieces are gone, so that the
/// preview stays full even after a hold. Returns how many are gone then.
///
/// Minos come by whole bags, so that a position which is saved and opened goes on with a fair one.
pub(super) fn top_up(layout: &mut Layout, dealt: usize, setup: &MatchSetup) -> usize {
    fn deal<P: Deal>(queue: &mut Vec<P>, shown: u32, bag: usize, dealt: usize, setup: &MatchSetup) -> usize {
        let missing = (shown as usize + 2).saturating_sub(queue.len()).next_multiple_of(bag);
        let mut dealer = Queue::<P>::dealt(setup.seed, &setup.rules);
        queue.extend(std::iter::from_fn(|| dealer.take(&setup.rules)).skip(dealt).take(missing));
        dealt + missing
    }
    match layout {
        Layout::Puyo(layout) => deal(&mut layout.queue, setup.rules.puyo.next, 1, dealt, setup),
        Layout::Mino(layout) => {
            deal(&mut layout.queue, setup.rules.mino.next, Piece::ALL.len(), dealt, setup)
        }
    }
}
