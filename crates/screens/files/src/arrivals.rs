//! What the running game does with a file that is dropped, picked or typed.

use bevy::prelude::*;
use chainfall_core::Catalog;
use chainfall_driver::{Game, GameKind};
use chainfall_platform::{page::Page, text};
use chainfall_replay::{EXTENSION, WatchReplay};
use chainfall_store::{
    Home, Notices, RuleSets, Saves, find_rule_sets, reload_saved,
    transfer::{Bundle, FolderChanged, Kind, Sorted},
};
use chainfall_ui::{Go, Screen, prelude::*};

use crate::{Import, import::with_linked_replay, screens::WaitingSettings, words};

/// More would keep toasts coming for minutes.
const MOST_TOLD: usize = 4;

/// Asks the lab to show the position in this text, or to say why it cannot.
#[derive(Event, Clone, Debug)]
pub struct OpenPosition(pub String);

pub(crate) fn plugin(app: &mut App) {
    // Before the game runs: what it saves in this frame must not be read over.
    app.add_message::<FileDragAndDrop>().add_message::<Toast>().add_systems(PreUpdate, gather);
}

fn gather(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    let mut bundle = Bundle::default();
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            bundle.add_from_disk(path_buf);
        }
    }
    for file in Page::current().into_iter().flat_map(Page::take_opened_files) {
        bundle.add(&file.name, file.bytes);
    }
    if !bundle.is_empty() {
        commands.queue(Receive(bundle));
    }
}

/// Whether a round is on, or other players are waiting for one.
pub(crate) fn is_playing(game: Option<&Game>, screens: &Screens) -> bool {
    game.is_some_and(|game| matches!(game.kind, GameKind::Local | GameKind::Online))
        || [Screen::Room, Screen::Calling].iter().any(|screen| screens.contains(screen))
}

/// A command that keeps what has arrived, shows it if that costs nothing, and says what happened.
pub(crate) struct Receive(pub Bundle);

impl Command for Receive {
    type Out = ();

    fn apply(self, world: &mut World) {
        Go::out_of(Screen::OpenFile).apply(world);
        let mut sorted = self.0.sort();
        sorted.parcels = sorted.parcels.into_iter().map(with_linked_replay).collect();
        let (game, screens) = (world.get_resource::<Game>(), world.resource::<Screens>());
        let (playing, in_lab) =
            (is_playing(game, screens), game.is_some_and(|game| game.kind == GameKind::Lab));
        let position = only_position(&sorted).filter(|_| !playing);
        // One that is only looked at is not kept, as with one that is pasted.
        if let Some(text) = position.clone().filter(|_| !screens.contains(Screen::LabOpen)) {
            return world.trigger(OpenPosition(text));
        }

        let import = keep(world, sorted);
        let mut news = import.news();
        match (import.only(), position) {
            (Some((Kind::Position, _)), Some(text)) => world.trigger(OpenPosition(text)),
            (Some((Kind::Replay, kept)), _) if !playing && !in_lab => {
                world.trigger(WatchReplay(format!("{}.{EXTENSION}", kept.name)));
            }
            _ => {}
        }
        if let Some(settings) = import.settings {
            news.extend(playing.then(|| "files-settings-later".into()));
            world.insert_resource(WaitingSettings(settings));
        }
        world.flush();
        [news, import.refusals].into_iter().for_each(|phrases| tell(world, phrases));
    }
}

fn only_position(sorted: &Sorted) -> Option<String> {
    let [parcel] = &sorted.parcels[..] else { return None };
    let is_alone = parcel.kind == Kind::Position && !parcel.is_from_home && sorted.refusals.is_empty();
    text::decode(parcel.bytes()).ok().filter(|_| is_alone)
}

fn keep(world: &mut World, sorted: Sorted) -> Import {
    finish_saves(world);
    let import = world.resource_scope(|world, mut notices: Mut<Notices>| {
        Import::run(sorted, world.resource::<Home>(), world.resource::<Catalog>(), &mut notices)
    });
    import.added.keys().for_each(|&kind| take_up(world, kind));
    import
}

/// So that the folder is up to date before it is read or changed.
pub(crate) fn finish_saves(world: &World) {
    world.get_resource::<Saves>().into_iter().for_each(Saves::finish);
}

/// Has the game use what is now in the folder.
pub(crate) fn take_up(world: &mut World, kind: Kind) {
    match kind {
        Kind::Records | Kind::Progress | Kind::Settings | Kind::Journey => {
            reload_saved(world, &words::saved_file(kind))
        }
        Kind::Rules if world.contains_resource::<RuleSets>() => {
            _ = world.run_system_cached(find_rule_sets);
        }
        _ => {}
    }
    world.trigger(FolderChanged(kind));
    world.flush();
}

fn tell(world: &mut World, mut phrases: Vec<Phrase>) {
    if phrases.len() > MOST_TOLD {
        let untold = phrases.split_off(MOST_TOLD - 1);
        phrases.push(Phrase::new("files-more").arg("count", untold.len()));
    }
    world.write_message_batch(phrases.into_iter().map(Toast));
}
