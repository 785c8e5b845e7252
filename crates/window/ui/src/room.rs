//! How much room menus have, and whether they must suit a finger.

use bevy::prelude::*;

use crate::{Orientation, theme};

/// The least `UiScale` at which the menus' small text can be read on a phone.
const PHONE_SCALE: f32 = 0.7;

/// What a menu and its pictures must fit. Lengths are in the menus' own pixels.
///
/// On a phone, menus are not shrunk as far as other UI is, and so have less room than the
/// [`Orientation`] promises. Their pictures are built afresh when this changes, and scaled down if they
/// are too wide.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct MenuRoom {
    /// The `UiScale` while a menu is open.
    pub(crate) scale: f32,
    phone: Option<(Orientation, f32)>,
    is_touched: bool,
}

impl Default for MenuRoom {
    fn default() -> Self {
        Self { scale: 1.0, phone: None, is_touched: false }
    }
}

impl MenuRoom {
    pub(crate) const fn ordinary(scale: f32, is_touched: bool) -> Self {
        Self { scale, phone: None, is_touched }
    }

    /// The room in a window that other UI fits at `scale`, if that is too small for menus. A small
    /// landscape window with no finger on it is a desktop's, where the whole menu in view is worth more.
    pub(crate) fn of_phone(width: f32, shape: Orientation, scale: f32, is_touched: bool) -> Option<Self> {
        let phone = Some((shape, (width / PHONE_SCALE).floor()));
        (scale < PHONE_SCALE && (is_touched || shape == Orientation::Portrait)).then_some(Self {
            scale: PHONE_SCALE,
            phone,
            is_touched,
        })
    }

    /// Whether the window is as small as a phone's.
    pub const fn is_phone(&self) -> bool {
        self.phone.is_some()
    }

    /// Whether it is a phone held upright, where a picture has about 490 pixels across.
    pub const fn is_narrow(&self) -> bool {
        matches!(self.phone, Some((Orientation::Portrait, _)))
    }

    /// The width of the window, on a phone.
    pub fn phone_width(&self) -> Option<f32> {
        self.phone.map(|(_, width)| width)
    }

    /// Whether things to press are made large, and named by what they do rather than by keys.
    pub const fn suits_fingers(&self) -> bool {
        self.is_touched || self.is_phone()
    }

    /// `usual`, or the side of a finger's target if that is needed and is more.
    pub(crate) fn target(&self, usual: f32) -> f32 {
        if self.suits_fingers() { usual.max((theme::TARGET_SIZE / self.scale).ceil()) } else { usual }
    }
}
