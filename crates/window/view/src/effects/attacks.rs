//! Attacks in flight. The tray already shows them; this shows where they came from.

use bevy::prelude::*;
use chainfall_core::{Board, BoardEvent, Boards};
use chainfall_ui::{Phrase, theme};

use super::{
    clears::site_of,
    cues::Cues,
    particles::{Look, Particles},
};
use crate::{ActiveSkin, BoardPlace, Layer, Mark, Painter, Tile, TrayIcon, hud::TRAY_MIDDLE, layout::FIELD};

const FLIGHT_SECONDS: f32 = 0.45;
const CLASH_SECONDS: f32 = 0.28;
/// Where an attack meets what it offsets: under the tray, where the field is emptiest.
const CLASH: Vec2 = vec2(FIELD.x / 2.0, FIELD.y - 1.5);

/// The attacks that a board has fired, in its own units.
#[derive(Component, Default)]
pub(super) struct Shots {
    flying: Vec<Shot>,
    /// The latest clear; a gauge empties some locks after it.
    site: Vec2,
}

#[derive(Clone, Copy)]
struct Shot {
    from: Vec2,
    aim: Aim,
    amount: u64,
    /// From 0 to 1; negative while it waits for an offset before it.
    share: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Offset,
    /// That of the board which this seat is playing.
    Tray(usize),
}

pub(super) fn launch_attacks(seats: Res<Boards>, boards: Query<(&BoardPlace, &Cues, &mut Shots)>) {
    for (place, cues, mut shots) in boards {
        let mut after_offset = false;
        for event in cues.iter() {
            shots.site = site_of(event, place).unwrap_or(shots.site);
            let (from, share) =
                if after_offset { (CLASH, -CLASH_SECONDS / FLIGHT_SECONDS) } else { (shots.site, 0.0) };
            let shot = match event {
                BoardEvent::Offset(amount @ 1..) => {
                    Shot { from: shots.site, aim: Aim::Offset, amount, share: 0.0 }
                }
                BoardEvent::Sent { to: Some(seat), amount: amount @ 1.. } if seat < seats.len() => {
                    Shot { from, aim: Aim::Tray(seat), amount, share }
                }
                _ => continue,
            };
            // An attack on everyone is several shots after one offset.
            after_offset |= shot.aim == Aim::Offset;
            shots.flying.push(shot);
        }
    }
}

pub(super) fn fly_attacks(
    (time, skin, seats): (Res<Time>, Res<ActiveSkin>, Res<Boards>),
    senders: Query<(Entity, &Board, &mut Shots)>,
    mut particles: Query<&mut Particles>,
) {
    for (sender, board, mut shots) in senders {
        for shot in &mut shots.flying {
            shot.share +=
                time.delta_secs() / if shot.aim == Aim::Offset { CLASH_SECONDS } else { FLIGHT_SECONDS };
        }
        for shot in shots.flying.extract_if(.., |shot| shot.share >= 1.0) {
            let struck = if let Aim::Tray(seat) = shot.aim { seats[seat] } else { sender };
            let Ok(mut particles) = particles.get_mut(struck) else { continue };
            if shot.aim == Aim::Offset {
                particles.explode(CLASH, 5.5, theme::COOL);
                let word = Look::Word(Phrase::new("view-offset").arg("amount", shot.amount));
                particles.add(word, CLASH - Vec2::Y * 2.5, 1.25, theme::COOL, 0.6);
            } else {
                particles.explode(TRAY_MIDDLE, 4.0, skin.seat_colour(board.seat));
            }
        }
    }
}

pub(super) fn draw_attacks(
    mut painter: ResMut<Painter>,
    (skin, seats): (Res<ActiveSkin>, Res<Boards>),
    senders: Query<(&Board, &BoardPlace, &Shots)>,
    places: Query<&BoardPlace>,
) {
    const TAIL: u8 = 28;
    for (board, place, shots) in senders {
        let (mut pen, colour) = (painter.beside(place, Layer::Effects), skin.seat_colour(board.seat));
        for shot in shots.flying.iter().filter(|shot| shot.share >= 0.0) {
            let (to, bend) = match shot.aim {
                Aim::Offset => (CLASH, shot.from.midpoint(CLASH) + Vec2::X * 2.0),
                Aim::Tray(seat) => {
                    let Ok(theirs) = places.get(seats[seat]) else { continue };
                    let to = place.to_units(theirs.to_world(TRAY_MIDDLE));
                    (to, vec2(shot.from.x.lerp(to.x, 0.3), to.y.max(shot.from.y)))
                }
            };
            let at = |share: f32| {
                let share = share.max(0.0).powf(1.4);
                shot.from.lerp(bend, share).lerp(bend.lerp(to, share), share)
            };
            let size = 1.0 + 0.22 * (shot.amount as f32).ln().min(4.0);
            for step in (1..=TAIL).rev().map(|step| f32::from(step) / f32::from(TAIL)) {
                let dot =
                    pen.tile(Tile::Mark(Mark::Dot), at(shot.share - 0.2 * step), size * (0.85 - 0.7 * step));
                dot.tint(colour.lighter(0.2 * (1.0 - step))).fade(1.0 - step);
            }
            pen.tile(Tile::Mark(Mark::Glow), at(shot.share), 4.0 * size).tint(colour.lighter(0.1));
            pen.tile(Tile::Mark(Mark::Dot), at(shot.share), 0.7 * size);
            pen.tile(Tile::Mark(Mark::Spark), at(shot.share), 2.2 * size).turn(6.0 * shot.share);
            if shot.aim == Aim::Offset {
                pen.tile(Tile::Icon(TrayIcon::Rock), TRAY_MIDDLE.lerp(CLASH, shot.share * shot.share), 1.8);
            }
        }
    }
}
