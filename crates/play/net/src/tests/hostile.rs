//! Damaged and random datagrams, from strangers and in the peer's name.

use chainfall_core::Ending;
use chainfall_rules::Rng;
use serde_json::{Value, json};

use super::rig::{GUEST, HOST, app, entrant, hosting, open, pair};
use crate::{
    Joining, Problem,
    trial::{Conditions, Table},
    wire::{Body, Content, Knock, PROTOCOL, Packet, Part, header},
};

/// A few snapshots, of which more or fewer are alive at any moment. Hundreds of megabytes are sent.
pub(super) const SLACK_BYTES: i64 = 48 * 1024;

fn noise(rng: &mut Rng, most: u32) -> Vec<u8> {
    (0..rng.below(most)).map(|_| rng.next_u32() as u8).collect()
}

/// A real datagram that is cut short, made too long or damaged, or mere noise.
fn spoil(rng: &mut Rng, real: &[u8]) -> Vec<u8> {
    let mut bytes = real.to_vec();
    let place = rng.below(bytes.len() as u32) as usize;
    match rng.below(6) {
        0 => bytes.truncate(place),
        1 => bytes.resize(1201 + rng.below(64_000) as usize, 0xFF),
        2 => bytes = noise(rng, 1500),
        3 => bytes = [&real[..header(PROTOCOL, 0).len()], &[rng.below(16) as u8], &noise(rng, 40)].concat(),
        4 => bytes[place..].iter_mut().take(10).for_each(|byte| *byte = 0xFF),
        _ => bytes[place] = rng.next_u32() as u8,
    }
    bytes
}

/// Ticks once, and then sends each side spoilt copies of what is on its way there.
fn pester(table: &mut Table, rng: &mut Rng, in_the_peers_name: bool, copies: u32) {
    table.tick();
    for machine in [HOST, GUEST] {
        let traffic = table.network.in_flight(Table::address(machine));
        let real: Vec<_> = traffic.iter().filter(|bytes| Packet::decode(bytes).is_some()).collect();
        for _ in 0..if real.is_empty() { 0 } else { copies } {
            let from = if in_the_peers_name { 1 - machine } else { 2 + rng.below(60_000) as usize };
            let sample = real[rng.below(real.len() as u32) as usize];
            let bytes = if rng.chance(10) { sample.clone() } else { spoil(rng, sample) };
            table.network.send(&bytes, Table::address(from), Table::address(machine));
        }
    }
}

#[test]
fn strangers_change_nothing_and_cost_no_memory_before_or_during_a_round() {
    // A round's own history grows as it is played, so the yardstick is the same round left in peace.
    let [peaceful, pestered] = [0, 30].map(|copies| {
        let (mut table, mut rng) = (pair(1, Conditions::BAD, ["puyo", "mino"]), Rng::new(1, "noise"));
        let mut growth_over_500_ticks = |table: &mut Table| {
            let measured = allocation_counter::measure(|| {
                (0..500).for_each(|_| pester(table, &mut rng, false, copies));
                table.wait(1);
            });
            measured.bytes_current
        };
        table.wait(3);
        let in_lobby = growth_over_500_ticks(&mut table);
        assert!(table.begin_round());
        table.wait(13);
        let in_round = growth_over_500_ticks(&mut table);
        table.mash_to_the_end(1);
        assert_eq!(table.outcome(HOST).ending, Ending::Knockout);
        table.assert_same_game(HOST, GUEST);
        [in_lobby, in_round]
    });
    assert!((0..2).all(|phase| pestered[phase] - peaceful[phase] < SLACK_BYTES), "{peaceful:?} {pestered:?}");
}

#[test]
fn a_damaged_handshake_or_round_never_panics_and_leaves_the_host_usable() {
    let home = tempfile::tempdir().unwrap();
    for seed in 0..60 {
        let (mut table, mut rng) = (pair(seed, Conditions::BAD, ["puyo", "mino"]), Rng::new(seed, "noise"));
        table.network.set_conditions(Conditions { loss: 0, ..Conditions::BAD });
        for machine in [HOST, GUEST] {
            table.world(machine).insert_resource(chainfall_store::Home::at(home.path()));
        }
        // From the first knock, or from some later moment on.
        for tick in 0..240 {
            [HOST, GUEST].into_iter().for_each(|machine| table.room(machine).set_ready(true));
            pester(&mut table, &mut rng, true, if tick >= seed * 3 { 3 } else { 0 });
        }
        table.freeze(GUEST, true);
        table.wait(11);
        table.join(app(), Joining::default(), entrant("mino"));
        assert!(table.begin_round(), "seed {seed}");
    }
}

