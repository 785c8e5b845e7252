//! The dearest tick of Fever over the legal rules, with four boards that all need a chain at once.
//!
//! `cargo bench --profile dev --workspace --bench worst_tick`. Any `KEY=VALUE` after `--` is set in every round.

use std::{process::ExitCode, time::Duration};

use chainfall_app::prelude::{
    rules::{TICKS_PER_SECOND, puyo::Field},
    *,
};
use chainfall_fever::FeverPlugin;
use chainfall_platform::clock::processor_time;

const SEATS: usize = 4;
const TICKS: usize = 120;

/// With these a board asks for chain after chain.
const HURRIED: [&str; 7] = [
    "round.countdown_ticks=0",
    "fever.gauge=1",
    "fever.first_links=15",
    "fever.pop_ticks=1",
    "puyo.pop_ticks=1",
    "puyo.free_fall_ticks=0",
    "puyo.settle_ticks=0",
];

struct Sweep {
    rig: TestRig,
    rounds: u64,
    fevers: usize,
}

fn main() -> ExitCode {
    let mut rig = TestRig::new(FeverPlugin).with_mod("fever");
    rig.request.seats = vec![SeatSetup::new(Style::Puyo); SEATS];
    let given = std::env::args().filter(|argument| argument.contains('='));
    rig.request.assignments = HURRIED.map(String::from).into_iter().chain(given).collect();
    let [least, most] = extremes(&rig.app.world().resource::<Catalog>().rules_for(&rig.request).unwrap());

    let mut searches = Vec::new();
    for (colours, size) in (3..=5).flat_map(|colours| (2..=12).map(move |size| (colours, size))) {
        let rules = |links| format!("puyo.colours={colours} puyo.pop_size={size} fever.first_links={links}");
        searches.extend((3..=15).map(rules));
    }
    let mut shapes = Vec::new();
    for (shape, rules) in
        (1..=5).flat_map(|shape| searches.iter().skip(12).step_by(13).map(move |rules| (shape, rules)))
    {
        let drop_set = Value::Table(vec![shape; 16]).to_string().replace(' ', "");
        shapes.push(format!("{rules} fever.drop_sets=true fever.steady.drop_set={drop_set}"));
    }
    let alone = least.iter().chain(&most).map(|rule| format!("puyo.colours=3 {rule}")).collect();
    let together = [least, most].map(|rules| format!("{} {}", rules.join(" "), HURRIED.join(" "))).into();

    let (mut sweep, frame) = (Sweep { rig, rounds: 0, fevers: 0 }, Duration::from_secs(1) / TICKS_PER_SECOND);
    let mut within_budget = true;
    for (what, cases) in [
        ("every number of colours, group size and length", searches),
        ("the longest of those for each shape of a drop set", shapes),
        ("each key at either end of its range", alone),
        ("all keys at one end, then at the other", together),
    ] {
        let (time, rules) = sweep.worst_of(&cases);
        let share = 100.0 * time.div_duration_f64(frame);
        println!("{what}, {} rounds: {time:.2?}, {share:.0}% of a frame, with {rules:.70}", cases.len());
        within_budget &= time < frame / 2;
    }
    println!("{} Fevers began", sweep.fevers);
    if within_budget { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Every key that holds numbers, at the low end of its range and at the high end.
fn extremes(rules: &Rules) -> [Vec<String>; 2] {
    let ends = rules.entries().filter_map(|(key, _)| {
        let ends = match key.allowed {
            Allowed::Number(range) => [*range.start(), *range.end()].map(Value::Number),
            Allowed::Table(length, range) => {
                [vec![*range.start(); *length.start()], vec![*range.end(); *length.end()]].map(Value::Table)
            }
            _ => return None,
        };
        Some(ends.map(|end| format!("{}={end}", key.name).replace(' ', "")))
    });
    let (least, most) = ends.map(|[least, most]| (least, most)).unzip();
    [least, most]
}

impl Sweep {
    fn worst_of<'a>(&mut self, cases: &'a [String]) -> (Duration, &'a str) {
        let mut worst = (Duration::ZERO, "");
        for rules in cases {
            self.rounds += 1;
            let (mut times, fevers) = self.play(rules);
            self.fevers += fevers;
            // A round repeats exactly, so what a tick does not cost every time was the machine's doing.
            for _ in 0..2 {
                if times.iter().any(|&time| time > worst.0) {
                    times = times
                        .into_iter()
                        .zip(self.play(rules).0)
                        .map(|(one, other)| one.min(other))
                        .collect();
                }
            }
            worst = worst.max((times.into_iter().max().unwrap_or_default(), rules));
        }
        worst
    }

    /// The time of each tick, and how many Fevers began.
    fn play(&mut self, rules: &str) -> (Vec<Duration>, usize) {
        let mut request = self.rig.request.clone();
        request.seed = Some(self.rounds);
        request.assignments.extend(rules.split(' ').map(String::from));
        let world = self.rig.app.world_mut();
        start_round(world, world.resource::<Catalog>().prepare(&request).unwrap());
        (0..SEATS).for_each(|seat| Edit::Incoming { seat, amount: 1_000_000 }.apply(world));
        let mut fevers = 0;
        let tick = |_| {
            (0..SEATS).for_each(|seat| pop_if_moving(world, seat));
            let time = processor_time(|| step(world, &[]));
            let began =
                |message: &BoardMessage| matches!(message.event, BoardEvent::Custom { name: "power_up", .. });
            fevers += BoardMessage::of_tick(world).into_iter().filter(began).count();
            time
        };
        ((0..TICKS).map(tick).collect(), fevers)
    }
}

/// Twelve of a colour pop under any rules, which fills the gauge or calls for the next chain.
fn pop_if_moving(world: &mut World, seat: usize) {
    if Boards::component::<Phase>(world, seat).is_some_and(|phase| phase.stage == Stage::Moving) {
        Boards::component_mut::<PuyoField>(world, seat).unwrap().0 =
            Field::from_rows(&["RRRRRR"; 2]).unwrap();
        *Boards::component_mut(world, seat).unwrap() = Phase::new(Stage::Loose, 0);
    }
}
