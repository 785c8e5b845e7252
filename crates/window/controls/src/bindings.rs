//! Which key or pad button does what: the `[controls]` section of the settings.

use bevy::prelude::*;
use chainfall_core::MAX_SEATS;
use chainfall_rules::Button;
use chainfall_store::{Saved, within};
use serde::{Deserialize, Serialize};

use crate::Control;

/// The keys, or pad buttons, of each control.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Layout<T> {
    left: Vec<T>,
    right: Vec<T>,
    soft_drop: Vec<T>,
    hard_drop: Vec<T>,
    clockwise: Vec<T>,
    anticlockwise: Vec<T>,
    hold: Vec<T>,
    pause: Vec<T>,
    retry: Vec<T>,
    /// `None` until the player binds it. Settings from before it may use any key for something else.
    half_turn: Option<Vec<T>>,
    /// What stands in until then: the first of the usual ones that is free.
    #[serde(skip, default = "Vec::new")]
    free_half_turn: Vec<T>,
}

/// One list of a layout's fields serves both shared and mutable borrows.
macro_rules! sources {
    ($layout:expr, $control:expr, $half_turn:expr, $($borrow:tt)+) => {
        match $control {
            Control::Play(Button::HalfTurn) => $half_turn,
            Control::Play(Button::Left) => $($borrow)+ $layout.left,
            Control::Play(Button::Right) => $($borrow)+ $layout.right,
            Control::Play(Button::SoftDrop) => $($borrow)+ $layout.soft_drop,
            Control::Play(Button::HardDrop) => $($borrow)+ $layout.hard_drop,
            Control::Play(Button::Clockwise) => $($borrow)+ $layout.clockwise,
            Control::Play(Button::Anticlockwise) => $($borrow)+ $layout.anticlockwise,
            Control::Play(_) => $($borrow)+ $layout.hold,
            Control::Pause => $($borrow)+ $layout.pause,
            Control::Retry => $($borrow)+ $layout.retry,
        }
    };
}

impl<T: Copy + PartialEq> Layout<T> {
    /// From the sources of each control but the half turn, in the order of [`Control::ALL`].
    fn new(sources: [&[T]; 9]) -> Self {
        let [left, right, soft_drop, hard_drop, clockwise, anticlockwise, hold, pause, retry] =
            sources.map(<[T]>::to_vec);
        let (half_turn, free_half_turn) = (None, Vec::new());
        Self {
            left,
            right,
            soft_drop,
            hard_drop,
            clockwise,
            anticlockwise,
            hold,
            pause,
            retry,
            half_turn,
            free_half_turn,
        }
    }

    fn offer_half_turn(&mut self, usual: &[T], sharer: Option<&Self>) {
        self.free_half_turn.clear();
        let is_free =
            |&source: &T| [Some(&*self), sharer].iter().flatten().all(|it| it.control_of(source).is_none());
        self.free_half_turn = usual.iter().copied().filter(is_free).take(1).collect();
    }

    pub(crate) fn sources(&self, control: Control) -> &[T] {
        sources!(self, control, self.half_turn.as_ref().unwrap_or(&self.free_half_turn), &)
    }

    fn sources_mut(&mut self, control: Control) -> &mut Vec<T> {
        sources!(self, control, self.half_turn.get_or_insert_with(|| self.free_half_turn.clone()), &mut)
    }

    pub(crate) fn control_of(&self, source: T) -> Option<Control> {
        Control::ALL.into_iter().find(|&control| self.sources(control).contains(&source))
    }

    /// Makes `source` the control's first, keeping its former first as a spare. Binding what it has
    /// already drops the spare. A control that loses its only source to this gets the former first.
    fn bind(&mut self, control: Control, source: T, sharer: Option<&mut Self>) {
        let former = std::mem::take(self.sources_mut(control));
        let mut spare = former.first().copied().filter(|_| !former.contains(&source));
        for layout in [Some(&mut *self), sharer].into_iter().flatten() {
            if let Some(robbed) = layout.control_of(source) {
                let sources = layout.sources_mut(robbed);
                sources.retain(|&other| other != source);
                sources.extend(spare.take_if(|_| sources.is_empty()));
            }
        }
        self.sources_mut(control).extend([source].into_iter().chain(spare));
    }
}

/// One of the layouts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LayoutId {
    /// One person with the keyboard to themselves.
    #[default]
    Alone,
    /// The first or second part of a keyboard that two share.
    Shared(usize),
    /// This person's gamepad.
    Pad(usize),
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings {
    /// With several people, whose the first pad is, from 1. The others follow round the table.
    pub first_pad_player: u8,
    keyboard: Layout<KeyCode>,
    shared_keyboard_1: Layout<KeyCode>,
    shared_keyboard_2: Layout<KeyCode>,
    pad_1: Layout<GamepadButton>,
    pad_2: Layout<GamepadButton>,
    #[serde(default = "usual_pad")]
    pad_3: Layout<GamepadButton>,
    #[serde(default = "usual_pad")]
    pad_4: Layout<GamepadButton>,
}

/// A keyboard has room for two; anyone else needs a pad.
pub(crate) const KEYBOARD_SHARERS: usize = 2;

fn usual_pad() -> Layout<GamepadButton> {
    use GamepadButton::{
        DPadDown, DPadLeft, DPadRight, DPadUp, East, LeftTrigger, North, RightTrigger, Select, South, Start,
        West,
    };
    Layout::new([
        &[DPadLeft],
        &[DPadRight],
        &[DPadDown],
        &[DPadUp],
        &[East, North],
        &[South, West],
        &[LeftTrigger, RightTrigger],
        &[Start],
        &[Select],
    ])
}

