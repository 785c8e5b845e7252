//! Synthesises the built-in sounds and reads packs in the background, so that no frame waits.

use std::{
    sync::{Mutex, PoisonError, mpsc},
    thread,
};

use bevy::prelude::*;
use chainfall_store::{Home, Notice, Notices, Pack};

use crate::{
    bank::{Bank, Sound},
    clip::Clip,
    pack,
    settings::SoundSettings,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(Startup, (synthesise_sounds, list_packs)).add_systems(
        PreUpdate,
        (load_chosen_pack.run_if(resource_changed::<SoundSettings>), take_deliveries).chain(),
    );
}

/// The clips that are ready. One that is not yet stays silent.
#[derive(Resource)]
pub(crate) struct Library {
    built_in: Bank,
    chosen: Bank,
    chosen_name: String,
    /// The packs that were found sound, by name.
    pub(crate) packs: Vec<String>,
    sender: mpsc::Sender<Delivery>,
    deliveries: Mutex<mpsc::Receiver<Delivery>>,
}

enum Delivery {
    Synthesised(Sound, Clip),
    Listed(String),
    Loaded(String, Bank),
    Broken(Notice),
}

impl Default for Library {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        let (built_in, chosen, chosen_name, packs) = default();
        Self { built_in, chosen, chosen_name, packs, sender, deliveries: Mutex::new(receiver) }
    }
}

impl Library {
    pub(crate) fn clip(&self, sound: Sound) -> Option<&Clip> {
        self.chosen.get(sound).or_else(|| self.built_in.get(sound))
    }

    /// Runs `jobs` on a thread of their own: Bevy's pools may have just one, which the CPU needs.
    fn order(&self, mut jobs: impl Iterator<Item = Delivery> + Send + 'static) {
        let sender = self.sender.clone();
        let work = move || jobs.try_for_each(|delivery| sender.send(delivery).ok());
        if let Err(error) = thread::Builder::new().name("sound library".into()).spawn(work) {
            warn!("sounds cannot be prepared: {error}");
        }
    }
}

fn synthesise_sounds(library: Res<Library>) {
    library.order(Sound::all().map(|sound| Delivery::Synthesised(sound, sound.synthesise())));
}

fn list_packs(library: Res<Library>, home: Res<Home>) {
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
    library.chosen = Bank::default();
    match home.pack_folders(pack::FOLDER).into_iter().find(|pack| pack.name == settings.pack) {
        Some(pack) => library.order(std::iter::once_with(|| read_pack(pack, Delivery::Loaded))),
        None if settings.pack.is_empty() => {}
        None => notices.push(Notice::new("sound-pack-missing").arg("name", &settings.pack)),
    }
}

fn read_pack(pack: Pack, deliver: fn(String, Bank) -> Delivery) -> Delivery {
    match pack::read(&pack.path) {
        Ok(bank) => deliver(pack.name, bank),
        Err(why) => Delivery::Broken(Notice::broken_pack(&pack.path, why)),
    }
}

fn take_deliveries(library: ResMut<Library>, mut notices: ResMut<Notices>) {
    let library = library.into_inner();
    for delivery in library.deliveries.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter() {
        match delivery {
            Delivery::Synthesised(sound, clip) => drop(library.built_in.0.insert(sound, clip)),
            Delivery::Listed(name) => library.packs.push(name),
            Delivery::Loaded(name, bank) if name == library.chosen_name => library.chosen = bank,
            Delivery::Loaded(..) => {}
            Delivery::Broken(notice) => notices.push(notice),
        }
    }
}
