//! Bursting puyos and shattering lines.

use bevy::prelude::*;
use chainfall_core::{BoardEvent, MinoField, PuyoField};
use chainfall_rules::{mino, puyo};
use chainfall_ui::{Phrase, theme};

use super::{
    cues::Cues,
    particles::{Look, Particles},
};
use crate::{ActiveSkin, BoardPlace, Mark, Tile, TrayIcon, layout::FIELD};

/// Long chains run from cool to hot.
pub(crate) fn link_colour(link: u32) -> Color {
    Color::hsl(190.0, 1.0, 0.6).rotate_hue(-26.0 * link.saturating_sub(1).min(9) as f32)
}

/// The middle of what an event clears.
pub(super) fn site_of(event: BoardEvent, place: &BoardPlace) -> Option<Vec2> {
    let centres: Vec<_> = match event {
        BoardEvent::Popped { pop, .. } => pop.puyos.cells().map(|(x, y)| place.cell_centre(x, y)).collect(),
        BoardEvent::LinesFound { rows, .. } => {
            rows_of(rows).map(|y| vec2(FIELD.x / 2.0, y as f32 + 0.5)).collect()
        }
        _ => return None,
    };
    (!centres.is_empty()).then(|| centres.iter().sum::<Vec2>() / centres.len() as f32)
}

fn rows_of(rows: mino::Rows) -> impl Iterator<Item = usize> {
    (0..mino::VISIBLE_HEIGHT).filter(move |&y| rows.contains(y))
}

pub(super) fn mark_clears(
    skin: Res<ActiveSkin>,
    boards: Query<(&BoardPlace, &Cues, &mut Particles, AnyOf<(&PuyoField, &MinoField)>)>,
) {
    for (place, cues, mut particles, fields) in boards {
        for event in cues.iter() {
            match (event, fields) {
                (BoardEvent::Popped { link, pop }, (Some(field), _)) => {
                    burst(&mut particles, place, pop, field, &skin);
                    let site = site_of(event, place).unwrap_or_default().clamp(Vec2::splat(1.4), FIELD - 1.4);
                    let size = 2.2 + 0.12 * link.min(10) as f32;
                    particles
                        .add(Look::Word(Phrase::literal(link)), site, size, link_colour(link), 0.55)
                        .velocity
                        .y = 1.2;
                }
                (BoardEvent::LinesFound { rows, .. }, (_, Some(field))) => {
                    shatter(&mut particles, place, rows, field)
                }
                (BoardEvent::Resolved { cleared: 1.., all_clear: true }, _) => {
                    particles
                        .add(Look::Flash(Mark::Fade), FIELD / 2.0, 1.0, theme::ACCENT.with_alpha(0.6), 0.9)
                        .size = FIELD;
                    for _ in 0..22 {
                        particles
                            .throw(
                                Tile::Icon(TrayIcon::Star),
                                vec2(FIELD.x / 2.0, 6.0),
                                1.3,
                                Color::WHITE,
                                16.0,
                            )
                            .life = 1.1;
                    }
                }
                _ => {}
            }
        }
    }
}

fn burst(
    particles: &mut Particles,
    place: &BoardPlace,
    pop: puyo::Pop,
    field: &puyo::Field,
    skin: &ActiveSkin,
) {
    for (x, y) in pop.cells().cells() {
        let centre = place.cell_centre(x, y);
        let (droplet, colour, count) = match field.get(x, y) {
            puyo::Cell::Colour(kind) if pop.puyos.contains(x, y) => {
                (Tile::Droplet(kind), skin.puyo_colour(kind), 5)
            }
            _ => (Tile::Mark(Mark::Ring), Color::WHITE, 2),
        };
        particles.add(Look::Flash(Mark::Glow), centre, 4.6, colour, 0.32);
        particles.add(Look::Wave(Mark::Ring), centre, 2.7, colour.lighter(0.05), 0.36);
        for _ in 0..count {
            particles.throw(droplet, centre, 0.95, Color::WHITE, 9.0);
        }
        particles.throw(Tile::Mark(Mark::Spark), centre, 1.2, Color::WHITE, 7.0).gravity = 0.0;
    }
}

fn shatter(particles: &mut Particles, place: &BoardPlace, rows: mino::Rows, field: &mino::Field) {
    for (x, y) in rows_of(rows).flat_map(|y| (0..mino::WIDTH).map(move |x| (x, y))) {
        let centre = place.cell_centre(x, y);
        // With no clear delay the row has already gone, and play goes on: nothing may hide the stack.
        let Some(own) = Tile::of_mino_cell(field.get(x, y)).filter(|_| field.stack().full_rows().contains(y))
        else {
            particles.add(Look::Flash(Mark::Block), centre, 1.0, Color::WHITE.with_alpha(0.6), 0.16);
            continue;
        };
        let outwards = centre.x - FIELD.x / 2.0;
        for (tile, size) in [(own, 0.65), (Tile::Mark(Mark::Spark), 0.9)] {
            let shard = particles.throw(tile, centre, size, Color::WHITE, 6.0);
            shard.velocity.x += 1.2 * outwards;
            shard.age = -0.1 - 0.035 * outwards.abs();
        }
    }
}