impl Default for Bindings {
    fn default() -> Self {
        use KeyCode::{
            ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Comma, Escape, KeyA, KeyB, KeyC, KeyD, KeyR, KeyS,
            KeyV, KeyW, KeyX, KeyZ, Period, Slash, Space,
        };

        Self {
            first_pad_player: 1,
            keyboard: Layout::new([
                &[ArrowLeft],
                &[ArrowRight],
                &[ArrowDown],
                &[Space],
                &[ArrowUp, KeyX],
                &[KeyZ],
                &[KeyC],
                &[Escape],
                &[KeyR],
            ]),
            shared_keyboard_1: Layout::new([
                &[KeyA],
                &[KeyD],
                &[KeyS],
                &[KeyW],
                &[KeyB],
                &[KeyV],
                &[KeyC],
                &[Escape],
                &[KeyR],
            ]),
            shared_keyboard_2: Layout::new([
                &[ArrowLeft],
                &[ArrowRight],
                &[ArrowDown],
                &[ArrowUp],
                &[Slash],
                &[Period],
                &[Comma],
                &[],
                &[],
            ]),
            pad_1: usual_pad(),
            pad_2: usual_pad(),
            pad_3: usual_pad(),
            pad_4: usual_pad(),
        }
    }
}

impl Saved for Bindings {
    fn validate(&self) -> Result<(), String> {
        within("first_pad_player", self.first_pad_player, 1..=MAX_SEATS as u8)
    }
}

pub(crate) fn plugin(app: &mut App) {
    // The settings file has no part in it, so it is no change to be saved.
    let offer = |mut bindings: ResMut<Bindings>| bindings.bypass_change_detection().offer_half_turns();
    app.add_systems(First, offer.run_if(resource_changed::<Bindings>));
}

impl Bindings {
    fn offer_half_turns(&mut self) {
        use KeyCode::{KeyA, KeyF, KeyG, KeyL, KeyM, KeyQ, KeyS, KeyV, KeyX, Semicolon};
        self.keyboard.offer_half_turn(&[KeyA, KeyS, KeyV, KeyQ], None);
        self.shared_keyboard_1.offer_half_turn(&[KeyG, KeyF, KeyX], Some(&self.shared_keyboard_2));
        self.shared_keyboard_2.offer_half_turn(&[KeyL, Semicolon, KeyM], Some(&self.shared_keyboard_1));
        for person in 0..MAX_SEATS {
            self.pad_mut(person)
                .offer_half_turn(&[GamepadButton::RightTrigger2, GamepadButton::LeftTrigger2], None);
        }
    }

    /// The keys of a layout, unless it is a pad's.
    pub(crate) fn keys_of(&self, layout: LayoutId) -> Option<&Layout<KeyCode>> {
        match layout {
            LayoutId::Alone => Some(self.keys(0, 1)),
            LayoutId::Shared(part) => Some(self.keys(part, KEYBOARD_SHARERS)),
            LayoutId::Pad(_) => None,
        }
    }

    /// A person's keys, when `people` are playing.
    pub(crate) fn keys(&self, person: usize, people: usize) -> &Layout<KeyCode> {
        match (person, people) {
            (0, ..=1) => &self.keyboard,
            (0, _) => &self.shared_keyboard_1,
            _ => &self.shared_keyboard_2,
        }
    }

    pub(crate) fn pad(&self, person: usize) -> &Layout<GamepadButton> {
        [&self.pad_1, &self.pad_2, &self.pad_3, &self.pad_4][person]
    }

    fn pad_mut(&mut self, person: usize) -> &mut Layout<GamepadButton> {
        match person {
            0 => &mut self.pad_1,
            1 => &mut self.pad_2,
            2 => &mut self.pad_3,
            _ => &mut self.pad_4,
        }
    }

    /// Binds a key, and tells whether the layout takes keys.
    pub(crate) fn bind_key(&mut self, layout: LayoutId, control: Control, key: KeyCode) -> bool {
        match layout {
            LayoutId::Alone => self.keyboard.bind(control, key, None),
            LayoutId::Shared(0) => {
                self.shared_keyboard_1.bind(control, key, Some(&mut self.shared_keyboard_2))
            }
            LayoutId::Shared(_) => {
                self.shared_keyboard_2.bind(control, key, Some(&mut self.shared_keyboard_1))
            }
            LayoutId::Pad(_) => return false,
        }
        true
    }

    /// Binds a pad button, and tells whether the layout takes those.
    pub(crate) fn bind_pad(&mut self, layout: LayoutId, control: Control, button: GamepadButton) -> bool {
        match layout {
            LayoutId::Pad(person) => self.pad_mut(person).bind(control, button, None),
            _ => return false,
        }
        true
    }

    pub(crate) fn reset(&mut self, layout: LayoutId) {
        let default = Self::default();
        match layout {
            LayoutId::Alone => self.keyboard = default.keyboard,
            // Both, or one's old keys could clash with the other's defaults.
            LayoutId::Shared(_) => {
                (self.shared_keyboard_1, self.shared_keyboard_2) =
                    (default.shared_keyboard_1, default.shared_keyboard_2)
            }
            LayoutId::Pad(person) => *self.pad_mut(person) = usual_pad(),
        }
    }
}
