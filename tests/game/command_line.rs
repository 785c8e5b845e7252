#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use serde_json::{Value, json};

use crate::support::Sandbox;

const FIVE_REDS: &str = r#"{"name": "ぷよ", "style": "puyo", "field": ["RRRRR."], "inputs": "settle"}"#;

#[test]
fn sim_answers_each_line_in_order_and_goes_on_after_a_bad_one() {
    let input = format!("{FIVE_REDS}\n\nnonsense\n{}\n{FIVE_REDS}", "x".repeat(2 << 20));
    let ran = Sandbox::new().run_with_input("sim -", input.as_bytes());
    ran.failed_with(1, "standard input, line 3");
    let result = json!({
        "name": "ぷよ", "field": [], "score": 100, "rate": 70, "rest": 30, "sent": 1, "incoming": 0, "topped_out": false,
        "locks": [{ "chain": [{ "points": 100, "sent": 1 }], "all_clear": true }],
    });
    let errors =
        ["line 3: not valid JSON at column 2: expected ident", "line 4: it is over the limit of 1 MiB"]
            .map(|error| json!({ "error": error }));
    assert_eq!(ran.lines(), [&[result.clone()][..], &errors, &[result]].concat());
}

#[test]
fn printed_rules_are_accepted_as_windows_would_save_them() {
    let sandbox = Sandbox::new();
    let printed = sandbox.run("--set jammer.rate=25 rules --rules tournament --set puyo.colours=5").stdout;
    assert!(["rate = 25", "step_seconds = 16", "colours = 5"].iter().all(|line| printed.contains(line)));

    let saved = format!("\u{FEFF}{}", printed.replace('\n', "\r\n"));
    for bytes in [saved.encode_utf16().flat_map(u16::to_le_bytes).collect(), saved.into_bytes()] {
        std::fs::write(sandbox.path("house.toml"), bytes).unwrap();
        assert_eq!(sandbox.run("rules --rules house.toml").stdout, printed);
    }
    assert_eq!(
        sandbox.run_with_input("sim - --rules house.toml", FIVE_REDS.as_bytes()).lines()[0]["sent"],
        4
    );
}

#[test]
fn bad_input_exits_with_1_and_wrong_usage_with_2() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("bad.toml"), "[jammer]\nrate = 'fast'").unwrap();
    std::fs::write(sandbox.path("big.toml"), "#".repeat(2 << 20)).unwrap();
    let cases = [
        ("rules --rules bad.toml", 1, "bad.toml, line 2: `jammer.rate` must be a whole number"),
        ("play --p1 puyo --rules big.toml", 1, "big.toml: it is over the limit of 1 MiB"),
        ("--rules arcade", 1, "the built-in rule sets are classic, tournament"),
        ("sim - --set jammer.rat=1", 1, "unknown key `jammer.rat`"),
        ("sim missing.jsonl", 1, "missing.jsonl: it cannot be read"),
        ("match --p1 mino:tbp=./champion", 1, "the bot `./champion` cannot be started"),
        ("play --p1 mino --p2 mino:tbp=champion", 1, "the bot `champion` cannot be started"),
        ("join 127.0.0.1 --headless --p1 mino:tbp=./champion", 1, "the bot `./champion` cannot be started"),
        ("match --p1 puyo:cpu1 --mod weather", 1, "the mod `weather` is missing"),
        ("match --p1 puyo:cpu1 --mode sprint", 1, "`sprint` cannot be played in puyo style"),
        ("match --p1 puyo:cpu1 --p1-rate 0", 1, "seat 1: `jammer.rate` must be"),
        ("match --p1 puyo:cpu6", 2, "`puyo:cpu6` is not a seat"),
        ("match --p1 puyo:tbp=bot", 2, "is not a seat"),
        ("match --p1 mino", 2, "needs a CPU"),
        ("match --p1 mino:cpu1 --pps NaN", 2, "from 0.01 to 60"),
    ];
    for (arguments, status, message) in cases {
        sandbox.run(arguments).failed_with(status, message);
    }
}

fn games(arguments: &str) -> Vec<Value> {
    let mut lines = Sandbox::new().run(&format!("match {arguments}")).lines();
    for player in lines.iter_mut().flat_map(|line| line["players"].as_array_mut().unwrap()) {
        assert!(player["think_ms"].take().is_u64());
    }
    lines
}

#[test]
fn a_game_depends_only_on_its_seed() {
    let three = games("--p1 puyo:cpu2 --p2 mino:cpu2 --seed 7 --games 3");
    assert_eq!(three.iter().map(|line| &line["seed"]).collect::<Vec<_>>(), [7, 8, 9]);
    assert_eq!(games("--p1 puyo:cpu2 --p2 mino:cpu2 --seed 9"), three[2..]);
}

#[test]
fn swapping_cpus_mirrors_the_result() {
    let (one, other) =
        (games("--p1 puyo:cpu1 --p2 mino:cpu3").remove(0), games("--p1 mino:cpu3 --p2 puyo:cpu1").remove(0));
    assert_eq!((&one["winner"], &other["winner"]), (&2.into(), &1.into()));
    assert_eq!([&one["players"][0], &one["players"][1]], [&other["players"][1], &other["players"][0]]);
}

#[test]
fn limits_end_a_game_with_no_winner() {
    let solo = games("--p1 mino:cpu2 --pieces 30").remove(0);
    assert_eq!((&solo["winner"], &solo["players"][0]["pieces"]), (&Value::Null, &30.into()));

    let draw = games("--p1 mino:cpu2 --p2 puyo:cpu2 --max-seconds 10 --pps 0.5").remove(0);
    assert_eq!((&draw["winner"], &draw["ticks"]), (&Value::Null, &600.into()));
    assert_eq!([&draw["players"][0]["pieces"], &draw["players"][1]["pieces"]], [5, 5]);
}

#[test]
fn sim_says_once_that_an_array_is_not_lines() {
    let ran = Sandbox::new().run_with_input("sim -", format!("[\n{FIVE_REDS},\n{FIVE_REDS}\n]\n").as_bytes());
    ran.failed_with(1, "this is a JSON array; write one scenario a line");
    assert_eq!(ran.lines().len(), 1);
}
