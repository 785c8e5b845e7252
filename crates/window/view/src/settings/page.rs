use bevy::prelude::*;
use chainfall_ui::prelude::*;

use super::{VideoSettings, preview::preview};
use crate::skins::{Skins, rescan_skins};

const SCREEN: &str = "video";

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, describe_page).add_entry(
        Place::Settings,
        20,
        Item::button("view-video", open_page),
    );
}

/// Packs are read again, so that a new or edited skin needs no restart.
fn open_page(world: &mut World) {
    world.commands().run_system_cached(rescan_skins);
    world.flush();
    world.resource_mut::<Screens>().push(SCREEN);
}

fn describe_page(settings: Res<VideoSettings>, skins: Res<Skins>, locale: Res<Locale>) -> Menu {
    let names = skins.names().map(|name| {
        let key = format!("view-skin-name-{name}");
        (name.to_owned(), if locale.has(&key) { Phrase::new(key) } else { Phrase::literal(name) })
    });
    let choose = |world: &mut World, name| world.resource_mut::<VideoSettings>().skin = name;
    let switch = |key: &'static str, field: fn(&mut VideoSettings) -> &mut bool| {
        let set = move |world: &mut World, on| *field(&mut world.resource_mut::<VideoSettings>()) = on;
        Item::toggle(key, *field(&mut settings.clone()), set).help(format!("{key}-help"))
    };
    Menu::new("view-video")
        .aside(preview())
        .item(Item::choice("view-skin", names, settings.skin.clone(), choose).help("view-skin-help"))
        .item(switch("view-full-screen", |it| &mut it.full_screen))
        .item(switch("view-vsync", |it| &mut it.vsync))
        .item(switch("view-shake", |it| &mut it.shake))
        .item(switch("view-flash", |it| &mut it.flash))
        .item(switch("view-particles", |it| &mut it.particles))
        .item(switch("view-show-keys", |it| &mut it.show_keys))
}
