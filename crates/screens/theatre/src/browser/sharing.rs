//! Passing a replay on, as a link or as its file.

use bevy::prelude::*;
use chainfall_files::{CopyLink, Download};
use chainfall_formats::{LinkCommand, PageLink};
use chainfall_platform::files;
use chainfall_replay::{Library, MAX_BYTES, Replay};
use chainfall_ui::{Screen, act, prelude::*};

use super::shelf::{Entry, Shelf};
use crate::words;

/// To the replay whose page is open, if it fits in one.
#[derive(Resource, Default)]
pub(super) struct Link(Option<PageLink>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Link>().on_open(Screen::Replay, make_link);
}

fn make_link(mut link: ResMut<Link>, shelf: Res<Shelf>, library: Res<Library>) {
    let word = Replay::read(&library.path(&shelf.chosen)).ok().and_then(|replay| replay.to_word());
    link.0 = word.map(|word| PageLink::new(LinkCommand::Replay, word));
}

pub(super) fn items(entry: &Entry, link: &Link) -> [Item; 2] {
    let copy = match link.0.clone() {
        None if entry.outline.is_ok() => {
            let explain = |world: &mut World| _ = world.write_message(Toast::new("files-too-long-help"));
            Item::button("files-copy-link", explain).value("files-too-long").help("files-too-long-help")
        }
        None => Item::button("files-copy-link", |_| {}).enabled(false),
        Some(link) => Item::button("files-copy-link", act::queue(CopyLink(link, "files-link-copied".into())))
            .help("files-copy-link-help"),
    };
    [copy, Download::item(act::run(download))]
}

fn download(mut commands: Commands, shelf: Res<Shelf>, library: Res<Library>) {
    match files::read_up_to(&library.path(&shelf.chosen), MAX_BYTES) {
        Ok(bytes) => commands.queue(Download::new(&shelf.chosen, bytes)),
        Err(why) => _ = commands.write_message(Toast(words::refusal(&why.into()))),
    }
}
