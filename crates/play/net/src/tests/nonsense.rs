//! Well-formed messages that no honest peer would send.

use chainfall_core::{MatchSetup, Snapshot, start_round};
use chainfall_rules::{Buttons, Rng, Rules, Style};
use ggrs::GgrsRequest;
use serde_json::json;

use super::{
    hostile::SLACK_BYTES,
    rig::{GUEST, HOST, LOSSY, app, entrant, pair, party, party_round, relayed_lobby, relayed_round},
};
use crate::{
    Lineup, Saying, Verdict,
    rollback::{Foresight, Forfeit, Input, InputMessage, Inputs, Message, Run, Session, Status, Tapes},
    trial::{Conditions, Table},
    wire::{Body, Farewell, Feed, MAX_DATAGRAM, MAX_REMARKS, Packet, Part, Remark},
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

/// Any bits at all, and now and then a forfeit.
fn any_input(rng: &mut Rng) -> Input {
    if rng.below(3000) == 0 {
        Forfeit::Left.into()
    } else {
        serde_json::from_value(json!(rng.next_u32() as u16)).unwrap()
    }
}

fn any_tick(rng: &mut Rng, now: u32) -> u32 {
    [0, u32::MAX, rng.next_u32(), now.saturating_sub(rng.below(20)), now + rng.below(30)]
        [rng.below(5) as usize]
}

fn any_run(rng: &mut Rng, now: u32) -> Run {
    Run { first: any_tick(rng, now), inputs: (0..rng.below(90)).map(|_| any_input(rng)).collect() }
}

/// In the host's name, from any seat.
fn any_remark(rng: &mut Rng) -> Remark {
    let seat = [None, Some(0), Some(rng.next_u32() as u8)][rng.below(3) as usize];
    Remark { name: "puyo".to_owned().into(), seat, saying: Saying::Oops }
}

/// A remark, or what keeps a link going, with numbers near `now` or nowhere near.
fn any_talk(rng: &mut Rng, now: u32) -> Body {
    let micros = [0, u64::MAX, rng.next_u32().into()][rng.below(3) as usize];
    match rng.below(6) {
        0 => Body::Beat { micros, holds: any_tick(rng, 0), heard: any_tick(rng, 0) },
        1 => Body::Echo { micros },
        2 => Body::Probe { cookie: micros },
        _ => Body::Remark { number: any_tick(rng, now), remark: any_remark(rng) },
    }
}

/// Anything that is said during a round, by a host or a guest.
fn any_body(rng: &mut Rng, now: u32) -> Body {
    let round = if rng.chance(95) { 1 } else { rng.next_u32() };
    match rng.below(6) {
        5 => any_talk(rng, 0),
        0 => Body::Buttons { round, run: any_run(rng, now), held: [(); 4].map(|()| any_tick(rng, now)) },
        1 => Body::Tapes { round, runs: [(); 4].map(|()| any_run(rng, now)) },
        2 => {
            let ticks = (0..rng.below(90)).map(|_| Inputs([(); 4].map(|()| any_input(rng)))).collect();
            Body::Feed(Feed { round, first: any_tick(rng, now), ticks, confirmed: any_tick(rng, now) })
        }
        3 => Body::Watched { round, ticks: any_tick(rng, now) },
        _ => Body::Rollback { round, seat: rng.below(6) as u8, message: nonsense(rng, now as i32) },
    }
}

/// The token of the link between the host and another machine.
fn token(table: &mut Table, machine: usize) -> u64 {
    assert!(table.run_until(1, |table| !table.network.in_flight(Table::address(machine)).is_empty()));
    Packet::decode(&table.network.in_flight(Table::address(machine))[0]).unwrap()[0].token
}

/// Advances a session with no game behind it.
fn advance(session: &mut Session, tapes: &Tapes, state: &Snapshot) {
    for request in session.advance(Input::default(), tapes) {
        if let GgrsRequest::SaveGameState { cell, frame } = request {
            cell.save(frame, Some(state.clone()), Some(0));
        }
    }
    session.take_desync();
    session.should_rest();
    session.take_outgoing();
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
        let (seat, seats) = (seed as usize % 2, 2 + seed as usize % 3);
        let predicting = if seed % 4 < 2 { Foresight::Datagrams } else { Foresight::Stream };
        let foresight = if seed % 10 == 0 { Foresight::Lockstep } else { predicting };
        let mut session = Session::new(seat, seats, (seed % 9) as u8, foresight);
        let mut tapes = Tapes::new(seats);
        (0..700 * seats).for_each(|index| tapes[index % seats].push(any_input(&mut rng)));
        let growth = allocation_counter::measure(|| {
            for _ in 0..600 {
                (0..20)
                    .for_each(|from| session.receive(from % 5, nonsense(&mut rng, session.frame() as i32)));
                advance(&mut session, &tapes, &state);
            }
        });
        assert!(growth.bytes_current < 2 * SLACK_BYTES && growth.bytes_max < 1 << 17, "{growth:?}");
        // In lockstep with no input delay, a frame takes two turns.
        assert_eq!(session.confirmed_frames(), if seed == 0 { 300 } else { 600 }, "seed {seed}");
    }
}

