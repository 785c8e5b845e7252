//! Fitting the menus to the window.

use bevy::{prelude::*, window::PrimaryWindow};

/// The shape of the window, and with it the room that scaled UI can count on.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// At least 1200x720.
    #[default]
    Landscape,
    /// At least 720x1180.
    Portrait,
}

/// The logical pixels along the window's right and bottom that menus keep clear of, shrinking if they must.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct MenuInset(pub Vec2);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<MenuInset>()
        .init_resource::<Orientation>()
        .init_resource::<UiScale>()
        .add_systems(PreUpdate, fit_to_window);
}

fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    inset: Res<MenuInset>,
    mut scale: ResMut<UiScale>,
    mut orientation: ResMut<Orientation>,
) {
    let (shape, factor) = fit(window.size() - inset.0);
    orientation.set_if_neq(shape);
    if scale.0 != factor {
        scale.0 = factor;
    }
}

fn fit(window: Vec2) -> (Orientation, f32) {
    // Every distinct scale leaves a set of glyph atlases behind, so dragging a corner takes steps.
    const STEPS: f32 = 20.0;
    let landscape = (window / Vec2::new(1200.0, 720.0)).min_element();
    let portrait = (window / Vec2::new(720.0, 1180.0)).min_element();
    let shape = if landscape >= portrait { Orientation::Landscape } else { Orientation::Portrait };
    (shape, (landscape.max(portrait) * STEPS).floor().max(4.0) / STEPS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_window_gets_a_usable_scale() {
        assert_eq!(fit(Vec2::new(640.0, 360.0)), (Orientation::Landscape, 0.5));
        assert_eq!(fit(Vec2::new(3840.0, 2160.0)), (Orientation::Landscape, 3.0));
        assert_eq!(fit(Vec2::new(1080.0, 1920.0)), (Orientation::Portrait, 1.5));
        assert!(fit(Vec2::ZERO).1 > 0.0, "a minimised window has no size");
    }
}
