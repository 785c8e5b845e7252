//! The state of the lab, and what the screens ask of it.

use bevy::prelude::*;
use chainfall_coach::{Drill, Form, Layout, Page, Tile};
use chainfall_core::{Snapshot, Stage};
use chainfall_formats::Goal;

use super::{
    LogLine, Source,
    board::{self, SEAT},
    turn::Turn,
};

/// The board at rest: just before a piece appears, or just after a hold.
#[derive(Clone)]
pub(super) struct Moment {
    pub snapshot: Snapshot,
    pub layout: Layout,
    /// How many random pieces have joined the queue; `None` if none do.
    pub dealt: Option<usize>,
    /// With all that has been counted towards it on the way here.
    pub goal: Option<Goal>,
    pub solved: bool,
    /// The latest chain or clear on the way here.
    pub log: Vec<LogLine>,
}

/// Exists while the lab has a board.
#[derive(Resource)]
pub(crate) struct Session {
    pub source: Source,
    pub hints: bool,
    /// Never empty once the session is open.
    pub(super) history: Vec<Moment>,
    pub(super) present: usize,
    pub(super) turn: Turn,
    /// The kind of edit that made the present moment. More of the same are undone with it.
    pub(super) open_edit: Option<&'static str>,
}

/// What the board waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Playing,
    AtLink,
    Solved,
    OutOfPieces,
    ToppedOut,
}

impl Session {
    /// Runs `act` on the session, if there is one.
    pub(crate) fn scope<T>(world: &mut World, act: impl FnOnce(&mut Self, &mut World) -> T) -> Option<T> {
        world.try_resource_scope(|world, mut session: Mut<Self>| act(&mut session, world))
    }

    pub(super) fn moment(&self) -> &Moment {
        &self.history[self.present]
    }

    /// The page as it was opened.
    pub(crate) fn page(&self) -> &Page {
        &self.source.pages[self.source.index]
    }

    pub(crate) fn goal(&self) -> Option<Goal> {
        self.history.get(self.present).map_or(self.page().conditions.goal, |moment| moment.goal)
    }

    pub(crate) fn drill(&self) -> Option<&'static Drill> {
        self.source.drill
    }

    pub(crate) fn form(&self) -> Option<&'static Form> {
        self.source.form
    }

    /// The form that a guide teaches; empty anywhere else.
    pub(crate) fn shape(&self) -> &'static [Tile] {
        self.drill().map_or(&[], |drill| &drill.shape)
    }

    /// A puzzle has to be solved as it stands, and a form built from what comes.
    pub(crate) fn is_editable(&self) -> bool {
        self.goal().is_none() && self.form().is_none()
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.moment().dealt.is_some()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.moment().solved
    }

    pub(crate) fn is_at_link(&self) -> bool {
        self.turn.at_link
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.present == 0 && !self.turn.committed
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.is_untouched()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.turn.committed && self.present + 1 < self.history.len()
    }

    /// The chain under way, or else the latest one.
    pub(crate) fn log(&self) -> &[LogLine] {
        if self.turn.log.is_empty() { &self.moment().log } else { &self.turn.log }
    }

    pub(crate) fn status(&self, stage: Stage) -> Status {
        match stage {
            _ if self.is_solved() => Status::Solved,
            _ if self.turn.at_link => Status::AtLink,
            Stage::Out => Status::ToppedOut,
            Stage::Waiting if self.moment().layout.pieces() == 0 => Status::OutOfPieces,
            _ => Status::Playing,
        }
    }

    /// The field and the pieces as they were when the board was last at rest.
    pub(crate) fn resting_layout(&self) -> &Layout {
        &self.moment().layout
    }

    /// The field and the pieces now, or during a chain, as they were before it.
    pub(crate) fn layout(&self, stage: Stage, on_board: Option<Layout>) -> Layout {
        on_board.filter(|_| stage == Stage::Moving).unwrap_or_else(|| self.moment().layout.clone())
    }

    /// The present position, to save or to share.
    pub(crate) fn present_page(&mut self, world: &mut World) -> Page {
        self.finish_turn(world);
        let mut page = board::page(world, SEAT, self.layout(board::stage(world), board::layout(world, SEAT)));
        page.conditions.comment.clone_from(&self.page().conditions.comment);
        page.conditions.goal = self.goal();
        page
    }
}
