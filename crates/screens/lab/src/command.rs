//! What a key, a pad button, a button on screen or a menu item asks for.

use bevy::prelude::*;
use chainfall_coach::Drill;
use chainfall_core::Stage;
use chainfall_driver::close_game;
use chainfall_rules::Style;
use chainfall_ui::{Go, Screen};

use crate::{
    exchange,
    practice::{Open, Session, Source, Status, board},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LabCommand {
    Undo,
    Redo,
    Restart,
    Hints,
    /// To the next link of a chain that waits, or to the next drill.
    GoOn,
    Settle,
    PreviousPage,
    NextPage,
    Copy,
    Paste,
    Save,
    Menu,
}

impl LabCommand {
    /// What it would do now.
    pub(crate) fn label(self, session: &Session) -> &'static str {
        if self == Self::GoOn && session.is_solved() { "lab-next-drill" } else { self.name() }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Undo => "lab-undo",
            Self::Redo => "lab-redo",
            Self::Restart => "lab-restart",
            Self::Hints => "lab-hints",
            Self::GoOn => "lab-next-link",
            Self::Settle => "lab-settle",
            Self::PreviousPage => "lab-previous-page",
            Self::NextPage => "lab-next-page",
            Self::Copy => "lab-copy",
            Self::Paste => "lab-paste",
            Self::Save => "lab-save",
            Self::Menu => "lab-menu",
        }
    }

    /// Whether it has a button in this session, available or not.
    pub(crate) fn applies_to(self, session: &Session) -> bool {
        match self {
            Self::Settle => session.is_editable() && session.page().layout.style() == Style::Puyo,
            Self::Hints => session.shape().is_empty(),
            Self::PreviousPage | Self::NextPage => session.source.pages.len() > 1,
            _ => true,
        }
    }

    pub(crate) fn is_available(self, session: &Session, stage: Stage) -> bool {
        match self {
            Self::Undo | Self::Restart => session.can_undo(),
            Self::Redo => session.can_redo(),
            Self::GoOn => {
                session.status(stage) == Status::AtLink || session.is_solved() && session.drill().is_some()
            }
            Self::Settle => self.applies_to(session),
            Self::PreviousPage => session.source.index > 0,
            Self::NextPage => session.source.index + 1 < session.source.pages.len(),
            Self::Hints | Self::Copy | Self::Paste | Self::Save | Self::Menu => true,
        }
    }
}

impl Command for LabCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        let available =
            world.get_resource::<Session>().filter(|session| self.is_available(session, board::stage(world)));
        let Some((mut source, solved)) =
            available.map(|session| (session.source.clone(), session.is_solved()))
        else {
            return;
        };
        match self {
            Self::Undo => _ = Session::scope(world, Session::undo),
            Self::Redo => _ = Session::scope(world, Session::redo),
            Self::Restart => _ = Session::scope(world, Session::restart),
            Self::Settle => _ = Session::scope(world, Session::settle),
            Self::Hints => world.resource_mut::<Session>().hints ^= true,
            Self::GoOn if solved => match source.drill.and_then(drill_after) {
                Some(next) => Open(Source::of_drill(next)).apply(world),
                None => close_game(world),
            },
            Self::GoOn => world.resource_mut::<Session>().next_link(),
            Self::PreviousPage | Self::NextPage => {
                source.index = if self == Self::NextPage { source.index + 1 } else { source.index - 1 };
                Open(source).apply(world);
            }
            Self::Copy => exchange::Export::Copy.apply(world),
            Self::Paste => _ = world.run_system_cached(exchange::paste),
            Self::Save => exchange::Export::Save(String::new()).apply(world),
            Self::Menu => Go::to(Screen::LabMenu).apply(world),
        }
    }
}

fn drill_after(drill: &Drill) -> Option<&'static Drill> {
    Drill::built_in(drill.layout.style()).skip_while(|other| other.id != drill.id).nth(1)
}
