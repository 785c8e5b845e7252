//! Short-lived pictures that belong to a board and move by themselves.

use std::f32::consts::TAU;

use bevy::prelude::*;
use chainfall_rules::Rng;
use chainfall_ui::Phrase;

use crate::{
    BoardPlace, Layer, Mark, Painter, Tile, VideoSettings,
    layout::FIELD,
    motion::{between, ease_out, pop_in},
    thrift::Effects,
};

/// For each board; more than this could not be told apart, and would only slow the frame.
const MOST: usize = 220;

#[derive(Clone, Debug)]
pub(super) enum Look {
    /// A speck that shrinks away. Needs the particles setting.
    Speck(Tile),
    /// Grows while it fades. Needs the particles setting.
    Wave(Mark),
    /// White that fades where it is. Needs the flash setting.
    Flash(Mark),
    /// A streak behind the cells that sinks into its foot.
    Trail,
    /// Display text.
    Word(Phrase),
}

#[derive(Clone, Debug)]
pub(super) struct Particle {
    pub(super) look: Look,
    pub(super) position: Vec2,
    pub(super) size: Vec2,
    pub(super) colour: Color,
    pub(super) life: f32,
    /// Negative until it appears.
    pub(super) age: f32,
    pub(super) velocity: Vec2,
    pub(super) gravity: f32,
    pub(super) spin: f32,
}

#[derive(Component)]
pub(super) struct Particles {
    live: Vec<Particle>,
    rng: Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::new(), rng: Rng::new(0, "particles") }
    }
}

impl Particles {
    /// A still particle, to be adjusted.
    pub(super) fn add(
        &mut self,
        look: Look,
        position: Vec2,
        size: f32,
        colour: Color,
        life: f32,
    ) -> &mut Particle {
        if self.live.len() >= MOST {
            self.live.remove(self.live.iter().position(|it| matches!(it.look, Look::Speck(_))).unwrap_or(0));
        }
        let size = Vec2::splat(size);
        self.live.push_mut(Particle {
            look,
            position,
            size,
            colour,
            life,
            age: 0.0,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            spin: 0.0,
        })
    }

    /// A speck thrown in a random direction at about `speed` units a second, which then falls.
    pub(super) fn throw(
        &mut self,
        tile: Tile,
        position: Vec2,
        size: f32,
        colour: Color,
        speed: f32,
    ) -> &mut Particle {
        let velocity =
            Vec2::from_angle(self.random(0.0, TAU)) * speed * self.random(0.45, 1.0) + Vec2::Y * speed * 0.45;
        let (size, life, spin) =
            (size * self.random(0.65, 1.15), self.random(0.45, 0.75), self.random(-7.0, 7.0));
        let speck = self.add(Look::Speck(tile), position, size, colour, life);
        (speck.velocity, speck.gravity, speck.spin) = (velocity, 3.2 * speed, spin);
        speck
    }

    /// A ring and a spray of sparks, about `size` units across.
    pub(super) fn explode(&mut self, position: Vec2, size: f32, colour: Color) {
        self.add(Look::Flash(Mark::Glow), position, 1.8 * size, colour, 0.3);
        self.add(Look::Wave(Mark::Ring), position, size, colour, 0.35);
        for _ in 0..10 {
            self.throw(Tile::Mark(Mark::Spark), position, 1.1, colour.lighter(0.1), 3.0 * size).gravity = 6.0;
        }
    }

    pub(super) fn random(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.rng.below(1024) as f32 / 1024.0)
    }
}

pub(super) fn move_particles(time: Res<Time>, boards: Query<&mut Particles>) {
    for mut particles in boards {
        particles.live.retain_mut(|particle| {
            particle.age += time.delta_secs();
            let step = time.delta_secs().min(particle.age.max(0.0));
            particle.velocity.y -= particle.gravity * step;
            particle.position += particle.velocity * step;
            particle.age < particle.life
        });
    }
}

pub(super) fn draw_particles(
    mut painter: ResMut<Painter>,
    (settings, effects): (Res<VideoSettings>, Effects),
    boards: Query<(&BoardPlace, &Particles)>,
) {
    for (place, particles) in boards {
        for particle in particles.live.iter().filter(|particle| particle.age >= 0.0) {
            let &Particle { position, size, colour, age, life, .. } = particle;
            let (left, area) = (1.0 - age / life, Rect::from_center_size(position, size));
            let mut pen = painter.on(place, Layer::Effects);
            match &particle.look {
                &Look::Speck(tile) if effects.particles() => {
                    pen.tile(tile, position, size.x * ease_out(left)).tint(colour).turn(particle.spin * age);
                }
                &Look::Wave(mark) if effects.particles() => {
                    pen.mark(mark, area, colour).scale(0.35 + 0.65 * ease_out(1.0 - left)).fade(left * left);
                }
                &Look::Flash(mark) if settings.flash => _ = pen.mark(mark, area, colour).fade(left * left),
                Look::Trail => {
                    let streak = Rect { max: area.max.with_y(area.min.y + size.y * left.sqrt()), ..area };
                    painter.on(place, Layer::Backdrop).mark(Mark::Fade, streak, colour).fade(left);
                }
                Look::Word(phrase) => {
                    let mut pen = painter.on(place, Layer::Banner);
                    pen.title(phrase.clone(), position, size.x, FIELD.x, colour)
                        .scale(pop_in(age))
                        .fade(between(0.0, 0.3, left));
                }
                _ => {}
            }
        }
    }
}
