//! Synthesises the built-in sounds and reads packs in the background, so that no frame waits.

use std::task::{Poll, ready};

use bevy::prelude::*;
use chainfall_driver::is_launched;
use chainfall_platform::work::Feed;
use chainfall_store::{
    Home, Notice, Notices,
    transfer::{FolderChanged, Kind},
};

use crate::{
    Effect,
    added::AddedSounds,
    bank::{Bank, Sound},
    clip::Clip,
    decode::Source,
    music::Tune,
    order::{Delivery, Order, Purpose},
    pack,
    settings::SoundSettings,
};

const JOB_NAME: &str = "sound library";

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .init_resource::<AddedSounds>()
        .add_systems(Startup, (decode_added_sounds, list_packs))
        .add_systems(First, synthesise_sounds.run_if(is_launched.and_then(run_once)))
        .add_observer(list_packs_again)
        .add_systems(
            PreUpdate,
            (load_chosen_pack.run_if(resource_changed::<SoundSettings>), take_deliveries).chain(),
        );
}

/// The clips that are ready. One that is not yet stays silent.
#[derive(Resource, Default)]
pub(crate) struct Library {
    built_in: Bank,
    /// The tune of the match in hand. No other venue's is kept, as each is large.
    prepared: Option<Tune>,
    chosen: Bank,
    chosen_name: String,
    /// The files of the chosen pack that are not played.
    pub(crate) unused: Vec<String>,
    /// The packs that were found sound, by name.
    pub(crate) packs: Vec<String>,
    lines: Vec<Line>,
}

/// Orders that are carried out one after another, so that they never take up more than one worker.
struct Line {
    waiting: Feed<Order>,
    running: Option<Feed<Delivery>>,
}

impl Line {
    fn poll(&mut self) -> Poll<Option<Delivery>> {
        loop {
            if let Some(running) = &mut self.running
                && let Some(delivery) = ready!(running.poll())
            {
                return Poll::Ready(Some(delivery));
            }
            self.running = None;
            let Some(order) = ready!(self.waiting.poll()) else { return Poll::Ready(None) };
            self.running = Some(Feed::of(JOB_NAME, order));
        }
    }
}

impl Library {
    pub(crate) fn clip(&self, sound: Sound) -> Option<&Clip> {
        // A pack that has one tune for matches plays it at every venue.
        let of_pack = self.chosen.get(sound).or_else(|| self.chosen.get(sound.without_venue()));
        of_pack.or_else(|| self.built_in.get(sound))
    }

    /// Has both takes of a match's tune made, unless they are in hand or on their way.
    pub(crate) fn prepare(&mut self, tune: Tune) {
        if self.prepared.replace(tune) != Some(tune) {
            self.built_in.0.retain(|&sound, _| is_kept(sound, Some(tune)));
            let takes = [Sound::Tune(tune), Sound::Tense(tune)].into_iter().filter(|&it| !is_kept(it, None));
            self.order(std::iter::once(Order::Synthesise(takes.collect())));
        }
    }

    fn order(&mut self, orders: impl Iterator<Item = Order> + Send + 'static) {
        self.lines.push(Line { waiting: Feed::start(JOB_NAME, orders), running: None });
    }
}

/// Whether a built-in sound is held in memory while this tune is `prepared`.
fn is_kept(sound: Sound, prepared: Option<Tune>) -> bool {
    match sound {
        Sound::Effect(_) => true,
        Sound::Tune(tune) if Tune::USUAL.contains(&tune) => true,
        Sound::Tune(tune) | Sound::Tense(tune) => prepared == Some(tune),
    }
}

fn decode_added_sounds(mut library: ResMut<Library>, added: Res<AddedSounds>) {
    let sounds = added.0.clone().into_iter().enumerate();
    library.order(sounds.map(|(place, (_, bytes))| Order::Decode(place, Source::Bytes(bytes.into()))));
}

fn synthesise_sounds(mut library: ResMut<Library>) {
    library.order(Order::for_built_in_sounds());
}

fn list_packs(mut library: ResMut<Library>, home: Res<Home>) {
    let packs = home.pack_folders(pack::FOLDER).into_iter();
    library.order(packs.map(|pack| Order::for_pack(pack, Purpose::List)));
}

fn list_packs_again(changed: On<FolderChanged>, mut library: ResMut<Library>, home: Res<Home>) {
    if changed.0 == Kind::Sounds {
        let packs = home.pack_folders(pack::FOLDER);
        library.packs.retain(|name| packs.iter().any(|pack| pack.name == *name));
        let new: Vec<_> = packs.into_iter().filter(|pack| !library.packs.contains(&pack.name)).collect();
        library.order(new.into_iter().map(|pack| Order::for_pack(pack, Purpose::List)));
    }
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
        Some(pack) => library.order(std::iter::once_with(|| Order::for_pack(pack, Purpose::Play))),
        None if settings.pack.is_empty() => {}
        None => notices.push(Notice::new("sound-pack-missing").arg("name", &settings.pack)),
    }
}

fn take_deliveries(library: ResMut<Library>, added: Res<AddedSounds>, mut notices: ResMut<Notices>) {
    let library = library.into_inner();
    let mut deliveries = Vec::new();
    library.lines.retain_mut(|line| {
        loop {
            match line.poll() {
                Poll::Ready(Some(delivery)) => deliveries.push(delivery),
                waiting_or_done => break waiting_or_done.is_pending(),
            }
        }
    });
    for delivery in deliveries {
        match delivery {
            Delivery::BuiltIn(sound, _) if !is_kept(sound, library.prepared) => {}
            // A second copy of a tune would interrupt the first.
            Delivery::BuiltIn(sound, _) if library.built_in.0.contains_key(&sound) => {}
            Delivery::BuiltIn(sound, clip) => drop(library.built_in.0.insert(sound, clip)),
            Delivery::Added(place, decoded) => {
                let (name, _) = added.0[place];
                match decoded {
                    Ok(clip) => drop(library.built_in.0.insert(Sound::Effect(Effect::Added(name)), clip)),
                    Err(why) => notices.push(Notice::broken_pack(name.as_ref(), why)),
                }
            }
            Delivery::Listed(name) => library.packs.push(name),
            Delivery::Loaded(name, pack::Contents { bank, unused }) if name == library.chosen_name => {
                (library.chosen, library.unused) = (bank, unused);
            }
            Delivery::Loaded(..) => {}
            Delivery::Broken(path, why) => notices.push(Notice::broken_pack(&path, why)),
        }
    }
}
