//! Motion that is only there to look alive, which dies down when nobody is.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{Effects, presence::Presence};

/// How long it goes on with no input and no running game.
pub(super) const LIVELY_FOR: Duration = Duration::from_secs(20);
const FADE_SECONDS: f32 = 0.6;

/// The clock and the strength of idle motion. Whatever loops for ever follows it, so that the picture comes to
/// rest and the window can doze.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Ambience {
    seconds: f32,
    liveliness: f32,
}

impl Default for Ambience {
    fn default() -> Self {
        Self { seconds: 0.0, liveliness: 1.0 }
    }
}

impl Ambience {
    /// The time for loops. It starts again every hour.
    pub const fn seconds(&self) -> f32 {
        self.seconds
    }

    /// What their reach is multiplied by: from 1, down to 0 at rest.
    pub const fn liveliness(&self) -> f32 {
        self.liveliness
    }

    /// Swings between 0 and 1, `rate` times a second, and rests half way.
    pub fn pulse(&self, rate: f32) -> f32 {
        0.5 + 0.5 * self.liveliness * (self.seconds * rate * TAU).sin()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ambience>().add_systems(PreUpdate, follow_presence);
}

fn follow_presence(
    time: Res<Time>,
    presence: Res<Presence>,
    effects: Effects,
    mut ambience: ResMut<Ambience>,
) {
    let way = if presence.idle_for < LIVELY_FOR && !effects.are_lowered() { 1.0 } else { -1.0 };
    let liveliness = (ambience.liveliness + way * time.delta_secs() / FADE_SECONDS).clamp(0.0, 1.0);
    *ambience = Ambience { seconds: time.elapsed_secs_wrapped(), liveliness };
}
