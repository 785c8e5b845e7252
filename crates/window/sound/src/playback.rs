//! Hands effects and music to the mixer, at the right volume and on the right side.

use std::{collections::HashMap, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::{Board, Phase, PuyoChain, Stage};
use chainfall_driver::{Game, GameKind, Holder, Pace};

use crate::{Effect, bank::Sound, library::Library, music::Tune, output::Speaker, settings::SoundSettings};

/// The least time between two plays of one effect on one board. Any closer, and they buzz.
const MIN_GAP: Duration = Duration::from_millis(30);
/// An opponent's handling of its pieces is kept under the player's own.
const OPPONENT_MOVES: f32 = 0.4;
/// The music's level under a pause menu or a result.
const DUCKED: f32 = 0.35;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(Last, (play_effects, play_music));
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

    /// From -1 for the first of several boards to 1 for the last.
    fn side(self, game: &Game) -> f32 {
        let (Some(seat), seats @ 2..) = (self.seat, game.seats.len()) else { return 0.0 };
        // Among three or four, a lone person's board is drawn first.
        let own = game.seats.iter().position(|seat| matches!(seat.holder, Holder::Person(_)));
        let place = match own.filter(|_| seats > 2 && game.people() == 1) {
            Some(own) if seat == own => 0,
            Some(own) if seat < own => seat + 1,
            _ => seat,
        };
        2.0 * place as f32 / (seats - 1) as f32 - 1.0
    }

    fn level(self, game: &Game) -> f32 {
        if !self.seat.is_some_and(|seat| is_opponent(game, seat)) {
            return 1.0;
        }
        // Three opponents together are as loud as one.
        let opponents = (0..game.seats.len()).filter(|&seat| is_opponent(game, seat)).count();
        (if Effect::MOVES.contains(&self.effect) { OPPONENT_MOVES } else { 1.0 }) / (opponents as f32).sqrt()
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
            let (side, level) =
                game.as_ref().map_or((0.0, 1.0), |game| (request.side(game), request.level(game)));
            let pan = side * settings.panning as f32 / 100.0;
            speaker.mixer().play(clip.clone(), level * settings.effects_gain(), pan);
        }
    }
}

/// The tune that should be playing, and its level.
#[derive(SystemParam)]
pub(crate) struct Programme<'w, 's> {
    game: Option<Res<'w, Game>>,
    pace: Res<'w, Pace>,
    puyo_boards: Query<'w, 's, (&'static Board, &'static PuyoChain, &'static Phase)>,
}

impl Programme<'_, '_> {
    pub(crate) fn now(&self) -> (Tune, f32) {
        match self.game.as_deref() {
            // The lab is for thinking, so it keeps the calmer tune.
            Some(game) if game.kind != GameKind::Lab => (
                if self.is_feverish(game) { Tune::Fever } else { Tune::Game },
                if self.pace.paused || game.outcome.is_some() { DUCKED } else { 1.0 },
            ),
            _ => (Tune::Menu, 1.0),
        }
    }

    /// Among four boards one is nearly always in Fever, so only a person's counts if there is one.
    fn is_feverish(&self, game: &Game) -> bool {
        self.puyo_boards.iter().any(|(board, chain, phase)| {
            chain.hurried && phase.stage != Stage::Out && !is_opponent(game, board.seat)
        })
    }
}

/// Whether someone is playing here, and not in this seat.
fn is_opponent(game: &Game, seat: usize) -> bool {
    game.people() > 0 && game.seats.get(seat).is_some_and(|seat| !matches!(seat.holder, Holder::Person(_)))
}

fn play_music(
    programme: Programme,
    settings: Res<SoundSettings>,
    library: Res<Library>,
    speaker: Res<Speaker>,
) {
    let (tune, level) = programme.now();
    if let Some(clip) = library.clip(Sound::Tune(tune)) {
        speaker.mixer().set_music(clip, level * settings.music_gain());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_person_among_three_is_heard_from_where_their_board_is_drawn() {
        let sides = |holders: &[Holder]| -> Vec<_> {
            let game = Game::new(GameKind::Local, holders.to_vec());
            (0..holders.len()).map(|seat| PlaySound::at_seat(Effect::Turn, seat).side(&game)).collect()
        };
        assert_eq!(sides(&[Holder::Cpu(1), Holder::Person(0)]), [-1.0, 1.0]);
        assert_eq!(sides(&[Holder::Cpu(1), Holder::Person(0), Holder::Cpu(1)]), [0.0, -1.0, 1.0]);
        assert_eq!(sides(&[Holder::Cpu(1), Holder::Person(0), Holder::Person(1)]), [-1.0, 0.0, 1.0]);
    }
}
