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
    pub slots: Vec<Slot>,
}

/// The pad that is plugged in here, or was last.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub pad: Entity,
    pub is_connected: bool,
    /// The pad whose place it took.
    pub former: Option<Entity>,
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
        let free = self.slots.iter().position(|slot| !slot.is_connected);
        let slot = self.slot_of(pad).or(free).unwrap_or(self.slots.len());
        let former =
            self.slots.get(slot).and_then(|old| if old.pad == pad { old.former } else { Some(old.pad) });
        let taken = Slot { pad, is_connected: true, former };
        self.slots.resize(self.slots.len().max(slot + 1), taken);
        self.slots[slot] = taken;
        slot
    }

    pub(crate) fn slot_of(&self, pad: Entity) -> Option<usize> {
        self.slots.iter().position(|slot| slot.pad == pad)
    }

    pub(crate) fn is_connected(&self, pad: Entity) -> bool {
        self.slot_of(pad).is_some_and(|slot| self.slots[slot].is_connected)
    }

    fn read_pad(&mut self, event: &GamepadEvent) {
        match event {
            GamepadEvent::Connection(event) => {
                let slot = self.slot(event.gamepad);
                self.release(
                    |source| matches!(*source, Source::Pad(of, _) | Source::Stick(of, _) if of == slot),
                );
                self.slots[slot].is_connected = event.connected();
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
