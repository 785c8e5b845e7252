use bevy_app::App;
use chainfall_core::{Clock, Outcome};
use chainfall_driver::{DriverPlugin, People, ResultLine};
use chainfall_replay::{RecordTo, Recording, Replay, ReplayPlugin};
use chainfall_rules::{Button, Rng};

use crate::{
    Entrant, Hosting, Joining, Verdict,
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

impl Table {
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
        let mut rng = Rng::new(seed, "fingers");
        assert!(self.run_until(600, |table| {
            [HOST, GUEST].into_iter().for_each(|machine| table.mash(machine, &mut rng));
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
        let (one, other) = (self.replay(one), self.replay(other));
        assert_eq!(one.header().setup, other.header().setup);
        assert!(one.journal() == other.journal());
    }
}
