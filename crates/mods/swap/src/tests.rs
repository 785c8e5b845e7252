use chainfall_app::{
    modules::{
        driver::AfterTick,
        tick::{AllBoards, Benched, SwapDue},
    },
    prelude::{
        rules::{Button, Buttons, Handling, Queue, mino, puyo},
        *,
    },
};

use crate::{SwapPlugin, state::SwapCombo};

const PERIOD: u64 = 25 * 60;
/// The `RR` that appears above it sets off two links, of 4 and 32 jammers.
const TWO_CHAIN: &[&str] = &[".G....", ".G....", ".G....", "GR.R.B"];
/// The `I` that appears above it clears a line, which attacks with one.
const WELL: &[&str] = &["###....###"; 6];

struct Table(World);

fn rig() -> TestRig {
    let rules = ["round.countdown_ticks=0", "jammer.rate=10", "mino_to_mino.lines=[1, 2, 3, 4]"];
    let still =
        ["puyo.fall_ticks=3600", "mino.fall_ticks=3600", "mino_to_mino.ren=[0]", "puyo.drop_points=0"];
    let exchange = ["swap.jammers_per_line=4", "swap.combo_ticks=120"];
    rules
        .into_iter()
        .chain(still)
        .chain(exchange)
        .fold(TestRig::new(SwapPlugin).with_mode("swap"), TestRig::with_rule)
}

impl Table {
    fn seated(seats: Vec<SeatSetup>, seed: u64) -> Self {
        let TestRig { mut app, mut request, .. } = rig();
        (request.seats, request.seed) = (seats, Some(seed));
        let mut world = std::mem::take(app.world_mut());
        let setup = world.resource::<Catalog>().prepare(&request).unwrap();
        start_round(&mut world, setup);
        Self(world)
    }

    /// With seat 0's boards laid out as `TWO_CHAIN` and `WELL`.
    fn starting_in(style: Style, seats: usize) -> Self {
        let mut tables = (0..).map(|seed| Self::seated(vec![SeatSetup::new(Style::Puyo); seats], seed));
        let mut table = tables.find(|table| table.style(0) == style).unwrap();
        let field = puyo::Field::from_rows(TWO_CHAIN).unwrap();
        let pairs = Queue::fixed(["RR", "YB"].map(|pair| pair.parse().unwrap()));
        table.board(0, Style::Puyo).insert((PuyoField(field), PuyoQueue(pairs)));
        let field = mino::Field::from_rows(WELL).unwrap();
        table.board(0, Style::Mino).insert((MinoField(field), MinoQueue(Queue::fixed([mino::Piece::I; 9]))));
        table
    }

    fn board(&mut self, seat: usize, style: Style) -> EntityWorldMut<'_> {
        let is_it = |&entity: &Entity| {
            self.0.get::<Board>(entity).is_some_and(|it| (it.seat, it.style) == (seat, style))
        };
        let entity = self.0.resource::<AllBoards>().iter().copied().find(is_it).unwrap();
        self.0.entity_mut(entity)
    }

    fn get<T: Component>(&self, seat: usize) -> &T {
        Boards::component(&self.0, seat).unwrap()
    }

    fn style(&self, seat: usize) -> Style {
        self.get::<Board>(seat).style
    }

    fn tray(&self, seat: usize) -> u64 {
        self.get::<Tray>(seat).total()
    }

    fn run_to(&mut self, tick: u64) -> &mut Self {
        while self.0.resource::<Clock>().elapsed < tick && !self.0.resource::<Round>().is_over() {
            step(&mut self.0, &[]);
        }
        self
    }

    fn hard_drop(&mut self) -> &mut Self {
        step(&mut self.0, &[Buttons::from(Button::HardDrop)]);
        self
    }

    fn incoming(&mut self, seat: usize, amount: u32) -> &mut Self {
        Edit::Incoming { seat, amount }.apply(&mut self.0);
        self
    }
}

#[test]
fn all_start_in_the_style_of_the_seed_and_swap_together_after_a_countdown() {
    for (first, second) in [(Style::Puyo, Style::Mino), (Style::Mino, Style::Puyo)] {
        let (mut table, mut heard) = (Table::starting_in(first, 4), Vec::new());
        for tick in 1..=PERIOD {
            assert_eq!([0, 1, 2, 3].map(|seat| table.style(seat)), [first; 4]);
            assert_eq!(table.0.resource::<SwapDue>().0, Some((PERIOD + 1 - tick) as u32));
            for &event in table.run_to(tick).get::<TickEvents>(3).iter() {
                if let BoardEvent::Custom { name, value } = event {
                    heard.push((PERIOD - tick, name, value));
                }
            }
        }
        assert_eq!(
            heard,
            [(180, "swap_warning", 3), (120, "swap_warning", 2), (60, "swap_warning", 1), (0, "swap", 0)]
        );
        assert_eq!([0, 1, 2, 3].map(|seat| table.style(seat)), [second; 4]);
        assert_eq!(table.run_to(2 * PERIOD).style(1), first);
    }
}

#[test]
fn a_piece_that_clears_nothing_vanishes() {
    for style in Style::ALL {
        let mut table = Table::starting_in(style, 2);
        table.run_to(PERIOD + 60);
        let board = table.board(1, style);
        assert!(board.contains::<Benched>() && board.get::<Tally>().unwrap().pieces == 0);
        assert!(board.get::<PuyoField>().is_none_or(|field| field.is_empty()));
        assert!(board.get::<MinoField>().is_none_or(|field| field.stack().is_empty()));
        assert_eq!(board.get::<Phase>().unwrap().stage, Stage::Waiting);
    }
}

