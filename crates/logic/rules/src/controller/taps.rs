//! Shifts and turns that wait for a piece.

use serde::{Deserialize, Serialize};

use crate::Button;

/// More than anyone presses for one piece.
const MOST: usize = 8;

/// Presses of the shift and turn buttons, oldest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Taps([Option<Button>; MOST]);

impl Taps {
    /// Each of them, in order.
    pub fn iter(&self) -> impl Iterator<Item = Button> + use<> {
        self.0.into_iter().map_while(|tap| tap)
    }

    pub(super) fn push(&mut self, button: Button) {
        if let Some(free) = self.0.iter_mut().find(|tap| tap.is_none()) {
            *free = Some(button);
        }
    }

    /// Takes the last tap, if it is one that is `wanted`.
    pub(super) fn pop_if(&mut self, wanted: impl Fn(Button) -> bool) -> Option<Button> {
        self.0.iter_mut().rfind(|tap| tap.is_some())?.take_if(|&mut tap| wanted(tap))
    }

    pub(super) fn forget_last(&mut self, button: Button) {
        if let Some(place) = self.0.iter().rposition(|&tap| tap == Some(button)) {
            self.0[place] = None;
            self.0[place..].rotate_left(1);
        }
    }
}
