use serde_json::json;

use crate::{check, mini_single, two_tetrises};

#[test]
fn margin_steps_last_sixteen_seconds() {
    for (seconds, rate) in [(95, 70), (111, 52), (112, 35), (128, 26)] {
        check("tournament", json!({ "style": "puyo", "seconds": seconds }), json!({ "rate": rate }));
    }
}

#[test]
fn soft_drop_points_join_the_next_link_and_hard_drop_scores_nothing() {
    let scenario = |inputs| json!({ "style": "puyo", "field": ["RR...."], "queue": ["RR"], "inputs": inputs, "rest": 20 });
    check(
        "tournament",
        scenario("floor drop"),
        json!({ "score": 51, "sent": 1, "rest": 1, "locks/0/chain/0/points": 40 }),
    );
    check("tournament", scenario("drop"), json!({ "score": 40, "sent": 0, "rest": 60 }));
    check("classic", scenario("floor drop"), json!({ "score": 51, "sent": 0, "rest": 60 }));
}

#[test]
fn a_mini_has_its_own_base_and_no_extra() {
    check("tournament", mini_single(), json!({ "locks/0/spin": "mini", "locks/0/points": 200 }));
}

#[test]
fn back_to_back_multiplies_only_the_base() {
    check("tournament", two_tetrises(), json!({ "locks/1/points": 1250 }));
}

#[test]
fn ren_points_have_no_cap() {
    let scenario = json!({ "style": "mino", "field": vec!["###....###"; 24], "queue": vec!["I"; 23], "inputs": "drop ".repeat(23) });
    check("tournament", scenario.clone(), json!({ "locks/22/points": 100 + 22 * 50 }));
    check("classic", scenario, json!({ "locks/22/points": 100 + 1000 }));
}

#[test]
fn drops_and_perfect_clears_score_by_their_own_tables() {
    let scenario = json!({ "style": "mino", "field": vec!["####..####"; 2], "queue": ["O"], "inputs": "down down drop" });
    check("tournament", scenario, json!({ "locks/0/points": 300 + 1200, "score": 2 + 17 * 2 + 1500 }));
}
