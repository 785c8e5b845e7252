//! Sound effects, voices and music, all synthesised by code.
//!
//! *Cues* turn what happens in the game and the menus into [`PlaySound`] messages. The *library*
//! finds each one's clip, built in or from the player's pack, and the *mixer* adds it to the one
//! stream that the *output* plays; in a browser, Web Audio does the mixing. Nothing here feeds back
//! into the game.

mod added;
mod bank;
mod characters;
mod clip;
mod cues;
mod decode;
mod effects;
mod library;
#[cfg(not(target_family = "wasm"))]
mod mixer;
mod mixing;
mod music;
mod order;
mod output;
mod pack;
mod page;
mod playback;
mod programme;
mod seating;
mod settings;
mod synth;
#[cfg(test)]
mod tests;
mod voice;
mod wav;

pub use added::SoundAppExt;
use bevy::app::{App, Plugin};
pub use effects::Effect;
pub use pack::{check_sound_pack, export_sounds, is_sound_name, unused_sound_files};
pub use playback::PlaySound;
pub use programme::VenueMusic;
pub use voice::{Rehearse, Speak};

/// Plays the game's sounds, and adds their settings to the menus. It opens a device if it is added
/// after Bevy's `WinitPlugin` or `AudioPlugin`.
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            settings::plugin,
            page::plugin,
            library::plugin,
            output::plugin,
            playback::plugin,
            programme::plugin,
            voice::plugin,
            cues::plugin,
            characters::plugin,
        ));
    }
}
