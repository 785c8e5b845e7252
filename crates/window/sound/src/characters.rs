//! The characters' voices, and the tunes of their stages.

use bevy::prelude::*;
use chainfall_cast::{Cry, Lineup, Reaction, ReactionSystems, ShownVenue};

use crate::{Effect, PlaySound, Rehearse, Speak, VenueMusic};

/// A board that hovers at the edge of danger would otherwise never stop fretting.
const SECONDS_BETWEEN_FRETS: f32 = 8.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Reaction>().add_systems(
        Update,
        (
            rehearse.run_if(resource_exists_and_changed::<Lineup>),
            follow_venue.run_if(resource_exists_and_changed::<ShownVenue>),
            speak.after(ReactionSystems),
        ),
    );
}

fn rehearse(lineup: Res<Lineup>, mut rehearsals: MessageWriter<Rehearse>) {
    rehearsals.write_batch((0..).map_while(|seat| lineup.of(seat)).map(|it| Rehearse(it.voice)));
}

fn follow_venue(venue: Res<ShownVenue>, mut music: ResMut<VenueMusic>) {
    music.0 = venue.0;
}

fn speak(
    time: Res<Time<Real>>,
    mut reactions: MessageReader<Reaction>,
    (mut speech, mut sounds): (MessageWriter<Speak>, MessageWriter<PlaySound>),
    mut next_fret: Local<f32>,
) {
    for Reaction { character, cry, seat, .. } in reactions.read() {
        match cry {
            Cry::Fret if time.elapsed_secs() < *next_fret => continue,
            Cry::Fret => *next_fret = time.elapsed_secs() + SECONDS_BETWEEN_FRETS,
            Cry::Finisher => _ = sounds.write(PlaySound::new(Effect::CutIn)),
            _ => {}
        }
        speech.write(Speak::new(character.voice, *cry, *seat));
    }
}
