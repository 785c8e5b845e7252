//! Praise for the latest clear, where it can cover nothing: in the left column, or else behind the cells.

use bevy::prelude::*;
use chainfall_core::{Caption, Hud};
use chainfall_rules::mino::{Piece, Spin};
use chainfall_ui::{Phrase, number::grouped, theme};

use crate::{
    ActiveSkin, BoardPlace, Layer, Painter,
    characters::Perch,
    effects::{Finale, link_colour},
    layout::{FIELD, Form},
    motion::{SinceTick, between, pop_in, seconds},
};

/// The height that captions have between the panels.
const ROOM: f32 = 6.0;
/// Their top in the field, under where pieces appear.
const IN_FIELD: Vec2 = vec2(FIELD.x / 2.0, 17.5);
const WIDEST: f32 = 5.4;
const POINTS_SIZE: f32 = 0.9;

/// A line of a caption, with its size and colour.
type Line = (Phrase, f32, Color);

fn lines(caption: Caption, skin: &ActiveSkin) -> Vec<Line> {
    let words = |key: &'static str, size, colour| (Phrase::new(key), size, colour);
    let counted = |count: u32, key, size, colour| {
        vec![(Phrase::literal(count), size, colour), words(key, 0.45 * size, colour)]
    };
    let spin = |piece: Piece, is_mini: bool, lines: u8| {
        let colour = skin.mino_colour(piece).lighter(0.08);
        let name = Phrase::new("view-spin").arg("piece", piece.to_string());
        let count = ["view-single", "view-double", "view-triple"].get(usize::from(lines).wrapping_sub(1));
        let name = if piece == Piece::T { "view-t-spin".into() } else { name };
        let details =
            [is_mini.then(|| words("view-mini", 0.85, colour)), count.map(|&key| words(key, 1.15, colour))];
        [(name, 1.45, colour)].into_iter().chain(details.into_iter().flatten()).collect()
    };
    match caption {
        Caption::Chain(link) => counted(link, "view-chain", 3.0, link_colour(link)),
        Caption::AllClear => {
            vec![words("view-all-clear-1", 1.7, theme::ACCENT), words("view-all-clear-2", 1.7, theme::ACCENT)]
        }
        Caption::TSpin(kind, lines) => spin(Piece::T, kind == Spin::Mini, lines),
        Caption::Spin(piece, lines) => spin(piece, false, lines),
        Caption::Surge(lines) => {
            vec![(Phrase::new("view-surge").arg("lines", lines), 1.3, super::streak::SURGE)]
        }
        Caption::FourLines => vec![words("view-four-lines", 1.5, skin.mino_colour(Piece::I))],
        Caption::Ren(ren) => vec![(Phrase::new("view-ren").arg("count", ren), 1.3, link_colour(ren))],
        Caption::BackToBack => vec![words("view-back-to-back", 0.8, theme::ACCENT)],
        Caption::PerfectClear => {
            vec![words("view-perfect-1", 1.1, theme::GOOD), words("view-perfect-2", 1.1, theme::GOOD)]
        }
        _ => Vec::new(),
    }
}

pub(super) fn draw_captions(
    mut painter: ResMut<Painter>,
    (skin, since_tick): (Res<ActiveSkin>, Res<SinceTick>),
    boards: Query<(&BoardPlace, &Hud, &Finale, &Perch)>,
) {
    for (place, hud, finale, perch) in boards {
        let mut lines: Vec<_> = hud.captions.iter().flat_map(|&caption| lines(caption, &skin)).collect();
        if lines.is_empty() {
            continue;
        }
        if let Some(award) = hud.last_award.filter(|_| hud.captions != [Caption::AllClear]) {
            let points = Phrase::new("view-points").arg("points", grouped(award.points));
            lines.push((points, POINTS_SIZE, Color::srgb(0.8, 0.84, 1.0)));
        }
        let (age, life) = (since_tick.seconds(hud.caption_age) + finale.age, seconds(Hud::CAPTION_TICKS));
        let height: f32 = lines.iter().map(|line| line.1).sum();
        let corner = place.form.corner_panel();
        let bench = place.bench.filter(|_| place.form == Form::Full);
        // The top of a character's picture is mostly air.
        let below = perch.0.filter(|_| place.form == Form::Full).map(|perch| perch.inflate(-0.8)).or(bench);
        let room = below.map_or(ROOM, |below| ROOM.min(corner.min.y - 0.4 - below.max.y));
        let scale = (room / height).min(1.0);
        let (layer, start) = match place.form {
            Form::Full => (Layer::Effects, vec2(corner.center().x, corner.min.y - 0.35)),
            _ => (Layer::Backdrop, IN_FIELD),
        };
        let mut pen = painter.beside(place, layer);
        let mut top = start.y - (room - height * scale) / 2.0;
        for (index, (phrase, size, colour)) in lines.into_iter().enumerate() {
            let (size, since) = (size * scale, age - 0.035 * index as f32);
            let centre = vec2(start.x, top - size / 2.0);
            pen.title(phrase, centre, size, WIDEST, colour).scale(pop_in(since)).fade(between(
                life,
                life - 0.3,
                age,
            ));
            top -= size;
        }
    }
}
