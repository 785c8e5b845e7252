//! The colours and sizes of the menus. Sizes are in pixels of a 1280x720 window; `UiScale` fits them
//! to any other.

use bevy::prelude::*;

use crate::Phrase;

/// Ordinary text.
pub const TEXT: Color = Color::srgb_u8(244, 243, 255);
/// Labels and hints that should not draw the eye.
pub const MUTED: Color = Color::srgb_u8(170, 170, 214);
/// Text on [`ACCENT`].
pub const INK: Color = Color::srgb_u8(32, 22, 62);
/// The focus, and whatever else matters most.
pub const ACCENT: Color = Color::srgb_u8(255, 206, 74);
/// Values and headings.
pub const COOL: Color = Color::srgb_u8(110, 222, 255);
/// Success.
pub const GOOD: Color = Color::srgb_u8(110, 230, 150);
/// Errors and losses.
pub const BAD: Color = Color::srgb_u8(255, 112, 134);
/// The fill of a panel.
pub const PANEL: Color = Color::srgba_u8(18, 16, 48, 250);
/// The fill of a row, or of a well inside a panel.
pub const ROW: Color = Color::srgb_u8(40, 38, 88);
/// Borders and rules.
pub const EDGE: Color = Color::srgb_u8(88, 82, 168);
/// Laid over a game behind a menu.
pub const SCRIM: Color = Color::srgba_u8(10, 9, 32, 252);

/// The colour of a team, by its number in `SeatSetup::team`; [`INK`] can be read on it. Show [`team_name`]
/// with it. A seat's own colour belongs to the skin: that is `chainfall_view::seat_colour`.
pub fn team_colour(team: u8) -> Color {
    const TEAMS: [Color; 4] = [
        Color::srgb_u8(255, 122, 46),
        Color::srgb_u8(157, 140, 255),
        Color::srgb_u8(242, 242, 242),
        Color::srgb_u8(20, 168, 140),
    ];
    TEAMS[usize::from(team.wrapping_sub(1)) % TEAMS.len()]
}

/// A for team 1, B for team 2, and so on: a letter, so that it is never taken for a seat's number.
pub fn team_letter(team: u8) -> char {
    char::from(b'A' + team.wrapping_sub(1) % 26)
}

/// "Team A" and the like.
pub fn team_name(team: u8) -> Phrase {
    Phrase::new("view-team").arg("letter", team_letter(team).to_string())
}

/// The size of a screen's title.
pub const TITLE_SIZE: f32 = 42.0;
/// The size of a row's text.
pub const BODY_SIZE: f32 = 24.0;
/// The smallest size that stays legible at 640x360.
pub const SMALL_SIZE: f32 = 20.0;

/// The least side of anything that a finger must hit, in logical pixels: `UiScale` is not allowed for.
pub const TARGET_SIZE: f32 = 44.0;

/// A UI text that follows the language.
pub fn text(phrase: impl Into<Phrase>, size: f32, colour: Color) -> impl Bundle {
    (phrase.into(), Text::default(), TextFont::from_font_size(size), TextColor(colour))
}

/// Dresses `layout` as a rounded panel with a border.
pub fn panel(layout: Node) -> impl Bundle {
    let node = Node { border: UiRect::all(px(2)), border_radius: BorderRadius::all(px(20)), ..layout };
    (node, BackgroundColor(PANEL), BorderColor::all(EDGE))
}

/// A layout from top to bottom, with `gap` between the children.
pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// A layout from left to right, with the children on one centre line and `gap` between them.
pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}
