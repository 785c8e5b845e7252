//! Form training, on the field and in the notes.

use bevy::prelude::*;
use chainfall_coach::{Form, Standing};
use chainfall_core::Stage;
use chainfall_rules::puyo::Mask;
use chainfall_ui::prelude::*;
use chainfall_view::{BoardPlace, Layer, Mark, Painter, Tile};

use super::{
    marks::draw_outline,
    note::{Note, Tone},
};
use crate::{outline::FormOutline, practice::Practice, words};

/// Each link has a line around it, and its empty cells have its colour or, until that is settled, its letter.
pub(super) fn draw_form(
    mut painter: ResMut<Painter>,
    (practice, outline): (Practice, Res<FormOutline>),
    place: Single<&BoardPlace>,
) {
    let Some(standing) = outline.standing.as_ref().filter(|_| practice.stage() != Stage::Clearing) else {
        return;
    };
    let (place, layout) = (*place, practice.session.resting_layout());
    let (size, list) = (place.cell_size(), |cells: Mask| Vec::from_iter(cells.cells()));
    let is_empty = |&(x, y): &(usize, usize)| layout.get(x, y).is_empty();
    let mut pen = painter.on(place, Layer::Backdrop);
    for group in &standing.groups {
        draw_outline(&mut pen, place, &list(group.cells), 0.04, theme::MUTED.with_alpha(0.4));
        for centre in group.cells.cells().filter(is_empty).map(|(x, y)| place.cell_centre(x, y)) {
            match group.colour {
                Some(colour) => _ = pen.tile(Tile::Puyo(colour), centre, size * 0.6).fade(0.35),
                None => {
                    _ = pen.label(Phrase::literal(group.letter), centre, size * 0.45).colour(theme::MUTED)
                }
            }
        }
    }
    if is_empty(&standing.key) {
        let colour = if standing.missing == 0 { theme::ACCENT } else { theme::MUTED.with_alpha(0.5) };
        pen.tile(Tile::Mark(Mark::Star), place.cell_centre(standing.key.0, standing.key.1), size * 0.6)
            .tint(colour);
    }
    if let Some(cells) = outline.spoilt_by {
        draw_outline(&mut painter.on(place, Layer::Cells), place, &list(cells), 0.0, theme::BAD);
    }
}

/// How far the form has got, and what to do about it.
pub(super) fn progress(outline: &FormOutline) -> Vec<Note> {
    match &outline.standing {
        _ if outline.spoilt_by.is_some() => vec![Note::Line("lab-form-spoilt".into(), Tone::Bad)],
        Some(standing @ Standing { missing: 0, .. }) => {
            let colour = standing.groups.first().and_then(|group| group.colour);
            let fire =
                colour.map(|colour| Phrase::new("lab-form-stands").arg("colour", words::colour(colour)));
            Vec::from_iter(fire.map(|text| Note::Line(text, Tone::Good)))
        }
        &Some(Standing { placed, missing, .. }) => {
            let count = Phrase::new("lab-form-progress").arg("placed", placed).arg("all", placed + missing);
            vec![Note::Line(count, Tone::Plain), Note::Meter(placed, placed + missing)]
        }
        None => Vec::new(),
    }
}

pub(super) fn explain(form: &Form) -> [Note; 3] {
    [
        Note::Heading("lab-form-how".into()),
        Note::Line(words::form_about(form), Tone::Plain),
        Note::Line("lab-form-legend".into(), Tone::Quiet),
    ]
}
