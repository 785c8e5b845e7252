//! Many seeded matches of four over a bad link, in every mode, some of which lose a player.

use std::ops::Range;

use chainfall::prelude::*;
use chainfall_fever::FeverPlugin;
use chainfall_net::{
    Entrant, Hosting, Joining, Lineup, Verdict,
    trial::{Conditions, Table},
};
use chainfall_rules::Rng;
use chainfall_swap::SwapPlugin;

const SEATS: usize = 4;
const MIXED: [&str; SEATS] = ["puyo", "mino", "mino", "puyo"];
const GAMES: [(&str, [&str; SEATS], &[&str]); 5] = [
    ("versus", MIXED, &["versus.targeting=rotate"]),
    ("versus", MIXED, &["versus.targeting=payback"]),
    ("versus", ["mino"; SEATS], &["versus.targeting=everyone"]),
    ("swap", MIXED, &["swap.seconds=8"]),
    ("fever", ["puyo"; SEATS], &["fever.gauge=1", "fever.drop_sets=true"]),
];

#[derive(Debug, Default)]
struct Totals {
    ticks: u64,
    /// In the matches that lost nobody: sixtieths of a second that went by, and ticks played in them.
    pace: (u64, u64),
    in_teams: u32,
    knockouts: u32,
    cut_off: u32,
    /// Those of them who were still in the round, and so forfeited.
    dropped: u32,
    swaps: usize,
    fevers: usize,
}

fn seat_four(seed: u64) -> Table {
    let (mode, styles, assignments) = GAMES[seed as usize % GAMES.len()];
    let mut hosting = Hosting::default();
    hosting.lineup =
        if seed % 3 == 1 { Lineup::in_teams(&[1, 2, 1, 2]) } else { Lineup::free_for_all(SEATS) };
    (hosting.request.mode, hosting.request.seed) = (mode.into(), Some(seed));
    // An early margin time keeps matches short.
    hosting.request.assignments =
        ["jammer.margin_seconds=0"].iter().chain(assignments).map(|&it| it.into()).collect();
    hosting.request.tick_limit = Some(90 * 60);
    let app = || TestRig::new((FeverPlugin, SwapPlugin)).app;
    let entrant = |seat: usize| {
        let (style, level) = (styles[seat], 1 + (seed as usize + seat) % 3);
        let mut entrant = Entrant::new(style, format!("{style}:cpu{level}").parse().unwrap());
        entrant.seating.pieces_per_second = Some(3.0);
        entrant
    };
    let mut table = Table::new(seed, Conditions::BAD);
    table.host(app(), hosting, entrant(0)).unwrap();
    (1..SEATS).for_each(|seat| _ = table.join(app(), Joining::default(), entrant(seat)));
    table
}

/// Plays one match between quick CPUs, which must end alike on every machine that is still in touch.
fn play(seed: u64, totals: &mut Totals) {
    let (mut table, mut rng) = (seat_four(seed), Rng::new(seed, "cut"));
    assert!(table.begin_round(), "seed {seed}");
    let cut = seed.is_multiple_of(2).then(|| (1 + rng.below(3) as usize, u64::from(rng.below(20 * 60))));
    let (mut frames, mut goner) = (0, None);
    assert!(table.run_until(400, |table| {
        for message in table.world(0).resource_mut::<Messages<BoardMessage>>().drain() {
            let is = |wanted| matches!(message.event, BoardEvent::Custom { name, .. } if name == wanted);
            totals.fevers += usize::from(is("power_up"));
            totals.swaps += usize::from(is("swap") && message.seat == 0);
        }
        if let Some((machine, _)) = cut.filter(|&(_, tick)| table.world(0).resource::<Clock>().tick >= tick) {
            table.network.unplug(Table::address(machine), true);
            goner = Some(machine);
        }
        frames += 1;
        table.is_round_over()
    }));

    let survivors = (0..SEATS).filter(|&machine| Some(machine) != goner).map(|machine| {
        let players = ResultLine::of(table.world(machine)).players.into_iter();
        let places: Vec<_> = players.map(|player| (player.place, player.forfeit)).collect();
        (table.room(machine).verdict().cloned(), state_hash(table.world(machine)), places)
    });
    let survivors: Vec<_> = survivors.collect();
    assert!(survivors.iter().all(|seen| *seen == survivors[0]), "seed {seed}: {survivors:?}");
    let (Some(Verdict::Decided(outcome)), _, places) = &survivors[0] else {
        panic!("seed {seed}: {survivors:?}")
    };
    let goner_seat = goner.and_then(|machine| table.room(machine).seat());
    let forfeits: Vec<_> = (0..SEATS).filter(|&seat| places[seat].1.is_some()).collect();
    assert!(forfeits.iter().all(|&seat| Some(seat) == goner_seat), "seed {seed}: {places:?}");

    let ticks = table.world(0).resource::<Clock>().tick;
    totals.ticks += ticks;
    if goner.is_none() {
        totals.pace = (totals.pace.0 + frames, totals.pace.1 + ticks);
    }
    totals.in_teams += u32::from(table.world(0).resource::<MatchSetup>().seats[0].team.is_some());
    totals.knockouts += u32::from(outcome.ending == Ending::Knockout);
    totals.cut_off += u32::from(goner.is_some());
    totals.dropped += forfeits.len() as u32;
}

fn soak(seeds: Range<u64>) {
    let mut totals = Totals::default();
    seeds.for_each(|seed| play(seed, &mut totals));
    println!("{totals:?}");
    assert!(totals.knockouts > 0 && totals.dropped > 0 && totals.swaps > 0, "{totals:?}");
}

#[test]
fn five_matches_of_four_on_a_bad_link_end_alike_for_all_survivors() {
    soak(0..5);
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_matches_of_four_on_a_bad_link_end_alike_for_all_survivors() {
    soak(0..200);
}
