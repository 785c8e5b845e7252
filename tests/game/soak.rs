//! Many seeded matches over a bad link, with the bundled mod and the example ones.

use std::ops::Range;

use chainfall::prelude::*;
use chainfall_fever::FeverPlugin;
use chainfall_net::{
    Entrant, Hosting, Joining, Verdict,
    trial::{Conditions, Table, sync_test},
};
use chainfall_seats::{Seating, Thinking};

use crate::example_mods::instant_jammers;

const PAIRINGS: [(&str, [&str; 2]); 5] = [
    ("versus", ["puyo", "puyo"]),
    ("versus", ["puyo", "mino"]),
    ("versus", ["mino", "puyo"]),
    ("versus", ["mino", "mino"]),
    ("fever", ["puyo", "puyo"]),
];

#[derive(Debug, Default)]
struct Totals {
    ticks: u64,
    /// Sixtieths of a second that went by, each of which would have been a tick on a perfect link.
    frames: u64,
    knockouts: u32,
    fevers: usize,
}

/// Plays one match between quick CPUs, which must end alike on both machines.
fn play(seed: u64, totals: &mut Totals) {
    let (mode, styles) = PAIRINGS[seed as usize % PAIRINGS.len()];
    let mut hosting = Hosting::default();
    (hosting.request.mode, hosting.request.seed) = (mode.into(), Some(seed));
    // An early margin time keeps matches short, and a small gauge brings Fever about.
    hosting.request.assignments.push("jammer.margin_seconds=32".into());
    hosting.request.assignments.extend((mode == "fever").then(|| "fever.gauge=1".into()));
    hosting.request.tick_limit = Some(120 * 60);
    let [host, guest] = [0, 1].map(|seat| {
        let (style, level) = (styles[seat], 2 + (seed as usize + seat) % 2);
        let mut entrant = Entrant::new(style, format!("{style}:cpu{level}").parse().unwrap());
        entrant.seating.pieces_per_second = Some(3.0);
        entrant
    });

    let mut table = Table::new(seed, Conditions::BAD);
    table.host(TestRig::new(FeverPlugin).app, hosting, host).unwrap();
    table.join(TestRig::new(FeverPlugin).app, Joining::default(), guest);
    assert!(table.begin_round(), "seed {seed}");
    assert!(table.run_until(400, |table| {
        let mut messages = table.world(0).resource_mut::<Messages<BoardMessage>>();
        totals.fevers += messages
            .drain()
            .filter(|it| matches!(it.event, BoardEvent::Custom { name: "power_up", .. }))
            .count();
        totals.frames += 1;
        table.is_round_over()
    }));

    let [host, guest] =
        [0, 1].map(|machine| (table.room(machine).verdict().cloned(), state_hash(table.world(machine))));
    assert_eq!(host, guest, "seed {seed}");
    let Some(Verdict::Decided(outcome)) = host.0 else { panic!("seed {seed}: {host:?}") };
    assert_ne!(outcome.ending, Ending::Forfeit, "seed {seed}");
    totals.knockouts += u32::from(outcome.ending == Ending::Knockout);
    totals.ticks += table.world(0).resource::<Clock>().tick;
}

fn soak(seeds: Range<u64>) {
    let mut totals = Totals::default();
    seeds.for_each(|seed| play(seed, &mut totals));
    println!("{totals:?}");
    assert!(totals.knockouts > 0 && totals.fevers > 0, "{totals:?}");
}

#[test]
fn ten_matches_on_a_bad_link_never_desync() {
    soak(0..10);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_matches_on_a_bad_link_never_desync() {
    soak(0..200);
}

#[test]
fn the_sync_test_of_ggrs_passes_with_mods_on() {
    for (mode, styles) in [PAIRINGS[1], PAIRINGS[4]] {
        let mut rig = TestRig::new((FeverPlugin, instant_jammers::InstantJammers)).with_mode(mode);
        rig.request.assignments.extend((mode == "fever").then(|| "fever.gauge=1".into()));
        rig.request.seats = styles.map(|style| SeatSetup::new(style.parse().unwrap())).into();
        let world = rig.app.world_mut();
        let setup = world.resource::<Catalog>().prepare(&rig.request).unwrap();
        assert!(setup.has_mod("instant-jammers"));

        let mut seating = Seating::default();
        seating.thinking = Thinking::Inline;
        let players =
            styles.map(|style| seating.seat(&format!("{style}:cpu2").parse().unwrap(), 0, &setup).1);
        assert_eq!(sync_test(world, setup, players, 4000), Ok(()));
        assert!(ResultLine::of(world).players.iter().any(|player| player.sent > 0));
    }
}
