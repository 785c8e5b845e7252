//! The way into the lab, and keeping its screens in step with its game.

use bevy::prelude::*;
use chainfall_driver::{GameClosing, Pace};
use chainfall_rules::Style;
use chainfall_ui::prelude::*;

use super::{drills, files, menu, setup};
use crate::{
    exchange,
    practice::{Session, Source, open_or_complain},
    saved::Progress,
};

pub(crate) const HOME: &str = "lab";
/// Blank, so that the board shows.
pub(crate) const BOARD: &str = "lab-board";

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((drills::plugin, files::plugin, menu::plugin, setup::plugin))
        .add_screen(HOME, describe_home)
        .add_screen(BOARD, Menu::blank)
        .add_entry(Place::Title, 40, Item::link("lab", HOME).help("lab-help"))
        .add_observer(|_: On<GameClosing>, mut commands: Commands| commands.queue(end_session))
        .add_systems(Update, pause_under_menus.run_if(resource_exists::<Session>).after(MenuSystems));
}

fn end_session(world: &mut World) {
    if world.remove_resource::<Session>().is_some() {
        world.resource_mut::<Screens>().close(BOARD);
    }
}

fn pause_under_menus(screens: Res<Screens>, pace: ResMut<Pace>) {
    pace.map_unchanged(|pace| &mut pace.paused).set_if_neq(screens.top() != Some(BOARD));
}

fn describe_home(progress: Res<Progress>) -> Menu {
    let arrow = || Phrase::literal("▶");
    let practise = |style| {
        let label = Phrase::new("lab-practise").arg("style", Phrase::from(style));
        Item::button(label, move |world| open_or_complain(world, Source::blank(style)))
            .value(arrow())
            .help("lab-practise-help")
    };
    Menu::new("lab")
        .items(Style::ALL.map(practise))
        .items(Style::ALL.map(|style| drills::link(style, &progress)))
        .item(
            Item::button("lab-paste-position", exchange::paste)
                .value(Phrase::literal("Ctrl+V"))
                .help("lab-paste-help"),
        )
        .item(files::open_link().value(arrow()))
}
