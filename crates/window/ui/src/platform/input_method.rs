//! An input method swallows the keys that it composes with, so it is on only while a field has the focus.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{MenuSystems, OpenMenu, Screens};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Ime>().add_systems(Update, follow_focus.after(MenuSystems));
}

fn follow_focus(menu: OpenMenu, screens: Res<Screens>, window: Single<&mut Window, With<PrimaryWindow>>) {
    window.into_inner().map_unchanged(|window| &mut window.ime_enabled).set_if_neq(menu.is_typing(&screens));
}
