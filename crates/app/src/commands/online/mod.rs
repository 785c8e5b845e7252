//! `host`, `join` and `queue`. A browser has only `join`, and that with a window.

#[cfg(not(target_family = "wasm"))]
mod headless;
#[cfg(not(target_family = "wasm"))]
mod host;
mod join;
#[cfg(not(target_family = "wasm"))]
mod queue;

use std::path::PathBuf;

use bevy::prelude::*;
use chainfall_core::MatchRequest;
use chainfall_net::{Entrant, MAX_INPUT_DELAY, Room};
use chainfall_replay::{RecordTo, ReplayPlugin};
use chainfall_seats::{Cpus, Occupant, SeatSpec, Thinking};
use clap::{Args, error::ErrorKind, value_parser};
#[cfg(not(target_family = "wasm"))]
pub(super) use host::Host;
pub(super) use join::Join;
#[cfg(not(target_family = "wasm"))]
pub(super) use queue::Queue;

use crate::{launch::Launcher, options::GameOptions, output::Outcome};

#[derive(Args)]
struct OnlineOptions {
    /// The name that the others see [default: the one in the settings; for `queue`, the one on that server]
    #[arg(long)]
    name: Option<String>,
    /// Ticks from a person's press to its effect [default: the one in the settings, at first 0]
    #[arg(long, value_name = "TICKS", value_parser = value_parser!(u8).range(..=i64::from(MAX_INPUT_DELAY)))]
    input_delay: Option<u8>,
    /// With no window, play or watch one round, or one rated match, and print each round's result line
    #[arg(long)]
    headless: bool,
    /// Run as fast as the others allow, and not in real time
    #[arg(long, requires = "headless")]
    fast: bool,
    /// Save the round in this folder as SEED.replay; no file is replaced
    #[arg(long, value_name = "DIR", requires = "headless")]
    record: Option<PathBuf>,
}

/// What a rated match leaves to its server.
#[derive(Args)]
struct RoomOptions {
    /// The room code, without which nobody comes in
    #[arg(long, default_value = "", hide_default_value = true)]
    code: String,
    #[command(flatten)]
    game: GameOptions,
}

/// What a window makes of the way that a room was entered.
#[cfg_attr(not(feature = "lobby"), expect(dead_code, reason = "there is no window to make anything of it"))]
struct Arrival {
    /// The key of what someone with no name is called.
    role: &'static str,
    /// What was joined over UDP, for the menus to remember.
    address: Option<String>,
    /// Whether the command named one. If not, it is the player's usual one.
    has_style: bool,
    /// What the options ask of every game that the menus start.
    request: MatchRequest,
}

impl OnlineOptions {
    fn check_seat(&self, seat: &SeatSpec, world: &World) -> Outcome {
        if self.headless && seat.occupant == Occupant::Person {
            let problem = format!("--headless opens no window, so `{seat}` needs a CPU, as in {seat}:cpu3\n");
            clap::Error::raw(ErrorKind::InvalidValue, problem).exit();
        }
        Cpus::check(world, seat)?;
        Ok(seat.check()?)
    }

    fn headless_app(&self, launcher: &Launcher) -> App {
        launcher.headless_with(|app| {
            if let Some(folder) = &self.record {
                app.add_plugins(ReplayPlugin).insert_resource(RecordTo::Folder(folder.clone()));
            }
        })
    }

    #[cfg_attr(target_family = "wasm", expect(unused_variables, unused_mut, reason = "it has only a window"))]
    fn enter(&self, launcher: &Launcher, headless: App, mut room: Room, arrival: Arrival) -> Outcome {
        #[cfg(not(target_family = "wasm"))]
        if self.headless {
            self.introduce(room.entrant_mut(), "", 0);
            return headless::play(headless, room, self.fast);
        }
        self.show(launcher, room, arrival)
    }

    #[cfg(not(feature = "lobby"))]
    fn show(&self, _: &Launcher, _: Room, _: Arrival) -> Outcome {
        Err("this build has no online screens; add --headless".into())
    }

    #[cfg(feature = "lobby")]
    fn show(&self, launcher: &Launcher, mut room: Room, arrival: Arrival) -> Outcome {
        launcher.window(|app| {
            let mut preferences = app.world_mut().resource_mut::<chainfall_lobby::OnlinePreferences>();
            self.introduce(room.entrant_mut(), &preferences.name, preferences.input_delay);
            if !arrival.has_style {
                room.entrant_mut().profile.style = preferences.style;
            }
            if let Some(address) = arrival.address {
                preferences.address = address;
            }
            if self.name.as_ref().unwrap_or(&preferences.name).trim().is_empty() {
                // The language is not chosen until then.
                app.add_systems(
                    Startup,
                    move |mut room: If<ResMut<Room>>, locale: Res<chainfall_ui::Locale>| {
                        room.entrant_mut().profile.name = locale.get(arrival.role).into();
                    },
                );
            }
            chainfall_lobby::enter_room(app.insert_resource(arrival.request).world_mut(), room);
        })
    }

    fn introduce(&self, entrant: &mut Entrant, usual_name: &str, usual_delay: u8) {
        let name = self.name.as_deref().unwrap_or(usual_name);
        if !name.trim().is_empty() {
            entrant.profile.name = name.to_owned().into();
        }
        entrant.input_delay = self.input_delay.unwrap_or(usual_delay);
        if self.fast {
            entrant.seating.thinking = Thinking::Inline;
        }
    }
}
