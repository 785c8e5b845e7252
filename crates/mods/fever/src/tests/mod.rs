mod drop_sets;
mod party;
mod properties;
mod rush;

use chainfall_app::prelude::{
    bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings},
    rules::{
        Button, Buttons, Queue,
        puyo::{Cell, Colour, Field, Pair},
    },
    *,
};

use crate::{FeverPlugin, generator::ReadyChain, state::Fever};

/// Three links of 40, 320 and 640 points, and a jammer that keeps it from being an all clear.
const THREE_LINKS: &str = r#"["G.....", "RB....", "RGB...", "RGB..#", "RGB..#"]"#;

const PROFILES: [&str; 4] = ["steady", "spark", "tower", "blaze"];

fn rig() -> TestRig {
    TestRig::new(FeverPlugin).with_mod("fever")
}

fn fire_three_links(rig: &mut TestRig, incoming: u32) -> Report {
    rig.scenario(&format!(
        r#"{{"style": "puyo", "field": {THREE_LINKS}, "incoming": {incoming}, "inputs": "settle"}}"#
    ))
    .unwrap()
}

fn fever(rig: &TestRig, seat: usize) -> &Fever {
    rig.board(seat).unwrap()
}

/// Starts the rig's round, with no countdown.
fn start(rig: &mut TestRig, seats: Vec<SeatSetup>) {
    rig.request.seats = seats;
    rig.request.assignments.insert(0, "round.countdown_ticks=0".into());
    let world = rig.app.world_mut();
    start_round(world, world.resource::<Catalog>().prepare(&rig.request).unwrap());
}

fn seat_of(profile: &str) -> SeatSetup {
    let mut seat = SeatSetup::new(Style::Puyo);
    seat.options.insert("profile".into(), profile.into());
    seat
}

fn puyo_seats(count: usize) -> Vec<SeatSetup> {
    vec![SeatSetup::new(Style::Puyo); count]
}

/// Replaces a board's field with rows that go off by themselves.
fn set_off(rig: &mut TestRig, seat: usize, rows: &[&str]) {
    let world = rig.app.world_mut();
    Boards::component_mut::<PuyoField>(world, seat).unwrap().0 = Field::from_rows(rows).unwrap();
    Boards::component_mut::<PuyoPair>(world, seat).unwrap().0 = None;
    *Boards::component_mut(world, seat).unwrap() = Phase::new(Stage::Loose, 0);
}

fn three_links() -> Vec<&'static str> {
    THREE_LINKS.split('"').skip(1).step_by(2).collect()
}

fn run_until(rig: &mut TestRig, done: impl Fn(&TestRig) -> bool) {
    for _ in 0..10_000 {
        step(rig.app.world_mut(), &[]);
        if done(rig) {
            return;
        }
    }
    panic!("it never happened");
}

fn wait_for_pair(rig: &mut TestRig) {
    run_until(rig, |rig| rig.board::<Phase>(0).unwrap().stage == Stage::Moving);
}

/// A board that has just entered Fever with 100 jammers coming, and has a pair in play.
fn in_fever(rig: TestRig) -> TestRig {
    let mut rig = rig.with_rule("fever.gauge=3");
    fire_three_links(&mut rig, 109);
    let world = rig.app.world_mut();
    Boards::component_mut::<PuyoQueue>(world, 0).unwrap().0 =
        Queue::fixed([Pair { pivot: Colour::Red, child: Colour::Red }; 99]);
    wait_for_pair(&mut rig);
    rig
}

fn dealt(rig: &TestRig) -> ReadyChain {
    fever(rig, 0).running.as_ref().unwrap().chain.unwrap()
}

/// Plays the piece in play where the hint shows it.
fn follow_hint(rig: &mut TestRig) {
    let to = dealt(rig).position;
    let at = |rig: &TestRig| rig.board::<PuyoPair>(0).unwrap().unwrap().position;
    while at(rig).direction != to.direction {
        tap(rig, Button::Clockwise);
    }
    let x = at(rig).x;
    (0..x.abs_diff(to.x)).for_each(|_| tap(rig, if to.x < x { Button::Left } else { Button::Right }));
    tap(rig, Button::HardDrop);
}

