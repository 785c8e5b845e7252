//! The meters in the frame's rails: on the left what is coming, on the right what is stored up.

use bevy::prelude::*;
use chainfall_art::cabinet::{GROOVE, RAIL};
use chainfall_core::{AttackLedger, Hud};
use chainfall_rules::{Style, puyo};

use super::tray::{READY, WAITING};
use crate::{BoardPlace, Layer, Mark, Painter, Pen, layout::FIELD};

const STORED: Color = Color::srgb(0.45, 1.0, 0.6);

/// The height that an amount in a board's own unit would fill of its field.
fn height(place: &BoardPlace, amount: u64) -> f32 {
    let in_a_row = if place.style == Style::Puyo { puyo::WIDTH } else { 1 };
    (amount as f32 / in_a_row as f32 * place.cell_size()).min(FIELD.y)
}

fn groove(middle: f32, from: f32, to: f32) -> Rect {
    Rect::new(middle - GROOVE / 2.0, from, middle + GROOVE / 2.0, to)
}

/// A solid bar with a bright core, so that it stands out from a frame of any colour.
fn fill(pen: &mut Pen, middle: f32, top: f32, colour: Color) {
    if top > 0.0 {
        let bar = groove(middle, 0.0, top);
        pen.bar(bar.inflate(0.14), Color::BLACK);
        pen.bar(bar.inflate(0.06), colour);
        pen.mark(Mark::Dot, Rect::from_center_size(vec2(middle, top), Vec2::splat(0.56)), Color::WHITE);
    }
}

pub(super) fn draw_incoming(mut painter: ResMut<Painter>, boards: super::InPlay<(&BoardPlace, &Hud)>) {
    const DASH: f32 = 0.5;
    for (place, hud) in boards {
        let (mut pen, middle) = (painter.on(place, Layer::Cells), -RAIL / 2.0);
        let (ready, total) = (height(place, hud.tray_ready), height(place, hud.tray_total));
        for dash in 0..((total - ready) / DASH).ceil() as u32 {
            let from = ready + DASH * dash as f32;
            pen.bar(groove(middle, from + 0.1, (from + DASH - 0.1).min(total).max(from + 0.2)), WAITING);
        }
        fill(&mut pen, middle, ready, READY);
    }
}

pub(super) fn draw_stored(mut painter: ResMut<Painter>, boards: Query<(&BoardPlace, &AttackLedger)>) {
    for (place, ledger) in boards {
        fill(
            &mut painter.on(place, Layer::Cells),
            FIELD.x + RAIL / 2.0,
            height(place, ledger.stored),
            STORED,
        );
    }
}
