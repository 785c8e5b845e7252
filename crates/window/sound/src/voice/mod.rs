//! The characters' voices: what they babble, how it is made, and when it is heard.

mod cries;
mod repertoire;
mod speaking;
mod syllable;
mod throat;

use bevy::prelude::*;
pub use repertoire::Rehearse;
#[cfg(test)]
pub(crate) use repertoire::Repertoire;
pub use speaking::Speak;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Speak>()
        .add_message::<Rehearse>()
        .init_resource::<repertoire::Repertoire>()
        .add_systems(Last, (speaking::speak, repertoire::rehearse).chain());
}
