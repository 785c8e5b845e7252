//! Runs a game against the clock.
//!
//! While a [`Game`] resource exists, its [`Driver`] is called 60 times a second in place of
//! `FixedUpdate`, and decides how often to step and with which buttons. Local play is
//! [`LocalDriver`], which asks a [`Player`] for each seat; replays, the lab and online play bring
//! drivers of their own. Whichever it is, the window sees the same boards and [`BoardMessage`]s.

mod cadence;
mod drive;
mod game;
mod journal;
mod launch;
mod local;
mod pace;
mod people;
mod player;
mod queue;
mod result;
mod role;

use bevy_app::{App, FixedMainScheduleOrder, FixedUpdate, Plugin};
use bevy_ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy_time::{Fixed, Time};
pub use cadence::CadencePlugin;
pub use drive::{
    AfterTick, BoardMessage, Driver, GameClosing, GameStarted, RoundEnded, advance, begin_game, close_game,
    play_to_end, publish_events, replace_driver, run_driver,
};
pub use game::{Game, GameKind, GameSeat, Holder};
pub use journal::{Journal, apply_edit};
pub use launch::is_launched;
pub use local::LocalDriver;
pub use pace::Pace;
pub use people::{Everyone, MorePeople, People, Person, PersonPlayer};
pub use player::Player;
pub use queue::InputQueue;
pub use result::{PlayerResult, ResultLine};
pub use role::Role;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Drive;

/// Takes over `FixedUpdate`, so that it runs only when the game's driver steps.
pub struct DriverPlugin;

impl Plugin for DriverPlugin {
    fn build(&self, app: &mut App) {
        for label in &mut app.world_mut().resource_mut::<FixedMainScheduleOrder>().labels {
            if *label == FixedUpdate.intern() {
                *label = Drive.intern();
            }
        }
        for label in [Drive.intern(), AfterTick.intern()] {
            app.edit_schedule(label, |schedule| {
                schedule.set_executor(SingleThreadedExecutor::new());
            });
        }
        app.insert_resource(Time::<Fixed>::from_hz(chainfall_rules::TICKS_PER_SECOND.into()))
            .init_resource::<drive::ActiveDriver>()
            .init_resource::<Journal>()
            .init_resource::<Pace>()
            .init_resource::<People>()
            .init_resource::<MorePeople>()
            .add_message::<BoardMessage>()
            .add_systems(Drive, run_driver);
    }
}
