//! Scenarios with results worked out from the rules.

mod classic;
mod refusals;
mod tournament;

use chainfall_core::MatchRequest;
use chainfall_formats::{Scenario, ScenarioError};
use serde_json::Value;

fn run(rule_set: &str, assignments: &[&str], line: &str) -> Result<Value, ScenarioError> {
    let mut request = MatchRequest::default();
    request.rule_set = Some(rule_set.into());
    request.assignments = assignments.iter().map(ToString::to_string).collect();
    let report = chainfall_sim::run(
        chainfall_gameplay::headless_app(|_| {}).world_mut(),
        &request,
        &line.parse::<Scenario>()?,
    )?;
    Ok(serde_json::to_value(report).unwrap())
}

/// Asserts each value of `expected`, whose keys are JSON pointers into the result.
#[track_caller]
fn check(rule_set: &str, scenario: Value, expected: Value) {
    let report = run(rule_set, &[], &scenario.to_string()).unwrap();
    for (pointer, value) in expected.as_object().unwrap() {
        assert_eq!(report.pointer(&format!("/{pointer}")), Some(value), "{pointer} of {report}");
    }
}

/// Two four-line clears running.
fn two_tetrises() -> Value {
    let field = [&["..#......."][..], &[".#########"; 8]].concat();
    let inputs = "ccw left left left left drop ".repeat(2);
    serde_json::json!({ "style": "mino", "field": field, "queue": ["I", "I"], "inputs": inputs })
}

/// A T turned against the left wall, clearing one line.
fn mini_single() -> Value {
    serde_json::json!({ "style": "mino", "field": [".#########"], "queue": ["T"], "inputs": "left left left floor cw drop" })
}
