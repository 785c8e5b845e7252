use std::ops::Range;

use bevy::prelude::*;
use chainfall_art::cabinet::{FOOT, HEAD, RAIL, TRAY};
use chainfall_rules::{Style, mino, puyo};

use super::{Form, Glide, Header, Screen};

/// The size of either style's field, in units.
pub(crate) const FIELD: Vec2 = vec2(mino::WIDTH as f32, mino::VISIBLE_HEIGHT as f32);
/// The top of the strip in which pieces appear, and the top of the frame.
pub(crate) const CEILING: f32 = FIELD.y + HEAD;
pub(crate) const ROOF: f32 = CEILING + TRAY;
/// Where the panels beside the field lie.
pub(crate) const LEFT_COLUMN: Range<f32> = -6.05..-1.05;
pub(crate) const RIGHT_COLUMN: Range<f32> = 11.05..16.05;
/// The top of both columns; the clock goes above them.
pub(crate) const PANEL_TOP: f32 = 20.6;

/// Where a board is in the window. The view adds it to every board entity that it shows. That
/// includes a [`Benched`](chainfall_core::Benched) one, small and with only its frame, where there is room.
///
/// *Units* are what a [`Pen`](crate::Pen) measures in: the field is 10 by 20 with `(0, 0)` at its bottom
/// left, so a mino cell is 1 wide and a puyo 5/3. The *world* is that of the camera: logical pixels from
/// the middle of the window.
///
/// The board entity also gets a `Transform` in which one cell is 1 wide, so that a child sprite at
/// `(x + 0.5, y + 0.5)` lies over the cell `(x, y)` and goes when the round does.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility)]
pub struct BoardPlace {
    pub(crate) style: Style,
    pub(crate) form: Form,
    pub(crate) header: Header,
    /// The room that it keeps for the seat's waiting board, in units.
    pub(crate) bench: Option<Rect>,
    /// It is itself the waiting board.
    pub(crate) is_benched: bool,
    pub(crate) screen: Screen,
    /// The physical pixel at the field's bottom left.
    pub(crate) origin: Vec2,
    /// The physical pixels in a cell: a whole number.
    pub(crate) cell_pixels: f32,
    /// How far the frame is shaken from its place, in units.
    pub(crate) jolt: Vec2,
    pub(crate) glide: Glide,
    /// What its colours are multiplied by: below 1 once it is out.
    pub(crate) light: f32,
}

impl BoardPlace {
    /// At the window's corner, with no header and at rest.
    pub(super) const fn new(style: Style, form: Form, cell_pixels: f32, screen: Screen) -> Self {
        Self {
            style,
            form,
            header: Header::None,
            bench: None,
            is_benched: false,
            screen,
            origin: Vec2::ZERO,
            cell_pixels,
            jolt: Vec2::ZERO,
            glide: Glide::NONE,
            light: 1.0,
        }
    }

    /// Without what effects have done to it.
    pub(super) const fn at_rest(self) -> Self {
        Self { jolt: Vec2::ZERO, glide: Glide::NONE, light: 1.0, ..self }
    }

    /// The columns and rows that are shown.
    pub const fn grid(&self) -> UVec2 {
        match self.style {
            Style::Puyo => uvec2(puyo::WIDTH as u32, puyo::VISIBLE_HEIGHT as u32),
            Style::Mino => uvec2(mino::WIDTH as u32, mino::VISIBLE_HEIGHT as u32),
        }
    }

    /// The width of a cell, in units.
    pub fn cell_size(&self) -> f32 {
        FIELD.x / self.grid().x as f32
    }

    /// The middle of the cell in column `x` and row `y`, in units.
    pub fn cell_centre(&self, x: usize, y: usize) -> Vec2 {
        self.centre_of(vec2(x as f32, y as f32))
    }

    /// The length of a unit in the world.
    pub fn unit(&self) -> f32 {
        self.unit_pixels() / self.screen.scale
    }

    /// A point in units as a point in the world.
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        self.screen.to_world(self.origin + point * self.unit_pixels())
    }

    /// A point in the world as a point in units.
    pub fn to_units(&self, world: Vec2) -> Vec2 {
        (world - self.to_world(Vec2::ZERO)) / self.unit()
    }

    /// The middle of a cell, in the world.
    pub fn cell_to_world(&self, x: usize, y: usize) -> Vec2 {
        self.to_world(self.cell_centre(x, y))
    }

    /// The point in units under `Window::cursor_position`.
    pub fn cursor_to_units(&self, cursor: Vec2) -> Vec2 {
        (self.screen.pixel_under(cursor) - self.origin) / self.unit_pixels()
    }

    /// The cell under `Window::cursor_position`, counting the hidden rows up to the top of the
    /// frame, which [`Chrome::hidden_rows`](crate::Chrome) shows.
    pub fn cursor_to_cell(&self, cursor: Vec2) -> Option<(usize, usize)> {
        let cell = (self.cursor_to_units(cursor) / self.cell_size()).floor();
        let inside = cell.min_element() >= 0.0
            && cell.cmplt((vec2(FIELD.x + 0.1, ROOF) / self.cell_size()).floor()).all();
        inside.then_some((cell.x as usize, cell.y as usize))
    }

    /// The field, in the world.
    pub fn field(&self) -> Rect {
        Rect::from_corners(self.to_world(Vec2::ZERO), self.to_world(FIELD))
    }

    /// The board with its frame and panels, in the world.
    pub fn bounds(&self) -> Rect {
        let extent = self.extent();
        Rect::from_corners(self.to_world(extent.min), self.to_world(extent.max))
    }

    pub(crate) fn extent(&self) -> Rect {
        if self.header == Header::None { self.form.extent() } else { self.form.headed() }
    }

    /// The physical pixels that the frame covers however it shakes.
    pub(crate) fn opaque_pixels(&self) -> Rect {
        if self.glide != Glide::NONE {
            return Rect::default();
        }
        let inner = Rect::new(-RAIL, -FOOT, FIELD.x + RAIL, ROOF).inflate(-0.6);
        let pixel = |point: Vec2| self.origin + point * self.unit_pixels();
        Rect::from_corners(pixel(inner.min).ceil(), pixel(inner.max).floor())
    }

    pub(crate) fn centre_of(&self, cell: Vec2) -> Vec2 {
        (cell + 0.5) * self.cell_size()
    }

    pub(crate) fn unit_pixels(&self) -> f32 {
        self.cell_pixels / self.cell_size()
    }
}
