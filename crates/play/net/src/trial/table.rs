use std::{
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_core::{Catalog, SetupError};
use chainfall_driver::{BoardMessage, run_driver};
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_seats::Thinking;

use super::{Conditions, Network};
use crate::{Entrant, Hosting, Joining, Room, serve_room};

/// Several machines on one simulated [`Network`], numbered in the order in which they come. The first
/// is the host. Each is an app with the gameplay plugins and `DriverPlugin`.
pub struct Table {
    /// What connects them.
    pub network: Network,
    machines: Vec<Machine>,
}

struct Machine {
    app: App,
    frozen: bool,
}

impl Table {
    /// A table with nobody at it.
    pub fn new(seed: u64, conditions: Conditions) -> Self {
        Self { network: Network::new(seed, conditions), machines: Vec::new() }
    }

    /// The same on a [relayed](Network::relayed) network.
    pub fn relayed(seed: u64, conditions: Conditions) -> Self {
        Self { network: Network::relayed(seed, conditions), machines: Vec::new() }
    }

    /// Where a machine is on the network.
    pub fn address(machine: usize) -> SocketAddr {
        (Ipv4Addr::LOCALHOST, 1000 + machine as u16).into()
    }

    /// Adds the machine that opens the room.
    pub fn host(&mut self, app: App, hosting: Hosting, entrant: Entrant) -> Result<usize, SetupError> {
        let socket = self.network.socket(Self::address(self.machines.len()));
        let room = Room::host(socket, app.world().resource::<Catalog>(), hosting, entrant)?;
        Ok(self.add(app, room))
    }

    /// Adds a machine that knocks at the first.
    pub fn join(&mut self, app: App, joining: Joining, entrant: Entrant) -> usize {
        let socket = self.network.socket(Self::address(self.machines.len()));
        self.add(app, Room::join(socket, vec![Self::address(0)], joining, entrant))
    }

    /// Adds a machine whose room is on this table's network.
    pub fn add(&mut self, mut app: App, mut room: Room) -> usize {
        // Simulated time would not wait for another thread.
        room.entrant_mut().seating.thinking = Thinking::Inline;
        app.insert_resource(room);
        self.machines.push(Machine { app, frozen: false });
        self.machines.len() - 1
    }

    /// A machine's world, with the [`BoardMessage`]s of the latest tick.
    pub fn world(&mut self, machine: usize) -> &mut World {
        self.machines[machine].app.world_mut()
    }

    /// A machine's room. Panics if it has left.
    pub fn room(&mut self, machine: usize) -> Mut<'_, Room> {
        self.world(machine).resource_mut()
    }

    /// Stops a machine without a word, as a crash does, or lets it run again.
    pub fn freeze(&mut self, machine: usize, frozen: bool) {
        self.machines[machine].frozen = frozen;
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) {
        self.network.wait(Duration::from_secs(1) / TICKS_PER_SECOND);
        for machine in self.machines.iter_mut().filter(|machine| !machine.frozen) {
            let world = machine.app.world_mut();
            world.resource_mut::<Messages<BoardMessage>>().clear();
            serve_room(world);
            run_driver(world);
        }
    }

    /// Ticks until `done`, which is asked before each tick. False if `seconds` pass first.
    pub fn run_until(&mut self, seconds: u32, mut done: impl FnMut(&mut Self) -> bool) -> bool {
        for _ in 0..seconds * TICKS_PER_SECOND {
            if done(self) {
                return true;
            }
            self.tick();
        }
        done(self)
    }

    /// Has the players get ready, and ticks until a round is on for everyone in the room.
    pub fn begin_round(&mut self) -> bool {
        self.run_until(10, |table| {
            table.rooms().for_each(|mut room| room.set_ready(true));
            table.rooms().all(|room| room.is_playing() || room.problem().is_some())
                && table.room(0).is_playing()
        })
    }

    /// Begins a round and plays it until everyone has a verdict. False if that takes an hour.
    pub fn play_round(&mut self) -> bool {
        self.begin_round() && self.run_until(3600, Self::is_round_over)
    }

    /// Whether no machine that is running is still playing.
    pub fn is_round_over(&mut self) -> bool {
        self.rooms().all(|room| !room.is_playing())
    }

    fn rooms(&mut self) -> impl Iterator<Item = Mut<'_, Room>> {
        let running = self.machines.iter_mut().filter(|machine| !machine.frozen);
        running.filter_map(|machine| machine.app.world_mut().get_resource_mut())
    }
}
