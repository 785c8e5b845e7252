//! The settings menu. Its pages come from the crates that they configure.

use bevy::prelude::*;
use chainfall_store::Home;
use chainfall_ui::{Language, Screen, act, prelude::*};

pub(crate) fn plugin(app: &mut App) {
    let link = Item::link("menus-settings", Screen::Settings);
    app.add_screen(Screen::Settings, describe_settings)
        .add_entry(Place::Title, 80, link.clone().help("menus-settings-help"))
        .add_entry(Place::Pause, 80, link);
}

fn describe_settings(language: Res<Language>, locale: Res<Locale>, home: Res<Home>) -> Menu {
    let system = (Language::SYSTEM.to_owned(), Phrase::new("menus-language-system"));
    let languages = locale.languages().map(|(tag, name)| (tag.to_owned(), Phrase::literal(name)));
    let current = if language.choice == Language::SYSTEM { Language::SYSTEM } else { locale.language() };
    let choose = act::edit(|language: &mut Language, tag| language.choice = tag);
    let help = Phrase::new("menus-language-help").arg("folder", home.path().display().to_string());
    Menu::new("menus-settings")
        .item(
            Item::choice("menus-language", [system].into_iter().chain(languages), current.to_owned(), choose)
                .help(help),
        )
        .entries(Place::Settings)
}
