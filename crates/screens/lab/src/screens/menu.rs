//! The menu over the board. It has every command, so that a pad reaches them all.

use bevy::prelude::*;
use chainfall_driver::close_game;
use chainfall_rules::Style;
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{files, keys};
use crate::{
    command::LabCommand,
    exchange::Export,
    practice::{Change, Open, Practice, Session, Source},
    saved::LabSettings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::LabMenu, describe_menu).add_plugins(keys::plugin);
}

/// A button that closes the menu and then acts.
fn closing(label: &'static str, command: impl Command<Out = ()> + Clone + Sync) -> Item {
    Item::button(
        label,
        act::run(move |mut commands: Commands| {
            commands.queue(Go::out_of(Screen::LabMenu));
            commands.queue(command.clone());
        }),
    )
}

fn describe_menu(practice: Practice, settings: Res<LabSettings>) -> Menu {
    let session = &practice.session;
    let offer = |commands: &'static [LabCommand]| {
        let available = commands.iter().filter(|command| command.is_available(session, practice.stage()));
        available.map(|&command| closing(command.label(session), command))
    };
    let gravity = Item::toggle(
        "lab-gravity",
        settings.gravity,
        act::edit(|settings: &mut LabSettings, on| settings.gravity = on),
    );
    let step_links = Item::toggle(
        "lab-step-links",
        settings.step_links,
        act::edit(|settings: &mut LabSettings, on| settings.step_links = on),
    );
    let hints = Item::toggle("lab-hints", session.hints, act::queue_with(|_| LabCommand::Hints));
    let (free, is_puyo) = (session.is_editable(), session.page().layout.style() == Style::Puyo);
    let hints_help = match session.form() {
        Some(_) => "lab-hints-form-help",
        None if free => "lab-hints-help",
        None => "lab-hints-drill-help",
    };

    Menu::new("lab")
        .width(560.0)
        .compact()
        .item(Item::button("lab-resume", act::queue(Go::BACK)))
        .items(offer(&[LabCommand::GoOn]))
        .items(free.then(|| Item::link("lab-setup", Screen::LabSetup).help("lab-setup-help")))
        .item(hints.help(hints_help))
        .items(free.then(|| gravity.help("lab-gravity-help")))
        .items(is_puyo.then(|| step_links.help("lab-step-links-help")))
        .items(offer(&[LabCommand::Undo, LabCommand::Redo, LabCommand::Restart, LabCommand::Settle]))
        .items(offer(&[LabCommand::PreviousPage, LabCommand::NextPage]))
        .items(free.then(|| closing("lab-clear-field", Change::ClearField)))
        .items((!free).then(|| closing("lab-drop-goal", drop_goal).help("lab-drop-goal-help")))
        .item(closing("files-copy-link", Export::CopyLink).help("files-copy-link-help"))
        .item(closing(if is_puyo { "lab-copy-puyo" } else { "lab-copy-mino" }, LabCommand::Copy))
        .item(closing("lab-paste-position", LabCommand::Paste).help("lab-paste-help"))
        .items([files::save_link(), closing("files-download", Export::Download).help("files-download-help")])
        .items([files::open_link(), keys::link(), Item::button("lab-leave", close_game)])
}

fn drop_goal(world: &mut World) {
    if let Some(mut page) = Session::scope(world, Session::present_page) {
        page.conditions.goal = None;
        Open(Source::of_page(page)).apply(world);
    }
}
