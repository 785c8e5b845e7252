#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{collections::HashSet, fs};

use bevy_app::App;
use chainfall_art::Venue;
use chainfall_bot::Habit;
use chainfall_core::{Award, BoardEvent, Cause, MatchRequest};
use chainfall_driver::{DriverPlugin, ResultLine, play_to_end};
use chainfall_rules::{
    Rules, Style,
    mino::{ClearScore, Spin, Streak},
};
use chainfall_seats::{LocalGame, Thinking};
use chainfall_store::{Home, Notices};
use tempfile::TempDir;

use crate::{reaction::Mood, roster::BUILT_IN, *};

const PIP: &str = BUILT_IN[0].1;

fn app_with(packs: &[(&str, &[u8])]) -> (App, TempDir) {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("characters")).unwrap();
    for (name, bytes) in packs {
        fs::write(home.path().join("characters").join(name), bytes).unwrap();
    }
    let app = chainfall_gameplay::headless_app(|app| {
        app.insert_resource(Home::at(home.path())).add_plugins((DriverPlugin, CastPlugin, LineupPlugin));
    });
    (app, home)
}

fn game(seats: &[&str]) -> LocalGame {
    let mut request = MatchRequest::default();
    (request.seed, request.piece_limit) = (Some(4), Some(12));
    let mut game = LocalGame::new(request, seats.iter().map(|seat| seat.parse().unwrap()).collect());
    game.seating.thinking = Thinking::Inline;
    game
}

#[test]
fn the_twelve_cover_both_styles_and_languages_and_every_habit_and_stage() {
    let cast = Cast::default();
    let all = || cast.all().iter();
    assert_eq!(Style::ALL.map(|style| all().filter(|it| it.style == style).count()), [6, 6]);
    assert!(Habit::ALL.iter().all(|&habit| all().any(|it| it.persona.habit == habit)));
    assert_eq!(all().map(|it| it.home).collect::<HashSet<_>>().len(), Venue::ALL.len());
    assert_eq!(all().map(|it| format!("{:?}", it.voice)).collect::<HashSet<_>>().len(), 12);
    for (character, &line) in all().flat_map(|it| Line::ALL.iter().map(move |line| (it, line))) {
        let spoken = character.texts(line).filter(|(_, text)| !text.is_empty()).map(|(language, _)| language);
        assert_eq!(spoken.collect::<Vec<_>>(), ["en", "ja"], "{}", character.key(line));
    }
}

#[test]
fn a_pack_adds_a_character_who_can_take_a_seat_and_a_broken_one_is_named() {
    let from_windows = format!("\u{FEFF}{}", PIP.replace("\"meadow\"", "\"reef\"").replace('\n', "\r\n"));
    let (mut app, _home) = app_with(&[("My Own.TOML", from_windows.as_bytes()), ("bad.toml", b"style = 3")]);
    let notices = app.world_mut().resource_mut::<Notices>().take();
    assert!(notices.len() == 1 && format!("{notices:?}").contains("bad.toml"), "{notices:?}");

    let refusal = game(&["puyo:cpu=bad"]).begin(app.world_mut()).unwrap_err().to_string();
    assert!(refusal.contains("`bad` cannot be used: line 1"), "{refusal}");

    game(&["mino", "puyo:cpu=my own@1.5"]).begin(app.world_mut()).unwrap();
    assert_eq!(app.world().resource::<Lineup>().of(1).unwrap().name(), "my own");
    assert_eq!(app.world().resource::<ShownVenue>().0, Some(Venue::Reef));
}

#[test]
fn each_fault_of_a_file_is_named() {
    for (old, new, fault) in [
        ("version = 1", "version = 2\nwings = 4", "version 2"),
        ("version = 1", "wings = 4", "unknown field `wings`"),
        ("level = 1", "level = 7", "from 0 to 5, not 7"),
        ("level = 1", "level = nan", "from 0 to 5"),
        ("\"balanced\"", "\"rens\"", "not one of the puyo style"),
        ("name = \"Pip\"", "name = \"Pippington the Third\"", "`words.en.name` has 20 letters"),
        ("name = \"Pip\"", "", "`words.en.name` is missing"),
    ] {
        let error = Character::from_toml("pip", &PIP.replacen(old, new, 1)).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn a_character_plays_at_the_level_that_its_seat_names() {
    let (mut app, _home) = app_with(&[]);
    let mut checksum = |seat: &str| {
        game(&[seat]).begin(app.world_mut()).map_err(|error| error.to_string())?;
        play_to_end(app.world_mut());
        Ok::<_, String>(ResultLine::of(app.world()).checksum)
    };
    assert_eq!(checksum("mino:cpu=tock"), checksum("mino:cpu=tock@1"));
    assert_ne!(checksum("mino:cpu=tock"), checksum("mino:cpu=tock@2.5"));
    assert!(checksum("mino:cpu=tock@5.1").unwrap_err().contains("from 0 to 5"));
    assert!(checksum("mino:cpu=tick").unwrap_err().contains("cpu=tock"));
}

#[test]
fn people_have_their_picks_and_plain_cpus_a_face() {
    let (mut app, _home) = app_with(&[]);
    app.world_mut().resource_mut::<Picks>().choose(1, "opal");
    game(&["puyo", "mino:cpu1", "puyo", "puyo:cpu5"]).begin(app.world_mut()).unwrap();
    let lineup = app.world().resource::<Lineup>();
    assert_eq!([0, 1, 2, 3].map(|seat| lineup.of(seat).unwrap().name()), ["bao", "tock", "opal", "luma"]);
}

#[test]
fn only_someone_who_chose_it_meets_their_double() {
    let (mut app, _home) = app_with(&[]);
    for (own, is_twin) in [("pip", false), ("bao", true)] {
        game(&["puyo", "puyo:cpu=bao"]).begin(app.world_mut()).unwrap();
        let lineup = app.world().resource::<Lineup>();
        assert_eq!((lineup.of(0).unwrap().name(), lineup.is_twin(1)), (own, is_twin));
        app.world_mut().resource_mut::<Picks>().choose(0, "bao");
    }
}

#[test]
fn the_manuals_example_is_a_character() {
    let example = |page: &'static str| page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let (_, character) =
        include_str!("../../../../docs/modding/packs.md").split_once("## Characters").unwrap();
    let pages = [character, include_str!("../../../../docs/modding/looks.md")];
    assert_eq!(
        Character::from_toml("mochi", &pages.map(example).concat()).unwrap().persona.habit,
        Habit::Harasser
    );
}

#[test]
fn cries_grow_with_the_deed() {
    use Cry::{Attack, BigAttack, Finisher};
    let (mut mood, mut streak) = (Mood::default(), Streak::default());
    let links = [1, 2, 4, 5, 7, 8, 11]
        .map(|link| mood.cry_for(BoardEvent::Popped { link, pop: Default::default() }, Style::Puyo));
    assert_eq!(links[0], None);
    assert_eq!(links[1..], [Attack, Attack, BigAttack, BigAttack, Finisher, Finisher].map(Some));

    let mut clear = |lines, perfect| {
        streak.record(0, Spin::None, false);
        let score = ClearScore::new(streak.record(lines, Spin::None, perfect), &Rules::classic().mino);
        mood.cry_for(BoardEvent::Scored(Award::new(0, Cause::Clear(score))), Style::Mino)
    };
    assert_eq!([4; 4].map(|lines| clear(lines, false)), [Attack, BigAttack, BigAttack, Finisher].map(Some));
    assert_eq!([clear(1, false), clear(1, true)], [None, Some(Finisher)]);
}
