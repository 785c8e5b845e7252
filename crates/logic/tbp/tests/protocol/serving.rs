use chainfall_bot::Level;
use chainfall_rules::Rules;
use serde_json::{Value, json};

/// What the CPU answers to these lines after its `info`, and what it complains of.
fn converse(lines: &[String]) -> (Vec<Value>, Vec<String>) {
    converse_under(&Rules::classic(), lines)
}

fn converse_under(rules: &Rules, lines: &[String]) -> (Vec<Value>, Vec<String>) {
    let (mut output, mut complaints) = (Vec::new(), Vec::new());
    let complain = |complaint| complaints.push(complaint);
    chainfall_tbp::serve(lines.join("\r\n").as_bytes(), &mut output, rules, Level::MAX, complain).unwrap();
    let mut answers = serde_json::Deserializer::from_slice(&output).into_iter::<Value>().map(Result::unwrap);
    assert_eq!(answers.next().unwrap()["name"], "Chainfall");
    (answers.collect(), complaints)
}

fn say(kind: &str) -> String {
    json!({"type": kind, "novelty": 1}).to_string()
}

/// Rows from the floor up.
fn start(rows: &[&str], queue: &[&str]) -> String {
    let row = |y: usize| {
        rows.get(y).unwrap_or(&"..........").chars().map(|cell| (cell == '#').then_some("G")).collect()
    };
    let board: Vec<Vec<_>> = (0..40).map(row).collect();
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board})
        .to_string()
}

fn place(piece: &str, orientation: &str, x: i64, y: i64, spin: &str) -> Value {
    json!({"location": {"type": piece, "orientation": orientation, "x": x, "y": y}, "spin": spin})
}

fn play(r#move: Value) -> String {
    json!({"type": "play", "move": r#move}).to_string()
}

#[test]
fn it_follows_a_game_and_finds_the_spin() {
    let (answers, complaints) = converse(&[
        format!("\u{FEFF}{}", say("rules")),
        say("a_later_extension"),
        start(&["####.#####", "###...####"], &["S", "I"]),
        play(place("I", "south", 2, 2, "none")),
        json!({"type": "new_piece", "piece": "T"}).to_string(),
        say("suggest"),
        say("stop"),
        say("suggest"),
        say("quit"),
        say("suggest"),
    ]);
    assert_eq!(complaints, [""; 0]);
    assert_eq!(answers.len(), 3);
    assert_eq!(answers[0], json!({"type": "ready"}));
    assert_eq!(answers[1]["moves"][0], place("T", "south", 4, 1, "full"));
    assert_eq!(answers[2]["moves"], json!([]));
}

#[test]
fn a_bad_line_is_named_and_the_next_game_still_plays() {
    let (answers, complaints) = converse(&[
        "hello".into(),
        start(&["###"], &["T"]),
        "x".repeat(2 << 20),
        start(&[], &["T"]),
        play(place("T", "north", i64::MAX, 0, "none")),
        start(&[], &["T"]),
        play(place("O", "north", 4, 0, "none")),
        say("suggest"),
        start(&[], &["T"]),
        say("suggest"),
    ]);
    let causes =
        ["line 1: expected", "line 2: row 0", "line 3: it is over", "line 5: T north", "line 7: the O"];
    assert_eq!(complaints.len(), causes.len(), "{complaints:?}");
    assert!(
        complaints.iter().zip(causes).all(|(complaint, cause)| complaint.starts_with(cause)),
        "{complaints:?}"
    );
    assert_eq!(answers[0]["moves"], json!([]));
    assert_eq!(answers[1]["moves"][0]["location"]["type"], "T");
}

#[test]
fn under_modern_rules_it_spins_any_piece_to_keep_a_streak() {
    let start = start(&["###..#####", "####..####", "#........."], &["S"]);
    let mut start: Value = serde_json::from_str(&start).unwrap();
    (start["back_to_back"], start["back_to_backs"]) = (true.into(), 3.into());
    let (answers, complaints) = converse_under(&crate::modern(), &[start.to_string(), say("suggest")]);
    assert_eq!(complaints, [""; 0]);
    assert_eq!(answers[0]["moves"][0], place("S", "north", 4, 0, "mini"));
}
