use chainfall_rules::{
    Rules,
    ruleset::{Allowed, BUILT_IN, Key, Value},
};
use proptest::{prelude::*, test_runner::RngSeed};

fn refusal(text: &str) -> String {
    let mut rules = Rules::classic();
    let error = rules.apply_toml("house.toml", text).unwrap_err();
    assert_eq!(rules, Rules::classic(), "a refused file must change nothing");
    error.to_string()
}

#[test]
fn the_classic_file_is_exactly_what_the_game_prints() {
    assert_eq!(
        Rules::classic().to_commented_toml(),
        BUILT_IN[0].1,
        "run `chainfall rules` and save its output"
    );
}

#[test]
fn printed_rules_read_back_the_same() {
    let mut tournament = Rules::classic();
    tournament.apply_named("tournament").unwrap();
    for text in [tournament.to_toml(), tournament.to_commented_toml()] {
        let mut read = Rules::classic();
        read.apply_toml("printed", &text).unwrap();
        assert_eq!(read, tournament);
    }
}

#[test]
fn a_partial_file_overrides_only_its_keys() {
    let mut expected = Rules::classic();
    expected.jammer.rate = 120;
    for text in ["[jammer]\nrate = 120", "jammer.rate = +1_20", "version = 1\njammer = { rate = 0x78 }"] {
        let mut rules = Rules::classic();
        rules.apply_toml("house.toml", text).unwrap();
        assert_eq!(rules, expected);
    }
}

#[test]
fn a_refusal_names_the_file_the_line_and_what_is_allowed() {
    let cases = [
        ("[jammer]\n\nrate = 0", "line 3: `jammer.rate` must be a whole number from 1 to 1000000, not `0`"),
        ("[jammer]\nrate = -5", "line 2: `jammer.rate` must be a whole number from 1 to 1000000, not `-5`"),
        ("[puyo]\nhard_drop = 1", "line 2: `puyo.hard_drop` must be true or false"),
        (
            "[mino]\nclear_ticks = [1, 2]",
            "line 2: `mino.clear_ticks` must be a list of 4 whole numbers from 0 to 3600",
        ),
        ("[jammer]\nrat = 70", "line 2: unknown key `jammer.rat`; [jammer] has rate, margin_seconds"),
        ("rate = 70", "line 1: unknown key `rate`; did you mean jammer.rate?"),
        ("[jamer]", "line 1: unknown key `jamer`; the sections are round, jammer"),
        ("[jammer]\nrate = 1\nrate = 2", "line 3: not valid TOML at `rate = 2`"),
        (
            "jammer.rate =\u{A0}1",
            "line 1: not valid TOML at `jammer.rate =\u{A0}1`: replace the space U+00A0",
        ),
        ("shiny = 1\nversion = 2", "line 2: version 2 is from a newer Chainfall"),
    ];
    for (text, expected) in cases {
        let message = refusal(text);
        assert!(message.starts_with(&format!("house.toml, {expected}")), "{message}");
    }
    assert_eq!(refusal(&"#".repeat((1 << 20) + 1)), "house.toml: it is over the limit of 1 MiB");
    assert!(refusal(&format!("a = {}", "[".repeat(100_000))).contains("not valid TOML"));
}

#[test]
fn a_declared_key_works_like_a_built_in_one() {
    let mut rules = Rules::classic();
    rules.declare(
        Key::new("weather.sky", "The sky.", Allowed::Word(&["clear", "stormy"])),
        Value::Word("clear"),
    );
    rules.assign("weather.sky = stormy").unwrap();
    assert_eq!(rules.declared("weather.sky"), Some(&Value::Word("stormy")));
    assert!(rules.to_toml().ends_with("[weather]\nsky = \"stormy\"\n"));
    assert!(rules.assign("weather.sky=green").unwrap_err().to_string().contains("one of clear, stormy"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_file_is_refused_or_reads_back(cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, r#"[\[\]{}=.,"'#\n0-9a-z_é-]{0,4}"#), 1..4)) {
        let mut letters: Vec<char> = Rules::classic().to_toml().chars().collect();
        for (at, length, insert) in cuts {
            let at = at.index(letters.len());
            letters.splice(at..letters.len().min(at + length), insert.chars());
        }
        let mut rules = Rules::classic();
        match rules.apply_toml("mangled", &String::from_iter(letters)) {
            Err(error) => prop_assert!(error.line.is_some()),
            Ok(()) => prop_assert_eq!(Rules::classic().apply_toml("printed", &rules.to_toml()), Ok(())),
        }
    }
}
