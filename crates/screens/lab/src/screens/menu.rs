//! The menu over the board. It has every command, so that a pad reaches them all.

use bevy::prelude::*;
use chainfall_coach::{Cell, Tile};
use chainfall_driver::close_game;
use chainfall_rules::Style;
use chainfall_ui::prelude::*;

use super::{files, setup};
use crate::{
    command::Command,
    practice::{Session, Source, open_or_complain},
    saved::LabSettings,
};

pub(crate) const MENU: &str = "lab-menu";

pub(super) fn plugin(app: &mut App) {
    app.add_screen(MENU, describe_menu);
}

/// A button that closes the menu and then acts.
fn closing(label: &'static str, act: impl Fn(&mut World) + Send + Sync + 'static) -> Item {
    Item::button(label, move |world| {
        world.resource_mut::<Screens>().close(MENU);
        act(world);
    })
}

fn describe_menu(world: &World, session: Res<Session>, settings: Res<LabSettings>) -> Menu {
    let offer = |commands: &'static [Command]| {
        let available = commands.iter().filter(|command| command.is_available(&session, world));
        available.map(|&command| closing(command.label(&session), move |world| command.run(world)))
    };
    let gravity = Item::toggle("lab-gravity", settings.gravity, |world, on| {
        world.resource_mut::<LabSettings>().gravity = on
    });
    let step_links = Item::toggle("lab-step-links", settings.step_links, |world, on| {
        world.resource_mut::<LabSettings>().step_links = on
    });
    let hints = Item::toggle("lab-hints", session.hints, |world, _| Command::Hints.run(world));
    let (free, is_puyo) = (session.is_editable(), session.page().layout.style() == Style::Puyo);

    Menu::new("lab")
        .width(560.0)
        .compact()
        .item(closing("lab-resume", |_| {}))
        .items(offer(&[Command::GoOn]))
        .items(free.then(|| Item::button("lab-setup", setup::open).help("lab-setup-help")))
        .item(hints.help(if free { "lab-hints-help" } else { "lab-hints-drill-help" }))
        .items(free.then(|| gravity.help("lab-gravity-help")))
        .items(is_puyo.then(|| step_links.help("lab-step-links-help")))
        .items(offer(&[Command::Undo, Command::Redo, Command::Restart, Command::Settle]))
        .items(offer(&[Command::PreviousPage, Command::NextPage]))
        .items(free.then(|| closing("lab-clear-field", clear_field)))
        .items((!free).then(|| closing("lab-drop-goal", drop_goal).help("lab-drop-goal-help")))
        .item(closing(if is_puyo { "lab-copy-puyo" } else { "lab-copy-mino" }, |world| {
            Command::Copy.run(world)
        }))
        .item(closing("lab-paste-position", |world| Command::Paste.run(world)).help("lab-paste-help"))
        .items([files::save_link(), files::open_link(), Item::button("lab-leave", close_game)])
}

fn clear_field(world: &mut World) {
    Session::scope(world, |session, world| {
        session.edit(world, "clear", |draft, _| {
            let nothing = Cell::all(draft.layout.style())[0];
            for tile in draft.layout.tiles() {
                draft.layout.paint(Tile { cell: nothing, ..tile });
            }
        });
    });
}

fn drop_goal(world: &mut World) {
    if let Some(mut page) = Session::scope(world, Session::present_page) {
        page.conditions.goal = None;
        open_or_complain(world, Source::of_page(page));
    }
}
