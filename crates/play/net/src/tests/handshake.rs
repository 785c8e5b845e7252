use chainfall_core::{CatalogAppExt, MatchSetup, ModInfo, Mode};
use chainfall_driver::People;
use chainfall_rules::Style;

use super::rig::{GUEST, HOST, app, app_with, entrant, hosting, open, pair};
use crate::{
    Joining, News, Problem, Transport,
    trial::{Conditions, Table},
    wire::{Body, Content, Knock, PROTOCOL, Packet, RELEASE, header},
};

fn problem_of(table: &mut Table, machine: usize) -> Problem {
    assert!(table.run_until(10, |table| table.room(machine).problem().is_some()));
    table.room(machine).problem().cloned().unwrap()
}

/// The guest's problem, which the host must have been told as well.
fn told_to_both(table: &mut Table) -> String {
    let problem = problem_of(table, GUEST);
    table.wait(1);
    assert!(table.room(HOST).take_news().contains(&News::TurnedAway(problem.clone())), "{problem}");
    assert_eq!(table.room(HOST).lobby().unwrap().players.len(), 1);
    problem.to_string()
}

#[test]
fn both_sides_begin_with_the_hosts_terms_and_each_ones_own_handling() {
    let mut terms = hosting(77);
    terms.request.rule_set = Some("tournament".into());
    terms.request.assignments.push("jammer.rate=120".into());
    let mut table = open(1, Conditions::BAD, terms, "puyo");
    table.join(app(), Joining::default(), entrant("mino"));
    table.world(GUEST).resource_mut::<People>().0[0].mino.shift_delay = Some(3);
    assert!(table.begin_round());

    let [host, guest] = [HOST, GUEST].map(|machine| table.world(machine).resource::<MatchSetup>().clone());
    assert_eq!(host, guest);
    assert_eq!((host.seed, host.rules.jammer.rate, host.rules.jammer.step_seconds), (77, 120, 16));
    assert_eq!((host.seats[1].style, host.seats[1].handling.shift_delay), (Style::Mino, Some(3)));
    let ping = table.room(GUEST).ping().unwrap().as_millis();
    assert!((90..260).contains(&ping), "{ping}");
}

#[test]
fn what_the_guest_asked_for_and_did_not_get_is_named_on_both_sides() {
    let cases: [(fn(&mut Joining), &str); 4] = [
        (|it| it.expects.seed = Some(2), "the seed is 1 for the host but 2 for the guest"),
        (|it| it.expects.mods.push("fever".into()), "the mod `fever` is off for the host but on"),
        (|it| it.expects.assignments.push("jammer.rate=9".into()), "`jammer.rate` is 70 for the host but 9"),
        (
            |it| it.expects.rule_set = Some("tournament".into()),
            "`jammer.step_seconds` is 32 for the host but 16",
        ),
    ];
    for (ask, named) in cases {
        let (mut table, mut joining) = (open(1, Conditions::BAD, hosting(1), "puyo"), Joining::default());
        ask(&mut joining);
        table.join(app(), joining, entrant("mino"));
        let told = told_to_both(&mut table);
        assert!(told.contains(named), "{told}");
    }
}

#[test]
fn a_missing_mod_or_another_version_of_it_is_named_on_both_sides() {
    let build = |version: Option<u32>| {
        app_with(|app| _ = version.map(|version| app.add_mod(ModInfo::new("wind", version).always_on())))
    };
    for (version, named) in [(None, "the mod `wind` is missing"), (Some(1), "version 2 of the mod `wind`")] {
        let mut table = Table::new(1, Conditions::BAD);
        table.host(build(Some(2)), hosting(1), entrant("puyo")).unwrap();
        table.join(build(version), Joining::default(), entrant("mino"));
        assert!(told_to_both(&mut table).contains(named));
    }
}

#[test]
fn a_style_that_the_mode_forbids_holds_up_the_round_until_it_is_changed() {
    let build = || app_with(|app| _ = app.add_mode(Mode::versus("pairs").with_styles(&[Style::Puyo])));
    let (mut table, mut terms) = (Table::new(1, Conditions::PERFECT), hosting(1));
    terms.request.mode = "pairs".into();
    table.host(build(), terms, entrant("puyo")).unwrap();
    table.join(build(), Joining::default(), entrant("mino"));
    assert!(!table.begin_round());
    assert!(table.room(HOST).obstacle().is_some() && table.room(GUEST).obstacle().is_some());
    table.room(GUEST).entrant_mut().profile.style = Style::Puyo;
    assert!(table.begin_round());
}

