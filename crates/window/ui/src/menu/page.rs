//! A whole menu.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Item, Picture, Widget, item::Action};
use crate::{Go, Phrase, Place, act};

/// What a screen shows now: a title over a panel of [`Item`]s, which scrolls if it has to.
#[derive(Clone)]
pub struct Menu {
    /// `None` for a screen that draws itself.
    pub(crate) frame: Option<Frame>,
    pub(crate) items: Vec<Item>,
    pub(crate) aside: Option<Picture>,
    pub(crate) back: Option<Action>,
    pub(super) first_focus: usize,
    pub(super) deaf_seconds: f32,
    pub(crate) pads: Pads,
}

/// Which gamepads work a menu.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pads {
    All,
    Only(Option<Entity>),
}

/// What surrounds the rows.
#[derive(Clone, PartialEq)]
pub(crate) struct Frame {
    pub(crate) title: Phrase,
    pub(crate) banner: Option<Picture>,
    pub(crate) width: f32,
    pub(crate) dim: bool,
    pub(crate) compact: bool,
}

impl Menu {
    /// An empty menu, from which Back returns to the screen below.
    pub fn new(title: impl Into<Phrase>) -> Self {
        let frame = Frame { title: title.into(), banner: None, width: 680.0, dim: false, compact: false };
        Self { frame: Some(frame), ..Self::blank() }.on_back(act::queue(Go::BACK))
    }

    /// Draws nothing and ignores all input, Back included: for a game, an editor, or any screen
    /// that runs its own systems [`on_screen`](crate::on_screen).
    pub fn blank() -> Self {
        Self {
            frame: None,
            items: Vec::new(),
            aside: None,
            back: None,
            first_focus: 0,
            deaf_seconds: 0.0,
            pads: Pads::All,
        }
    }

    /// Adds a row.
    pub fn item(self, item: Item) -> Self {
        self.items([item])
    }

    /// Adds any number of rows, or an optional one.
    pub fn items(mut self, items: impl IntoIterator<Item = Item>) -> Self {
        self.items.extend(items);
        self
    }

    /// Adds the rows that were [registered](crate::UiAppExt::add_entry) for a place.
    pub fn entries(self, place: Place) -> Self {
        self.item(Item::new("", Widget::Entries(place)))
    }

    /// Shows a picture to the right of the rows, or above them in a portrait window. The two share
    /// 1160 pixels; in portrait each has 680. A phone has [less](crate::MenuRoom).
    pub fn aside(self, picture: Picture) -> Self {
        Self { aside: Some(picture), ..self }
    }

    /// Shows a picture in place of the title.
    pub fn banner(self, picture: Picture) -> Self {
        self.with_frame(|frame| frame.banner = Some(picture))
    }

    /// The panel's width, 680 unless set. It shrinks if the window is narrower.
    pub fn width(self, width: f32) -> Self {
        self.with_frame(|frame| frame.width = width)
    }

    /// Darkens what is behind, for a menu over a game. Menus opened over a blank screen always do.
    pub fn dim(self) -> Self {
        self.with_frame(|frame| frame.dim = true)
    }

    /// Makes the rows lower, so that more of a long menu shows at once.
    pub fn compact(self) -> Self {
        self.with_frame(|frame| frame.compact = true)
    }

    /// The index of the item that has the focus when the screen opens.
    pub fn focus_first(self, index: usize) -> Self {
        Self { first_focus: index, ..self }
    }

    /// For a menu that appears while keys are being hit: ignores input for a moment after opening, and
    /// keys for as long as they have not been let rest.
    pub fn deaf_for(self, seconds: f32) -> Self {
        Self { deaf_seconds: seconds, ..self }
    }

    /// Lets no gamepad but `host` work the menu. What the others do arrives as
    /// [`GuestInput`](crate::GuestInput), for the screen to act on.
    pub fn with_guests(self, host: Option<Entity>) -> Self {
        Self { pads: Pads::Only(host), ..self }
    }

    /// What Back does, in place of closing the screen.
    pub fn on_back(self, back: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { back: Some(Arc::new(back)), ..self }
    }

    /// Makes Back do nothing.
    pub fn without_back(self) -> Self {
        Self { back: None, ..self }
    }

    fn with_frame(mut self, change: impl FnOnce(&mut Frame)) -> Self {
        if let Some(frame) = &mut self.frame {
            change(frame);
        }
        self
    }

    /// The indices of the items that can have the focus.
    pub(super) fn stops(&self) -> Vec<usize> {
        (0..self.items.len()).filter(|&index| self.items[index].look.widget.takes_focus()).collect()
    }
}
