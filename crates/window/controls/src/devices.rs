//! One ordered stream of presses and releases from every device.

use bevy::{
    input::{
        InputSystems,
        gamepad::GamepadEvent,
        keyboard::{KeyboardFocusLost, KeyboardInput},
    },
    prelude::*,
};

/// A stick must come well back before it counts again, or it would chatter at the threshold.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.35;

/// The left stick doubles as the d-pad, except for up, where a slip would hard drop.
const STICK: [(GamepadAxis, f32, GamepadButton); 3] = [
    (GamepadAxis::LeftStickX, -1.0, GamepadButton::DPadLeft),
    (GamepadAxis::LeftStickX, 1.0, GamepadButton::DPadRight),
    (GamepadAxis::LeftStickY, -1.0, GamepadButton::DPadDown),
];

/// Something that can be down. Pads go by their slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Key(KeyCode),
    Pad(usize, GamepadButton),
    Stick(usize, GamepadButton),
}

#[derive(Resource, Default)]
pub(crate) struct Devices {
    /// This frame's changes, in order; true is a press.
    pub changes: Vec<(Source, bool)>,
    /// The keys that have repeated in this frame.
    pub repeats: Vec<KeyCode>,
    down: Vec<Source>,
    /// A pad keeps its slot while connected, so unplugging one never hands the other to someone else.
    slots: Vec<Option<Entity>>,
}

impl Devices {
    fn set(&mut self, source: Source, pressed: bool) {
        if self.down.contains(&source) != pressed {
            self.down.retain(|&other| other != source);
            self.down.extend(pressed.then_some(source));
            self.changes.push((source, pressed));
        }
    }

    fn release(&mut self, which: impl Fn(&Source) -> bool) {
        self.down.clone().into_iter().filter(which).for_each(|source| self.set(source, false));
    }

    fn slot(&mut self, pad: Entity) -> usize {
        let find = |wanted| self.slots.iter().position(|&slot| slot == wanted);
        let slot = find(Some(pad)).or(find(None)).unwrap_or(self.slots.len());
        self.slots.resize(self.slots.len().max(slot + 1), None);
        self.slots[slot] = Some(pad);
        slot
    }

    fn read_pad(&mut self, event: &GamepadEvent) {
        match event {
            GamepadEvent::Connection(event) => {
                let slot = self.slot(event.gamepad);
                self.release(
                    |source| matches!(*source, Source::Pad(of, _) | Source::Stick(of, _) if of == slot),
                );
                self.slots[slot] = event.connected().then_some(event.gamepad);
            }
            GamepadEvent::Button(event) => {
                let source = Source::Pad(self.slot(event.entity), event.button);
                self.set(source, event.state.is_pressed());
            }
            GamepadEvent::Axis(event) => {
                for (_, sign, button) in STICK.into_iter().filter(|(axis, ..)| *axis == event.axis) {
                    let source = Source::Stick(self.slot(event.entity), button);
                    let threshold = if self.down.contains(&source) { STICK_RELEASE } else { STICK_PRESS };
                    self.set(source, event.value * sign > threshold);
                }
            }
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Devices>().add_systems(PreUpdate, read_devices.after(InputSystems));
}

pub(crate) fn read_devices(
    mut devices: ResMut<Devices>,
    mut keys: MessageReader<KeyboardInput>,
    mut pads: MessageReader<GamepadEvent>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
) {
    devices.changes.clear();
    devices.repeats.clear();
    for event in keys.read() {
        match event.repeat {
            true => devices.repeats.push(event.key_code),
            false => devices.set(Source::Key(event.key_code), event.state.is_pressed()),
        }
    }
    pads.read().for_each(|event| devices.read_pad(event));
    if focus_lost.read().count() > 0 {
        devices.release(|_| true);
    }
}
