use crate::run;

#[test]
fn a_bad_scenario_names_its_cause() {
    let cases = [
        (r#"{"style": "puyo""#, "not valid JSON at column 16"),
        (r#"["puyo"]"#, "a scenario is a JSON object"),
        ("{}", "missing key `style`"),
        (r#"{"style": "go"}"#, r#"`style`: must be "puyo" or "mino""#),
        (r#"{"style": "puyo", "feild": []}"#, "unknown key `feild`, expected one of"),
        (r#"{"style": "puyo", "rest": 1, "rest": 2}"#, "duplicate field `rest`"),
        (
            r#"{"style": "puyo", "version": 2, "new": 1}"#,
            "`version`: this Chainfall reads versions 1 to 1, not 2",
        ),
        (r#"{"style": "puyo", "inputs": "jump"}"#, "`inputs`: unknown tap `jump`; the taps are left, right"),
        (r#"{"style": "puyo", "field": ["RR"]}"#, "row 1 of the field has width 2; it must be 6 cells wide"),
        (r#"{"style": "puyo", "field": ["T....."]}"#, "the letter 'T'; this style allows only .RGBYP#"),
        (r#"{"style": "puyo", "queue": ["T"]}"#, "`queue`: `T` is not a pair"),
        (r#"{"style": "mino", "field": ["IIIIIIIIII", ".IIIIIIIII"]}"#, "`field`: row 1 is full"),
        (
            r#"{"style": "mino", "incoming": -1}"#,
            "`incoming`: must be a whole number from 0 to 4294967295, not the negative number -1",
        ),
        (r#"{"style": "mino", "rate": 0}"#, "`rate`: must be at least 1"),
        (r#"{"style": "mino", "score": 1000000000}"#, "`score`: must be at most 999999999"),
        (r#"{"style": "mino", "inputs": "settle"}"#, "`settle` is only for a puyo board"),
        (
            r#"{"style": "puyo", "queue": ["RG"], "inputs": "left settle"}"#,
            "tap 2: `settle` cannot come while a pair is in play",
        ),
        (r#"{"style": "mino", "queue": ["T"], "inputs": "hold"}"#, "tap 1: the queue has run out"),
    ];
    for (line, expected) in cases {
        let message = run("classic", &[], line).unwrap_err().to_string();
        assert!(message.contains(expected), "{line}: {message}");
    }
    let too_tall = serde_json::json!({ "style": "puyo", "field": vec!["......"; 14] }).to_string();
    assert!(run("classic", &[], &too_tall).unwrap_err().to_string().contains("14 rows; at most 13 fit"));
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let most = u32::MAX;
    let scenario = serde_json::json!({
        "style": "puyo", "field": ["RRRR.."], "inputs": "settle", "seconds": most, "rest": most, "incoming": most, "rate": 1,
    });
    let report = run("classic", &[], &scenario.to_string()).unwrap();
    assert_eq!((&report["sent"], &report["incoming"]), (&40.into(), &0.into()));
}
