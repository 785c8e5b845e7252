//! The frame, and the warnings behind the cells.

use std::f32::consts::PI;

use bevy::prelude::*;
use chainfall_art::cabinet::HEAD;
use chainfall_core::{Board, Hud, MatchSetup, MinoQueue, PuyoDropSet, Round};
use chainfall_rules::{
    Style,
    mino::{Placement, Stack},
    puyo,
};

use crate::{
    ActiveSkin, Ambience, BoardPlace, Layer, Mark, Painter, Tile, VideoSettings,
    effects::Finale,
    layout::{Arrangement, CEILING, FIELD, Glide},
};

const ALARM: Color = Color::srgb(1.0, 0.16, 0.24);

pub(super) fn draw_frames(
    mut painter: ResMut<Painter>,
    (skin, arrangement): (Res<ActiveSkin>, Res<Arrangement>),
    boards: Query<(&Board, &BoardPlace)>,
) {
    for (board, place) in boards {
        let accent = skin.seat_colour(board.seat);
        let other = arrangement.other_place(board.seat, place);
        // A small frame would be coarse while it is still shrinking.
        let shown =
            other.filter(|_| place.glide.zoom > 1.2).map_or(*place, |large| Glide::resized(place, &large));
        painter.on(&shown, Layer::Frame).cabinet(&shown, accent);
        // Kept painted, or a swap would stall on it.
        if let Some(other) = other {
            painter.beside(&other, Layer::Frame).cabinet(&other, accent).fade(0.0);
        }
    }
}

pub(super) fn draw_danger(
    mut painter: ResMut<Painter>,
    (ambience, settings, round): (Res<Ambience>, Res<VideoSettings>, Res<Round>),
    boards: Query<(&BoardPlace, &Hud, &Finale)>,
) {
    let beat = if settings.flash { ambience.pulse(1.5) } else { 0.5 };
    for (place, ..) in
        boards.iter().filter(|(_, hud, finale)| hud.danger && !finale.knocked_out && !round.is_over())
    {
        let mut pen = painter.on(place, Layer::Backdrop);
        pen.mark(Mark::Fade, Rect::new(0.0, 12.0, FIELD.x, FIELD.y), ALARM).turn(PI).fade(0.22 + 0.2 * beat);
        pen.bar(Rect::new(0.0, FIELD.y, FIELD.x, CEILING), ALARM).fade(0.4 + 0.35 * beat);
        for x in [0.7, 1.8, FIELD.x - 1.8, FIELD.x - 0.7] {
            pen.tile(Tile::Mark(Mark::Warning), vec2(x, FIELD.y + HEAD / 2.0), 0.85);
        }
    }
}

/// A mino board has no one losing cell, so in danger it marks those that the next piece needs.
pub(super) fn mark_losing_cells(
    mut painter: ResMut<Painter>,
    (ambience, setup): (Res<Ambience>, Res<MatchSetup>),
    boards: Query<(&BoardPlace, &Hud, Option<&MinoQueue>, Has<PuyoDropSet>)>,
) {
    let cross = Tile::Mark(Mark::Cross);
    for (place, hud, queue, has_drop_set) in boards {
        let mut pen = painter.on(place, Layer::Backdrop);
        if place.style == Style::Puyo {
            let (size, colour) = if hud.danger {
                (1.3 + 0.2 * ambience.pulse(1.5), Color::WHITE)
            } else {
                (1.15, ALARM.lighter(0.12))
            };
            for (x, y) in puyo::losing_cells(has_drop_set).cells() {
                pen.tile(cross, place.cell_centre(x, y), size).tint(colour);
            }
        }
        let next = queue.filter(|_| hud.danger).and_then(|queue| queue.iter().next());
        for (x, y) in next
            .and_then(|piece| setup.rules.mino.movement(false).spawn(piece, &Stack::default()))
            .into_iter()
            .flat_map(Placement::cells)
        {
            pen.tile(cross, place.centre_of(vec2(x.into(), y.into())), 0.8).fade(0.8);
        }
    }
}
