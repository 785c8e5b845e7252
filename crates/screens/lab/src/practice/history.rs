//! Moving through the moments, and making new ones.

use bevy::prelude::*;
use chainfall_coach::{Layout, goal_after, is_reached};
use chainfall_core::{Boards, Edit, MatchSetup, Phase, Round, Snapshot, Stage, Tally, step};
use chainfall_driver::People;

use super::{
    LogLine, Session,
    board::{self, SEAT},
    session::Moment,
    turn::Turn,
};
use crate::saved::Progress;

/// What an edit may change beside the world.
pub(super) struct Draft {
    pub layout: Layout,
    /// Random pieces follow the queue.
    pub endless: bool,
}

impl Session {
    pub(crate) fn undo(&mut self, world: &mut World) {
        self.go_to(world, self.present.saturating_sub(usize::from(!self.turn.committed)));
    }

    pub(crate) fn redo(&mut self, world: &mut World) {
        if self.can_redo() {
            self.go_to(world, self.present + 1);
        }
    }

    /// Goes back to the first moment. The rest can be redone.
    pub(crate) fn restart(&mut self, world: &mut World) {
        self.go_to(world, 0);
    }

    /// Changes the present moment, and forgets what could be redone. Edits of one `kind` in a row
    /// make a single step of the history, until [`close_edit`](Self::close_edit).
    pub(super) fn edit(
        &mut self,
        world: &mut World,
        kind: &'static str,
        change: impl FnOnce(&mut Draft, &mut World),
    ) {
        self.finish_turn(world);
        let Moment { snapshot, layout, dealt, log, .. } = self.moment().clone();
        snapshot.restore(world);
        let mut draft = Draft { layout, endless: dealt.is_some() };
        change(&mut draft, world);
        revive(world);
        self.history.truncate(self.present + usize::from(self.open_edit != Some(kind)));
        self.record(world, draft.layout, draft.endless.then(|| dealt.unwrap_or(0)), log);
        self.go_to(world, self.present);
        self.open_edit = Some(kind);
    }

    pub(crate) fn close_edit(&mut self) {
        self.open_edit = None;
    }

    /// With no pair, lets a painted field fall and chain.
    pub(crate) fn settle(&mut self, world: &mut World) {
        self.finish_turn(world);
        self.moment().snapshot.restore(world);
        revive(world);
        board::set_phase(world, Phase::new(Stage::Loose, 0));
        self.turn = Turn { committed: true, ..default() };
    }

    /// Makes the board, which has come to rest after a placement, the next moment.
    pub(super) fn record_turn(&mut self, world: &mut World) {
        let Some(layout) = board::layout(world, SEAT) else { return };
        let Turn { outcome, landed, .. } = self.turn;
        let solved = self.goal().is_some_and(|goal| is_reached(goal, outcome, &layout))
            || self.form().zip(landed).is_some_and(|(form, landed)| form.is_fired(&landed, outcome.cleared));
        let goal = self.goal().map(|goal| goal_after(goal, outcome));
        let (dealt, log) = (self.moment().dealt, self.log().to_vec());
        self.history.truncate(self.present + 1);
        self.record(world, layout, dealt, log);
        let moment = &mut self.history[self.present];
        (moment.goal, moment.solved) = (goal, solved);
        let id = self.drill().map(|drill| &drill.id).or(self.form().map(|form| &form.id));
        if let Some(id) = id.filter(|_| solved) {
            world.resource_mut::<Progress>().solved.insert(id.clone());
        }
    }

    /// Makes the board as it is the next moment, so that the hold stays spent.
    pub(super) fn record_hold(&mut self, world: &mut World) {
        let Some(layout) = board::layout(world, SEAT) else { return };
        let moment = Moment { snapshot: Snapshot::take(world), layout, ..self.moment().clone() };
        self.history.truncate(self.present + 1);
        self.push(moment);
    }

    fn push(&mut self, moment: Moment) {
        self.history.push(moment);
        (self.present, self.turn, self.open_edit) = (self.history.len() - 1, Turn::default(), None);
    }

    /// Puts `layout` on the board and adds it to the end of the history.
    pub(super) fn record(
        &mut self,
        world: &mut World,
        mut layout: Layout,
        dealt: Option<usize>,
        log: Vec<LogLine>,
    ) {
        let dealt = dealt.map(|dealt| board::top_up(&mut layout, dealt, world.resource::<MatchSetup>()));
        board::write(world, &layout);
        self.push(Moment {
            snapshot: Snapshot::take(world),
            layout,
            dealt,
            goal: self.goal(),
            solved: false,
            log,
        });
    }

    /// Restores a moment and brings its piece into play at once.
    pub(super) fn go_to(&mut self, world: &mut World, index: usize) {
        (self.present, self.turn, self.open_edit) = (index, Turn::default(), None);
        self.moment().snapshot.restore(world);
        if board::stage(world) != Stage::Waiting || self.moment().solved {
            return;
        }
        // One tick of waiting with no buffering forgets the keys that were down at the time.
        board::set_phase(world, Phase::new(Stage::Waiting, 2));
        let mut handling = world.resource::<People>().0[0].handling(self.moment().layout.style());
        for buffer in [false, handling.buffer] {
            handling.buffer = buffer;
            Edit::Handling { seat: SEAT, handling }.apply(world);
            step(world, &[]);
        }
    }
}

/// An edit may have made room on a board that had lost.
fn revive(world: &mut World) {
    world.insert_resource(Round::default());
    board::set_phase(world, Phase::new(Stage::Waiting, 0));
    if let Some(mut tally) = Boards::component_mut::<Tally>(world, SEAT) {
        tally.topped_out = false;
    }
}
