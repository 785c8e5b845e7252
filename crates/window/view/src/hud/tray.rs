//! The tray. What is ready to land is bright, hops and is marked; what still waits is small and dim.

use bevy::prelude::*;
use chainfall_art::cabinet::TRAY;
use chainfall_core::{Hud, MatchSetup, Mode};
use chainfall_driver::{Game, GameKind};
use chainfall_rules::Style;
use chainfall_ui::{Phrase, theme};

use crate::{
    Align, Ambience, BoardPlace, Layer, Mark, Painter, Tile, TrayIcon,
    chrome::plays_over_tray,
    layout::{CEILING, FIELD},
};

pub(crate) const TRAY_MIDDLE: Vec2 = vec2(FIELD.x / 2.0, CEILING + TRAY / 2.0);
pub(super) const READY: Color = Color::srgb(1.0, 0.24, 0.3);
pub(super) const WAITING: Color = Color::srgb(1.0, 0.74, 0.25);
const SLOTS: usize = 6;
const PITCH: f32 = 1.36;

pub(super) fn draw_trays(
    mut painter: ResMut<Painter>,
    ambience: Res<Ambience>,
    (setup, game): (Res<MatchSetup>, Option<Res<Game>>),
    boards: super::InPlay<(&BoardPlace, &Hud)>,
) {
    let title = match game.map(|game| game.kind) {
        Some(GameKind::Trial) => Some("handling".to_owned()),
        _ => (setup.seats.len() == 1 && setup.mode != Mode::VERSUS).then(|| format!("mode-{}", setup.mode)),
    };
    // Where pieces appear over the tray, they would cover it.
    let is_clear = |place: &BoardPlace| place.style == Style::Puyo || !plays_over_tray(&setup.rules.mino);
    for (place, hud) in boards {
        let mut pen = painter.on(place, Layer::Backdrop);
        // Nothing attacks a solo mode, so its name takes the empty tray.
        if let Some(title) = title.clone().filter(|_| hud.tray_total == 0 && is_clear(place)) {
            pen.label(title, TRAY_MIDDLE, 1.0).within(FIELD.x);
            continue;
        }
        for slot in 0..SLOTS {
            let centre = vec2(0.42 + PITCH * slot as f32, TRAY_MIDDLE.y);
            let Some(icon) = hud.tray_icons.get(slot) else {
                pen.tile(Tile::Mark(Mark::Dot), centre, 0.24).fade(0.06);
                continue;
            };
            let kind = chainfall_core::TrayIcon::WORTHS.iter().rposition(|&worth| worth <= icon.worth);
            let (tile, scale) = match (TrayIcon::ALL[kind.unwrap_or(0)], place.style) {
                (TrayIcon::Bead, Style::Mino) => (Tile::Garbage, 0.5),
                (TrayIcon::Bubble, Style::Mino) => (Tile::Garbage, 0.85),
                (kind, _) => (Tile::Icon(kind), 1.0),
            };
            if icon.ready {
                pen.tile(Tile::Mark(Mark::Glow), centre, 3.0).stretch(vec2(1.0, 0.75)).tint(READY);
                pen.tile(tile, centre + Vec2::Y * (0.12 * ambience.pulse(3.0) - 0.04), 1.42 * scale);
            } else {
                pen.tile(tile, centre, 1.2 * scale).fade(0.5);
            }
        }
        let (badge, count) = (
            Rect::from_center_size(vec2(9.15, TRAY_MIDDLE.y), vec2(2.3, 1.25)),
            Phrase::literal(hud.tray_total),
        );
        if hud.tray_ready > 0 {
            pen.mark(Mark::Block, badge, READY);
            pen.label(count, badge.center(), 1.05).within(2.1);
        } else {
            let colour = if hud.tray_total > 0 { WAITING } else { theme::MUTED.with_alpha(0.25) };
            pen.label(count, vec2(FIELD.x, TRAY_MIDDLE.y), 1.05)
                .align(Align::Right)
                .within(2.1)
                .colour(colour);
        }
    }
}
