#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::fs::File;

use chainfall_replay::{Damage, MAX_BYTES, MAX_TICKS, Replay, ReplayError};
use serde_json::json;

use crate::support::{Forgery, PUYO_MINO, Rig};

fn is_whole(bytes: &[u8]) -> bool {
    Replay::from_bytes(bytes).is_ok_and(|replay| replay.finish().is_ok())
}

#[test]
fn the_file_is_laid_out_as_the_manual_says() {
    assert_eq!(Forgery::of(PUYO_MINO).seal(), PUYO_MINO);
    assert!(is_whole(PUYO_MINO));
}

#[test]
fn a_file_cut_anywhere_is_called_cut_short_and_keeps_its_start() {
    let (mut rig, whole) = (Rig::new(), Replay::from_bytes(PUYO_MINO).unwrap());
    for length in 0..PUYO_MINO.len() {
        assert!(rig.refusal(&PUYO_MINO[..length]).contains("cut short"), "{length}");
    }
    let start = Replay::from_bytes(&PUYO_MINO[..PUYO_MINO.len() * 3 / 4]).unwrap();
    assert!((1..whole.ticks()).contains(&start.ticks()));
    assert!((0..start.ticks()).all(|tick| start.journal().buttons(tick) == whole.journal().buttons(tick)));
}

#[test]
fn a_change_to_any_byte_is_never_taken_for_a_short_file() {
    let mut rig = Rig::new();
    for index in 0..PUYO_MINO.len() {
        let mut bytes = PUYO_MINO.to_vec();
        bytes[index] ^= 1 << (index % 8);
        let refusal = rig.refusal(&bytes);
        assert!(["altered", "newer"].iter().any(|word| refusal.contains(word)), "{index}: {refusal}");
    }
}

#[test]
fn chunks_cannot_be_dropped_or_added() {
    let mut rig = Rig::new();
    let digest = PUYO_MINO.windows(4).position(|kind| kind == b"HASH").unwrap();
    for bytes in [[&PUYO_MINO[..digest], &PUYO_MINO[digest + 24..]].concat(), [PUYO_MINO, b"\n"].concat()] {
        assert!(rig.refusal(&bytes).contains("altered"));
    }
}

#[test]
fn a_forgery_with_true_crcs_is_found_out_by_playing_it() {
    let original = || Forgery::of(PUYO_MINO);
    let mut other_buttons = original();
    let mut played = other_buttons.0.iter_mut().filter(|chunk| chunk.0 == *b"PLAY");
    played.nth(4).unwrap().1 = vec![120, 0, 0, 0, 0, 128 + 118, 0, 128 + 118];
    let mut played_on = original();
    played_on.0.insert(played_on.0.len() - 1, (*b"PLAY", vec![1, 0, 0, 0, 0, 0]));
    let forgeries = [
        other_buttons,
        played_on,
        original().change(b"HEAD", |header| header["setup"]["seed"] = json!(1)),
        original().change(b"DONE", |end| end["result"]["players"][0]["score"] = json!(999_999)),
        original().change(b"DONE", |end| end["result"]["players"] = json!([])),
    ];
    for forgery in forgeries {
        let replay = Replay::from_bytes(&forgery.seal()).unwrap();
        assert!(matches!(replay.verify(Rig::new().world()), Err(ReplayError::Diverged(_))));
    }
}

#[test]
fn a_newer_format_and_a_missing_mod_are_named() {
    let (mut rig, mut newer) = (Rig::new(), PUYO_MINO.to_vec());
    newer[Forgery::START.len() - 4] = 3;
    assert!(rig.refusal(&newer).contains("format 3, from a newer Chainfall"));

    let mods = json!([{ "name": "swap", "version": 1 }]);
    let modded = Forgery::of(PUYO_MINO).change(b"HEAD", |header| header["setup"]["mods"] = mods);
    assert!(rig.refusal(&modded.seal()).contains("the mod `swap` is missing"));
}

#[test]
fn declared_sizes_are_refused_before_anything_is_read() {
    let mut rig = Rig::new();
    let huge_chunk = [Forgery::START, b"HEAD", &(MAX_BYTES as u32 + 1).to_le_bytes()].concat();
    assert!(rig.refusal(&huge_chunk).contains("64 MiB"));

    let mut long = Forgery::of(PUYO_MINO);
    long.0[1] = (*b"PLAY", (MAX_TICKS as u32 + 1).to_le_bytes().to_vec());
    assert!(rig.refusal(&long.seal()).contains("24 hours"));

    let path = rig.home.path().join("huge.replay");
    File::create(&path).unwrap().set_len(MAX_BYTES + 1).unwrap();
    assert!(matches!(Replay::read(&path), Err(ReplayError::TooLarge(_))));

    let crowd = Forgery::of(PUYO_MINO).change(b"HEAD", |header| {
        header["setup"]["seats"] = json!(vec![json!({ "style": "puyo" }); 1000]);
    });
    assert!(matches!(Replay::from_bytes(&crowd.seal()), Err(ReplayError::Damaged(Damage::Altered { .. }))));
}
