//! Inputs that get past the CRCs and the syntax, so that they reach the game itself.
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer run.

use chainfall_core::MatchSetup;
use chainfall_driver::{GameKind, close_game};
use chainfall_replay::{Playback, RecordTo, Replay};
use chainfall_rules::{
    Rules, Style,
    ruleset::{Allowed, Value as RuleValue},
    text,
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::support::{Forgery, PUYO_MINO, Rig};

fn config(cases: u32) -> ProptestConfig {
    let usual = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    match std::env::var_os("PROPTEST_CASES") {
        Some(_) => usual,
        None => ProptestConfig { cases, rng_seed: RngSeed::Fixed(4), ..usual },
    }
}

/// Opens, shows and verifies a file, which must not panic or hang.
fn exercise(bytes: &[u8]) -> bool {
    let Ok(replay) = Replay::from_bytes(bytes) else { return false };
    let mut rig = Rig::new();
    if Playback::begin(rig.world(), replay.clone()).is_ok() {
        Playback::seek(rig.world(), 900);
        rig.run(10);
    }
    replay.verify(rig.world()).is_ok()
}

fn edge_number() -> impl Strategy<Value = u64> {
    prop::sample::select(vec![0, 1, 2, 255, 256, 1 << 31, u32::MAX.into(), 1 << 32, u64::MAX])
}

fn odd_value() -> impl Strategy<Value = Value> {
    let others = vec![json!(null), json!(-1), json!(0.5), json!(""), json!("mino"), json!([]), json!({})];
    prop_oneof![3 => edge_number().prop_map(Value::from), 1 => prop::sample::select(others)]
}

fn leaves<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| leaves(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| leaves(field, found)),
        leaf => found.push(leaf),
    }
}

fn edit() -> impl Strategy<Value = Value> {
    let seat = prop_oneof![4 => 0..2u64, 1 => edge_number()];
    (0..6usize, seat, edge_number()).prop_map(|(kind, seat, number)| {
        let (wide, narrow) = (number as u32, number as u8);
        let handling = json!({ "shift_delay": narrow, "shift_repeat": narrow, "soft_drop_factor": narrow });
        let edits = [
            json!({ "margin": { "seconds": wide } }),
            json!({ "clock": { "seconds": wide } }),
            json!({ "rate": { "seat": seat, "rate": wide } }),
            json!({ "incoming": { "seat": seat, "amount": wide } }),
            json!({ "handling": { "seat": seat, "handling": handling } }),
            json!({ "forfeit": { "seat": seat } }),
        ];
        edits[kind].clone()
    })
}

/// The lowest or the highest value that a key allows.
fn extreme(allowed: &Allowed, high: bool, long: bool) -> Option<RuleValue> {
    let end = |range: &std::ops::RangeInclusive<u32>| *if high { range.end() } else { range.start() };
    Some(match allowed {
        Allowed::Flag => RuleValue::Flag(high),
        Allowed::Number(range) => RuleValue::Number(end(range)),
        Allowed::Table(length, range) => {
            RuleValue::Table(vec![end(range); *if long { length.end() } else { length.start() }])
        }
        _ => return None,
    })
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn mangled_chunks_never_panic(changes in prop::collection::vec(any::<(Index, Index, u8, u8)>(), 1..4)) {
        let mut file = Forgery::of(PUYO_MINO);
        for (chunk, at, byte, how) in changes {
            let (chunk, other) = (chunk.index(file.0.len()), at.index(file.0.len()));
            let payload = &mut file.0[chunk].1;
            let at = at.index(payload.len() + 1);
            match how % 6 {
                0 => payload.truncate(at),
                1 => payload.insert(at, byte),
                2 => file.0.swap(chunk, other),
                3 => file.0[chunk].0 = file.0[other].0,
                _ => payload.iter_mut().skip(at).take(1).for_each(|old| *old = byte),
            }
        }
        exercise(&file.seal());
    }

    #[test]
    fn odd_headers_never_panic(changes in prop::collection::vec((any::<Index>(), odd_value()), 1..3)) {
        let file = Forgery::of(PUYO_MINO).change(b"HEAD", |header| {
            let mut found = Vec::new();
            leaves(header, &mut found);
            for (index, value) in changes {
                **index.get_mut(&mut found) = value;
            }
        });
        exercise(&file.seal());
    }

    #[test]
    fn odd_edits_never_panic(edits in prop::collection::vec((1..16usize, edit()), 1..8)) {
        let mut file = Forgery::of(PUYO_MINO);
        for (place, edit) in edits {
            file.0.insert(place, (*b"EDIT", edit.to_string().into_bytes()));
        }
        exercise(&file.seal());
    }

    #[test]
    fn a_game_under_extreme_rules_verifies(
        changes in prop::collection::vec(any::<(Index, bool, bool)>(), 1..30),
        styles in prop::collection::vec(prop::sample::select(&Style::ALL[..]), 1..=2),
        seed in 0..1000u64,
    ) {
        let mut rules = Rules::classic();
        let keys: Vec<_> = rules.entries().map(|(key, _)| key).collect();
        for (key, high, long) in changes {
            let key = key.get(&keys);
            if let Some(value) = extreme(&key.allowed, high, long) {
                rules.apply_toml("fuzz", &format!("{} = {value}", key.name)).unwrap();
            }
        }
        let mut rig = Rig::new();
        rig.world().insert_resource(RecordTo::Memory);
        rig.begin(MatchSetup::new(rules.clone(), seed, &styles), GameKind::Local);
        rig.run(u64::from(rules.round.countdown_ticks) + 900);
        close_game(rig.world());
        prop_assert!(exercise(&rig.recording().replay().to_bytes()));

        // A CPU's buttons make the chains and clears that random ones seldom do.
        exercise(&Forgery::of(PUYO_MINO).change(b"HEAD", |header| header["setup"]["rules"] = rules.to_toml().into()).seal());
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn noise_is_refused(start in 0..3000usize, noise in prop::collection::vec(any::<u8>(), 0..64)) {
        let bytes = [&PUYO_MINO[..start], &noise].concat();
        prop_assert!(!Replay::from_bytes(&bytes).is_ok_and(|replay| replay.finish().is_ok()));
    }

    #[test]
    fn a_rule_file_of_any_bytes_is_read_or_refused_and_changes_nothing_if_refused(
        mark in prop::sample::select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"\xEF\xBB\xBF"]),
        words in prop::collection::vec(r##"jammer|rate|puyo|version|true|0x|1e9|-1|99999999999|'''|\\u|[\[\]{}=.,"#\n\r\x00 é0-9]"##, 0..24),
        noise in prop::collection::vec(any::<u8>(), 0..2),
    ) {
        let mut rules = Rules::classic();
        if let Ok(text) = text::decode(&[mark, words.concat().as_bytes(), &noise].concat())
            && rules.apply_toml("fuzz", &text).is_err()
        {
            prop_assert_eq!(rules, Rules::classic());
        }
    }
}

#[test]
fn deep_nesting_is_refused_without_using_up_the_stack() {
    let deep = 100_000;
    for rules in [
        format!("a = {}", "[".repeat(deep)),
        format!("a = {}", "{a=".repeat(deep)),
        "a.".repeat(deep) + "a = 1",
    ] {
        assert!(Rules::classic().apply_toml("deep", &rules).is_err());
    }
    let mut file = Forgery::of(PUYO_MINO);
    file.0[0].1 = format!("{{\"later\":{}", "[".repeat(deep)).into_bytes();
    assert!(!exercise(&file.seal()));
}
