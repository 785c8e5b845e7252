use serde_json::json;

use crate::{check, mini_single, run, two_tetrises};

#[test]
fn a_hundred_points_make_one_jammer_and_keep_thirty() {
    check(
        "classic",
        json!({ "style": "puyo", "field": [".BBBBB"], "inputs": "settle" }),
        json!({ "score": 100, "sent": 1, "rest": 30 }),
    );
}

#[test]
fn a_link_adds_its_colour_and_group_bonuses() {
    // 10 x 11 x (0 + 3 + 2 + 3); the jammer goes along and scores nothing.
    let scenario = json!({ "style": "puyo", "field": ["Y#....", "GGGGGG", "RRRRRB"], "inputs": "settle" });
    check("classic", scenario, json!({ "score": 880, "field": ["Y....B"], "sent": 12, "rest": 40 }));
}

#[test]
fn the_hidden_row_neither_connects_nor_pops() {
    let field = [&["R....."; 4][..], &["#....."; 9]].concat();
    check(
        "classic",
        json!({ "style": "puyo", "field": field, "inputs": "settle" }),
        json!({ "score": 0, "field": field }),
    );
}

#[test]
fn an_all_clear_joins_the_next_chain_and_offsets() {
    let scenario = json!({ "style": "puyo", "field": ["..YYYY"], "queue": ["BB", "BB"], "inputs": "settle drop drop", "opponent": "mino" });
    // 31 jammers reach the store; 25 of them send four lines.
    check(
        "classic",
        scenario,
        json!({ "locks/0/all_clear": true, "locks/2/chain": [{ "points": 40, "sent": 4 }] }),
    );
}

#[test]
fn back_to_back_multiplies_the_ren_points_too() {
    let second = json!({ "lines": 4, "spin": "none", "ren": 1, "back_to_back": true, "perfect": false, "points": 1275, "attack": 5 });
    check("classic", two_tetrises(), json!({ "locks/1": second, "sent": 9 }));
}

#[test]
fn a_mini_outscores_a_full_t_spin() {
    check(
        "classic",
        mini_single(),
        json!({ "locks/0/spin": "mini", "locks/0/points": 900, "locks/0/attack": 0 }),
    );
}

#[test]
fn a_hard_drop_of_eighteen_rows_scores_38() {
    check(
        "classic",
        json!({ "style": "mino", "queue": ["J"], "inputs": "down drop" }),
        json!({ "score": 2 + 38 }),
    );
}

#[test]
fn the_gauge_empties_at_the_rate_in_force() {
    let mut scenario = two_tetrises();
    scenario["queue"] = json!(["I", "I", "O"]);
    scenario["inputs"] = json!(format!("{} drop", scenario["inputs"].as_str().unwrap()));
    (scenario["opponent"], scenario["seconds"]) = (json!("puyo"), json!(128));
    // Nine lines are 24 jammers, at half the rate.
    check("classic", scenario, json!({ "rate": 35, "sent": 48, "rest": 0 }));
}

#[test]
fn a_rule_lets_a_clear_hold_attacks_back() {
    let scenario =
        json!({ "style": "puyo", "field": ["GGGG.R"], "inputs": "settle", "incoming": 6 }).to_string();
    assert_eq!(run("classic", &[], &scenario).unwrap()["incoming"], 0);
    assert_eq!(run("classic", &["jammer.clear_holds_back=true"], &scenario).unwrap()["incoming"], 6);
}

#[test]
fn down_is_one_row_however_fast_soft_drop_is() {
    let scenario = json!({ "style": "puyo", "queue": ["RG"], "inputs": "down down" }).to_string();
    assert_eq!(
        run("classic", &["puyo.soft_drop_ticks=0", "puyo.fall_ticks=1"], &scenario).unwrap()["score"],
        2
    );
}

#[test]
fn a_scenario_may_start_in_the_middle_of_a_streak() {
    let mut scenario = two_tetrises();
    (scenario["clears_in_a_row"], scenario["back_to_back_ready"]) = (json!(3), json!(true));
    check("classic", scenario, json!({ "locks/0/ren": 3, "locks/0/back_to_back": true }));

    let mut scenario = two_tetrises();
    scenario["clears_in_a_row"] = json!(u32::MAX);
    check("classic", scenario, json!({ "locks/1/ren": u32::MAX }));

    let scenario =
        json!({ "style": "puyo", "field": ["RRRR.G"], "inputs": "settle", "all_clear_ready": true });
    check("classic", scenario, json!({ "sent": 30 }));
}

#[test]
fn scenarios_leave_nothing_behind() {
    let mut app = chainfall_gameplay::headless_app(|_| {});
    let scenario = r#"{"style": "puyo", "field": ["RRRRR."], "inputs": "settle"}"#.parse().unwrap();
    let mut kept_after = |runs| {
        for _ in 0..runs {
            chainfall_sim::run(app.world_mut(), &Default::default(), &scenario).unwrap();
        }
        let notes: usize = app.world().removed_components().iter().map(|(_, notes)| notes.len()).sum();
        (notes, app.world().entities().count_spawned())
    };
    assert_eq!(kept_after(5), kept_after(50));
}
