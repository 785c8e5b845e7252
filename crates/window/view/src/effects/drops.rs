//! Hard-drop trails and lock flashes.

use bevy::prelude::*;
use chainfall_core::{BoardEvent, Locked};
use chainfall_rules::{
    mino::Spin,
    puyo::{Piece, Shape},
};

use super::{
    cues::Cues,
    particles::{Look, Particles},
};
use crate::{ActiveSkin, BoardPlace, Mark, Tile, layout::CEILING};

pub(super) fn mark_drops(skin: Res<ActiveSkin>, boards: Query<(&BoardPlace, &Cues, &mut Particles)>) {
    for (place, cues, mut particles) in boards {
        let (mut dropped, mut shape) = (0, Shape::Pair);
        for event in cues.iter() {
            match event {
                BoardEvent::Dropped(motion) => dropped = motion.hard_rows.unwrap_or(0),
                BoardEvent::LockedAs(next) => shape = next,
                BoardEvent::Locked { piece, .. } => mark_lock(
                    &mut particles,
                    place,
                    (piece, std::mem::take(&mut shape)),
                    std::mem::take(&mut dropped),
                    &skin,
                ),
                _ => {}
            }
        }
    }
}

fn mark_lock(
    particles: &mut Particles,
    place: &BoardPlace,
    (piece, shape): (Locked, Shape),
    dropped: u32,
    skin: &ActiveSkin,
) {
    let cells: Vec<_> = match piece {
        Locked::Puyo(pair, position) => Piece::new(shape, pair)
            .puyos(position)
            .map(|(cell, colour)| (cell, skin.puyo_colour(colour)))
            .collect(),
        Locked::Mino(placement, _) => {
            placement.cells().map(|cell| (cell, skin.mino_colour(placement.piece))).into()
        }
    };
    let cell = place.cell_size();
    for &((x, y), colour) in &cells {
        let centre = place.centre_of(vec2(x.into(), y.into()));
        if centre.y > CEILING {
            continue;
        }
        if dropped > 0 && cells.iter().all(|&(other, _)| other != (x, y + 1)) {
            let length = (dropped as f32 * cell).min(CEILING - centre.y);
            let trail = particles.add(
                Look::Trail,
                centre + Vec2::Y * length / 2.0,
                cell,
                colour.with_alpha(0.55),
                0.28,
            );
            trail.size.y = length;
            let spot = centre + vec2(particles.random(-0.4, 0.4), particles.random(0.2, 0.6) * length);
            particles
                .add(Look::Speck(Tile::Mark(Mark::Spark)), spot, 0.6, colour.lighter(0.3), 0.4)
                .velocity
                .y = 4.0;
        }
        if let Locked::Mino(_, spin) = piece {
            particles.add(Look::Flash(Mark::Block), centre, cell, Color::WHITE.with_alpha(0.8), 0.2);
            if spin != Spin::None {
                particles.throw(Tile::Mark(Mark::Star), centre, 1.1, colour.lighter(0.2), 11.0);
                particles.add(Look::Wave(Mark::Ring), centre, 3.5, colour.lighter(0.2), 0.45);
            }
        }
    }
}
