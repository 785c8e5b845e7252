use chainfall::prelude::bevy::prelude::*;
use chainfall_net::{Relay, Transport};
use chainfall_relay::{Listing, RoomLink};
use chainfall_server::Running;
use chainfall_ui::{Pasted, Screen};

use super::machine::{Machine, await_round, expect};
use crate::support::proxy::{Outage, Proxy};

pub fn server() -> Running {
    Running::on_loopback(&Default::default()).unwrap()
}

pub fn proxy_to(server: &Running) -> Proxy {
    Proxy::to(server.url().trim_start_matches("http://"))
}

/// On the Online menu, with the server typed in.
pub fn online(name: &str, server: &str) -> Machine {
    let mut machine = Machine::new(name);
    machine.choose(&["Online"]);
    machine.focus("Server");
    machine.type_in(server);
    machine
}

fn create_room(server: &str) -> (Machine, RoomLink) {
    let mut host = online("Ann", server);
    host.choose(&["Create Room"]);
    assert!(host.is_on(Screen::Room) && host.focused_row() == Some(host.focus("Copy Link")));
    expect([(&mut host, "/r/")]);
    let link = host.room().link().unwrap();
    (host, link)
}

fn give(guest: &mut Machine, text: &str, purpose: &str) {
    guest.choose(&["Join by Link or Code"]);
    guest.press(KeyCode::Delete, None);
    guest.type_in(text);
    guest.choose(&[purpose]);
}

pub fn join(link: &RoomLink, name: &str, purpose: &str) -> Machine {
    let mut guest = Machine::new(name);
    guest.choose(&["Online"]);
    give(&mut guest, &link.to_string(), purpose);
    guest
}

#[test]
fn a_link_leads_to_a_round_and_its_server_is_remembered() {
    let server = server();
    let (mut host, link) = create_room(&server.url());
    let mut guest = join(&link, "", "Play");
    expect([(&mut host, "Guest"), (&mut guest, "Ann is not ready")]);
    assert!(guest.shows(&link.to_string()) && !guest.shows("Public"));
    assert!(guest.settings().contains(&format!("server = \"{}\"", link.server)));
    guest.focus("Your name");
    guest.type_in("Bo");
    guest.choose(&["Ready"]);
    host.focus("Ready");
    expect([(&mut host, "Bo is ready"), (&mut guest, "")]);

    host.choose(&["Ready"]);
    await_round([&mut host, &mut guest]);
    guest.pause();
    guest.choose(&["Give Up the Round"]);
    expect([(&mut host, "1 – 0"), (&mut guest, "Next Round")]);
    guest.choose(&["Say Something", "Good game!"]);
    expect([(&mut host, "Bo: Good game!"), (&mut guest, "Next Round")]);
    host.choose(&["Leave the Room"]);
    expect([(&mut host, "Create Room"), (&mut guest, "The host closed the room")]);
}

#[test]
fn a_code_or_a_link_pasted_on_the_title_joins_and_a_full_room_can_be_watched() {
    let server = server();
    let (mut host, link) = create_room(&server.url());
    let mut guest = online("Bo", &server.url());
    give(&mut guest, &link.room.to_string().to_lowercase(), "Play");
    expect([(&mut host, "Bo"), (&mut guest, "Ann")]);

    let mut third = Machine::new("Cy");
    third.app.world_mut().write_message(Pasted(link.to_string()));
    expect([(&mut host, ""), (&mut guest, ""), (&mut third, "but you can watch")]);
    third.choose(&["Watch"]);
    expect([(&mut host, "Watching: Cy"), (&mut guest, ""), (&mut third, "You are watching")]);

    host.choose(&["Remove Someone", "Cy", "Cancel", "Cy", "Remove"]);
    expect([(&mut host, ""), (&mut guest, "Ann"), (&mut third, "The host has removed you")]);
    assert!(third.is_on(Screen::Online) && host.room().lobby().unwrap().players.len() == 2);
}

#[test]
fn the_public_list_follows_its_rooms_and_shows_their_texts_as_they_are() {
    let server = server();
    let (mut host, link) = create_room(&server.url());
    let mut guest = online("Bo", &server.url());
    guest.choose(&["Public Rooms"]);
    expect([(&mut host, ""), (&mut guest, "There are no public rooms")]);
    host.choose(&["Public"]);
    expect([(&mut host, ""), (&mut guest, "Versus · 1/2 · Open")]);

    let (mut later_game, mut listing) = (Relay::open(&link.server, None), Listing::default());
    (listing.host, listing.release, listing.seats) = ("ui-back".into(), "99.0".into(), 2);
    later_game.describe(Some(listing));
    later_game.flush();
    expect([(&mut host, ""), (&mut guest, "Needs release 99.0")]);
    guest.choose(&["ui-back"]);
    assert!(guest.is_on(Screen::PublicRooms));

    guest.choose(&["Ann", "Play"]);
    expect([(&mut host, "Bo"), (&mut guest, "Ann is not ready")]);
    [&mut host, &mut guest].into_iter().for_each(|machine| machine.choose(&["Ready"]));
    await_round([&mut host, &mut guest]);
    let mut fan = online("Cy", &server.url());
    fan.choose(&["Public Rooms"]);
    expect([(&mut host, ""), (&mut guest, ""), (&mut fan, "2/2 · Playing")]);
    fan.choose(&["Ann", "Watch"]);
    await_round([&mut host, &mut guest, &mut fan]);
}

#[test]
fn whatever_keeps_a_player_out_is_explained() {
    let mut player = online("Bo", "");
    player.choose(&["Create Room", "Public Rooms"]);
    assert!(player.is_on(Screen::Online) && player.shows("none is built in"));
    let server = server();
    let gone = format!("{}/r/gone", server.url());
    for (text, answer) in
        [("plum", "a code is not enough"), ("a b", "“a b” is neither"), (&gone, "no such room")]
    {
        give(&mut player, text, "Play");
        expect([(&mut player, answer)]);
        player.press(KeyCode::Escape, None);
    }
    assert!(player.preferences().server.is_empty() && !player.shows("no such room"));
    player.focus("Server");
    player.type_in("two words");
    assert!(player.shows("not a server's address"));

    let proxy = proxy_to(&server);
    proxy.go_down(Outage::HangUp);
    player.type_in(&proxy.url);
    assert_eq!(player.preferences().server, proxy.url, "a pasted address replaces what was there");
    player.choose(&["Create Room"]);
    expect([(&mut player, &format!("No game server answers at {}", proxy.url))]);
    assert!(player.is_on(Screen::Online));
}

#[test]
fn reconnecting_shows_in_the_lobby_and_in_a_round() {
    let server = server();
    let proxy = proxy_to(&server);
    let (mut host, link) = create_room(&server.url());
    let mut guest = join(&RoomLink { server: proxy.url.parse().unwrap(), room: link.room }, "Bo", "Play");
    for usual in ["/r/", "Ping"] {
        expect([(&mut host, "Ping"), (&mut guest, usual)]);
        proxy.go_down(Outage::HangUp);
        expect([(&mut host, ""), (&mut guest, "Reconnecting")]);
        proxy.come_back();
        expect([(&mut host, ""), (&mut guest, usual)]);
        if guest.is_on(Screen::Room) {
            [&mut host, &mut guest].into_iter().for_each(|machine| machine.choose(&["Ready"]));
        }
        await_round([&mut host, &mut guest]);
    }
}
