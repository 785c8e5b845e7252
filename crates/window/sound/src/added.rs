//! Sounds that mods bring with them.

use bevy::prelude::*;

use crate::Effect;

#[derive(Resource, Default)]
pub(crate) struct AddedSounds(pub(crate) Vec<(&'static str, &'static [u8])>);

impl AddedSounds {
    /// The effect of this name: a mod's, or else the game's own.
    pub(crate) fn effect_named(&self, name: &'static str) -> Option<Effect> {
        let is_added = self.0.iter().any(|&(added, _)| added == name);
        is_added.then_some(Effect::Added(name)).or_else(|| Effect::all().find(|effect| effect.name() == name))
    }
}

/// Gives the mixer more to play. With no window it costs nothing.
pub trait SoundAppExt {
    /// Adds a WAV or Ogg Vorbis file of up to ten seconds, as from `include_bytes!`. [`Effect::Added`] plays it, and so does
    /// a custom board event of the same name. One that cannot be decoded is reported as the window opens.
    fn add_sound(&mut self, name: &'static str, wav: &'static [u8]) -> &mut Self;
}

impl SoundAppExt for App {
    fn add_sound(&mut self, name: &'static str, wav: &'static [u8]) -> &mut Self {
        self.world_mut().get_resource_or_init::<AddedSounds>().0.push((name, wav));
        self
    }
}
