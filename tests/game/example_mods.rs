//! Runs each example mod with no window and checks its effect.
#![expect(dead_code, reason = "each example brings its `main`")]

#[path = "../../examples/dig_race.rs"]
mod dig_race;
#[path = "../../examples/dojo/main.rs"]
mod dojo;
#[path = "../../examples/double_score.rs"]
mod double_score;
#[path = "../../examples/instant_jammers.rs"]
pub(crate) mod instant_jammers;

use chainfall::prelude::*;

const TWO_LINKS: &str = r#""style": "puyo", "field": ["G.....", "RG....", "RG....", "RG...#", "R#...#"]"#;
const DOUBLE: &str =
    r#""style": "mino", "field": ["L.........", "LLLL..LLLL", "LLLL..LLLL"], "queue": ["O"]"#;

fn run(rig: &mut TestRig, position: &str, rest: &str) -> Report {
    rig.scenario(&format!("{{{position}, {rest}}}")).unwrap()
}

#[test]
fn double_score_doubles_links_and_clears_and_the_jammers_follow() {
    let [plain, modded] = [TestRig::new(()), TestRig::new(double_score::DoubleScore)].map(|mut rig| {
        let chain = run(&mut rig, TWO_LINKS, r#""inputs": "settle""#);
        (chain.score, chain.sent, run(&mut rig, DOUBLE, r#""inputs": "drop""#).score)
    });
    // The 40 points of the hard drop stay as they are.
    assert_eq!((plain, modded), ((360, 5, 300 + 40), (720, 10, 600 + 40)));
}

#[test]
fn instant_jammers_replaces_the_jammer_plugin() {
    let mut rig = TestRig::new(instant_jammers::InstantJammers);
    let chain = run(&mut rig, TWO_LINKS, r#""inputs": "settle", "incoming": 36"#);
    // The built-in plugin would offset five, send none and drop thirty.
    let jammers = chain.field.concat().matches('#').count();
    assert_eq!((chain.sent, chain.incoming, jammers, chain.rest), (12, 0, 2 + 36, 0));
    let clear = run(&mut rig, DOUBLE, r#""inputs": "drop", "incoming": 3"#);
    assert_eq!((clear.sent, clear.field.len()), (2, 1 + 3));

    let game = rig.play(&["puyo:cpu2", "mino:cpu2"]).unwrap();
    assert_eq!(game.ending, Some(Ending::Knockout));
    rig.check_rollback().unwrap();
}

#[test]
fn dig_race_shows_its_progress_and_ends_at_the_floor() {
    let mut rig = TestRig::new(dig_race::DigRace).with_mode("dig-race");
    let dug = |rig: &TestRig| rig.board::<Readouts>(0).unwrap()[0].value;
    rig.request.tick_limit = Some(1);
    rig.play(&["mino:cpu4"]).unwrap();
    assert_eq!(
        (dug(&rig), rig.board::<MinoField>(0).unwrap().to_rows().len()),
        (ReadoutValue::Meter(0, 10), 10)
    );

    rig.request.tick_limit = None;
    assert_eq!(rig.play(&["mino:cpu4"]).unwrap().ending, Some(Ending::Goal));
    assert_eq!(dug(&rig), ReadoutValue::Meter(10, 10));
}

/// Keeps a count where no snapshot sees it.
fn forgetful_mod(app: &mut App) {
    let count_ticks = |mut ticks: Local<u32>, scores: Query<&mut Score>| {
        *ticks += 1;
        scores.into_iter().for_each(|mut score| score.0 = *ticks);
    };
    app.add_systems(FixedUpdate, count_ticks.in_set(TickSystems::Mode));
}

#[test]
fn the_rig_catches_state_that_does_not_roll_back() {
    let mut rig = TestRig::new(forgetful_mod);
    rig.request.tick_limit = Some(60);
    rig.play(&["puyo:cpu1"]).unwrap();
    assert!(rig.check_rollback().unwrap_err().to_string().contains("after a rollback"));
}

#[test]
fn the_dojos_cpu_is_seated_by_name_and_its_gong_is_struck() {
    let mut rig = TestRig::new(dojo::Dojo).with_mod("dojo").with_rule("puyo.colours=3");
    rig.app.init_resource::<Strikes>().add_systems(FixedUpdate, count_strikes.after(TickSystems::Mode));
    rig.request.piece_limit = Some(60);
    let game = rig.play(&["puyo:cpu=sensei"]).unwrap();
    assert_eq!((game.players[0].pieces, game.players[0].best_chain >= 2), (60, true));
    assert!(rig.app.world().resource::<Strikes>().0 > 0);
    rig.check_rollback().unwrap();

    let refusals =
        [["mino:cpu=sensei"], ["puyo:cpu=sansei"]].map(|seats| rig.play(&seats).unwrap_err().to_string());
    assert_eq!(
        refusals.each_ref().map(|refusal| refusal.split(", cpu=pip").next().unwrap()),
        [
            "seat 1: there is no mino CPU named `sensei`; this build has cpu1 to cpu5",
            "seat 1: there is no puyo CPU named `sansei`; this build has cpu1 to cpu5, cpu=sensei",
        ]
    );
}

#[derive(Resource, Default)]
struct Strikes(usize);

fn count_strikes(mut strikes: ResMut<Strikes>, events: Single<&TickEvents>) {
    strikes.0 +=
        events.iter().filter(|event| matches!(event, BoardEvent::Custom { name: "dojo-gong", .. })).count();
}

#[derive(Resource, Clone, Default, serde::Serialize)]
struct Flattened {
    #[serde(flatten)]
    counts: std::collections::BTreeMap<String, u32>,
}

#[test]
fn state_that_cannot_be_serialised_is_an_error_that_names_its_type() {
    let mut rig = TestRig::new(|app: &mut App| _ = app.snapshot_resource::<Flattened>("test.flat"));
    rig.request.tick_limit = Some(1);
    let error = rig.play(&["puyo:cpu1"]).unwrap_err().to_string();
    assert!(error.contains("`test.flat`, of type `game::example_mods::Flattened`"), "{error}");

    let world = rig.app.world_mut();
    let before = state_hash(world);
    world.resource_mut::<Flattened>().counts.insert("ticks".into(), 1);
    assert_ne!(state_hash(world), before, "it must not escape desync detection");
}
