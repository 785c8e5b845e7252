use bevy::prelude::*;
use chainfall_platform::IN_BROWSER;
use chainfall_replay::Timestamp;
use chainfall_store::{Home, Notice};
use chainfall_ui::{Screen, act, prelude::*};

use super::{
    open,
    packs::{self, Packs},
    settings,
};
use crate::{Download, arrivals::finish_saves, link::LinkSettings};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((open::plugin, packs::plugin, settings::plugin))
        .add_screen(Screen::Files, describe_page)
        .add_entry(Place::Settings, 40, Item::link("files", Screen::Files).help("files-help"));
}

fn describe_page(links: Res<LinkSettings>, packs: Res<Packs>) -> Menu {
    let set_site = act::edit(|links: &mut LinkSettings, site| links.site = site);
    let site =
        Item::field("files-site", &links.site, set_site).value("files-site-empty").help("files-site-help");
    Menu::new("files")
        .compact()
        .item(open::open_item())
        .item(Item::button("files-export", export).help("files-export-help"))
        .item(open::asking_for_file("files-import").help("files-import-help"))
        .items((!IN_BROWSER).then_some(site))
        .item(Item::heading("files-packs"))
        .items(packs.items())
}

fn export(world: &mut World) {
    finish_saves(world);
    let name = format!("chainfall-{}.zip", Timestamp::now().local_date());
    let bundle = world.resource::<Home>().bundle();
    match bundle.and_then(|bundle| bundle.to_zip().map_err(|why| Notice::not_saved(name.as_ref(), why))) {
        Ok(zip) => Download::new(name, zip).apply(world),
        Err(why) => _ = world.write_message(Toast::new(why)),
    }
}
