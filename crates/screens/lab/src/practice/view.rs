use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_coach::{Layout, Preview, Situation};
use chainfall_core::{BoardData, MatchSetup, Phase, Stage, Target};
use chainfall_rules::{
    Rules,
    sight::{BoardSight, Play},
};

use super::{Session, Status, board::situation_of};

/// The session and its board. A system that takes this runs only while there are both.
#[derive(SystemParam)]
pub(crate) struct Practice<'w, 's> {
    pub session: If<Res<'w, Session>>,
    setup: If<Res<'w, MatchSetup>>,
    board: Single<'w, 's, (BoardData, &'static Phase, &'static Target)>,
}

impl Practice<'_, '_> {
    pub(crate) fn rules(&self) -> &std::sync::Arc<Rules> {
        &self.setup.rules
    }

    pub(crate) fn stage(&self) -> Stage {
        self.board.1.stage
    }

    pub(crate) fn status(&self) -> Status {
        self.session.status(self.stage())
    }

    pub(crate) fn situation(&self) -> Option<Situation> {
        Some(situation_of(self.sight()?, self.board.2, self.rules()))
    }

    /// The field and the pieces now, or during a chain, as they were before it.
    pub(crate) fn layout(&self) -> Layout {
        self.session.layout(self.stage(), self.situation().map(|situation| situation.layout))
    }

    /// What the pair in play would set off if it were dropped now.
    pub(crate) fn preview(&self) -> Option<Preview> {
        let Play::Puyo(board) = self.sight()?.play else { return None };
        board.moving.map(|moving| Preview::of_drop(board.field, moving.pair, moving.position, self.rules()))
    }

    fn sight(&self) -> Option<BoardSight> {
        self.board.0.whole(self.rules())
    }
}
