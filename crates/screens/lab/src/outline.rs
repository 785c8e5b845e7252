//! How the form that is being trained stands on the board.

use bevy::prelude::*;
use chainfall_coach::{Layout, Standing};
use chainfall_rules::puyo::{Field, Mask};

use crate::{
    counsel::{Answer, Counsel},
    practice::Practice,
};

#[derive(Resource, Default)]
pub(crate) struct FormOutline {
    /// The form's id, the field and the hint's aim that it was last worked out for.
    basis: Option<(&'static str, Field, Option<usize>)>,
    /// As it was when last alive, so that what spoilt it can be seen against it.
    pub standing: Option<Standing>,
    filled_then: Mask,
    /// The puyos that have come since; `None` while it is alive.
    pub spoilt_by: Option<Mask>,
}

pub(crate) fn follow_form(practice: Practice, counsel: Res<Counsel>, mut outline: ResMut<FormOutline>) {
    let session = &practice.session;
    let form = session.form().filter(|_| !session.is_solved());
    let (Some(form), Layout::Puyo(layout)) = (form, session.resting_layout()) else {
        *outline = default();
        return;
    };
    let aim = match &counsel.answer {
        Some(Answer::Form(hints)) if let Some(best) = hints.first() => Some(best.aim),
        _ => outline.basis.filter(|&(id, ..)| id == form.id && session.can_undo()).and_then(|(.., aim)| aim),
    };
    let (field, basis) = (layout.field, Some((form.id.as_str(), layout.field, aim)));
    if outline.basis == basis {
        return;
    }
    match form.standing(&field, aim, practice.rules()) {
        None => (outline.basis, outline.spoilt_by) = (basis, Some(field.filled() & !outline.filled_then)),
        standing => *outline = FormOutline { basis, standing, filled_then: field.filled(), spoilt_by: None },
    }
}
