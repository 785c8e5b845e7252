//! Hands cries to the mixer, one at a time for each seat.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;
use chainfall_cast::{Cry, Voice};
use chainfall_driver::Game;

use super::repertoire::Repertoire;
use crate::{clip::SAMPLE_RATE, output::Speaker, seating, settings::SoundSettings};

/// Asks for a character's cry. Write it from `Update`, never from the tick, which may be re-run.
///
/// While the seat is still crying, or the voice is not yet [rehearsed](super::Rehearse), it waits for
/// a moment. Of two that wait, the weightier is kept, or else the later.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Speak {
    /// Whose it is.
    pub voice: Voice,
    /// What it says.
    pub cry: Cry,
    /// The board whose side it comes from; `None` is the centre.
    pub seat: Option<usize>,
}

impl Speak {
    /// A cry from the side of a board, or from the centre.
    pub const fn new(voice: Voice, cry: Cry, seat: Option<usize>) -> Self {
        Self { voice, cry, seat }
    }

    /// How long it is still worth hearing, which is also its weight.
    const fn patience(self) -> Duration {
        Duration::from_millis(match self.cry {
            Cry::Win | Cry::Lose => 2000,
            Cry::Finisher | Cry::Greet => 1000,
            Cry::BigAttack => 600,
            _ => 300,
        })
    }
}

#[derive(Default)]
pub(super) struct Mouth {
    busy_until: Duration,
    /// With the time at which it is given up.
    waiting: Option<(Speak, Duration)>,
}

pub(super) fn speak(
    mut requests: MessageReader<Speak>,
    mut mouths: Local<BTreeMap<Option<usize>, Mouth>>,
    mut repertoire: ResMut<Repertoire>,
    (time, game): (Res<Time<Real>>, Option<Res<Game>>),
    (settings, speaker): (Res<SoundSettings>, Res<Speaker>),
) {
    let now = time.elapsed();
    for mouth in mouths.values_mut() {
        mouth.waiting = mouth.waiting.filter(|&(_, until)| now <= until);
    }
    for &request in requests.read().filter(|_| settings.voices_gain() > 0.0) {
        repertoire.hurry(request.voice);
        let waiting = &mut mouths.entry(request.seat).or_default().waiting;
        if waiting.is_none_or(|(other, _)| other.patience() <= request.patience()) {
            *waiting = Some((request, now + request.patience()));
        }
    }
    for mouth in mouths.values_mut().filter(|mouth| mouth.busy_until <= now) {
        if let Some((Speak { voice, cry, seat }, _)) = mouth.waiting
            && let Some(clip) = repertoire.clip(voice, cry)
        {
            let (side, level) = seating::side_and_level(game.as_deref(), seat);
            speaker.mixer().play(clip.clone(), level * settings.voices_gain(), settings.pan(side));
            let length = Duration::from_secs_f32(clip.len() as f32 / SAMPLE_RATE as f32);
            *mouth = Mouth { busy_until: now + length, waiting: None };
        }
    }
}
