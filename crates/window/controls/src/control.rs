use bevy::prelude::*;
use chainfall_rules::Button;
use chainfall_ui::Phrase;

/// Something that a key or a pad button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Control {
    /// A button of the board.
    Play(Button),
    /// Opens the pause menu.
    Pause,
    /// Starts the round again.
    Retry,
}

impl Control {
    /// Every control, in the order that screens list them.
    pub(crate) const ALL: [Self; 10] = [
        Self::Play(Button::Left),
        Self::Play(Button::Right),
        Self::Play(Button::SoftDrop),
        Self::Play(Button::HardDrop),
        Self::Play(Button::Clockwise),
        Self::Play(Button::Anticlockwise),
        Self::Play(Button::HalfTurn),
        Self::Play(Button::Hold),
        Self::Pause,
        Self::Retry,
    ];

    /// Its name on screen.
    pub fn label(self) -> Phrase {
        Phrase::new(match self {
            Self::Play(Button::Left) => "control-left",
            Self::Play(Button::Right) => "control-right",
            Self::Play(Button::SoftDrop) => "control-soft-drop",
            Self::Play(Button::HardDrop) => "control-hard-drop",
            Self::Play(Button::Clockwise) => "control-clockwise",
            Self::Play(Button::Anticlockwise) => "control-anticlockwise",
            Self::Play(Button::HalfTurn) => "control-half-turn",
            Self::Play(_) => "control-hold",
            Self::Pause => "control-pause",
            Self::Retry => "control-retry",
        })
    }
}

/// A press that is meant for the game as a whole. It is sent at any time, menus open or not.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ControlMessage {
    /// The pause key.
    Pause,
    /// The retry key.
    Retry,
}

/// The names of the [`Shortcut`]s that the lab has a use for. On its board the half turn gives way to them.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct LabShortcuts(pub Vec<String>);

/// A press that moves no piece, for a screen with commands of its own, as the lab has.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortcut {
    /// As in `U`, `Ctrl+Z` or `Pad LT`. Letters go by what is printed on the key, and Cmd counts as Ctrl.
    pub name: String,
    /// Pause or retry, if it is bound to one of them.
    pub control: Option<Control>,
    /// The key is being held down.
    pub repeat: bool,
    /// The first person's [presses so far](chainfall_driver::InputQueue::presses_queued), to keep it in order.
    pub presses_before: u64,
}
