//! A sample of the skin, beside the video settings.

use bevy::prelude::*;
use chainfall_rules::{mino, puyo};
use chainfall_ui::{Picture, theme};

use crate::Pictures;

const PUYOS: [&str; 3] = ["P..B#.", "RYGP#G", "GBYRBR"];
const MINOS: [&str; 5] = ["L...T....I", "L..TTTSS.I", "LLOOJSSZZI", "..OOJJJ.ZZ", "######.###"];
const WIDTH: f32 = 300.0;

pub(super) fn preview() -> Picture {
    Picture::new((), |parent| {
        let pictures = parent.world().resource::<Pictures>();
        let puyos = puyo::Field::from_rows(&PUYOS).unwrap_or_default();
        let minos = mino::Field::from_rows(&MINOS).unwrap_or_default();
        let puyos = grid(puyo::WIDTH, PUYOS.len(), &|x, y| pictures.puyo(puyos.get(x, y)));
        let minos = grid(mino::WIDTH, MINOS.len(), &|x, y| pictures.mino(minos.get(x, y)));
        let layout = Node { padding: UiRect::all(px(22)), ..theme::column(22.0) };
        parent.spawn((theme::panel(layout), children![puyos, minos]));
    })
}

fn grid(
    columns: usize,
    rows: usize,
    image: &dyn Fn(usize, usize) -> Option<Handle<Image>>,
) -> impl Bundle + use<> {
    let size = WIDTH / columns as f32;
    let cell = |(x, y)| {
        let (left, bottom) = (px(x as f32 * size), px(y as f32 * size));
        let node = Node {
            position_type: PositionType::Absolute,
            left,
            bottom,
            width: px(size),
            height: px(size),
            ..default()
        };
        Some((node, ImageNode::new(image(x, y)?)))
    };
    let cells: Vec<_> = (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))).filter_map(cell).collect();
    (Node { width: px(WIDTH), height: px(rows as f32 * size), ..default() }, Children::spawn(cells))
}
