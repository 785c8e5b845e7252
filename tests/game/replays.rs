//! `match --record` and `replay --verify`.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{fs, path::Path};

use crate::support::Sandbox;

/// Never re-record these: a release that cannot verify one has broken players' replays.
const FIXTURES: [(&str, &str); 6] = [
    ("puyo-puyo", "c59bd1f7161a8f09"),
    ("puyo-mino", "195b056128e72a67"),
    ("mino-puyo", "e35fe2e04d1c90fd"),
    ("mino-mino", "cbfca2ba658bc6eb"),
    ("marathon", "22c7938a17c90427"),
    ("fever", "b9c2802bb51ecf66"),
];

fn fixture(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/play/replay/tests/fixtures");
    fs::read(folder.join(name).with_extension("replay")).unwrap()
}

#[test]
fn the_replays_of_the_first_release_still_verify() {
    let sandbox = Sandbox::new();
    for (name, checksum) in FIXTURES {
        fs::write(sandbox.path(name), fixture(name)).unwrap();
        let ran = sandbox.run(&format!("replay {name} --verify"));
        assert_eq!(ran.status, Some(0), "{ran:?}");
        assert_eq!(ran.lines()[0]["checksum"], checksum, "{name}");
    }
}

#[test]
fn verifying_prints_the_line_that_the_match_did() {
    let sandbox = Sandbox::new();
    let command = "match --p1 puyo:cpu2 --p2 mino:cpu1 --games 2 --max-seconds 20 --record out/ぷよ";
    let played = [sandbox.run(command).lines(), sandbox.run(command).lines()].concat();
    for (line, name) in played.iter().zip(["1", "2", "1-2", "2-2"]) {
        let path = line["replay"].as_str().unwrap();
        assert_eq!(Path::new(path), Path::new("out/ぷよ").join(format!("{name}.replay")));
        assert_eq!(sandbox.run(&format!("replay --verify {path}")).lines(), std::slice::from_ref(line));
    }
    assert_eq!(played.len(), 4);
}

#[test]
fn a_bad_file_or_folder_is_named_with_its_fault() {
    let (sandbox, good) = (Sandbox::new(), fixture("puyo-mino"));
    let mut altered = good.clone();
    altered[1000] ^= 1;
    let files = [
        (&good[..good.len() - 1], "bad: the replay is cut short"),
        (&altered, "bad: the replay has been altered"),
        (b"rate = 70", "bad: it is not a Chainfall replay"),
    ];
    for (bytes, message) in files {
        fs::write(sandbox.path("bad"), bytes).unwrap();
        let ran = sandbox.run("replay bad --verify");
        ran.failed_with(1, message);
        assert_eq!(ran.stdout, "");
    }
    sandbox.run("replay missing").failed_with(1, "missing: it cannot be read");
    sandbox.run("match --p1 puyo:cpu1 --record bad").failed_with(1, "cannot record to bad");
}