#[test]
fn a_datagram_holds_few_messages_and_only_one_that_a_stranger_could_have_answered() {
    let bundle = |bodies: &[Body]| {
        let datagram =
            bodies.iter().try_fold(header(PROTOCOL, 1), |bytes, it| postcard::to_extend(it, bytes));
        Packet::decode(&datagram.unwrap()).map(|packets| packets.len())
    };
    let knock = Body::Knock(Knock { cookie: 0, proof: 0, secret: 0, release: String::new(), watch: false });
    let (beat, echo) = (Body::Beat { micros: 0, holds: 0, heard: 0 }, Body::Echo { micros: 0 });
    assert_eq!(bundle(&[echo.clone(), beat.clone(), echo.clone()]), Some(3));
    for bodies in [vec![], vec![knock; 2], vec![beat; 2], vec![echo; 500]] {
        assert_eq!(bundle(&bodies), None);
    }
}

/// The guest's problem when the host's first document is replaced by an edited one.
fn reaction_to(edit: impl FnOnce(&mut Value)) -> Option<Problem> {
    let mut table = open(1, Conditions { loss: 0, ..Conditions::BAD }, hosting(1), "puyo");
    table.join(app(), Joining::default(), entrant("mino"));
    table.wait(2);
    table.room(HOST).set_ready(true);
    table.tick();
    let (mut token, mut parts) = (0, Vec::new());
    for packet in table
        .network
        .in_flight(Table::address(GUEST))
        .iter()
        .filter_map(|bytes| Packet::decode(bytes))
        .flatten()
    {
        if let Content::Body(Body::Part(part)) = packet.content {
            token = packet.token;
            parts.push(part);
        }
    }
    parts.sort_by_key(|part| part.index);
    parts.dedup_by_key(|part| part.index);
    let mut document =
        serde_json::from_slice(&parts.into_iter().flat_map(|part| part.bytes).collect::<Vec<_>>()).unwrap();
    edit(&mut document);
    for part in Part::split(1000, document.to_string().as_bytes()) {
        table.network.send(&Body::Part(part).encode(token), Table::address(HOST), Table::address(GUEST));
    }
    table.wait(1);
    assert!(!table.room(GUEST).is_playing());
    table.room(GUEST).problem().cloned()
}

#[test]
fn the_hosts_terms_are_checked_like_a_rule_file() {
    assert_eq!(reaction_to(|_| {}), None);
    let cases = [
        ("/terms/rules", json!("[jammer]\nrate = 0"), "jammer.rate"),
        ("/terms/rules", json!("[jammer]\nrat = 1"), "jammer.rat"),
        ("/terms/mode", json!("\u{1b}[2Jchess"), "chess"),
        ("/terms/seats", json!([]), "seat"),
        ("/lobby/players", json!([]), "impossible"),
        ("/lobby/players/0/wins", json!(u32::MAX), "impossible"),
        ("/lobby/players/0/profile/style", json!("mino:tbp=sh"), "cannot be read"),
        ("/your_seat", json!(3), "impossible"),
        ("/reports", json!([]), "cannot be read"),
        ("/lobby/first_to", json!(0), "impossible"),
    ];
    for (place, value, named) in cases {
        let told = reaction_to(|document| *document.pointer_mut(place).unwrap() = value).unwrap().to_string();
        assert!(told.contains(named) && !told.contains(char::is_control), "{told}");
    }
    let unasked = reaction_to(|document| (document["playing"], document["round"]) = (json!(true), json!(1)));
    assert!(unasked.unwrap().to_string().contains("not ready"));
}

#[test]
fn names_lose_whatever_could_steer_a_terminal() {
    let name = |text: &str| crate::Name::from(text.to_owned()).to_string();
    assert_eq!(name(" \u{1b}[31m\u{202E}あんず\n"), "[31mあんず");
    assert_eq!((name("\u{200B} "), name(&"x".repeat(99)).len()), ("?".into(), crate::Name::LONGEST));
}
