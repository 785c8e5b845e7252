//! The edits that the brush and the menus make.

use std::str::FromStr;

use bevy::prelude::*;
use chainfall_coach::{Cell, Layout, Tile};
use chainfall_core::{Boards, Edit, Target, Tray};
use chainfall_rules::{Style, mino::Piece};

use super::{Session, board::SEAT, history::Draft};

/// A command that edits the present moment.
#[derive(Clone)]
pub(crate) enum Change {
    Paint(Vec<Tile>),
    ClearField,
    /// As it was typed.
    Queue(String),
    /// Whether random pieces follow the queue.
    Endless(bool),
    Hold(Option<Piece>),
    Clock(u32),
    Rate(u32),
    Incoming(u32),
    Opponent(Style),
}

impl Command for Change {
    type Out = ();

    fn apply(self, world: &mut World) {
        let kind = match self {
            Self::Paint(_) => "paint",
            Self::ClearField => "clear",
            _ => "set up",
        };
        Session::scope(world, |session, world| {
            session.edit(world, kind, |draft, world| self.make(draft, world))
        });
    }
}

impl Change {
    fn make(self, Draft { layout, endless }: &mut Draft, world: &mut World) {
        match (self, layout) {
            (Self::Paint(tiles), layout) => tiles.into_iter().for_each(|tile| layout.paint(tile)),
            (Self::ClearField, layout) => {
                let nothing = Cell::all(layout.style())[0];
                layout.tiles().into_iter().for_each(|tile| layout.paint(Tile { cell: nothing, ..tile }));
            }
            (Self::Queue(text), layout) => _ = read_queue(&text, layout),
            (Self::Endless(on), _) => *endless = on,
            (Self::Hold(held), Layout::Mino(layout)) => layout.held = held,
            (Self::Hold(_), Layout::Puyo(_)) => {}
            (Self::Clock(seconds), _) => Edit::Clock { seconds }.apply(world),
            (Self::Rate(rate), _) => Edit::Rate { seat: SEAT, rate }.apply(world),
            (Self::Incoming(amount), _) => {
                world.entity_mut(world.resource::<Boards>()[SEAT]).insert(Tray::default());
                Edit::Incoming { seat: SEAT, amount }.apply(world);
            }
            (Self::Opponent(style), _) => {
                if let Some(mut target) = Boards::component_mut::<Target>(world, SEAT) {
                    target.style = style;
                }
            }
        }
    }
}

/// Gives `layout` the pieces of `text` up to the first that is not one, and says whether that was all.
pub(crate) fn read_queue(text: &str, layout: &mut Layout) -> bool {
    fn read<P: FromStr>(text: &str, letters_each: usize, queue: &mut Vec<P>) -> bool {
        let text: Vec<_> =
            text.chars().filter(|letter| !letter.is_whitespace() && !",、".contains(*letter)).collect();
        *queue = text.chunks(letters_each).map_while(|word| String::from_iter(word).parse().ok()).collect();
        queue.len() * letters_each >= text.len()
    }
    match layout {
        Layout::Puyo(layout) => read(text, 2, &mut layout.queue),
        Layout::Mino(layout) => read(text, 1, &mut layout.queue),
    }
}

#[test]
fn a_queue_is_read_with_or_without_separators_up_to_a_fault() {
    let read = |text, style| {
        let mut layout = Layout::empty(style);
        (read_queue(text, &mut layout), layout)
    };
    assert!(
        matches!(read("TI, O", Style::Mino), (true, Layout::Mino(it)) if it.queue == [Piece::T, Piece::I, Piece::O])
    );
    assert!(matches!(read("TXO", Style::Mino), (false, Layout::Mino(it)) if it.queue == [Piece::T]));
    let pairs = ["RG", "BB"].map(|pair| pair.parse().unwrap());
    assert!(matches!(read("RGB B Y", Style::Puyo), (false, Layout::Puyo(it)) if it.queue == pairs));
}
