//! Whether the player is using a finger.

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use chainfall_platform::page::Page;

/// Tells a screen whether to lay itself out for a finger.
#[derive(Resource, Debug)]
pub struct Touching {
    in_use: bool,
    /// What `in_use` becomes once no finger is down.
    wanted: bool,
}

impl Default for Touching {
    fn default() -> Self {
        let in_use = Page::current().is_some_and(Page::is_touch_first);
        Self { in_use, wanted: in_use }
    }
}

impl Touching {
    /// Whether a finger was used later than any key or pad; before any of them, whether the device is
    /// mainly worked by touch. It never changes while a finger is down.
    pub const fn is_in_use(&self) -> bool {
        self.in_use
    }
}

pub(crate) fn follow_devices(
    mut fingers: MessageReader<TouchInput>,
    mut keys: MessageReader<KeyboardInput>,
    pads: Query<&Gamepad>,
    touches: Res<Touches>,
    mut touching: ResMut<Touching>,
) {
    let typed = keys.read().filter(|key| key.state.is_pressed()).count() > 0;
    let padded = pads.iter().any(|pad| pad.get_just_pressed().next().is_some());
    let wanted = fingers.read().count() > 0 || (touching.wanted && !typed && !padded);
    touching.bypass_change_detection().wanted = wanted;
    if touching.in_use != wanted && touches.iter().next().is_none() {
        touching.in_use = wanted;
    }
}