#[test]
fn new_terms_need_a_new_ready() {
    let mut table = pair(1, Conditions::BAD, ["puyo", "mino"]);
    table.wait(3);
    table.room(GUEST).set_ready(true);
    table.wait(1);
    let catalog = table.world(HOST).resource::<chainfall_core::Catalog>().clone();
    table.room(HOST).propose(&catalog, hosting(5).request, 3).unwrap();
    table.room(HOST).set_ready(true);
    table.wait(3);
    assert!(!table.room(HOST).is_playing() && !table.room(GUEST).is_ready());
    assert_eq!(table.room(GUEST).lobby().unwrap().first_to, 3);
}

#[test]
fn a_room_code_keeps_strangers_out() {
    let mut terms = hosting(1);
    terms.code = "Plum".into();
    let mut table = open(1, Conditions::BAD, terms, "puyo");
    table.join(app(), Joining::default(), entrant("mino"));
    assert_eq!(told_to_both(&mut table), "the room code is wrong");
    table.join(app(), Joining { code: " pLUM ".into(), ..Joining::default() }, entrant("mino"));
    assert!(table.begin_round());
}

#[test]
fn a_third_player_is_told_that_the_room_is_full_before_and_during_a_round() {
    let mut table = pair(1, Conditions::BAD, ["puyo", "mino"]);
    table.wait(3);
    for _ in 0..2 {
        let third = table.join(app(), Joining::default(), entrant("mino"));
        assert_eq!(problem_of(&mut table, third), Problem::Full);
        assert!(table.begin_round());
    }
}

#[test]
fn an_address_where_nobody_hosts_gets_no_answer() {
    let mut table = pair(1, Conditions::PERFECT, ["puyo", "mino"]);
    table.freeze(HOST, true);
    assert_eq!(problem_of(&mut table, GUEST), Problem::NoAnswer(Table::address(HOST)));
}

#[test]
fn another_protocol_is_named_on_both_sides() {
    let mut table = pair(1, Conditions::PERFECT, ["puyo", "mino"]);
    table.tick();
    let token = Packet::decode(&table.network.in_flight(Table::address(HOST))[0]).unwrap()[0].token;
    table.network.send(&header(9, token), Table::address(HOST), Table::address(GUEST));
    assert_eq!(problem_of(&mut table, GUEST), Problem::Protocol { host: 9, guest: PROTOCOL });

    let mut stranger = table.network.socket(Table::address(9));
    stranger.send(&[header(9, 5), vec![0]].concat(), Table::address(HOST));
    table.tick();
    assert_eq!(table.network.in_flight(Table::address(9)), [header(PROTOCOL, 5)]);
    assert_eq!(
        table.room(HOST).take_news(),
        [News::TurnedAway(Problem::Protocol { host: PROTOCOL, guest: 9 })]
    );
}

#[test]
fn another_release_is_refused_but_only_after_a_short_challenge() {
    let mut table = open(1, Conditions::PERFECT, hosting(1), "puyo");
    let (mut stranger, mut buffer) = (table.network.socket(Table::address(9)), [0; 64]);
    let mut knock = |cookie| {
        let question =
            Body::Knock(Knock { cookie, proof: 0, secret: 0, release: "9\u{1b}".into(), watch: false })
                .encode(5);
        stranger.send(&question, Table::address(HOST));
        table.tick();
        let (length, _) = stranger.receive(&mut buffer).unwrap();
        assert!(length <= question.len());
        Packet::decode(&buffer[..length]).unwrap().remove(0).content
    };
    let Content::Body(Body::Challenge { cookie }) = knock(0) else { panic!("no challenge") };
    assert!(matches!(knock(cookie), Content::Body(Body::Refused(_))));
    let problem = Problem::Release { host: RELEASE.into(), guest: "9".into() };
    assert_eq!(table.room(HOST).take_news(), [News::TurnedAway(problem)]);
}
