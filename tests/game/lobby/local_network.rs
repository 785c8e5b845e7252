#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use chainfall::prelude::bevy::prelude::*;
use chainfall_driver::Game;
use chainfall_net::Room;
use chainfall_ui::Screen;

use super::machine::{Machine, await_round, expect};

/// On the screen that `entry` leads to, with `address` typed in.
fn at(entry: &str, name: &str, address: &str) -> Machine {
    let mut machine = Machine::new(name);
    machine.preferences().listen = address.into();
    machine.preferences().address = address.into();
    machine.choose(&["Online", "Local Network", entry]);
    machine
}

fn open_room() -> Machine {
    let mut host = at("Host a Room", "Ann", "127.0.0.1:0");
    assert!(!host.app.world().contains_resource::<Room>());
    host.choose(&["Open the Room"]);
    expect([(&mut host, "Listening on 127.0.0.1:")]);
    assert!(!host.shows("Copy Link") && !host.shows("Public"));
    host
}

fn address_of(host: &Machine) -> String {
    host.room().address().unwrap().to_string()
}

fn join(host: &Machine, name: &str, purpose: &str) -> Machine {
    let mut guest = at("Join by Address", name, &address_of(host));
    guest.choose(&[purpose]);
    guest
}

#[test]
fn two_people_meet_play_a_match_and_part_through_the_menus() {
    let mut host = open_room();
    let mut guest = join(&host, "Bo", "Play");
    expect([(&mut host, "Bo is not ready"), (&mut guest, "Ping")]);
    assert_eq!(guest.focused_row(), Some(0));
    assert!(guest.settings().contains(&format!("address = \"{}\"", address_of(&host))));

    let rounds = [("Ready", "1 – 0", "1 – 0", "Next Round"), ("Next Round", "2 – 0", "gave up", "Rematch")];
    for (ready, won, lost, next) in rounds {
        guest.choose(&[ready]);
        expect([(&mut host, "Bo is ready"), (&mut guest, "✓")]);
        host.choose(&[ready]);
        await_round([&mut host, &mut guest]);
        guest.pause();
        expect([(&mut host, "Ping"), (&mut guest, "Give Up the Round")]);
        guest.choose(&["Give Up the Round"]);
        expect([(&mut host, won), (&mut guest, lost)]);
        assert!(host.shows(next) && guest.shows(next));
    }

    host.choose(&["Leave the Room"]);
    expect([(&mut host, "Open the Room"), (&mut guest, "The host closed the room")]);
    assert!(!host.app.world().contains_resource::<Room>() && !host.app.world().contains_resource::<Game>());
    assert_eq!(std::fs::read_dir(guest.home.path().join("replays")).unwrap().count(), 2);
}

#[test]
fn three_people_play_in_teams_watched_from_mid_round_and_go_on_without_one_who_left() {
    let mut host = open_room();
    host.choose(&["Players", "Free-for-all"]);
    expect([(&mut host, "1+2 vs 3")]);
    host.press(KeyCode::ArrowDown, None);
    host.press(KeyCode::Enter, None);
    let mut mate = join(&host, "Bo", "Play");
    expect([(&mut host, "Bo"), (&mut mate, "Payback")]);
    let mut rival = join(&host, "Cy", "Play");
    expect([(&mut host, "Cy"), (&mut mate, "Cy"), (&mut rival, "1+2 vs 3")]);
    [&mut host, &mut mate, &mut rival].into_iter().for_each(|machine| machine.choose(&["Ready"]));
    await_round([&mut host, &mut mate, &mut rival]);
    let mut late = join(&host, "Di", "Watch");
    await_round([&mut host, &mut mate, &mut rival, &mut late]);

    mate.pause();
    expect([(&mut host, ""), (&mut mate, "Give Up the Round"), (&mut rival, ""), (&mut late, "Watching")]);
    mate.choose(&["Leave the Room"]);
    rival.pause();
    expect([(&mut host, ""), (&mut rival, "Give Up the Round"), (&mut late, "")]);
    assert!(host.room().is_playing());
    rival.choose(&["Give Up the Round"]);
    expect([(&mut host, "Go On with 2"), (&mut rival, "Next Round"), (&mut late, "left the room")]);
    host.choose(&["Go On with 2", "Next Round"]);
    expect([(&mut host, "Cy is not ready"), (&mut rival, "Ann is ready")]);
    let players = &rival.room().lobby().unwrap().players;
    assert_eq!(players.iter().map(|player| player.wins).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_bad_address_a_port_in_use_and_a_full_room_are_explained() {
    let mut host = open_room();
    let mut rival = at("Host a Room", "", &address_of(&host));
    rival.choose(&["Open the Room"]);
    expect([(&mut rival, "is already in use")]);

    let mut lost = at("Join by Address", "", "127.0.0");
    lost.choose(&["Play"]);
    expect([(&mut lost, "“127.0.0” is not an address")]);

    let mut guest = join(&host, "", "Play");
    expect([(&mut host, "Guest is not ready"), (&mut guest, "Ann")]);
    let mut third = join(&host, "", "Play");
    expect([(&mut host, "Guest"), (&mut third, "The room is full")]);
}

#[test]
fn a_phrase_is_read_in_each_readers_language() {
    let mut host = open_room();
    let (mut guest, mut fan) = (join(&host, "Bo", "Play"), join(&host, "Cy", "Watch"));
    expect([(&mut host, "Watching: Cy"), (&mut guest, "Ping"), (&mut fan, "Bo")]);
    guest.speak("ja");
    guest.choose(&["ひとこと送る", "よろしく！"]);
    expect([(&mut host, "Good luck!"), (&mut guest, "よろしく！"), (&mut fan, "Good luck!")]);
    assert!(guest.is_on(Screen::Room) && !host.shows("Bo: "), "a player's is on their card");
    fan.choose(&["Say Something", "Hello!"]);
    expect([(&mut host, "Cy: Hello!"), (&mut guest, "Cy：こんにちは！"), (&mut fan, "")]);
}

#[test]
fn the_question_about_a_guest_does_not_pass_to_whoever_takes_their_seat() {
    let mut host = open_room();
    host.choose(&["Players"]);
    let mut first = join(&host, "Bo", "Play");
    expect([(&mut host, "Bo"), (&mut first, "Ping")]);
    let mut second = join(&host, "Cy", "Play");
    expect([(&mut host, "Cy"), (&mut first, "Cy"), (&mut second, "Ping")]);
    assert!(!second.shows("Remove Someone"));
    host.choose(&["Remove Someone", "Bo"]);
    expect([(&mut host, "Remove Bo?")]);
    first.choose(&["Leave the Room"]);
    expect([(&mut host, "Bo left."), (&mut second, "")]);
    assert!(host.is_on(Screen::Guests));

    host.choose(&["Cy", "Remove"]);
    expect([(&mut host, "Listening on"), (&mut second, "The host has removed you")]);
}
