use bevy::{prelude::*, window::PrimaryWindow};

/// The window's size. Layout is done in its physical pixels, from the bottom left, so that the edges
/// of cells fall exactly between pixels at any scale factor.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Screen {
    pub(crate) size: Vec2,
    /// Physical pixels in a logical one.
    pub(crate) scale: f32,
}

impl Default for Screen {
    fn default() -> Self {
        Self { size: vec2(1280.0, 720.0), scale: 1.0 }
    }
}

impl Screen {
    pub(crate) fn to_world(self, pixel: Vec2) -> Vec2 {
        (pixel - self.size / 2.0) / self.scale
    }

    /// An area of physical pixels as fingers and the cursor measure it.
    pub(crate) fn to_window(self, area: Rect) -> Rect {
        let point = |pixel: Vec2| vec2(pixel.x, self.size.y - pixel.y) / self.scale;
        Rect::from_corners(point(area.min), point(area.max))
    }

    pub(super) fn pixel_under(self, cursor: Vec2) -> Vec2 {
        vec2(cursor.x * self.scale, self.size.y - cursor.y * self.scale)
    }
}

/// A minimised window has no size; the last one stands until it is back.
pub(super) fn measure_window(window: Single<&Window, With<PrimaryWindow>>, mut screen: ResMut<Screen>) {
    if window.physical_size().min_element() > 1 {
        screen.set_if_neq(Screen { size: window.physical_size().as_vec2(), scale: window.scale_factor() });
    }
}
