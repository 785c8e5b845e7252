//! A sample of the skin, beside the video settings.

use bevy::prelude::*;
use chainfall_rules::{mino, puyo};
use chainfall_ui::{MenuRoom, Picture, theme};

use crate::Diagram;

const PUYOS: [&str; 3] = ["P..B#.", "RYGP#G", "GBYRBR"];
const MINOS: [&str; 5] = ["L...T....I", "L..TTTSS.I", "LLOOJSSZZI", "..OOJJJ.ZZ", "######.###"];
const WIDTH: f32 = 300.0;

pub(super) fn preview() -> Picture {
    Picture::new((), |parent| {
        let puyos = puyo::Field::from_rows(&PUYOS).unwrap_or_default();
        let minos = mino::Field::from_rows(&MINOS).unwrap_or_default();
        let (width, layout) = match parent.world().resource::<MenuRoom>().is_narrow() {
            true => (210.0, Node { padding: UiRect::all(px(16)), ..theme::row(16.0) }),
            false => (WIDTH, Node { padding: UiRect::all(px(22)), ..theme::column(22.0) }),
        };
        parent.spawn(theme::panel(layout)).with_children(|panel| {
            Diagram::of_puyos(&puyos, PUYOS.len(), puyo::Mask::EMPTY)
                .spawn(panel, width / puyo::WIDTH as f32);
            Diagram::of_minos(&minos, MINOS.len()).spawn(panel, width / mino::WIDTH as f32);
        });
    })
}
