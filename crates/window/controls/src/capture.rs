//! Waiting for the key that something is to be bound to.

use std::time::Duration;

use bevy::prelude::*;
use chainfall_ui::{Pointer, act, prelude::*};

const LOCK: &str = "rebinding";
/// Any key can be bound, Esc too, so waiting or a finger's tap is the way out.
const PATIENCE: Duration = Duration::from_secs(5);

/// Exists while the next press is awaited for some `T`. Menus are locked meanwhile.
#[derive(Resource)]
pub struct Capture<T: Send + Sync + 'static> {
    purpose: T,
    timer: Timer,
    is_new: bool,
}

impl<T: Copy + PartialEq + Send + Sync + 'static> Capture<T> {
    /// A row that shows the `keys` bound to `purpose`, and begins to wait for another when chosen.
    pub fn row(label: impl Into<Phrase>, purpose: T, keys: &[String], capture: Option<&Self>) -> Item {
        let value = match capture.filter(|capture| capture.purpose == purpose) {
            Some(capture) => {
                Phrase::new("controls-press").arg("seconds", capture.timer.remaining().as_secs() + 1)
            }
            None if keys.is_empty() => "controls-unbound".into(),
            None => Phrase::literal(keys.join("   ")),
        };
        let begin = move |mut commands: Commands, mut lock: ResMut<MenuLock>| {
            commands.insert_resource(Self {
                purpose,
                timer: Timer::new(PATIENCE, TimerMode::Once),
                is_new: true,
            });
            lock.set(LOCK, true);
        };
        Item::button(label, act::run(begin)).value(value)
    }

    /// Call it in each frame, after the menus, which then never see the captured press. While there is a
    /// capture, `bind` is given its purpose and says whether this frame had a press for it.
    pub fn poll(world: &mut World, bind: impl FnOnce(&mut World, T) -> bool) {
        let frame = world.resource::<Time<Real>>().delta();
        let Some(mut capture) = world.get_resource_mut::<Self>() else { return };
        // This frame's press is the one that asked for the capture.
        if std::mem::take(&mut capture.is_new) {
            return;
        }
        let (purpose, is_late) = (capture.purpose, capture.timer.tick(frame).is_finished());
        let is_tapped = |pointer: Pointer| pointer.is_finger() && pointer.tapped().is_some();
        if bind(world, purpose) || is_late || world.run_system_cached(is_tapped).unwrap_or(false) {
            world.remove_resource::<Self>();
            world.resource_mut::<MenuLock>().set(LOCK, false);
        }
    }
}
