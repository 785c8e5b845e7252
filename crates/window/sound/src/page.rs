//! The sound page of the settings menu.

use bevy::prelude::*;
use chainfall_ui::{Screen, act, prelude::*};

use crate::{library::Library, settings::SoundSettings};

pub(crate) fn plugin(app: &mut App) {
    app.add_translation("en", include_str!("../../../../assets/locales/en/sound.ftl"))
        .add_translation("ja", include_str!("../../../../assets/locales/ja/sound.ftl"))
        .add_screen(Screen::Sound, describe_page)
        .add_entry(Place::Settings, 30, Item::link("sound-title", Screen::Sound).help("sound-help"));
}

fn describe_page(settings: Res<SoundSettings>, library: Res<Library>) -> Menu {
    let built_in = (String::new(), Phrase::new("sound-pack-built-in"));
    let packs = library.packs.iter().map(|name| (name.clone(), Phrase::literal(name)));
    let choose = act::edit(|settings: &mut SoundSettings, name| settings.pack = name);
    let pack =
        Item::choice("sound-pack", std::iter::once(built_in).chain(packs), settings.pack.clone(), choose);
    let pack_help = match library.unused.as_slice() {
        [] => Phrase::new("sound-pack-help"),
        all @ [first, ..] => Phrase::new("sound-pack-unused").arg("count", all.len()).arg("first", &**first),
    };
    Menu::new("sound-title").items([
        percentage("sound-master", settings.master, |settings| &mut settings.master),
        percentage("sound-music", settings.music, |settings| &mut settings.music),
        percentage("sound-effects", settings.effects, |settings| &mut settings.effects),
        percentage("sound-voices", settings.voices, |settings| &mut settings.voices),
        percentage("sound-panning", settings.panning, |settings| &mut settings.panning)
            .help("sound-panning-help"),
        pack.help(pack_help),
    ])
}

fn percentage(label: &'static str, percent: u32, field: fn(&mut SoundSettings) -> &mut u32) -> Item {
    let set = act::edit(move |settings: &mut SoundSettings, percent| *field(settings) = percent);
    Item::slider(label, percent, 0..=100, 5, set).value(Phrase::literal(format!("{percent}%")))
}