#[test]
fn a_tape_takes_no_gap_no_second_story_and_nothing_from_far_ahead_or_after_a_forfeit() {
    let run = |first, input: Input, count| Run { first, inputs: vec![input; count] };
    let (mut tapes, held) = (Tapes::new(3), Input::from(Buttons::from(1)));
    tapes.accept(1, &run(1, held, 5));
    assert_eq!(tapes.lengths(), [0; 4]);
    tapes.accept(1, &run(0, held, 5));
    tapes.accept(1, &run(0, Input::default(), 500));
    assert_eq!((tapes[1].get(4), tapes[1].get(5), tapes[1].len()), (Some(held), Some(Input::default()), 87));
    tapes.accept(2, &run(0, Forfeit::GaveUp.into(), 5));
    tapes.accept(2, &run(1, held, 5));
    assert_eq!((tapes[2].len(), tapes[2].get(9999)), (1, Some(Forfeit::GaveUp.into())));
}

#[test]
fn the_largest_runs_and_feeds_fit_a_datagram() {
    let (widest, mut tapes) = (serde_json::from_value(json!(u16::MAX)).unwrap(), Tapes::new(4));
    (0..4000).for_each(|index| tapes[index % 4].push(widest));
    let runs = tapes.runs_from([0; 4]).map(|run| Run { first: u32::MAX, ..run });
    let feed =
        Feed { first: u32::MAX, confirmed: u32::MAX, ..Feed::new(u32::MAX, &[Inputs::default(); 999], 0) };
    for body in [Body::Tapes { round: u32::MAX, runs }, Body::Feed(feed)] {
        assert!((1000..=MAX_DATAGRAM).contains(&body.encode(0).len()));
    }
}

#[test]
fn the_longest_prediction_and_the_longest_lead_fit_the_sessions_queues_together() {
    let state = some_state();
    let (mut session, mut tapes) =
        (Session::new(0, 3, crate::MAX_INPUT_DELAY, Foresight::Stream), Tapes::new(3));
    (0..1000).for_each(|_| tapes[1].push(Input::default()));
    for stall in 1..=4 {
        (0..100).for_each(|tick| tapes[2].push(Buttons::from(tick).into()));
        (0..200).for_each(|_| advance(&mut session, &tapes, &state));
        assert_eq!((session.confirmed_frames(), session.frame()), (stall * 100, stall * 100 + 77));
    }
}

