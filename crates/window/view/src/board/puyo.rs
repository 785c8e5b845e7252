//! The puyos in a field.

use bevy::prelude::*;
use chainfall_core::{MatchSetup, Phase, PuyoChain, PuyoFall, PuyoField, Stage};
use chainfall_rules::puyo::{Cell, Direction, VISIBLE_HEIGHT};

use super::squash::{LastLock, postures};
use crate::{
    Ambience, BoardPlace, Chrome, Layer, Links, Mood, Painter, Tile, VideoSettings,
    effects::Finale,
    motion::{SinceTick, between},
};

/// The shares of a pop at which blinking gives way to swelling, and at which the puyos burst.
const SWELL: f32 = 0.42;
pub(crate) const BURST: f32 = 0.62;

const ASLEEP: Color = Color::srgb(0.55, 0.55, 0.62);
const BEATEN: Color = Color::srgb(0.36, 0.36, 0.46);

pub(super) fn draw_puyos(
    mut painter: ResMut<Painter>,
    (ambience, setup, settings, chrome): (Res<Ambience>, Res<MatchSetup>, Res<VideoSettings>, Res<Chrome>),
    since: Res<SinceTick>,
    boards: Query<(&BoardPlace, &PuyoField, &PuyoFall, &PuyoChain, &Phase, &LastLock, &Finale)>,
) {
    for (place, field, fall, chain, phase, lock, finale) in boards {
        let mut pen = painter.on(place, Layer::Cells).below(chrome.ceiling());
        let phase = &finale.run_on(phase);
        let postures = postures(field, fall, (phase, *since), lock, &setup.rules.puyo);
        let popping = chain.popping.filter(|_| phase.stage == Stage::Clearing).unwrap_or_default().cells();
        let swell = between(SWELL, BURST, since.progress(phase));
        let joins = |x: usize, y: usize| {
            y < VISIBLE_HEIGHT && postures[x][y].is_still() && !(popping.contains(x, y) && swell > 0.0)
        };
        let blink: f32 = if !settings.flash {
            0.25
        } else if phase.elapsed / 5 % 2 == 0 {
            0.6
        } else {
            0.0
        };

        for (x, y) in field.filled().cells() {
            let (Some(&posture), pops) = (postures[x].get(y), popping.contains(x, y)) else { continue };
            if pops && swell >= 1.0 {
                continue;
            }
            let centre = place.centre_of(vec2(x as f32, y as f32 + posture.lift));
            let size = place.cell_size() * if pops { 1.0 + 0.16 * swell } else { 1.0 };
            let beaten = finale.has_beaten(centre.y);
            let asleep = y >= VISIBLE_HEIGHT && !chrome.hidden_rows;
            let tint = if beaten {
                BEATEN
            } else if asleep {
                ASLEEP
            } else {
                Color::WHITE
            };
            let Some(centre) = finale.fallen(centre) else { continue };
            let mut draw = |tile, opacity| {
                _ = pen.tile(tile, centre, size).stretch(posture.stretch()).tint(tint).fade(opacity)
            };
            let Cell::Colour(colour) = field.get(x, y) else {
                draw(Tile::Jammer, if pops { 1.0 - blink.max(swell) } else { 1.0 });
                continue;
            };
            let joined = |side: Direction| {
                let (dx, dy) = side.offset();
                let (near_x, near_y) = (x.wrapping_add_signed(dx.into()), y.wrapping_add_signed(dy.into()));
                field.get(near_x, near_y) == Cell::Colour(colour) && joins(x, y) && joins(near_x, near_y)
            };
            let links = Links::from_fn(joined);
            draw(Tile::Body(colour, links), 1.0);
            if pops {
                draw(Tile::Silhouette(colour, links), if swell > 0.0 { 0.2 * swell } else { blink });
            }
            let shut = beaten || posture.squash > 0.1 || is_blinking(&ambience, x, y);
            let mood = if pops {
                Mood::Startled
            } else if shut {
                Mood::Blinking
            } else {
                Mood::Calm
            };
            draw(Tile::Face(colour, mood), 1.0);
        }
    }
}

/// Each cell blinks now and then, out of step with the others.
fn is_blinking(ambience: &Ambience, x: usize, y: usize) -> bool {
    let offset = ((x * 37 + y * 61) % 89) as f32 / 10.0;
    (ambience.seconds() + offset) % 9.0 < 0.12 * ambience.liveliness()
}
