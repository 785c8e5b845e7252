//! Rows that stand side by side: cards, and pairs of columns.

use std::ops::Range;

use bevy::prelude::*;

use super::{Item, Menu, Picture, Widget};
use crate::{MenuInput, MenuRoom, Orientation, input::Gesture};

/// A few rows under a picture, in a coloured frame. See [`Menu::cards`].
#[derive(Clone)]
pub struct Card {
    colour: Color,
    items: Vec<Item>,
}

impl Card {
    /// A card of these rows, of which the first should be a [`head`](Self::head). There is little room on a
    /// card, so a choice whose value explains itself is best given an empty label.
    pub fn new(colour: Color, items: Vec<Item>) -> Self {
        Self { colour, items }
    }

    /// The top of a card. While it has the focus, left and right lead to the other cards.
    pub fn head(picture: Picture) -> Item {
        Item::new("", Widget::Head(picture))
    }

    /// Whether heads are narrow and stand beside their rows, as they do for a finger.
    pub fn has_head_beside(world: &World) -> bool {
        Spread::of(world).has_head_beside
    }
}

/// How cards and columns share the window.
#[derive(Clone, Copy)]
pub(crate) struct Spread {
    pub(crate) cards: usize,
    pub(crate) columns: usize,
    pub(crate) has_head_beside: bool,
}

impl Spread {
    pub(crate) fn of(world: &World) -> Self {
        let room = world.resource::<MenuRoom>();
        let (cards, columns, has_head_beside) = match world.resource::<Orientation>() {
            _ if room.is_narrow() => (1, 1, true),
            Orientation::Portrait => (2, 1, false),
            Orientation::Landscape if room.suits_fingers() => (2, 2, true),
            Orientation::Landscape => (4, 2, false),
        };
        Self { cards, columns, has_head_beside }
    }
}

/// What a row belongs to. Neighbours that differ in this are drawn apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Group {
    /// Counted from 1 down the menu; 0 for the plain list.
    number: usize,
    pub(crate) kind: GroupKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum GroupKind {
    #[default]
    List,
    Columns,
    Card(Color),
}

/// A menu's groups with the indices of their rows; empty for a plain list.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Groups(pub(crate) Vec<(Group, Range<usize>)>);

impl Menu {
    /// Adds cards, side by side as far as the window allows. A menu has one set of them.
    pub fn cards(self, cards: impl IntoIterator<Item = Card>) -> Self {
        cards.into_iter().fold(self, |menu, card| menu.group(GroupKind::Card(card.colour), card.items))
    }

    /// Adds rows that fill two columns, if the window is wide.
    pub fn columns(self, items: impl IntoIterator<Item = Item>) -> Self {
        self.group(GroupKind::Columns, items)
    }

    fn group(self, kind: GroupKind, items: impl IntoIterator<Item = Item>) -> Self {
        let number = 1 + self.items.iter().map(|item| item.group.number).max().unwrap_or(0);
        self.items(items.into_iter().map(|item| Item { group: Group { number, kind }, ..item }))
    }

    pub(crate) fn groups(&self) -> Groups {
        let mut end = 0;
        let runs = self.items.chunk_by(|one, next| one.group == next.group).map(|run| {
            end += run.len();
            (run[0].group, end - run.len()..end)
        });
        let is_plain = self.items.iter().all(|item| item.group.kind == GroupKind::List);
        Groups(if is_plain { Vec::new() } else { runs.collect() })
    }
}

impl Groups {
    /// Where the row that had `index` among the `former` groups is now.
    pub(super) fn follow(&self, former: &Self, index: usize) -> Option<usize> {
        let nth = former.0.iter().position(|(_, rows)| rows.contains(&index))?;
        let rows = &self.0.get(nth)?.1;
        Some((rows.start + index - former.0[nth].1.start).min(rows.end - 1))
    }

    /// Where a gesture takes the focus, if that is not simply along the list. `across` cards share a line.
    pub(super) fn lead(&self, focus: usize, gesture: &Gesture, across: usize) -> Option<usize> {
        let cards = self.0.iter().filter(|(group, _)| matches!(group.kind, GroupKind::Card(_)));
        let cards: Vec<_> = cards.map(|(_, rows)| rows).collect();
        let (count, before, after) = (cards.len(), cards.first()?.start, cards.last()?.end);
        let input = match gesture {
            Gesture::Press(input) | Gesture::Repeat(input) => Some(*input),
            _ => None,
        };
        if focus == after && input == Some(MenuInput::Up) {
            return Some(cards[(count - 1) / across * across].end - 1);
        }
        let here = cards.iter().position(|rows| rows.contains(&focus))?;
        let row = focus - cards[here].start;
        let beside = |step: usize| {
            let rows = cards[(here + step) % count];
            Some((rows.start + row).min(rows.end - 1))
        };
        match (input, gesture) {
            (Some(MenuInput::Up), _) if row == 0 => {
                here.checked_sub(across).map_or(before, |above| cards[above].end).checked_sub(1)
            }
            (Some(MenuInput::Down), _) if focus + 1 == cards[here].end => {
                Some(cards.get(here + across).map_or(after, |below| below.start))
            }
            (Some(MenuInput::Left), _) if row == 0 => beside(count - 1),
            (Some(MenuInput::Right), _) if row == 0 => beside(1),
            (_, Gesture::PageUp) => beside(count - 1),
            (_, Gesture::PageDown) => beside(1),
            _ => None,
        }
    }
}