#[test]
fn falling_checksum_reports_do_not_pile_up() {
    let (state, mut session) = (some_state(), Session::new(0, 2, 0, Foresight::Datagrams));
    let growth = allocation_counter::measure(|| {
        for frame in (-50_000..0).rev() {
            session.receive(1, Message::ChecksumReport { checksum: 1, frame });
            advance(&mut session, &Tapes::new(2), &state);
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
        let token = token(&mut table, GUEST);
        table.freeze(1 - victim, true);
        assert!(table.run_until(600, |table| {
            for _ in 0..10 {
                let body = any_body(&mut rng, table.clock(victim) as u32);
                table.network.send(&body.encode(token), Table::address(1 - victim), Table::address(victim));
            }
            table.room(victim).verdict().is_some()
        }));
    }
}

#[test]
fn whatever_one_of_four_guests_says_the_others_end_with_one_verdict() {
    let home = tempfile::tempdir().unwrap();
    for seed in 0..6 {
        let (mut table, mut rng) = (party_round(seed), Rng::new(seed, "nonsense"));
        (0..4)
            .for_each(|machine| table.world(machine).insert_resource(chainfall_store::Home::at(home.path())));
        let token = token(&mut table, GUEST);
        table.freeze(GUEST, true);
        assert!(table.run_until(600, |table| {
            for machine in 0..4 {
                table.mash(machine, &mut rng);
                let body = any_body(&mut rng, table.clock(HOST) as u32);
                // A false hash is a desync, whoever is to blame.
                let is_hash = matches!(body, Body::Rollback { message: Message::ChecksumReport { .. }, .. });
                if !is_hash || seed == 0 {
                    table.network.send(&body.encode(token), Table::address(GUEST), Table::address(HOST));
                }
            }
            table.is_round_over()
        }));
        if seed == 0 && matches!(table.room(HOST).verdict(), Some(Verdict::Desync(_))) {
            assert!((2..4).all(|machine| matches!(table.room(machine).verdict(), Some(Verdict::Desync(_)))));
        } else {
            (2..5).for_each(|machine| table.assert_same_game(HOST, machine));
        }
    }
}

#[test]
fn whatever_the_host_of_four_says_its_guests_and_spectators_come_to_a_verdict() {
    let home = tempfile::tempdir().unwrap();
    for seed in 0..4 {
        let (mut table, mut rng) = (party_round(seed), Rng::new(seed, "nonsense"));
        (1..4)
            .for_each(|machine| table.world(machine).insert_resource(chainfall_store::Home::at(home.path())));
        let tokens = [1, 2, 3, 4].map(|machine| (machine, token(&mut table, machine)));
        table.freeze(HOST, true);
        assert!(table.run_until(600, |table| {
            for (machine, token) in tokens.repeat(4) {
                let body = any_body(&mut rng, table.clock(machine) as u32);
                table.network.send(&body.encode(token), Table::address(HOST), Table::address(machine));
            }
            table.is_round_over()
        }));
    }
}

#[test]
fn a_guests_document_can_neither_swell_the_lobby_nor_end_the_round_for_others() {
    let mut table = party(1, Conditions::PERFECT, Lineup::free_for_all(3));
    table.network.set_conditions(Conditions { loss: 0, ..Conditions::BAD });
    let token = token(&mut table, GUEST);
    let mut profile = entrant("mino").profile;
    let say = |table: &mut Table, revision, wish: serde_json::Value| {
        for part in Part::split(revision, wish.to_string().as_bytes()) {
            table.network.send(&Body::Part(part).encode(token), Table::address(GUEST), Table::address(HOST));
        }
        table.wait(1);
    };
    assert!(table.begin_round());
    let report = json!({ "round": 1, "claim": "WaitedOut" });
    profile.options.insert("x".into(), "x".repeat(64_000));
    say(
        &mut table,
        1000,
        json!({ "profile": profile, "ready_for": null, "headless": false, "report": report }),
    );
    assert!((0..4).all(|machine| table.room(machine).is_playing()));
    table.room(GUEST).resign();
    table.mash_to_the_end(1);
    table.wait(2);
    assert_eq!(table.room(2).problem(), None);
    assert!(table.room(2).lobby().unwrap().players.iter().any(|player| player.wins == 1));
}

#[test]
fn whatever_a_guest_says_over_a_stream_the_others_end_with_one_verdict_and_the_host_sends_little() {
    for seed in 0..3 {
        let (mut table, mut rng) = (relayed_round(seed, LOSSY, 4), Rng::new(seed, "nonsense"));
        let token = token(&mut table, GUEST);
        let sent = |table: &Table| -> u64 {
            (1..5).map(|machine| table.network.count(Table::address(HOST), Table::address(machine))).sum()
        };
        let (before, began) = (sent(&table), table.network.now());
        table.freeze(GUEST, true);
        assert!(table.run_until(600, |table| {
            (0..4).for_each(|machine| table.mash(machine, &mut rng));
            for _ in 0..20 {
                let body = any_body(&mut rng, table.clock(HOST) as u32);
                if !matches!(body, Body::Rollback { message: Message::ChecksumReport { .. }, .. }) {
                    table.network.send(&body.encode(token), Table::address(GUEST), Table::address(HOST));
                }
            }
            table.is_round_over()
        }));
        (2..5).for_each(|machine| table.assert_same_game(HOST, machine));
        let rate = (sent(&table) - before) / (table.network.now() - began).as_secs();
        assert!(rate < 400, "{rate}");
    }
}

#[test]
fn remarks_out_of_turn_or_in_anothers_name_neither_pile_up_nor_fool_anyone() {
    for (liar, victim) in [(GUEST, HOST), (HOST, GUEST)] {
        let (mut table, mut rng) = (relayed_lobby(1, LOSSY, 2), Rng::new(1, "nonsense"));
        let token = token(&mut table, GUEST);
        table.network.set_conditions(Conditions::PERFECT);
        let mut twin = relayed_lobby(1, LOSSY, 2);
        let in_peace = allocation_counter::measure(|| twin.wait(21));
        let growth = allocation_counter::measure(|| {
            for number in 0..1200 {
                for number in number * 20..(number + 1) * 20 {
                    let remark = any_remark(&mut rng);
                    for body in [Body::Remark { number, remark }, any_talk(&mut rng, number)] {
                        table.network.send(&body.encode(token), Table::address(liar), Table::address(victim));
                    }
                }
                // Far more than anyone acknowledges.
                table.room(victim).say(Saying::Sorry);
                table.tick();
            }
            table.wait(1);
        });
        assert!(growth.bytes_current - in_peace.bytes_current < SLACK_BYTES, "{in_peace:?} {growth:?}");
        let mut lies = table.heard(victim);
        lies.retain(|&(_, saying)| saying == Saying::Oops);
        let is_sensible = |&(seat, _): &(Option<usize>, _)| match liar {
            GUEST => seat == Some(GUEST),
            _ => seat.is_none_or(|seat| seat < 4),
        };
        let most = if liar == GUEST { 13 } else { MAX_REMARKS };
        assert!((1..=most).contains(&lies.len()) && lies.iter().all(is_sensible), "{lies:?}");
    }
}

#[test]
fn a_guest_cannot_remove_the_host() {
    let mut table = relayed_round(1, LOSSY, 2);
    let goodbye = Body::Bye { farewell: Farewell::Removed, seal: 0 }.encode(token(&mut table, GUEST));
    table.network.send(&goodbye, Table::address(GUEST), Table::address(HOST));
    table.wait(2);
    assert_eq!(table.outcome(HOST).winner, Some(HOST));
    assert_eq!(table.room(HOST).problem(), None);
}
