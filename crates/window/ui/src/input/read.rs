//! Gathering a frame's gestures.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    input::InputSystems,
    prelude::*,
};

use super::{
    Device, Gesture, Gestures, GuestInput, MenuInput, MenuLock, Pointer, buttons, finger, flurry, mouse,
    pointer, touching,
};
use crate::Pasted;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<MenuInput>()
        .add_message::<GuestInput>()
        .add_message::<Pasted>()
        .init_resource::<MenuLock>()
        .init_resource::<Gestures>();
    app.init_resource::<flurry::Flurry>().init_resource::<Device>().init_resource::<buttons::Held>();
    app.init_resource::<touching::Touching>()
        .init_resource::<pointer::PointerState>()
        .init_resource::<finger::Finger>();
    app.add_systems(PreUpdate, (touching::follow_devices, pointer::follow_pointer).after(InputSystems));
}

pub(crate) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let buttons = (buttons::read_keys, buttons::read_pads, buttons::repeat_held).chain();
    let mouse = mouse::read_mouse
        .run_if(|lock: Res<MenuLock>, pointer: Pointer| !lock.is_pointer_taken() && !pointer.is_finger());
    (buttons, mouse, finger::read_finger, publish_unless_locked, flurry::follow_presses).chain()
}

fn publish_unless_locked(
    mut gestures: ResMut<Gestures>,
    mut held: ResMut<buttons::Held>,
    mut lock: ResMut<MenuLock>,
    mut inputs: MessageWriter<MenuInput>,
) {
    if lock.is_held() {
        gestures.0.clear();
        held.0 = None;
    }
    lock.lingering = false;
    inputs.write_batch(gestures.0.iter().filter_map(|gesture| match gesture {
        Gesture::Press(input) | Gesture::Repeat(input) => Some(*input),
        _ => None,
    }));
}
