//! Chooses the music, and hands it to the mixer.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_art::Venue;
use chainfall_core::{Benched, Board, Hud, Phase, PuyoChain, Stage};
use chainfall_driver::{Game, GameKind, GameStarted, Pace};

use crate::{
    bank::Sound, library::Library, music::Tune, output::Speaker, seating::is_opponent,
    settings::SoundSettings,
};

/// The music's level under a pause menu or a result.
const DUCKED: f32 = 0.35;
/// How long the music stays tense after the danger, so that a stack at the brink does not make it flicker.
const UNWINDING: Duration = Duration::from_millis(2500);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<VenueMusic>()
        .init_resource::<Tension>()
        .add_observer(relax)
        .add_systems(Last, (prepare_music, follow_danger, play_music).chain());
}

/// The venue whose tune a match plays; with `None` it plays the usual one.
///
/// The tune is made in the background from when this is set, so set it before the match if you can.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VenueMusic(pub Option<Venue>);

/// How much longer the music stays tense.
#[derive(Resource, Default)]
pub(crate) struct Tension(Duration);

fn relax(_: On<GameStarted>, mut tension: ResMut<Tension>) {
    tension.0 = Duration::ZERO;
}

fn follow_danger(
    game: Option<Res<Game>>,
    boards: Query<(&Board, &Hud, &Phase), Without<Benched>>,
    time: Res<Time<Real>>,
    mut tension: ResMut<Tension>,
) {
    let Some(game) = game.filter(|game| game.people() > 0 && game.outcome.is_none()) else {
        tension.0 = Duration::ZERO;
        return;
    };
    let in_danger = boards.iter().any(|(board, hud, phase)| {
        hud.danger && phase.stage != Stage::Out && !is_opponent(&game, board.seat)
    });
    tension.0 = if in_danger { UNWINDING } else { tension.0.saturating_sub(time.delta()) };
}

/// The music that should be playing, and its level.
#[derive(SystemParam)]
pub(crate) struct Programme<'w, 's> {
    game: Option<Res<'w, Game>>,
    pace: Res<'w, Pace>,
    venue: Res<'w, VenueMusic>,
    tension: Res<'w, Tension>,
    puyo_boards: Query<'w, 's, (&'static Board, &'static PuyoChain, &'static Phase)>,
}

impl Programme<'_, '_> {
    pub(crate) fn now(&self) -> (Sound, f32) {
        let Some(game) = self.running_match() else { return (Sound::Tune(Tune::Menu), 1.0) };
        let sound = if self.is_feverish(game) {
            Sound::Tune(Tune::Fever)
        } else if self.tension.0.is_zero() {
            Sound::Tune(self.match_tune())
        } else {
            Sound::Tense(self.match_tune())
        };
        (sound, if self.pace.paused || game.outcome.is_some() { DUCKED } else { 1.0 })
    }

    /// The lab is for thinking, so it keeps the menus' calmer tune.
    fn running_match(&self) -> Option<&Game> {
        self.game.as_deref().filter(|game| game.kind != GameKind::Lab)
    }

    fn match_tune(&self) -> Tune {
        self.venue.0.map_or(Tune::Game, Tune::Venue)
    }

    /// Among four boards one is nearly always in Fever, so only a person's counts if there is one.
    fn is_feverish(&self, game: &Game) -> bool {
        self.puyo_boards.iter().any(|(board, chain, phase)| {
            chain.hurried && phase.stage != Stage::Out && !is_opponent(game, board.seat)
        })
    }
}

fn prepare_music(programme: Programme, mut library: ResMut<Library>) {
    if programme.venue.0.is_some() || programme.running_match().is_some() {
        library.prepare(programme.match_tune());
    }
}

fn play_music(
    programme: Programme,
    settings: Res<SoundSettings>,
    library: Res<Library>,
    speaker: Res<Speaker>,
) {
    let (sound, level) = programme.now();
    if let Some((tune, clip)) = sound.tune().zip(library.clip(sound)) {
        speaker.mixer().set_music(tune, clip, level * settings.music_gain());
    }
}
