//! The finesse trainer's lesson: where the piece went, and the fewest presses that take it there.

use bevy::prelude::*;
use chainfall_core::Hud;
use chainfall_rules::mino::finesse::Press;
use chainfall_ui::{Phrase, theme};

use super::draw_sign;
use crate::{BoardPlace, Layer, Mark, Painter, Pen, Tile, layout::FIELD};

/// Under the piece as it appears, and over any stack that is being kept tidy.
const PANEL: Rect = Rect { min: vec2(0.3, 12.6), max: vec2(FIELD.x - 0.3, 17.6) };
const KEY: f32 = 1.9;

pub(super) fn draw_corrections(mut painter: ResMut<Painter>, boards: super::InPlay<(&BoardPlace, &Hud)>) {
    for (place, fault) in boards.iter().filter_map(|(place, hud)| Some((place, hud.correction.as_ref()?))) {
        let mut pen = painter.on(place, Layer::Backdrop);
        pen.panel(PANEL, theme::BAD);
        let verdict =
            Phrase::new("view-finesse-fault").arg("used", fault.presses).arg("fewest", fault.shortest.len());
        pen.label(verdict, vec2(PANEL.center().x, PANEL.max.y - 0.85), 0.8).within(PANEL.width() - 0.6);
        draw_presses(&mut pen, &fault.shortest);
        for (x, y) in fault.landing.placement.cells() {
            pen.tile(Tile::Mark(Mark::Block), place.centre_of(vec2(x.into(), y.into())), 0.9)
                .tint(theme::BAD)
                .fade(0.45);
        }
    }
}

/// They end with the hard drop, so that there is always one.
fn draw_presses(pen: &mut Pen, presses: &[Press]) {
    let keys = presses.iter().map(|press| (press.button(), press.is_held()));
    let pitch = ((PANEL.width() - 0.4) / (presses.len() + 1) as f32).min(KEY + 0.3);
    let first = vec2(PANEL.center().x - pitch * presses.len() as f32 / 2.0, PANEL.center().y - 0.1);
    for (index, (button, is_held)) in keys.chain([(chainfall_rules::Button::HardDrop, false)]).enumerate() {
        let (middle, side) = (first + Vec2::X * pitch * index as f32, pitch - 0.3);
        let face = if is_held { theme::ACCENT } else { theme::MUTED };
        pen.tablet(Rect::from_center_size(middle, Vec2::splat(side)), 0.3, face);
        draw_sign(pen, button, middle, (0.7 * side, 0.9 * side), theme::INK);
        if is_held {
            pen.label("view-keep-down", middle - Vec2::Y * (side / 2.0 + 0.6), 0.65)
                .within(pitch)
                .colour(face);
        }
    }
}
