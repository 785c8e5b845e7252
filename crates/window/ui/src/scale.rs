//! Fitting the menus to the window.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{MenuRoom, OpenMenu, Touching, input::follow_devices};

/// The shape of the window, and with it the room that scaled UI can count on. Menus on a phone have
/// less: see [`MenuRoom`].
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

/// The `UiScale` that gives the room which the [`Orientation`] promises.
#[derive(Resource)]
pub(crate) struct Fit(f32);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<MenuInset>()
        .init_resource::<MenuRoom>()
        .init_resource::<Orientation>()
        .init_resource::<UiScale>()
        .add_systems(PreUpdate, (fit_to_window, apply_scale).chain().after(follow_devices));
}

fn fit_to_window(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    (inset, touching): (Res<MenuInset>, Res<Touching>),
    mut room: ResMut<MenuRoom>,
    mut orientation: ResMut<Orientation>,
) {
    // By the whole window, since what insets the menus may itself depend on this.
    let (shape, factor) = fit(window.size());
    let phone = MenuRoom::of_phone(window.width(), shape, factor, touching.is_in_use());
    let (shape, factor) = fit(window.size() - inset.0);
    orientation.set_if_neq(shape);
    room.set_if_neq(phone.unwrap_or(MenuRoom::ordinary(factor, touching.is_in_use())));
    commands.insert_resource(Fit(factor));
}

pub(crate) fn apply_scale(
    fit: If<Res<Fit>>,
    room: Res<MenuRoom>,
    menu: OpenMenu,
    mut scale: ResMut<UiScale>,
) {
    let factor = if menu.is_open() { room.scale } else { fit.0.0 };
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
