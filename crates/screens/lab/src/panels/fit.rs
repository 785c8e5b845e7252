//! How the panels are sized for the window and the hand.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};
use chainfall_ui::{MenuRoom, Orientation, theme};

/// In logical pixels, like the other lengths here.
pub(super) const GAP: f32 = 3.0;
pub(super) const EDGE: f32 = 5.0;
/// The least `UiScale` at which notes can be read on a phone.
const LEGIBLE: f32 = 0.75;
const TOOLS_ACROSS: usize = 6;
const TOOL_WIDTH: f32 = 76.0;

/// For fingers the tools are a bar of large buttons, and the notes scroll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Handheld {
    pub window: Vec2,
    /// Logical pixels in one of the UI's.
    pub scale: f32,
}

#[derive(SystemParam)]
pub(super) struct Fit<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    room: Res<'w, MenuRoom>,
    pub orientation: Res<'w, Orientation>,
    pub scale: Res<'w, UiScale>,
}

impl Fit<'_, '_> {
    pub(super) fn handheld(&self) -> Option<Handheld> {
        self.room.suits_fingers().then(|| Handheld { window: self.window.size(), scale: self.scale.0 })
    }
}

impl Handheld {
    pub(super) fn is_upright(self) -> bool {
        self.window.x < self.window.y
    }

    /// Logical pixels as a length of the UI.
    pub(super) fn px(self, logical: f32) -> Val {
        px(logical / self.scale)
    }

    /// What the usual sizes of text and pictures are multiplied by.
    pub(super) fn zoom(self) -> f32 {
        (LEGIBLE / self.scale).max(1.0)
    }

    /// The least side of a button, with a pixel to spare for rounding.
    pub(super) fn target(self) -> f32 {
        (theme::TARGET_SIZE + 1.0) * self.growth()
    }

    /// The tools in one row of the bar, or in one column of it.
    pub(super) fn tools_in_line(self) -> usize {
        let down = (self.window.y - 2.0 * EDGE + GAP) / (self.target() + GAP);
        if self.is_upright() { TOOLS_ACROSS } else { (down as usize).max(1) }
    }

    pub(super) fn bar_thickness(self, tools: usize) -> f32 {
        let line = if self.is_upright() { self.target() } else { TOOL_WIDTH * self.growth() };
        tools.div_ceil(self.tools_in_line()) as f32 * (line + GAP) - GAP
    }

    /// The height of the notes over the board, or their width beside it.
    pub(super) fn notes_thickness(self) -> f32 {
        match self.is_upright() {
            true => (0.45 * self.window.y - 175.0).clamp(120.0, 260.0),
            false => (0.27 * self.window.x).clamp(170.0, 360.0),
        }
    }

    fn growth(self) -> f32 {
        (self.scale / LEGIBLE).max(1.0)
    }
}

#[test]
fn every_tool_is_a_fingers_size_on_any_phone() {
    for window in [vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(640.0, 300.0)] {
        let phone = Handheld { window, scale: 0.5 };
        let pitch = (window.min_element() - 2.0 * EDGE + GAP) / phone.tools_in_line() as f32;
        assert!((pitch - GAP).min(phone.bar_thickness(1)) >= 44.0, "{window}");
        assert!(theme::SMALL_SIZE * phone.zoom() * phone.scale >= 15.0);
    }
}