fn tap(rig: &mut TestRig, button: Button) {
    step(rig.app.world_mut(), &[button.into()]);
    step(rig.app.world_mut(), &[Buttons::NONE]);
}

fn drop_in_column(rig: &mut TestRig, column: usize) {
    let shift = if column < 2 { Button::Left } else { Button::Right };
    for button in std::iter::repeat_n(shift, column.abs_diff(2)).chain([Button::HardDrop]) {
        tap(rig, button);
    }
    wait_for_pair(rig);
}

#[test]
fn each_offsetting_link_fills_the_gauge_and_holds_jammers_back() {
    let mut rig = rig();
    let report = fire_three_links(&mut rig, 20);
    // The first link's 40 points make no jammer at rate 120, but still offset one.
    assert_eq!((report.rate, report.incoming, report.field.len()), (120, 20 - 1 - 3 - 5, 2));
    assert_eq!((fever(&rig, 0).gauge, fever(&rig, 0).seconds, fever(&rig, 1).seconds), (3, 15, 18));

    assert_eq!(fire_three_links(&mut rig, 0).sent, 8);
    assert_eq!(fever(&rig, 0).gauge, 0);
}

#[test]
fn the_opponent_cannot_lengthen_a_fever_beyond_the_limit() {
    let mut rig = rig().with_rule("fever.seconds=29");
    fire_three_links(&mut rig, 20);
    assert_eq!(fever(&rig, 1).seconds, 30);
}

#[test]
fn a_full_gauge_sets_the_field_and_tray_aside_and_gives_them_back() {
    let mut rig = in_fever(rig());
    let state = |rig: &TestRig| {
        let (rate, chain) = (rig.board::<JammerRate>(0).unwrap(), rig.board::<PuyoChain>(0).unwrap());
        (rig.board::<Tray>(0).unwrap().total(), rate.initial, chain.hurried, fever(rig, 0).gauge)
    };
    assert_eq!((state(&rig), dealt(&rig).links), ((0, 180, true, 3), 5));
    assert_eq!(rig.board::<PuyoField>(0).unwrap().0, dealt(&rig).field);

    run_until(&mut rig, |rig| fever(rig, 0).running.as_ref().unwrap().ticks_left == 0);
    Boards::component_mut::<PuyoField>(rig.app.world_mut(), 0).unwrap().0 = Field::default();
    Edit::Incoming { seat: 0, amount: 37 }.apply(rig.app.world_mut());
    drop_in_column(&mut rig, 2);
    // Thirty of the new jammers fell on the Fever field, and went with it.
    assert_eq!(state(&rig), (107, 120, false, 0));
    assert_eq!(rig.board::<PuyoField>(0).unwrap().to_rows(), [".....#", ".....#"]);
}

#[test]
fn a_success_lengthens_the_next_chain_and_offsets_what_was_set_aside() {
    let mut rig = in_fever(rig());
    let (column, before) = (dealt(&rig).column, rig.board::<AttackLedger>(0).unwrap().made);
    drop_in_column(&mut rig, column);
    let made = rig.board::<AttackLedger>(0).unwrap().made - before;
    let set_aside = fever(&rig, 0).running.as_ref().unwrap().aside.tray.total();
    assert!(made >= 4840 / 180);
    assert_eq!((dealt(&rig).links, set_aside, rig.board::<Tray>(1).unwrap().total()), (6, 100 - made, 0));
}

#[test]
fn a_failure_shortens_it_but_not_below_three() {
    let mut rig = in_fever(rig());
    for expected in [4, 3, 3] {
        let mut one_link = Field::default();
        (0..2).for_each(|x| one_link.set(x, 0, Cell::Colour(Colour::Red)));
        Boards::component_mut::<PuyoField>(rig.app.world_mut(), 0).unwrap().0 = one_link;
        drop_in_column(&mut rig, 2);
        assert_eq!(dealt(&rig).links, expected);
        assert!(!rig.board::<AllClearBonus>(0).unwrap().0, "emptying a Fever field earns nothing");
    }
}