#[test]
fn a_piece_that_clears_plays_out_and_attacks_through_the_board_in_play() {
    assert_eq!(Table::starting_in(Style::Puyo, 2).run_to(PERIOD + 200).tray(1), 9);
    assert_eq!(Table::starting_in(Style::Mino, 2).run_to(PERIOD + 200).tray(1), 4);

    let mut table = Table::starting_in(Style::Puyo, 2);
    table.run_to(PERIOD).incoming(0, 7).run_to(PERIOD + 200);
    assert_eq!([table.tray(0), table.tray(1)], [0, 2]);
    assert_eq!(table.get::<Tray>(1).ready(), 2);
}

#[test]
fn the_tray_follows_the_player_and_what_does_not_divide_comes_back() {
    let mut table = Table::starting_in(Style::Puyo, 4);
    assert_eq!(table.incoming(3, 11).run_to(PERIOD).tray(3), 2);
    assert_eq!(table.incoming(3, 1).run_to(2 * PERIOD).tray(3), 15);
}

#[test]
fn a_chain_from_before_the_swap_is_ready_only_when_it_ends() {
    let mut table = Table::starting_in(Style::Puyo, 2);
    table.run_to(PERIOD - 2).hard_drop().run_to(PERIOD + 30).hard_drop().run_to(PERIOD + 45);
    let first = *table.get::<Tray>(1).iter().next().unwrap();
    assert!(first.amount == 1 && !first.is_ready());
    table.run_to(PERIOD + 200);
    assert_eq!(table.get::<Tray>(1).ready(), table.tray(1));
}

#[test]
fn clears_on_both_boards_make_a_combo_that_grows_to_four_lines_a_clear() {
    let mut table = Table::starting_in(Style::Puyo, 2);
    table.board(0, Style::Mino).insert(MinoField(mino::Field::from_rows(&["###....###"; 12]).unwrap()));
    table.run_to(PERIOD + 200 - 60);
    let mut seen = Vec::new();
    for _ in 0..9 {
        let (before, tick) = (table.tray(1), table.0.resource::<Clock>().elapsed);
        table.hard_drop();
        seen.push((table.get::<SwapCombo>(0).count, table.tray(1) - before - 1));
        table.run_to(tick + 60);
    }
    assert_eq!(seen, [(1, 0), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3), (7, 4), (8, 4), (9, 4)]);
    assert_eq!(table.run_to(PERIOD + 900).get::<SwapCombo>(0).count, 0);
}

#[test]
fn a_combo_needs_both_boards_within_the_time() {
    for (wait, count) in [(120, 1), (121, 0)] {
        let mut table = Table::starting_in(Style::Mino, 2);
        assert_eq!(table.run_to(PERIOD + wait - 1).hard_drop().get::<SwapCombo>(0).count, count);
    }
}

#[test]
fn a_benched_board_loses_only_when_it_comes_back_and_a_seat_that_is_out_stays_out() {
    let mut table = Table::starting_in(Style::Mino, 3);
    table.board(2, Style::Puyo).insert(PuyoField(puyo::Field::from_rows(&["..#..."; 12]).unwrap()));
    let place = |table: &Table| table.0.resource::<Round>().place(2, table.0.resource());
    assert_eq!(place(table.run_to(PERIOD)), None);
    assert_eq!(place(table.run_to(PERIOD + 30)), Some(3));
    table.run_to(2 * PERIOD + 30);
    assert_eq!(
        (table.style(2), table.get::<Phase>(2).stage, table.style(1)),
        (Style::Puyo, Stage::Out, Style::Mino)
    );
}

#[test]
fn each_style_keeps_its_own_handling() {
    let mut seat = SeatSetup::new(Style::Mino);
    seat.second_style = Some(Style::Puyo);
    seat.set_handling(|style| {
        let mut handling = Handling::default();
        handling.shift_repeat = Some(style as u8);
        handling
    });
    let mut table = Table::seated(vec![seat; 2], 1);
    for style in Style::ALL {
        assert_eq!(table.board(1, style).get::<Board>().unwrap().handling.shift_repeat, Some(style as u8));
    }
}

#[test]
fn cpus_play_both_boards_and_the_game_survives_rollback() {
    let mut rig = TestRig::new(SwapPlugin).with_mode("swap").with_rule("swap.seconds=10");
    rig.request.tick_limit = Some(40 * 60);
    rig.play(&["puyo:cpu3", "mino:cpu4", "mino:cpu2"]).unwrap();
    for seat in 0..3 {
        assert!(AllBoards::of_seat::<Tally>(rig.app.world(), seat).all(|tally| tally.pieces >= 3));
    }
    rig.check_rollback().unwrap();
}

#[test]
fn from_level_four_a_cpu_leaves_a_clear_for_the_swap_to_drop() {
    #[derive(Resource, Default)]
    struct Dropped(usize);
    let count = |mut dropped: ResMut<Dropped>, benched: Query<&TickEvents, With<Benched>>| {
        let events = benched.iter().flat_map(|events| events.iter());
        dropped.0 += events.filter(|event| matches!(event, BoardEvent::Locked { .. })).count();
    };
    let [third, fourth] = ["puyo:cpu3", "puyo:cpu4"].map(|seat| {
        let counter = move |app: &mut App| _ = app.init_resource::<Dropped>().add_systems(AfterTick, count);
        let mut rig = TestRig::new((SwapPlugin, counter)).with_mode("swap").with_rule("swap.seconds=5");
        rig.request.tick_limit = Some(60 * 60);
        rig.play(&[seat; 4]).unwrap();
        rig.app.world().resource::<Dropped>().0
    });
    assert!(2 * fourth > 3 * third, "{fourth} against {third}");
}
