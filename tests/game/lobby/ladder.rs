//! Quick Match, the player's key and the leaderboards, from the menus.

use chainfall::prelude::bevy::prelude::*;
use chainfall_controls::ControlMessage;
use chainfall_core::MatchSetup;
use chainfall_driver::{Game, GameKind, play_to_end};
use chainfall_net::KeyFile;
use chainfall_ui::Screen;

use super::{
    by_link::{online, proxy_to, server},
    machine::{Machine, await_round, expect},
};
use crate::support::proxy::Outage;

impl Machine {
    fn back(&mut self) {
        self.settle();
        self.press(KeyCode::Escape, None);
    }

    fn game_kind(&self) -> Option<GameKind> {
        self.app.world().get_resource::<Game>().map(|game| game.kind)
    }

    /// Waits for a local game on another seed than `earlier`, and gives its seed.
    fn await_game(&mut self, earlier: Option<u64>) -> u64 {
        let seed = (0..10_000).find_map(|_| {
            expect([(&mut *self, "")]);
            self.app
                .world()
                .get_resource::<MatchSetup>()
                .map(|setup| setup.seed)
                .filter(|&seed| Some(seed) != earlier)
        });
        seed.unwrap_or_else(|| panic!("{:?}", self.texts()))
    }
}

#[test]
fn a_rated_match_interrupts_a_cpu_goes_on_by_itself_and_moves_the_ratings() {
    let server = server();
    let [mut ann, mut bo] = ["Ann", "ann"].map(|name| online(name, &server.url()));
    ann.choose(&["Quick Match"]);
    expect([(&mut ann, "You have no rating here yet")]);
    ann.choose(&["Find an Opponent"]);
    expect([(&mut ann, "Nobody else is waiting")]);
    ann.choose(&["Play a CPU Meanwhile"]);
    expect([(&mut ann, "Waiting 0:")]);
    assert!(ann.is_on(Screen::Game));

    bo.choose(&["Quick Match", "Find an Opponent"]);
    expect([(&mut ann, ""), (&mut bo, "Another player here has that name")]);
    bo.preferences().name = "Bo".into();
    bo.choose(&["Find an Opponent"]);
    expect([(&mut ann, "Opponent Found"), (&mut bo, "New · 1500")]);
    assert!(ann.game_kind().is_none() && ann.shows("Bo"));
    for score in ["Next Round", "You won the match"] {
        await_round([&mut ann, &mut bo]);
        bo.pause();
        bo.choose(&["Give Up the Round"]);
        expect([(&mut ann, score), (&mut bo, "Say Something")]);
    }
    expect([(&mut ann, "Rating 1662 (+162)"), (&mut bo, "Rating 1338 (-162)")]);

    [&mut ann, &mut bo].into_iter().for_each(|machine| machine.choose(&["Next Match"]));
    await_round([&mut ann, &mut bo]);
    ann.pause();
    ann.choose(&["Give Up the Round"]);
    expect([(&mut ann, "Next Round"), (&mut bo, "Next Round")]);
    ann.choose(&["Forfeit the Match"]);
    assert!(ann.is_on(Screen::Forfeit));
    (0..3).for_each(|_| ann.settle());
    ann.choose(&["Forfeit the Match"]);
    expect([(&mut ann, "Find an Opponent"), (&mut bo, "your opponent has left")]);
    bo.choose(&["Quit to Menu"]);
    expect([(&mut bo, "No. 1 on this server · 2 matches")]);
    bo.choose(&["Match History"]);
    expect([(&mut bo, "Lost 0–2 to Ann")]);
    (0..2).for_each(|_| bo.back());
    bo.choose(&["Leaderboards"]);
    expect([(&mut bo, "1.  Bo ★")]);
    assert!(bo.shows("2.  Ann"));
}

#[test]
fn a_game_for_a_leaderboard_takes_a_new_seed_each_time_is_checked_and_can_be_watched() {
    let server = server();
    let proxy = proxy_to(&server);
    let mut ann = online("Ann", &proxy.url);
    ann.choose(&["Leaderboards", "Board", "Board", "Board"]);
    expect([(&mut ann, "–")]);
    assert!(ann.shows("Score Attack: Puyo"));
    ann.choose(&["Play for a Place"]);
    let first = ann.await_game(None);
    ann.app.world_mut().write_message(ControlMessage::Retry);
    let second = ann.await_game(Some(first));
    ann.pause();
    ann.choose(&["Retry"]);
    let third = ann.await_game(Some(second));

    proxy.go_down(Outage::HangUp);
    play_to_end(ann.app.world_mut());
    expect([(&mut ann, "No game server answers")]);
    proxy.come_back();
    ann.choose(&["Send Again"]);
    expect([(&mut ann, "No. 1 on the leaderboard!")]);
    ann.choose(&["Quit to Menu"]);
    expect([(&mut ann, "1.  Ann ★")]);
    ann.choose(&["1.  Ann ★"]);
    assert_eq!((ann.await_game(None), ann.game_kind()), (third, Some(GameKind::Replay)));
}

#[test]
fn a_key_is_carried_to_another_device_and_deleted() {
    let server = server();
    let [mut desk, mut phone] = ["Ann", "Other"].map(|name| online(name, &server.url()));
    desk.choose(&["Quick Match", "Find an Opponent"]);
    expect([(&mut desk, "Nobody else is waiting")]);
    desk.choose(&["Cancel", "Player Key"]);
    assert!(!desk.shows("CF1-"));
    desk.choose(&["Show the key"]);
    expect([(&mut desk, "CF1-")]);
    let key = desk.texts().into_iter().find(|text| text.starts_with("CF1-")).unwrap();

    phone.choose(&["Quick Match", "Player Key", "Enter a Key"]);
    phone.settle();
    phone.type_in(&key[..30].to_lowercase());
    phone.choose(&["Use This Key"]);
    expect([(&mut phone, "That is not a player's key")]);
    phone.app.world_mut().resource_mut::<chainfall_ui::Screens>().set_focus(0);
    phone.type_in(&key[30..]);
    phone.choose(&["Use This Key"]);
    expect([(&mut phone, "5 more matches to get a tier")]);
    assert_eq!(phone.preferences().name, "Ann");

    phone.choose(&["Player Key", "Delete My Player", "Cancel", "Delete My Player"]);
    // The server may not have noticed yet that the other device has stopped waiting.
    while !phone.is_on(Screen::QuickMatch) {
        phone.choose(&["Delete"]);
        (0..50).for_each(|_| expect([(&mut phone, "")]));
    }
    assert!(
        KeyFile::of(phone.app.world().resource()).read() == Ok(None) && phone.preferences().name.is_empty()
    );
    desk.back();
    expect([(&mut desk, "You have no rating here yet")]);
}
