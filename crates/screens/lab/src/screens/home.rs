//! The way into the lab.

use bevy::prelude::*;
use chainfall_driver::GameClosing;
use chainfall_rules::Style;
use chainfall_ui::{MenuRoom, Screen, act, prelude::*};

use super::{drills, files, forms, menu, setup};
use crate::{
    command::LabCommand,
    exchange,
    keys::LabKeys,
    practice::{Open, Session, Source},
    saved::Progress,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((drills::plugin, files::plugin, forms::plugin, menu::plugin, setup::plugin))
        .add_screen(Screen::Lab, describe_home)
        .add_screen(Screen::LabBoard, Menu::blank)
        .add_entry(Place::Library, 30, Item::link("lab", Screen::Lab).help("lab-help"))
        .add_observer(|_: On<GameClosing>, mut commands: Commands| commands.remove_resource::<Session>());
}

fn describe_home(progress: Res<Progress>, keys: Res<LabKeys>, room: Res<MenuRoom>) -> Menu {
    let arrow = || Phrase::literal("▶");
    let practise = |style| {
        let label = Phrase::new("lab-practise").arg("style", Phrase::from(style));
        Item::button(label, act::queue(Open(Source::blank(style)))).value(arrow()).help("lab-practise-help")
    };
    let paste_key = keys.of(LabCommand::Paste).first().filter(|_| !room.suits_fingers());
    Menu::new("lab")
        .items(Style::ALL.map(practise))
        .item(forms::link(&progress))
        .items(Style::ALL.map(|style| drills::link(style, &progress)))
        .item(
            Item::button("lab-paste-position", act::run(exchange::paste))
                .value(Phrase::literal(paste_key.map_or("", String::as_str)))
                .help("lab-paste-help"),
        )
        .item(files::open_link().value(arrow()))
}
