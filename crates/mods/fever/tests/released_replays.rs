//! Replays that release 0.1.0 recorded, with chains from its search. Never record them again.

use chainfall_app::prelude::*;
use chainfall_fever::FeverPlugin;
use chainfall_replay::Replay;

const FIXTURES: [(&[u8], &str); 3] = [
    (include_bytes!("fixtures/default-rules.replay"), "0c1f3dda0b5d2ca3"),
    (include_bytes!("fixtures/three-colours.replay"), "310a27be3c0a6f71"),
    (include_bytes!("fixtures/groups-of-two.replay"), "f1973493e43d1f02"),
];

#[test]
fn they_still_verify_and_their_rules_can_be_saved_again() {
    for (bytes, checksum) in FIXTURES {
        let mut app = TestRig::new(FeverPlugin).app;
        let result = Replay::from_bytes(bytes).unwrap().verify(app.world_mut()).unwrap();
        assert_eq!(result.checksum, checksum);

        // As playing on from a replay does.
        let setup = app.world().resource::<MatchSetup>();
        assert_eq!(&app.world().resource::<Catalog>().open(&setup.into()).unwrap(), setup);
    }
}
