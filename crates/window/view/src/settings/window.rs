use bevy::{
    input::common_conditions::input_just_pressed,
    prelude::*,
    window::{PresentMode, PrimaryWindow, WindowMode},
};

use super::VideoSettings;

pub(super) fn plugin(app: &mut App) {
    let toggle = toggle_full_screen.run_if(input_just_pressed(KeyCode::F11));
    app.init_resource::<ButtonInput<KeyCode>>()
        .add_systems(Update, (toggle, apply_to_window.run_if(resource_changed::<VideoSettings>)).chain());
}

fn toggle_full_screen(mut settings: ResMut<VideoSettings>) {
    settings.full_screen ^= true;
}

fn apply_to_window(settings: Res<VideoSettings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    window.mode = if settings.full_screen { full_screen } else { WindowMode::Windowed };
    window.present_mode = if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
}
