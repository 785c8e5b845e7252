//! The queue, the clock, the rate and the incoming attack.

use std::str::FromStr;

use bevy::prelude::*;
use chainfall_coach::Layout;
use chainfall_core::{Boards, Clock, Edit, JammerRate, Target, Tray};
use chainfall_rules::{Style, mino::Piece};
use chainfall_ui::prelude::*;

use crate::{
    practice::{Draft, Session, board::SEAT},
    words,
};

const SETUP: &str = "lab-setup";

/// The queue as it is being typed, and whether all of it could be read.
#[derive(Resource, Default)]
struct Typed {
    text: String,
    is_faulty: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>().add_screen(SETUP, describe_setup);
}

pub(super) fn open(world: &mut World) {
    let text = Session::scope(world, |session, world| {
        session.finish_turn(world);
        session.close_edit();
        let words: Vec<_> = match session.resting_layout() {
            Layout::Puyo(layout) => layout.queue.iter().map(ToString::to_string).collect(),
            Layout::Mino(layout) => layout.queue.iter().map(ToString::to_string).collect(),
        };
        words.join(" ")
    });
    world.insert_resource(Typed { text: text.unwrap_or_default(), is_faulty: false });
    world.resource_mut::<Screens>().push(SETUP);
}

fn edit(world: &mut World, change: impl FnOnce(&mut Draft, &mut World)) {
    Session::scope(world, |session, world| session.edit(world, SETUP, change));
}

fn describe_setup(
    session: Res<Session>,
    typed: Res<Typed>,
    clock: Res<Clock>,
    board: Single<(&JammerRate, &Tray, &Target)>,
) -> Menu {
    let ((rate, tray, target), layout) = (*board, session.resting_layout());
    let style = layout.style();
    let queue_help =
        Phrase::new(format!("lab-queue-{}-{style}", if typed.is_faulty { "fault" } else { "help" }));
    let queue = Item::field("lab-queue", &typed.text, type_queue).value("lab-queue-empty").help(queue_help);
    let endless = Item::toggle("lab-endless", session.is_endless(), |world, on| {
        edit(world, |draft, _| draft.endless = on);
        type_queue(world, world.resource::<Typed>().text.clone());
    });
    let in_force = || Phrase::new("lab-rate-help").arg("rate", rate.in_force);
    let seconds = clock.seconds().min(u32::MAX.into()) as u32;
    let set_clock = |world: &mut World, seconds| edit(world, |_, world| Edit::Clock { seconds }.apply(world));
    let set_rate =
        |world: &mut World, rate| edit(world, |_, world| Edit::Rate { seat: SEAT, rate }.apply(world));
    let (incoming, most) =
        (tray.total().min(u32::MAX.into()) as u32, if style == Style::Puyo { 120 } else { 40 });

    Menu::new(SETUP)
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
            Item::slider("lab-incoming", incoming, 0..=incoming.max(most), 1, set_incoming)
                .value(words::attack(style, incoming))
                .help("lab-incoming-help"),
        )
        .item(
            Item::choice(
                "lab-opponent",
                Style::ALL.map(|it| (it, Phrase::from(it))),
                target.style,
                set_opponent,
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
        |world, held| {
            edit(world, |draft, _| {
                if let Layout::Mino(layout) = &mut draft.layout {
                    layout.held = held;
                }
            });
        },
    )
}

fn set_incoming(world: &mut World, amount: u32) {
    edit(world, |_, world| {
        world.entity_mut(world.resource::<Boards>()[SEAT]).insert(Tray::default());
        Edit::Incoming { seat: SEAT, amount }.apply(world);
    });
}

fn set_opponent(world: &mut World, style: Style) {
    edit(world, |_, world| {
        if let Some(mut target) = Boards::component_mut::<Target>(world, SEAT) {
            target.style = style;
        }
    });
}

fn type_queue(world: &mut World, text: String) {
    let (text, mut is_faulty) = (text.to_uppercase(), false);
    edit(world, |draft, _| match &mut draft.layout {
        Layout::Puyo(layout) => (layout.queue, is_faulty) = read_queue(&text, 2),
        Layout::Mino(layout) => (layout.queue, is_faulty) = read_queue(&text, 1),
    });
    world.insert_resource(Typed { text, is_faulty });
}

/// The pieces, of so many `letters` each, up to the first that is not one, and whether there is such.
fn read_queue<P: FromStr>(text: &str, letters: usize) -> (Vec<P>, bool) {
    let text: Vec<_> =
        text.chars().filter(|letter| !letter.is_whitespace() && !",、".contains(*letter)).collect();
    let pieces: Vec<_> =
        text.chunks(letters).map_while(|word| String::from_iter(word).parse().ok()).collect();
    let is_faulty = pieces.len() * letters < text.len();
    (pieces, is_faulty)
}

#[cfg(test)]
mod tests {
    use chainfall_rules::puyo::Pair;

    use super::*;

    #[test]
    fn a_queue_is_read_with_or_without_separators_up_to_a_fault() {
        assert_eq!(read_queue("TI, O", 1), (vec![Piece::T, Piece::I, Piece::O], false));
        assert_eq!(read_queue("TXO", 1), (vec![Piece::T], true));
        assert_eq!(
            read_queue::<Pair>("RGB B Y", 2),
            (vec!["RG".parse().unwrap(), "BB".parse().unwrap()], true)
        );
    }
}
