use std::time::Duration;

use bevy_app::App;
use chainfall_core::{Catalog, Clock, Outcome, Round};
use chainfall_driver::{DriverPlugin, Game, People, ResultLine};
use chainfall_replay::{RecordTo, Recording, Replay, ReplayPlugin};
use chainfall_rules::{Button, Rng};

use crate::{
    Entrant, Hosting, Joining, Lineup, Verdict,
    trial::{Conditions, Table},
};

pub(super) const HOST: usize = 0;
pub(super) const GUEST: usize = 1;

pub(super) fn app() -> App {
    app_with(|_| {})
}

pub(super) fn app_with(extend: impl FnOnce(&mut App)) -> App {
    chainfall_gameplay::headless_app(|app| {
        extend(app.add_plugins((DriverPlugin, ReplayPlugin)).insert_resource(RecordTo::Memory));
    })
}

pub(super) fn entrant(seat: &str) -> Entrant {
    Entrant::new(seat, seat.parse().unwrap())
}

pub(super) fn hosting(seed: u64) -> Hosting {
    let mut hosting = Hosting::default();
    hosting.request.seed = Some(seed);
    hosting
}

pub(super) fn watching() -> Joining {
    Joining { watch: true, ..Joining::default() }
}

/// A host alone in its room.
pub(super) fn open(seed: u64, conditions: Conditions, hosting: Hosting, seat: &str) -> Table {
    let mut table = Table::new(seed, conditions);
    table.host(app(), hosting, entrant(seat)).unwrap();
    table
}

/// A host, and a guest on its way in.
pub(super) fn pair(seed: u64, conditions: Conditions, [host, guest]: [&str; 2]) -> Table {
    let mut table = open(seed, conditions, hosting(seed), host);
    table.join(app(), Joining::default(), entrant(guest));
    table
}

pub(super) const SPECTATOR: usize = 2;

/// Two players and a spectator, four seconds into a round.
pub(super) fn watched_round(seed: u64, conditions: Conditions) -> Table {
    let mut table = pair(seed, conditions, ["puyo", "mino"]);
    table.join(app(), watching(), entrant("puyo"));
    table.wait(3);
    assert!(table.begin_round());
    table.wait(4);
    table
}

/// A full room of people, each on the machine with their seat's number, and then a spectator.
pub(super) fn party(seed: u64, conditions: Conditions, lineup: Lineup) -> Table {
    Table::new(seed, conditions).seat(seed, lineup)
}

/// 150 ms there and back, and 2% lost.
pub(super) const LOSSY: Conditions =
    Conditions { jitter: Duration::from_millis(10), loss: 2, duplicates: 0, ..Conditions::BAD };

/// A [`party`] for themselves, by way of a server.
pub(super) fn relayed_lobby(seed: u64, conditions: Conditions, seats: usize) -> Table {
    Table::relayed(seed, conditions).seat(seed, Lineup::free_for_all(seats))
}

/// The same, four seconds into a round.
pub(super) fn relayed_round(seed: u64, conditions: Conditions, seats: usize) -> Table {
    let mut table = relayed_lobby(seed, conditions, seats);
    assert!(table.begin_round());
    table.wait(4);
    table
}

/// Four players for themselves and a spectator, four seconds into a round.
pub(super) fn party_round(seed: u64) -> Table {
    let mut table = party(seed, Conditions::BAD, Lineup::free_for_all(4));
    assert!(table.begin_round());
    table.wait(4);
    table
}

impl Table {
    /// Fills an empty table with a [`party`].
    pub(super) fn seat(mut self, seed: u64, lineup: Lineup) -> Self {
        let seats = lineup.seats();
        self.host(app(), Hosting { lineup, first_to: 3, ..hosting(seed) }, entrant("puyo")).unwrap();
        for seat in 1..=seats {
            self.admit(
                if seat < seats { Joining::default() } else { watching() },
                ["puyo", "mino"][seat % 2],
            );
        }
        self.wait(1);
        self
    }

    /// Adds a machine, and waits until it is in the lobby.
    pub(super) fn admit(&mut self, joining: Joining, seat: &str) -> usize {
        let count =
            |table: &mut Self| table.room(HOST).lobby().map(|it| it.players.len() + it.spectators.len());
        let (before, machine) = (count(self), self.join(app(), joining, entrant(seat)));
        assert!(self.run_until(8, |table| count(table) > before && table.room(machine).lobby().is_some()));
        machine
    }

    /// Has only the stand-in serve a machine for a while.
    pub(super) fn hide(&mut self, machine: usize, ticks: u32) {
        let catalog = self.world(machine).resource::<Catalog>().clone();
        self.freeze(machine, true);
        for _ in 0..ticks {
            self.room(machine).presence.serve_while_away(&catalog);
            self.tick();
        }
        self.freeze(machine, false);
    }

    /// Each seat's place, and why it forfeited if it did.
    pub(super) fn standings(&mut self, machine: usize) -> Vec<(Option<u8>, Option<String>)> {
        let world = self.world(machine);
        let place = |seat| world.resource::<Round>().place(seat, world.resource());
        let seats = world.resource::<Game>().seats.iter().enumerate();
        seats.map(|(index, seat)| (place(index), seat.forfeit.clone())).collect()
    }

    pub(super) fn wait(&mut self, seconds: u32) {
        self.run_until(seconds, |_| false);
    }

    pub(super) fn clock(&mut self, machine: usize) -> u64 {
        self.world(machine).resource::<Clock>().tick
    }

    pub(super) fn outcome(&mut self, machine: usize) -> Outcome {
        match self.room(machine).verdict() {
            Some(&Verdict::Decided(outcome)) => outcome,
            other => panic!("machine {machine} has the verdict {other:?}"),
        }
    }

    /// Has the person at a machine press and release at random, which no prediction gets right.
    pub(super) fn mash(&mut self, machine: usize, rng: &mut Rng) {
        let button = Button::ALL[rng.below(Button::ALL.len() as u32) as usize];
        let pressed = rng.chance(if button == Button::HardDrop { 15 } else { 50 });
        self.world(machine).resource_mut::<People>().0[0].queue.push(button, pressed, 1);
    }

    pub(super) fn mash_to_the_end(&mut self, seed: u64) {
        let seats = self.world(HOST).resource::<Game>().seats.len();
        let mut rng = Rng::new(seed, "fingers");
        assert!(self.run_until(600, |table| {
            (0..seats).for_each(|machine| table.mash(machine, &mut rng));
            table.is_round_over()
        }));
    }

    /// The machine's replay, which must verify and end as its round did.
    pub(super) fn replay(&mut self, machine: usize) -> Replay {
        let replay = self.world(machine).resource::<Recording>().replay().clone();
        let (rerun, played) =
            (replay.verify(app().world_mut()).unwrap(), ResultLine::of(self.world(machine)));
        assert_eq!((rerun.checksum, rerun.winner), (played.checksum, played.winner));
        replay
    }

    pub(super) fn assert_same_game(&mut self, one: usize, other: usize) {
        assert_eq!(self.outcome(one), self.outcome(other));
        assert_eq!(self.standings(one), self.standings(other));
        let (one, other) = (self.replay(one), self.replay(other));
        assert_eq!(one.header().setup, other.header().setup);
        assert!(one.journal() == other.journal());
    }
}
