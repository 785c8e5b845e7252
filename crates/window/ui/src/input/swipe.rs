//! Scrolling by finger, and the glide that follows.

use bevy::prelude::*;

/// In logical pixels a second.
const SLOWEST_GLIDE: f32 = 40.0;
const FASTEST_GLIDE: f32 = 4000.0;
/// The seconds in which a glide loses two thirds of its speed.
const GLIDE_SECONDS: f32 = 0.33;
/// The seconds over which a finger's speed is averaged.
const MEMORY_SECONDS: f32 = 0.05;

/// A part of a menu that scrolls.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) enum Pane {
    #[default]
    List,
    Aside,
}

/// How a pane is being moved.
#[derive(Default)]
pub(crate) struct Swipe {
    pub(crate) pane: Pane,
    /// The logical pixels that it moves down in this frame.
    pub(crate) distance: f32,
    speed: f32,
}

impl Swipe {
    pub(super) fn drag(&mut self, distance: f32, seconds: f32) {
        self.distance = distance;
        if seconds > 0.0 {
            let speed = (distance / seconds).clamp(-FASTEST_GLIDE, FASTEST_GLIDE);
            self.speed = speed.lerp(self.speed, (-seconds / MEMORY_SECONDS).exp());
        }
    }

    pub(super) fn glide(&mut self, seconds: f32) {
        let left = if self.is_gliding() { (-seconds / GLIDE_SECONDS).exp() } else { return self.stop() };
        self.distance = self.speed * GLIDE_SECONDS * (1.0 - left);
        self.speed *= left;
    }

    pub(super) fn is_gliding(&self) -> bool {
        self.speed.abs() >= SLOWEST_GLIDE
    }

    pub(crate) const fn stop(&mut self) {
        self.speed = 0.0;
    }
}
