//! The installed packs, and what can be done with one.

use bevy::prelude::*;
use chainfall_platform::IN_BROWSER;
use chainfall_rules::text::excerpt;
use chainfall_store::{
    Home,
    transfer::{FolderChanged, Kind},
};
use chainfall_ui::{Go, Screen, act, prelude::*};

use crate::{
    Download,
    arrivals::{finish_saves, take_up},
    words,
};

#[derive(Resource, Default)]
pub(super) struct Packs(Vec<Pack>);

/// As a resource, the one whose page is open.
#[derive(Resource, Clone)]
struct Pack {
    kind: Kind,
    name: String,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Packs>()
        .on_open(Screen::Files, list_packs)
        .add_observer(|_: On<FolderChanged>, mut commands: Commands| commands.run_system_cached(list_packs))
        .add_screen(Screen::Pack, describe_pack)
        .add_screen(Screen::RemovePack, describe_confirmation);
}

fn list_packs(mut packs: ResMut<Packs>, home: Res<Home>) {
    let of_kind = |&kind: &Kind| home.pack_names(kind).into_iter().map(move |name| Pack { kind, name });
    packs.0 = Kind::PACKS.iter().flat_map(of_kind).collect();
}

impl Packs {
    pub(super) fn items(&self) -> Vec<Item> {
        let row = |pack: &Pack| {
            let chosen = pack.clone();
            let open = act::run(move |mut commands: Commands| {
                commands.insert_resource(chosen.clone());
                commands.queue(Go::to(Screen::Pack));
            });
            Item::button(pack.title(), open).value(pack.phrase("files-kind")).help(pack.phrase("files-where"))
        };
        self.0.iter().map(row).chain(self.0.is_empty().then(|| Item::paragraph("files-no-packs"))).collect()
    }
}

impl Pack {
    fn title(&self) -> Phrase {
        Phrase::literal(excerpt(&self.name))
    }

    fn phrase(&self, key: &'static str) -> Phrase {
        Phrase::new(key).arg("kind", words::selector(self.kind)).arg("name", self.title())
    }
}

fn describe_pack(pack: Res<Pack>, home: Res<Home>) -> Menu {
    let folder = home.join(pack.kind.folder()).display().to_string();
    let removal = match IN_BROWSER {
        true => Item::link("files-remove", Screen::RemovePack),
        false => Item::paragraph(Phrase::new("files-remove-by-hand").arg("folder", folder)),
    };
    Menu::new(pack.title()).items([Download::item(act::run(download)), removal])
}

fn describe_confirmation(pack: Res<Pack>) -> Menu {
    Menu::new("files-remove-question")
        .width(560.0)
        .item(Item::paragraph(pack.title()))
        .item(Item::button("files-cancel", act::queue(Go::BACK)))
        .item(Item::button("files-remove", remove))
}

fn download(mut commands: Commands, pack: Res<Pack>, home: Res<Home>) {
    match home.pack_as_file(pack.kind, &pack.name) {
        Ok((name, bytes)) => commands.queue(Download::new(name, bytes)),
        Err(why) => _ = commands.write_message(Toast::new(why)),
    }
}

fn remove(world: &mut World) {
    Go::out_of(Screen::Pack).apply(world);
    let Some(pack) = world.remove_resource::<Pack>() else { return };
    finish_saves(world);
    let news = match world.resource::<Home>().remove_pack(pack.kind, &pack.name) {
        Ok(()) => pack.phrase("files-removed"),
        Err(why) => pack.phrase("files-not-removed").arg("why", why.to_string()),
    };
    [Kind::Settings, pack.kind].into_iter().for_each(|kind| take_up(world, kind));
    world.write_message(Toast(news));
}
