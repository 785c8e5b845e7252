use bevy::prelude::*;

/// Where things are under the fingers, as the view has laid them out. Places are in logical pixels
/// from the window's top left.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TouchSurface {
    /// Where a gesture may begin: the window, less its panels.
    pub area: Rect,
    /// The middle of the first person's field, which parts the taps that turn left and right.
    pub middle: f32,
    /// The width of a column of that field.
    pub column: f32,
    /// The pause button, if there is one.
    pub pause: Option<Rect>,
    /// A screen has another use for fingers, as the lab's brush does, so they move no piece.
    pub is_taken: bool,
}
