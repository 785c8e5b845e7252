//! What a key, a pad button, a button on screen or a menu item asks for.

use bevy::prelude::*;
use chainfall_coach::{Drill, Form};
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
    /// To the next link of a chain that waits, or to the next drill or form.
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
        match self {
            Self::GoOn if session.is_solved() => match session.form().map(form_after) {
                Some(Some(_)) => "lab-next-step",
                Some(None) => "lab-back-to-forms",
                None => "lab-next-drill",
            },
            Self::Restart if session.form().is_some() => "lab-new-pairs",
            _ => self.name(),
        }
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
            Self::Undo => session.can_undo(),
            Self::Restart => session.can_undo() || session.form().is_some(),
            Self::Redo => session.can_redo(),
            Self::GoOn => {
                let is_listed = session.drill().is_some() || session.form().is_some();
                session.status(stage) == Status::AtLink || session.is_solved() && is_listed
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
            Self::Restart if source.form.is_some() => Open(source).apply(world),
            Self::Restart => _ = Session::scope(world, Session::restart),
            Self::Settle => _ = Session::scope(world, Session::settle),
            Self::Hints => world.resource_mut::<Session>().hints ^= true,
            Self::GoOn if solved => match source_after(&source) {
                Some(next) => Open(next).apply(world),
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

fn source_after(source: &Source) -> Option<Source> {
    let drill = source.drill.and_then(drill_after).map(Source::of_drill);
    drill.or_else(|| source.form.and_then(form_after).map(Source::of_form))
}

fn form_after(form: &Form) -> Option<&'static Form> {
    Form::built_in().iter().skip_while(|other| other.id != form.id).nth(1)
}

fn drill_after(drill: &Drill) -> Option<&'static Drill> {
    Drill::built_in(drill.layout.style()).skip_while(|other| other.id != drill.id).nth(1)
}
