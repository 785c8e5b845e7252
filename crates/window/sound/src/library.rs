//! Synthesises the built-in sounds and reads packs in the background, so that no frame waits.

use std::task::Poll;

use bevy::prelude::*;
use chainfall_platform::work::Feed;
use chainfall_store::{Home, Notice, Notices, Pack};

use crate::{
    Effect,
    added::AddedSounds,
    bank::{Bank, Sound},
    clip::Clip,
    decode, pack,
    settings::SoundSettings,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .init_resource::<AddedSounds>()
        .add_systems(Startup, (synthesise_sounds, decode_added_sounds, list_packs))
        .add_systems(
            PreUpdate,
            (load_chosen_pack.run_if(resource_changed::<SoundSettings>), take_deliveries).chain(),
        );
}

/// The clips that are ready. One that is not yet stays silent.
#[derive(Resource, Default)]
pub(crate) struct Library {
    built_in: Bank,
    chosen: Bank,
    chosen_name: String,
    /// The files of the chosen pack that are not played.
    pub(crate) unused: Vec<String>,
    /// The packs that were found sound, by name.
    pub(crate) packs: Vec<String>,
    orders: Vec<Feed<Delivery>>,
}

enum Delivery {
    BuiltIn(Sound, Clip),
    Listed(String),
    Loaded(String, pack::Contents),
    Broken(Notice),
}

impl Library {
    pub(crate) fn clip(&self, sound: Sound) -> Option<&Clip> {
        self.chosen.get(sound).or_else(|| self.built_in.get(sound))
    }

    fn order(&mut self, jobs: impl Iterator<Item = Delivery> + Send + 'static) {
        self.orders.push(Feed::start("sound library", jobs));
    }
}

fn decode_added_sounds(mut library: ResMut<Library>, added: Res<AddedSounds>) {
    library.order(added.0.clone().into_iter().map(|(name, bytes)| {
        match decode::read(bytes, pack::MAX_EFFECT_SECONDS) {
            Ok(clip) => Delivery::BuiltIn(Sound::Effect(Effect::Added(name)), clip),
            Err(why) => Delivery::Broken(Notice::broken_pack(name.as_ref(), why)),
        }
    }));
}

fn synthesise_sounds(mut library: ResMut<Library>) {
    library.order(Sound::all().map(|sound| Delivery::BuiltIn(sound, sound.synthesise())));
}

fn list_packs(mut library: ResMut<Library>, home: Res<Home>) {
    let packs = home.pack_folders(pack::FOLDER).into_iter();
    library.order(packs.map(|pack| read_pack(pack, |name, _| Delivery::Listed(name))));
}

fn load_chosen_pack(
    settings: Res<SoundSettings>,
    home: Res<Home>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
) {
    if library.chosen_name == settings.pack {
        return;
    }
    library.chosen_name.clone_from(&settings.pack);
    (library.chosen, library.unused) = default();
    match home.pack_folders(pack::FOLDER).into_iter().find(|pack| pack.name == settings.pack) {
        Some(pack) => library.order(std::iter::once_with(|| read_pack(pack, Delivery::Loaded))),
        None if settings.pack.is_empty() => {}
        None => notices.push(Notice::new("sound-pack-missing").arg("name", &settings.pack)),
    }
}

fn read_pack(pack: Pack, deliver: fn(String, pack::Contents) -> Delivery) -> Delivery {
    match pack::read(&pack.path) {
        Ok(contents) => deliver(pack.name, contents),
        Err(why) => Delivery::Broken(Notice::broken_pack(&pack.path, why)),
    }
}

fn take_deliveries(library: ResMut<Library>, mut notices: ResMut<Notices>) {
    let library = library.into_inner();
    let mut deliveries = Vec::new();
    library.orders.retain_mut(|order| {
        loop {
            match order.poll() {
                Poll::Ready(Some(delivery)) => deliveries.push(delivery),
                waiting_or_done => break waiting_or_done.is_pending(),
            }
        }
    });
    for delivery in deliveries {
        match delivery {
            Delivery::BuiltIn(sound, clip) => drop(library.built_in.0.insert(sound, clip)),
            Delivery::Listed(name) => library.packs.push(name),
            Delivery::Loaded(name, pack::Contents { bank, unused }) if name == library.chosen_name => {
                library.chosen = bank;
                library.unused = unused.into_iter().map(|file| file.name).collect();
            }
            Delivery::Loaded(..) => {}
            Delivery::Broken(notice) => notices.push(notice),
        }
    }
}
