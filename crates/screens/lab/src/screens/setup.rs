//! The queue, the clock, the rate and the incoming attack.

use bevy::prelude::*;
use chainfall_coach::Layout;
use chainfall_core::{Clock, JammerRate, Target, Tray};
use chainfall_rules::{Style, mino::Piece};
use chainfall_ui::{Screen, act, prelude::*};

use crate::{
    practice::{Change, Session, read_queue},
    words,
};

/// The queue as it is being typed.
#[derive(Resource, Default)]
struct Typed(String);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>()
        .add_screen(Screen::LabSetup, describe_setup)
        .on_open(Screen::LabSetup, come_to_rest)
        .on_open(Screen::LabSetup, spell_queue);
}

fn come_to_rest(world: &mut World) {
    Session::scope(world, |session, world| {
        session.finish_turn(world);
        session.close_edit();
    });
}

fn spell_queue(session: Res<Session>, mut typed: ResMut<Typed>) {
    let words: Vec<_> = match session.resting_layout() {
        Layout::Puyo(layout) => layout.queue.iter().map(ToString::to_string).collect(),
        Layout::Mino(layout) => layout.queue.iter().map(ToString::to_string).collect(),
    };
    typed.0 = words.join(" ");
}

fn describe_setup(
    session: Res<Session>,
    typed: Res<Typed>,
    clock: Res<Clock>,
    board: Single<(&JammerRate, &Tray, &Target)>,
) -> Menu {
    let ((rate, tray, target), layout) = (*board, session.resting_layout());
    let style = layout.style();
    let is_sound = read_queue(&typed.0, &mut Layout::empty(style));
    let queue_help = Phrase::new(format!("lab-queue-{}-{style}", if is_sound { "help" } else { "fault" }));
    let queue = Item::field("lab-queue", &typed.0, act::run_with(type_queue))
        .value("lab-queue-empty")
        .help(queue_help);
    let endless = Item::toggle("lab-endless", session.is_endless(), act::run_with(set_endless));
    let in_force = || Phrase::new("lab-rate-help").arg("rate", rate.in_force);
    let seconds = clock.seconds().min(u32::MAX.into()) as u32;
    let (set_clock, set_rate) = (act::queue_with(Change::Clock), act::queue_with(Change::Rate));
    let (incoming, most) =
        (tray.total().min(u32::MAX.into()) as u32, if style == Style::Puyo { 120 } else { 40 });

    Menu::new("lab-setup")
        .width(800.0)
        .items([queue, endless.help("lab-endless-help")])
        .items(if let Layout::Mino(layout) = layout { Some(hold_item(layout.held)) } else { None })
        .item(
            Item::slider("lab-clock", seconds, 0..=seconds.max(480), 8, set_clock)
                .value(Phrase::new("lab-seconds").arg("seconds", seconds))
                .help(in_force()),
        )
        .item(Item::slider("lab-rate", rate.initial, 1..=rate.initial.max(200), 5, set_rate).help(in_force()))
        .item(
            Item::slider(
                "lab-incoming",
                incoming,
                0..=incoming.max(most),
                1,
                act::queue_with(Change::Incoming),
            )
            .value(words::attack(style, incoming))
            .help("lab-incoming-help"),
        )
        .item(
            Item::choice(
                "lab-opponent",
                Style::ALL.map(|it| (it, Phrase::from(it))),
                target.style,
                act::queue_with(Change::Opponent),
            )
            .help("lab-opponent-help"),
        )
}

fn hold_item(held: Option<Piece>) -> Item {
    let pieces = Piece::ALL.map(|piece| (Some(piece), Phrase::literal(piece)));
    Item::choice(
        "lab-hold",
        [(None, "lab-hold-none".into())].into_iter().chain(pieces),
        held,
        act::queue_with(Change::Hold),
    )
}

fn type_queue(In(text): In<String>, mut commands: Commands, mut typed: ResMut<Typed>) {
    typed.0 = text.to_uppercase();
    commands.queue(Change::Queue(typed.0.clone()));
}

/// Pieces that were dealt after the typed ones go again.
fn set_endless(In(on): In<bool>, mut commands: Commands, typed: Res<Typed>) {
    commands.queue(Change::Endless(on));
    commands.queue(Change::Queue(typed.0.clone()));
}
