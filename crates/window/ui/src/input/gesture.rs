//! Input as menus understand it.

use std::collections::BTreeSet;

use bevy::prelude::*;

/// A menu key or pad button, repeating while a direction is held. A screen that draws itself can
/// read these after [`MenuSystems`](crate::MenuSystems). None is written under a [`MenuLock`].
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MenuInput {
    /// The up arrow, d-pad or stick.
    Up,
    /// The down arrow, d-pad or stick.
    Down,
    /// The left arrow, d-pad or stick.
    Left,
    /// The right arrow, d-pad or stick.
    Right,
    /// Enter, or the pad's south button.
    Confirm,
    /// Escape, or the pad's east button.
    Back,
}

/// A press on a gamepad that the open menu [leaves to its screen](crate::Menu::with_guests).
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GuestInput {
    /// The entity with the `Gamepad`.
    pub pad: Entity,
    /// What it would have meant to the menu. Directions do not repeat.
    pub input: MenuInput,
}

/// Suspends menu input while something else, such as the capture of a key, needs the devices.
/// Typing in the debug panel does so by itself.
#[derive(Resource, Default, Debug)]
pub struct MenuLock {
    reasons: BTreeSet<&'static str>,
    /// Outlasts a release, so that the key which ended a capture does not reach the menu.
    pub(super) lingering: bool,
    pointer_taken: bool,
}

impl MenuLock {
    /// Holds the lock for one reason, or lets go of it. Input resumes when no reason is left.
    pub fn set(&mut self, reason: &'static str, held: bool) {
        match held {
            true => drop(self.reasons.insert(reason)),
            false => self.lingering |= self.reasons.remove(reason),
        }
    }

    /// Says whether the pointer is over something that lies above the game, such as the debug panel.
    pub const fn set_pointer_taken(&mut self, taken: bool) {
        self.pointer_taken = taken;
    }

    /// Whether the pointer should be ignored.
    pub const fn is_pointer_taken(&self) -> bool {
        self.pointer_taken
    }

    /// Whether hotkeys should be ignored too.
    pub fn is_held(&self) -> bool {
        self.lingering || !self.reasons.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Gesture {
    Press(MenuInput),
    /// Unlike a press, it stops at the end of a list.
    Repeat(MenuInput),
    PageUp,
    PageDown,
    First,
    Last,
    /// Confirm, except in a text field.
    Space {
        repeat: bool,
    },
    /// Back, except in a text field.
    Erase {
        repeat: bool,
    },
    EraseAll,
    Type(String),
    /// A field's whole new text.
    Replace(String),
    /// The pointer is on the item with this index.
    Point(usize),
    Click,
    /// A click by a finger, which has no keyboard at hand.
    Tap,
    /// The pointer holds a slider this far along.
    Slide(f32),
}

/// This frame's gestures, in order.
#[derive(Resource, Default)]
pub(crate) struct Gestures(pub(crate) Vec<Gesture>);

/// What was last used, and so which buttons the hints name.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Gamepad,
}
