use serde::{Deserialize, Serialize};

/// One button of a board's controller.
///
/// The discriminant is the button's bit in [`Buttons`], which replays store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Button {
    /// Swaps the piece with the held one.
    Hold = 0,
    /// Turns clockwise.
    Clockwise = 1,
    /// Turns anticlockwise.
    Anticlockwise = 2,
    /// Shifts left, and auto-shifts while held.
    Left = 3,
    /// Shifts right, and auto-shifts while held.
    Right = 4,
    /// Falls faster while held.
    SoftDrop = 5,
    /// Drops and locks at once.
    HardDrop = 6,
    /// Turns a tetromino by 180 degrees, where the rules have `mino.half_turn`.
    HalfTurn = 7,
}

impl Button {
    /// Every button.
    pub const ALL: &[Self] = &[
        Self::Hold,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::HalfTurn,
    ];

    /// When in a tick a press takes effect. Opposite buttons share a place, as only one can act.
    pub const fn place_in_tick(self) -> u8 {
        match self {
            Self::Hold => 0,
            Self::Clockwise | Self::Anticlockwise | Self::HalfTurn => 1,
            Self::Left | Self::Right => 2,
            Self::SoftDrop => 3,
            Self::HardDrop => 4,
        }
    }
}

/// The buttons held during one tick: all that a person, CPU, replay or peer gives the simulation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Buttons(u8);

impl Buttons {
    /// Nothing held.
    pub const NONE: Self = Self(0);

    /// Whether `button` is held.
    pub const fn contains(self, button: Button) -> bool {
        self.0 >> button as u8 & 1 == 1
    }

    /// Presses or releases `button`.
    pub const fn set(&mut self, button: Button, held: bool) {
        self.0 = self.0 & !(1 << button as u8) | (held as u8) << button as u8;
    }

    /// These buttons and one more.
    #[must_use]
    pub const fn with(mut self, button: Button) -> Self {
        self.set(button, true);
        self
    }

    /// These buttons, less those in `other`.
    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The held buttons, one by one.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.iter().copied().filter(move |&button| self.contains(button))
    }
}

impl From<Button> for Buttons {
    fn from(button: Button) -> Self {
        Self::NONE.with(button)
    }
}

/// Every bit names a button, so any byte from a file or a peer is safe.
impl From<u8> for Buttons {
    fn from(bits: u8) -> Self {
        Self(bits)
    }
}

impl From<Buttons> for u8 {
    fn from(buttons: Buttons) -> Self {
        buttons.0
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, Self::with)
    }
}
