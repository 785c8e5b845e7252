//! Hands effects to the mixer, at the right volume and on the right side.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;
use chainfall_driver::Game;

use crate::{
    Effect,
    bank::Sound,
    library::Library,
    output::Speaker,
    seating::{self, is_opponent},
    settings::SoundSettings,
};

/// The least time between two plays of one effect on one board. Any closer, and they buzz.
const MIN_GAP: Duration = Duration::from_millis(30);
/// An opponent's handling of its pieces is kept under the player's own.
const OPPONENT_MOVES: f32 = 0.4;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(Last, play_effects);
}

/// Asks for an effect in this frame. Write it from `Update`, never from the tick, which may be re-run.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PlaySound {
    /// What to play.
    pub effect: Effect,
    /// The board whose side it comes from; `None` is the centre.
    pub seat: Option<usize>,
}

impl PlaySound {
    /// An effect in the centre.
    pub const fn new(effect: Effect) -> Self {
        Self { effect, seat: None }
    }

    /// An effect from the side of a board.
    pub const fn at_seat(effect: Effect, seat: usize) -> Self {
        Self { effect, seat: Some(seat) }
    }
}

fn play_effects(
    mut requests: MessageReader<PlaySound>,
    mut last_played: Local<HashMap<PlaySound, Duration>>,
    time: Res<Time<Real>>,
    game: Option<Res<Game>>,
    settings: Res<SoundSettings>,
    library: Res<Library>,
    speaker: Res<Speaker>,
) {
    last_played.retain(|_, played| time.elapsed() - *played < MIN_GAP);
    for &request in requests.read() {
        if let Some(clip) = library.clip(Sound::Effect(request.effect))
            && !last_played.contains_key(&request)
        {
            last_played.insert(request, time.elapsed());
            let (side, mut level) = seating::side_and_level(game.as_deref(), request.seat);
            if Effect::MOVES.contains(&request.effect)
                && game.as_deref().zip(request.seat).is_some_and(|(game, seat)| is_opponent(game, seat))
            {
                level *= OPPONENT_MOVES;
            }
            speaker.mixer().play(clip.clone(), level * settings.effects_gain(), settings.pan(side));
        }
    }
}
