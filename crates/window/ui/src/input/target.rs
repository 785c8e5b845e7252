//! What can be clicked or tapped in a menu.

use bevy::{prelude::*, ui::RelativeCursorPosition};

use super::MenuInput;

/// A part of a menu, with the index of its row. Where they overlap, the later variant wins. It is public
/// for the tests of screens.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[require(RelativeCursorPosition)]
#[non_exhaustive]
pub enum Target {
    /// A whole row.
    Row(usize),
    /// A slider's bar.
    Bar(usize),
    /// The left arrow.
    Less(usize),
    /// The right arrow.
    More(usize),
    /// What stands for Enter in a field.
    Enter(usize),
    /// The way out.
    Back,
}

impl Target {
    pub(super) const fn row(self) -> Option<usize> {
        match self {
            Self::Row(row) | Self::Bar(row) | Self::Less(row) | Self::More(row) | Self::Enter(row) => {
                Some(row)
            }
            Self::Back => None,
        }
    }

    /// The key that it stands for.
    pub(super) const fn input(self) -> Option<MenuInput> {
        match self {
            Self::Row(_) | Self::Bar(_) => None,
            Self::Less(_) => Some(MenuInput::Left),
            Self::More(_) => Some(MenuInput::Right),
            Self::Enter(_) => Some(MenuInput::Confirm),
            Self::Back => Some(MenuInput::Back),
        }
    }
}
