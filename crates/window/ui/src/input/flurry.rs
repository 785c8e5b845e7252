//! Telling a press that is meant for a screen from one that only goes on from the game before it.

use std::time::Duration;

use bevy::prelude::*;

use super::{Gesture, Gestures};

/// Presses that are closer together than this belong to one flurry.
const PAUSE: Duration = Duration::from_millis(600);

/// The latest run of presses, in real time.
#[derive(Resource, Default)]
pub(crate) struct Flurry {
    began: Duration,
    latest: Option<Duration>,
}

impl Flurry {
    /// Whether the keys were let rest at some time after `moment`.
    pub(crate) fn began_after(&self, moment: Duration) -> bool {
        self.began > moment
    }
}

impl Gesture {
    pub(crate) const fn is_pointer(&self) -> bool {
        matches!(self, Self::Point(_) | Self::Click | Self::Tap | Self::Slide(_))
    }
}

pub(super) fn follow_presses(time: Res<Time<Real>>, gestures: Res<Gestures>, mut flurry: ResMut<Flurry>) {
    let now = time.elapsed();
    if gestures.0.iter().any(|gesture| !gesture.is_pointer())
        && flurry.latest.replace(now).is_none_or(|latest| now - latest >= PAUSE)
    {
        flurry.began = now;
    }
}
