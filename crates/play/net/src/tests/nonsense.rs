//! Well-formed GGRS messages that no honest peer would send.

use std::time::Duration;

use chainfall_core::{MatchSetup, Snapshot, start_round};
use chainfall_rules::{Rng, Rules, Style};
use ggrs::GgrsRequest;

use super::{
    hostile::SLACK_BYTES,
    rig::{GUEST, HOST, app, pair},
};
use crate::{
    rollback::{Input, InputMessage, Message, Session, Status},
    trial::{Conditions, Table},
    wire::{Body, Packet},
};

/// `count` inputs, each a change of `bits` from the one before, in GGRS's run-length code.
fn inputs(count: usize, bits: u8) -> Vec<u8> {
    [8, 2, 0, bits, 0].repeat(count)
}

fn input(start_frame: i32, ack_frame: i32, bytes: Vec<u8>) -> InputMessage {
    let statuses = vec![Status { disconnected: false, last_frame: -1 }; 2];
    InputMessage { statuses, disconnect_requested: false, start_frame, ack_frame, bytes }
}

/// Mostly close enough to the truth to get past a careless check.
fn nonsense(rng: &mut Rng, now: i32) -> Message {
    let frame = |rng: &mut Rng| match rng.below(10) {
        0 => [i32::MIN, -2, -1, 0, i32::MAX - 1, i32::MAX][rng.below(6) as usize],
        1 => rng.next_u32() as i32,
        2 => now + rng.below(400) as i32 - 200,
        _ => now + rng.below(30) as i32 - 22,
    };
    let wide = |rng: &mut Rng| [0, u128::MAX, rng.next_u32().into()][rng.below(3) as usize];
    match rng.below(12) {
        0 => Message::SyncRequest(rng.next_u32()),
        1 => Message::SyncReply(rng.next_u32()),
        2 => Message::InputAck(frame(rng)),
        3 => Message::QualityReport { frame_advantage: rng.next_u32() as i16, ping: wide(rng) },
        4 => Message::QualityReply { pong: wide(rng) },
        5 => Message::ChecksumReport { checksum: wide(rng), frame: frame(rng) },
        _ => {
            let bytes = match rng.below(10) {
                // A run of a terabyte, a number cut short, a literal past the end, and empty inputs.
                0 => [&[0x81, 0x80, 0x80, 0x80, 0x80, 0x80, 1][..], &[0x80], &[20, 1], &[0xA1, 6]]
                    [rng.below(4) as usize]
                    .into(),
                1 => (0..rng.below(20)).map(|_| rng.next_u32() as u8).collect(),
                2 => inputs(rng.below(220) as usize, 1),
                _ => inputs(rng.below(24) as usize, rng.next_u32() as u8),
            };
            let mut message = input(frame(rng), frame(rng), bytes);
            if rng.chance(20) {
                message.disconnect_requested = rng.chance(50);
                let status = |_| Status { disconnected: true, last_frame: frame(rng) };
                message.statuses = (0..now % 4).map(status).collect();
            }
            Message::Input(message)
        }
    }
}

/// Advances a session with no game behind it.
fn advance(session: &mut Session, state: &Snapshot) {
    for request in session.advance(Input::default()) {
        if let GgrsRequest::SaveGameState { cell, frame } = request {
            cell.save(frame, Some(state.clone()), Some(0));
        }
    }
    session.take_desync();
    session.should_rest();
    session.take_outgoing(Duration::ZERO);
}

fn some_state() -> Snapshot {
    let mut app = app();
    start_round(app.world_mut(), MatchSetup::new(Rules::classic(), 1, &Style::ALL));
    Snapshot::take(app.world())
}

#[test]
fn a_session_fed_on_nonsense_neither_panics_nor_grows() {
    let state = some_state();
    for seed in 0..40 {
        let mut rng = Rng::new(seed, "nonsense");
        let mut session = Session::new(seed as usize % 2, 2, (seed % 9) as u8, seed % 10 == 0);
        let growth = allocation_counter::measure(|| {
            for _ in 0..600 {
                (0..20).for_each(|_| {
                    session.receive(1 - seed as usize % 2, nonsense(&mut rng, session.frame() as i32))
                });
                advance(&mut session, &state);
            }
        });
        assert!(growth.bytes_current < SLACK_BYTES / 2 && growth.bytes_max < 1 << 17, "{growth:?}");
        // Enough of it was plausible to reach the depths of GGRS.
        assert!(session.confirmed_frames() > 100, "seed {seed}: {}", session.confirmed_frames());
    }
}

#[test]
fn a_peer_that_plays_on_but_acknowledges_nothing_is_not_followed() {
    let (state, mut session) = (some_state(), Session::new(0, 2, 0, false));
    for frame in 0..300 {
        session.receive(1, Message::Input(input(frame, -1, inputs(1, 0))));
        advance(&mut session, &state);
    }
    assert!((20..40).contains(&session.frame()), "{}", session.frame());
}

#[test]
fn falling_checksum_reports_do_not_pile_up() {
    let (state, mut session) = (some_state(), Session::new(0, 2, 0, false));
    let growth = allocation_counter::measure(|| {
        for frame in (-50_000..0).rev() {
            session.receive(1, Message::ChecksumReport { checksum: 1, frame });
            advance(&mut session, &state);
        }
    });
    assert!(growth.bytes_current < SLACK_BYTES / 4, "{growth:?}");
}

#[test]
fn a_round_whose_peer_turns_to_nonsense_ends_with_a_verdict() {
    let home = tempfile::tempdir().unwrap();
    for seed in 0..16 {
        let (mut table, mut rng) =
            (pair(seed, Conditions::BAD, ["puyo", "mino"]), Rng::new(seed, "nonsense"));
        let victim = [HOST, GUEST][seed as usize % 2];
        table.world(victim).insert_resource(chainfall_store::Home::at(home.path()));
        assert!(table.begin_round());
        table.wait(seed as u32 % 5);
        let token = Packet::decode(&table.network.in_flight(Table::address(victim))[0]).unwrap().token;
        table.freeze(1 - victim, true);
        assert!(table.run_until(600, |table| {
            for _ in 0..10 {
                let body = Body::Rollback {
                    round: 1,
                    seat: 0,
                    message: nonsense(&mut rng, table.clock(victim) as i32),
                };
                table.network.send(&body.encode(token), Table::address(1 - victim), Table::address(victim));
            }
            table.room(victim).verdict().is_some()
        }));
    }
}