#[test]
fn profiles_differ_in_both_rates_and_in_chain_power() {
    let figures = PROFILES.map(|name| {
        let mut rig = rig().with_rule("fever.gauge=1");
        start(&mut rig, vec![seat_of(name), seat_of("steady")]);
        set_off(&mut rig, 0, &three_links());
        Edit::Incoming { seat: 0, amount: 1 }.apply(rig.app.world_mut());

        let rate = |rig: &TestRig| rig.board::<JammerRate>(0).unwrap().initial;
        let initial = rate(&rig);
        run_until(&mut rig, |rig| fever(rig, 0).running.is_some());
        (initial, rate(&rig), rig.board::<Score>(0).unwrap().0)
    });
    assert_eq!(figures, [(120, 180, 1000), (108, 198, 1560), (132, 192, 760), (150, 138, 880)]);
}

#[test]
fn cpus_play_it_and_it_survives_rollback() {
    let mut rig = TestRig::new(FeverPlugin).with_mode("fever");
    let mut longest = 0;
    for seed in 1..=3 {
        rig.request.seed = Some(seed);
        rig.play(&["puyo:cpu3", "puyo:cpu4"]).unwrap();
        longest = longest.max(fever(&rig, 0).links).max(fever(&rig, 1).links);
        rig.check_rollback().unwrap();
    }
    assert!(longest >= 7, "the chains grew only to {longest}");
}

#[test]
fn a_long_search_takes_none_of_the_fevers_time_and_no_pair_comes_before_its_chain() {
    let mut rig = rig().with_rule("fever.first_links=15").with_rule("puyo.colours=3");
    rig = rig.with_rule("puyo.spawn_ticks=0").with_rule("fever.gauge=1");
    start(&mut rig, puyo_seats(2));
    set_off(&mut rig, 0, &["RRRR.#"]);
    Edit::Incoming { seat: 0, amount: 1 }.apply(rig.app.world_mut());
    run_until(&mut rig, |rig| fever(rig, 0).running.is_some());

    let mut waited = 0;
    while fever(&rig, 0).running.as_ref().unwrap().chain.is_none() {
        assert_eq!(rig.board::<Phase>(0).unwrap().stage, Stage::Waiting);
        step(rig.app.world_mut(), &[]);
        waited += 1;
    }
    assert!((1..30).contains(&waited), "{waited}");
    assert_eq!(fever(&rig, 0).running.as_ref().unwrap().ticks_left, 15 * 60);
    assert!(dealt(&rig).links >= 13);
}

#[test]
fn searches_that_take_many_ticks_survive_rollback() {
    for hard in ["puyo.colours=3", "puyo.pop_size=2"] {
        let mut rig = rig().with_rule("fever.gauge=1").with_rule("fever.first_links=15").with_rule(hard);
        rig.request.tick_limit = Some(3600);
        rig.play(&["puyo:cpu3", "puyo:cpu3"]).unwrap();
        assert!(fever(&rig, 0).chains_dealt > 0, "{hard}");
        rig.check_rollback().unwrap();
    }
}

#[test]
fn it_refuses_a_mino_seat_and_leaves_no_trace_when_off() {
    assert!(rig().play(&["puyo:cpu1", "mino:cpu1"]).unwrap_err().to_string().contains("mino"));
    let [with, without] = [TestRig::new(FeverPlugin), TestRig::new(())].map(|mut rig| {
        fire_three_links(&mut rig, 20);
        state_hash(rig.app.world())
    });
    assert_eq!(with, without);
}

#[test]
fn its_systems_have_one_order() {
    let mut rig = rig();
    rig.app.edit_schedule(FixedUpdate, |schedule| {
        schedule
            .set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
    });
    let built =
        rig.app.world_mut().schedule_scope(FixedUpdate, |world, schedule| schedule.initialize(world).is_ok());
    assert!(built);
}
