//! A round played on random buttons.

use chainfall::{
    prelude::{
        rules::{Button, Buttons, Queue, Rng, aim::Targeting, mino},
        *,
    },
    tick::AllBoards,
};
use chainfall_swap::SwapPlugin;

pub const TICKS: usize = 1200;

/// Random buttons clear almost nothing under `classic`, so most cases use rules and fields under
/// which they attack often.
const LIVELY: &[&str] = &[
    "puyo.pop_size=3",
    "puyo.colours=3",
    "puyo.pop_ticks=3",
    "puyo.settle_ticks=1",
    "jammer.rate=40",
    "jammer.margin_seconds=8",
    "mino.clear_ticks=[0, 1, 2, 3]",
    "mino_to_mino.lines=[1, 2, 3, 4]",
    "mino_to_puyo.lines=[2, 2, 3, 4]",
    "cross.max_gauge=3",
];

#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub style: Style,
    pub team: Option<u8>,
    /// Seeds its buttons and handling.
    pub hand: u64,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub mode: &'static str,
    pub targeting: Targeting,
    pub seats: Vec<Seat>,
    pub seed: u64,
    pub lively: bool,
    pub modern: bool,
}

impl Case {
    /// Each pairing of two seats, and then versus and Swap with each number of seats, filled by chance.
    pub fn all(seed: u64) -> Vec<Self> {
        let mut rng = Rng::new(seed, "cases");
        let tables = [("versus", 2); 4].into_iter().chain([("versus", 3), ("versus", 4)].repeat(2));
        let mut cases: Vec<_> = tables
            .chain([2, 3, 4].map(|seats| ("swap", seats)))
            .map(|table| Self::draw(table, &mut rng))
            .collect();
        for (pairing, case) in cases[..4].iter_mut().enumerate() {
            (case.seats[0].style, case.seats[1].style) = (Style::ALL[pairing / 2], Style::ALL[pairing % 2]);
        }
        cases
    }

    fn draw((mode, count): (&'static str, usize), rng: &mut Rng) -> Self {
        let targeting = Targeting::ALL[rng.below(3) as usize];
        let mut teams = if rng.chance(40) { [1, 2, 1, 2].map(Some) } else { [None; 4] };
        rng.shuffle(&mut teams[..count]);
        let common = Style::ALL[rng.below(2) as usize];
        let seat = |&team| {
            let style =
                if targeting == Targeting::Everyone { common } else { Style::ALL[rng.below(2) as usize] };
            Seat { style, team, hand: rng.next_u32().into() }
        };
        let seats = teams[..count].iter().map(seat).collect();
        Self { mode, targeting, seats, seed: rng.next_u32().into(), lively: rng.chance(75), modern: false }
    }

    pub fn start(&self) -> World {
        let rig = TestRig::new(SwapPlugin)
            .with_mode(self.mode)
            .with_rule("round.countdown_ticks=0")
            .with_rule(&format!("versus.targeting={}", self.targeting.word()));
        let rules =
            LIVELY.iter().filter(|_| self.lively).chain((self.mode == "swap").then_some(&"swap.seconds=2"));
        let TestRig { mut app, mut request, .. } = rules.fold(rig, |rig, rule| rig.with_rule(rule));
        (request.seed, request.seats) = (Some(self.seed), self.seats.iter().map(Seat::setup).collect());
        request.rule_set = self.modern.then(|| "modern".into());
        let mut world = std::mem::take(app.world_mut());
        let setup = world.resource::<Catalog>().prepare(&request).unwrap();
        start_round(&mut world, setup);
        for board in world.resource::<AllBoards>().to_vec() {
            if self.lively && world.entity(board).contains::<MinoField>() {
                let pieces = "IIIOIITIIL".repeat(30);
                let queue = Queue::fixed(pieces.chars().map(|piece| piece.to_string().parse().unwrap()));
                let well = mino::Field::from_rows(&["###....###"; 12]).unwrap();
                world.entity_mut(board).insert((MinoField(well), MinoQueue(queue)));
            }
        }
        world
    }

    /// Plays until the round is over, and shows `watch` the world before the first tick and after each.
    pub fn play(&self, mut watch: impl FnMut(&World)) -> World {
        let mut world = self.start();
        watch(&world);
        for tick in 0..TICKS {
            if world.resource::<Round>().is_over() {
                break;
            }
            self.step(&mut world, tick);
            watch(&world);
        }
        world
    }

    pub fn step(&self, world: &mut World, tick: usize) {
        let held = |(index, seat): (usize, &Seat)| {
            let style = Boards::component::<Board>(world, index).unwrap().style;
            let percent = |button| match (button, style) {
                (Button::HardDrop, _) => 8,
                (Button::SoftDrop, _) | (Button::Left | Button::Right, Style::Puyo) => 20,
                _ if self.lively => 2,
                _ => 25,
            };
            let mut hand = Rng::new(seat.hand << 16 | tick as u64, "buttons");
            Button::ALL.iter().copied().filter(|&button| hand.chance(percent(button))).collect()
        };
        let buttons: Vec<Buttons> = self.seats.iter().enumerate().map(held).collect();
        step(world, &buttons);
    }
}

impl Seat {
    fn setup(&self) -> SeatSetup {
        let (mut seat, hand) = (SeatSetup::new(self.style), self.hand as usize);
        (seat.team, seat.rate) = (self.team, [None, Some(25), Some(90)][hand % 3]);
        seat.handling.shift_repeat = [None, Some(0)][hand >> 2 & 1];
        seat.handling.soft_drop_factor = [None, Some(0)][hand >> 3 & 1];
        seat
    }
}
