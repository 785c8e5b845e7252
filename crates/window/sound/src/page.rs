//! The sound page of the settings menu.

use bevy::prelude::*;
use chainfall_ui::prelude::*;

use crate::{library::Library, settings::SoundSettings};

const SCREEN: &str = "sound";

pub(crate) fn plugin(app: &mut App) {
    app.add_translation("en", include_str!("../../../../assets/locales/en/sound.ftl"))
        .add_translation("ja", include_str!("../../../../assets/locales/ja/sound.ftl"))
        .add_screen(SCREEN, describe_page)
        .add_entry(Place::Settings, 30, Item::link("sound-title", SCREEN).help("sound-help"));
}

fn describe_page(settings: Res<SoundSettings>, library: Res<Library>) -> Menu {
    let built_in = (String::new(), Phrase::new("sound-pack-built-in"));
    let packs = library.packs.iter().map(|name| (name.clone(), Phrase::literal(name)));
    let choose = |world: &mut World, name| world.resource_mut::<SoundSettings>().pack = name;
    let pack =
        Item::choice("sound-pack", std::iter::once(built_in).chain(packs), settings.pack.clone(), choose);
    Menu::new("sound-title").items([
        percentage("sound-master", settings.master, |settings| &mut settings.master),
        percentage("sound-music", settings.music, |settings| &mut settings.music),
        percentage("sound-effects", settings.effects, |settings| &mut settings.effects),
        percentage("sound-panning", settings.panning, |settings| &mut settings.panning)
            .help("sound-panning-help"),
        pack.help("sound-pack-help"),
    ])
}

fn percentage(label: &'static str, percent: u32, field: fn(&mut SoundSettings) -> &mut u32) -> Item {
    let set = move |world: &mut World, percent| *field(&mut world.resource_mut::<SoundSettings>()) = percent;
    Item::slider(label, percent, 0..=100, 5, set).value(Phrase::literal(format!("{percent}%")))
}
