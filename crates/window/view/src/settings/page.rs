use bevy::prelude::*;
use chainfall_platform::IN_BROWSER;
use chainfall_ui::{Screen, act, prelude::*};

use super::{VideoSettings, preview::preview};
use crate::skins::{Skins, rescan_skins};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Video, describe_page)
        // So that a new or edited skin needs no restart.
        .on_open(Screen::Video, rescan_skins)
        .add_entry(Place::Settings, 20, Item::link("view-video", Screen::Video));
}

fn describe_page(settings: Res<VideoSettings>, skins: Res<Skins>, locale: Res<Locale>) -> Menu {
    let names = skins.names().map(|name| (name.to_owned(), locale.named("view-skin-name", name)));
    let choose = act::edit(|settings: &mut VideoSettings, name| settings.skin = name);
    let switch = |key: &'static str, field: fn(&mut VideoSettings) -> &mut bool| {
        let set = act::edit(move |settings: &mut VideoSettings, on| *field(settings) = on);
        Item::toggle(key, *field(&mut settings.clone()), set).help(format!("{key}-help"))
    };
    Menu::new("view-video")
        .aside(preview())
        .compact()
        .item(Item::choice("view-skin", names, settings.skin.clone(), choose).help("view-skin-help"))
        .item(switch("view-full-screen", |it| &mut it.full_screen))
        // A browser paces the frames itself.
        .items((!IN_BROWSER).then(|| switch("view-vsync", |it| &mut it.vsync)))
        .item(switch("view-shake", |it| &mut it.shake))
        .item(switch("view-flash", |it| &mut it.flash))
        .item(switch("view-particles", |it| &mut it.particles))
        .item(switch("view-auto-effects", |it| &mut it.auto_effects))
        .item(switch("view-show-keys", |it| &mut it.show_keys))
        .item(switch("view-all-figures", |it| &mut it.all_figures))
        .item(switch("view-characters", |it| &mut it.characters))
        .item(switch("view-scenes", |it| &mut it.scenes))
}
