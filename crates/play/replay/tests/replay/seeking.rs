use bevy_ecs::message::Messages;
use chainfall_core::{Boards, Clock, Tally, state_hash};
use chainfall_driver::{BoardMessage, Game, Holder, Player, close_game, play_to_end};
use chainfall_replay::{Feat, Playback, Replay};
use chainfall_rules::Rng;
use serde_json::json;

use crate::support::{Forgery, Masher, PUYO_MINO, Rig};

fn watching(bytes: &[u8]) -> Rig {
    let mut rig = Rig::new();
    Playback::begin(rig.world(), Replay::from_bytes(bytes).unwrap()).unwrap();
    rig
}

#[test]
fn a_seek_arrives_at_the_state_that_playing_does_and_is_silent() {
    let mut rig = watching(PUYO_MINO);
    let mut hashes = vec![state_hash(rig.world())];
    while rig.world().resource::<Game>().outcome.is_none() {
        rig.run(1);
        Playback::survey(rig.world(), 3);
        hashes.push(state_hash(rig.world()));
    }

    let (mut rig, mut rng) = (watching(PUYO_MINO), Rng::new(1, "seeks"));
    let random = (0..40).map(|_| u64::from(rng.below(hashes.len() as u32)));
    for tick in random.chain([0, 119, 120, 121, u64::MAX]) {
        Playback::seek(rig.world(), tick);
        assert_eq!(state_hash(rig.world()), hashes[tick.min(hashes.len() as u64 - 1) as usize], "{tick}");
    }
    assert!(rig.world().resource::<Messages<BoardMessage>>().is_empty());
    assert_eq!(rig.world().resource::<Playback>().diverged_at(), None);
}

#[test]
fn the_marks_include_the_best_chain_and_a_big_attack() {
    let mut rig = watching(PUYO_MINO);
    Playback::seek(rig.world(), u64::MAX);
    let best = Boards::component::<Tally>(rig.world(), 0).unwrap().best_chain;
    let marks = rig.world().resource::<Playback>().marks();
    assert!(marks.iter().any(|mark| (mark.seat, mark.feat) == (0, Feat::Chain(best))));
    assert!(marks.iter().any(|mark| mark.seat == 1 && matches!(mark.feat, Feat::Attack(4..))));
}

#[test]
fn a_replay_that_is_cut_short_or_altered_can_still_be_watched() {
    let mut rig = watching(&PUYO_MINO[..PUYO_MINO.len() * 3 / 4]);
    let end = rig.world().resource::<Playback>().end();
    rig.run(end + 10);
    assert_eq!(rig.world().resource::<Clock>().tick, end);

    let mut rig =
        watching(&Forgery::of(PUYO_MINO).change(b"HEAD", |it| it["setup"]["seed"] = json!(1)).seal());
    Playback::seek(rig.world(), u64::MAX);
    assert_eq!(rig.world().resource::<Playback>().diverged_at(), Some(240));
}

#[test]
fn a_take_over_from_any_tick_makes_a_replay_that_verifies() {
    for tick in [0, 240, 777] {
        let mut rig = watching(PUYO_MINO);
        Playback::seek(rig.world(), tick);
        let before = state_hash(rig.world());
        let seat = |seat| (Holder::Person(seat), Box::new(Masher(Rng::new(2, "test"), 9)) as Box<dyn Player>);
        assert!(Playback::take_over(rig.world(), vec![seat(0), seat(1)]));
        assert_eq!(state_hash(rig.world()), before);
        play_to_end(rig.world());
        close_game(rig.world());
        assert!(rig.on_disk().finish().unwrap().assisted);
        assert!(rig.on_disk().verify(rig.world()).is_ok(), "{tick}");
    }
}
