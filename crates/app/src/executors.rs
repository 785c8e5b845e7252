//! One thread for the systems of a frame.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

/// The game's systems are many and brief, so handing them to other threads costs more than running them.
pub(crate) struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    /// By now every plugin has made its schedules.
    fn cleanup(&self, app: &mut App) {
        for part in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in part.world_mut().get_resource_or_init::<Schedules>().iter_mut() {
                // The renderer applies that one's commands itself, and a new executor would forget so.
                let applies_commands = schedule.label() != ExtractSchedule.intern();
                schedule
                    .set_executor(SingleThreadedExecutor::new())
                    .set_apply_final_deferred(applies_commands);
            }
        }
    }
}
