//! The whole plugin, with no device.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{fs, path::Path, time::Duration};

use bevy::{ecs::system::RunSystemOnce, prelude::*, time::TimeUpdateStrategy};
use chainfall_art::Venue;
use chainfall_cast::{Cry, Voice};
use chainfall_core::{BoardEvent, Boards, Clock, Edit, Hud, MatchSetup, MinoField, MinoQueue, PuyoChain};
use chainfall_driver::{
    BoardMessage, DriverPlugin, Game, GameKind, Holder, LocalDriver, advance, begin_game, run_driver,
};
use chainfall_gameplay::GameplayPlugins;
use chainfall_rules::{Button, Buttons, Queue, Rules, Style, mino};
use chainfall_store::{Home, Notices};

use crate::{
    Effect, PlaySound, Rehearse, SoundAppExt, SoundPlugin, Speak, VenueMusic, bank::Sound, clip::Clip,
    library::Library, music::Tune, output::Speaker, pack::tests::write_sound, programme::Programme,
    settings::SoundSettings, voice::Repertoire,
};

/// Two people at the start of a game that moves only when it is told to.
fn app_in_game(home: &Path) -> App {
    app_with(home, &[Holder::Person(0), Holder::Person(1)], &[Style::Mino, Style::Puyo])
}

fn person_among_cpus(home: &Path) -> App {
    app_with(home, &[Holder::Person(0), Holder::Cpu(1), Holder::Cpu(1), Holder::Cpu(1)], &[Style::Puyo; 4])
}

fn app_with(home: &Path, holders: &[Holder], styles: &[Style]) -> App {
    let mut app = App::new();
    app.insert_resource(Home::at(home))
        .add_plugins((bevy::time::TimePlugin, GameplayPlugins, DriverPlugin, SoundPlugin))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
    app.world_mut().resource_mut::<Time<Virtual>>().pause();
    app.world_mut().resource_mut::<SoundSettings>().music = 0;
    let mut rules = Rules::classic();
    rules.round.countdown_ticks = 0;
    let game = Game::new(GameKind::Local, holders.to_vec());
    begin_game(app.world_mut(), MatchSetup::new(rules, 1, styles), game, LocalDriver(Vec::new()));
    app
}

fn update_until(app: &mut App, ready: impl Fn(&Library) -> bool) {
    update_until_world(app, |world| ready(world.resource()));
}

fn update_until_world(app: &mut App, ready: impl Fn(&World) -> bool) {
    for _ in 0..6000 {
        app.update();
        if ready(app.world()) {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("the library never delivered");
}

fn length(library: &Library, effect: Effect) -> Option<usize> {
    library.clip(Sound::Effect(effect)).map(Clip::len)
}

fn cues_of_frame(app: &mut App) -> Vec<Effect> {
    app.update();
    app.world_mut().resource_mut::<Messages<PlaySound>>().drain().map(|sound| sound.effect).collect()
}

/// The energy on the left and on the right in the next second.
fn listen(app: &App) -> [f32; 2] {
    let mut block = vec![[0.0; 2]; 48_000];
    app.world().resource::<Speaker>().mixer().fill(&mut block);
    [0, 1].map(|side| block.iter().map(|frame| frame[side] * frame[side]).sum())
}

#[test]
fn each_board_is_heard_on_its_side_at_the_effects_volume() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in_game(home.path());
    update_until(&mut app, |library| length(library, Effect::MinoLock).is_some());
    let mut press = |seat: usize, button: Button, effects| {
        app.world_mut().resource_mut::<SoundSettings>().effects = effects;
        let mut buttons = [default(); 2];
        buttons[seat] = button.into();
        advance(app.world_mut(), &buttons);
        app.update();
        listen(&app)
    };
    let [left, right] = press(0, Button::HardDrop, 100);
    assert!(left > 4.0 * right && right > 0.0);
    let [left, right] = press(1, Button::Left, 100);
    assert!(right > 4.0 * left && left > 0.0);
    assert_eq!(press(1, Button::Right, 0), [0.0; 2]);
}

#[test]
fn a_custom_event_plays_the_effect_of_its_name() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in_game(home.path());
    for name in ["power_up", "nothing audible"] {
        app.world_mut().write_message(BoardMessage::new(1, BoardEvent::Custom { name, value: 0 }));
    }
    assert_eq!(cues_of_frame(&mut app), [Effect::PowerUp]);
}

#[test]
fn a_swap_is_heard_in_the_centre_and_its_combo_rises_on_its_side() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in_game(home.path());
    for (name, value) in [("swap_warning", 3), ("swap", 0), ("swap_combo", 2)] {
        app.world_mut().write_message(BoardMessage::new(1, BoardEvent::Custom { name, value }));
    }
    app.update();
    let heard: Vec<_> = app.world_mut().resource_mut::<Messages<PlaySound>>().drain().collect();
    let [warning, swap] = [Effect::SwapWarning, Effect::Swap].map(PlaySound::new);
    assert_eq!(heard, [warning, swap, PlaySound::at_seat(Effect::SwapCombo(2), 1)]);
}

#[test]
fn four_boards_are_heard_from_left_to_right_and_one_that_leaves_is_heard_once() {
    let home = tempfile::tempdir().unwrap();
    let mut app = person_among_cpus(home.path());
    update_until(&mut app, |library| length(library, Effect::Turn).is_some());
    let shares_on_the_right = [0, 1, 2, 3].map(|seat| {
        app.world_mut().write_message(PlaySound::at_seat(Effect::Turn, seat));
        app.update();
        let [left, right] = listen(&app);
        right / (left + right)
    });
    assert!(shares_on_the_right.is_sorted_by(|one, next| one < next), "{shares_on_the_right:?}");

    cues_of_frame(&mut app);
    Edit::Forfeit { seat: 2 }.apply(app.world_mut());
    assert_eq!([(); 2].map(|()| cues_of_frame(&mut app)), [vec![Effect::Knockout], Vec::new()]);
}

#[test]
fn the_music_changes_for_a_persons_fever_until_it_ends_or_their_board_is_out() {
    let home = tempfile::tempdir().unwrap();
    let mut app = person_among_cpus(home.path());
    let tune_after = |world: &mut World, seat, hurried| {
        Boards::component_mut::<PuyoChain>(world, seat).unwrap().hurried = hurried;
        world.run_system_once(|programme: Programme| programme.now().0.tune().unwrap()).unwrap()
    };
    let tunes = [(1, true), (0, true), (0, false)].map(|(seat, on)| tune_after(app.world_mut(), seat, on));
    assert_eq!(tunes, [Tune::Game, Tune::Fever, Tune::Game]);
    Edit::Forfeit { seat: 0 }.apply(app.world_mut());
    assert_eq!(tune_after(app.world_mut(), 0, true), Tune::Game);
}

#[test]
fn a_clear_is_heard_with_its_bonuses() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in_game(home.path());
    let world = app.world_mut();
    Boards::component_mut::<MinoQueue>(world, 0).unwrap().0 = Queue::fixed([mino::Piece::O; 2]);
    Boards::component_mut::<MinoField>(world, 0).unwrap().0 =
        mino::Field::from_rows(&["####..####"; 4]).unwrap();
    let mut drop_piece = || {
        advance(app.world_mut(), &[Button::HardDrop.into()]);
        let cues = cues_of_frame(&mut app);
        (0..60).for_each(|_| advance(app.world_mut(), &[Buttons::NONE]));
        cues_of_frame(&mut app);
        cues
    };
    assert_eq!(drop_piece(), [Effect::HardDrop, Effect::MinoLock, Effect::Lines(2)]);
    assert_eq!(drop_piece()[2..], [Effect::Lines(2), Effect::Ren(1), Effect::AllClear]);
}

#[test]
fn a_round_is_counted_in_and_its_winner_cheered() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in_game(home.path());
    let mut cues = Vec::new();
    for countdown in (0..=180).rev().step_by(20) {
        app.world_mut().resource_mut::<Clock>().countdown = countdown;
        cues.extend(cues_of_frame(&mut app));
    }
    Edit::Forfeit { seat: 1 }.apply(app.world_mut());
    run_driver(app.world_mut());
    cues.extend(cues_of_frame(&mut app));
    assert_eq!(cues, [Effect::Count, Effect::Count, Effect::Count, Effect::Go, Effect::Victory]);
}

#[test]
fn with_no_device_nothing_piles_up() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in_game(home.path());
    update_until(&mut app, |library| length(library, Effect::MenuMove).is_some());
    let mut play_a_while = || {
        for _ in 0..200 {
            app.world_mut().write_message(PlaySound::new(Effect::MenuMove));
            app.update();
        }
        (app.world().entity_count(), app.world().resource::<Speaker>().mixer().effects_sounding())
    };
    let early = play_a_while();
    assert!(early.1 > 0);
    assert_eq!(play_a_while(), early);
}

#[test]
fn a_pack_is_listed_and_played_and_a_broken_one_is_named() {
    let home = tempfile::tempdir().unwrap();
    write_sound(&home.path().join("sounds/beeps"), "turn.wav", 9);
    write_sound(&home.path().join("sounds/another"), "shift.wav", 9);
    fs::write(home.path().join("sounds/another/turn.wav"), "damaged").unwrap();
    fs::write(home.path().join("settings.toml"), "[sound]\npack = \"beeps\"").unwrap();
    let mut app = app_in_game(home.path());
    update_until(&mut app, |library| {
        let mixed = length(library, Effect::Turn) == Some(9) && length(library, Effect::Shift) > Some(9);
        mixed && !library.packs.is_empty()
    });
    assert_eq!(app.world().resource::<Library>().packs, ["beeps"]);
    let notices = format!("{:?}", app.world_mut().resource_mut::<Notices>().take());
    assert!(notices.contains("another") && notices.contains("turn.wav"), "{notices}");

    app.world_mut().resource_mut::<SoundSettings>().pack.clear();
    app.update();
    assert!(length(app.world().resource(), Effect::Turn) > Some(9));
}

#[test]
fn a_mods_own_sound_goes_through_the_mixer_and_a_broken_one_is_named() {
    let home = tempfile::tempdir().unwrap();
    write_sound(home.path(), "gong.wav", 4800);
    let mut app = app_in_game(home.path());
    app.add_sound("bent", b"not a sound")
        .add_sound("gong", fs::read(home.path().join("gong.wav")).unwrap().leak());
    update_until(&mut app, |library| length(library, Effect::Added("gong")).is_some());
    listen(&app);

    app.world_mut().write_message(BoardMessage::new(0, BoardEvent::Custom { name: "gong", value: 0 }));
    app.update();
    let [left, right] = listen(&app);
    assert!(left > right && left > 1.0, "{left} {right}");
    let notices = app.world_mut().resource_mut::<Notices>().take();
    assert_eq!(notices[0].args[0], ("file", "bent".into()));
}

fn music_after(app: &mut App, frames: usize) -> Sound {
    (0..frames).for_each(|_| app.update());
    app.world_mut().run_system_once(|programme: Programme| programme.now().0).unwrap()
}

#[test]
fn the_music_tightens_for_a_persons_danger_and_relaxes_a_while_after() {
    let home = tempfile::tempdir().unwrap();
    let mut app = person_among_cpus(home.path());
    let mut music_with = |seat, danger, frames| {
        Boards::component_mut::<Hud>(app.world_mut(), seat).unwrap().danger = danger;
        music_after(&mut app, frames)
    };
    let (calm, tense) = (Sound::Tune(Tune::Game), Sound::Tense(Tune::Game));
    assert_eq!(music_with(1, true, 1), calm);
    assert_eq!(music_with(0, true, 1), tense);
    assert_eq!(music_with(0, false, 40), tense);
    assert_eq!(music_with(0, false, 20), calm);
}

#[test]
fn a_venues_tune_is_made_when_it_is_wanted_and_dropped_for_the_next() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in_game(home.path());
    let forge = Tune::Venue(Venue::Forge);
    let frames = |library: &Library, sound| library.clip(sound).map(Clip::len);
    app.insert_resource(VenueMusic(Some(Venue::Forge)));
    assert_eq!(music_after(&mut app, 1), Sound::Tune(forge));
    update_until(&mut app, |library| {
        frames(library, Sound::Tense(forge)) < frames(library, Sound::Tune(forge))
    });
    assert_eq!(frames(app.world().resource(), Sound::Tune(Tune::Venue(Venue::Reef))), None);
    app.world_mut().resource_mut::<SoundSettings>().music = 100;
    app.update();
    assert!(listen(&app)[0] > 1.0);

    app.insert_resource(VenueMusic(None));
    assert_eq!(music_after(&mut app, 1), Sound::Tune(Tune::Game));
    assert_eq!(frames(app.world().resource(), Sound::Tune(forge)), None);
}

#[test]
fn a_packs_one_tune_for_matches_plays_at_every_venue_and_in_danger() {
    let home = tempfile::tempdir().unwrap();
    write_sound(&home.path().join("sounds/old"), "music_game.wav", 9);
    write_sound(&home.path().join("sounds/old"), "music_reef.wav", 7);
    fs::write(home.path().join("settings.toml"), "[sound]\npack = \"old\"").unwrap();
    let mut app = app_in_game(home.path());
    update_until(&mut app, |library| library.clip(Sound::Tune(Tune::Game)).map(Clip::len) == Some(9));
    let library = app.world().resource::<Library>();
    let [forge, reef] = [Venue::Forge, Venue::Reef].map(Tune::Venue);
    let lengths = [Sound::Tune(forge), Sound::Tense(forge), Sound::Tune(reef), Sound::Tense(reef)]
        .map(|sound| library.clip(sound).map(Clip::len));
    assert_eq!(lengths, [9, 9, 7, 7].map(Some));
}

/// A game in which the default voice is ready.
fn app_with_voice(home: &Path) -> App {
    let mut app = app_in_game(home);
    app.world_mut().write_message(Rehearse(Voice::default()));
    update_until_world(&mut app, |world| {
        world.resource::<Repertoire>().clip(Voice::default(), Cry::Win).is_some()
    });
    listen(&app);
    app
}

#[test]
fn a_cry_comes_from_its_seat_at_the_voices_volume_which_older_settings_lack() {
    let home = tempfile::tempdir().unwrap();
    let older = "[sound]\nmaster = 90\nmusic = 60\neffects = 0\npanning = 60\npack = \"\"";
    fs::write(home.path().join("settings.toml"), older).unwrap();
    let mut app = app_with_voice(home.path());
    assert!(app.world_mut().resource_mut::<Notices>().take().is_empty());
    let hear = |app: &mut App, seat| {
        app.world_mut().write_message(Speak::new(Voice::default(), Cry::Attack, seat));
        app.update();
        listen(app)
    };
    let [left, right] = hear(&mut app, Some(0));
    assert!(left > 4.0 * right && right > 0.0);
    let [left, right] = hear(&mut app, Some(1));
    assert!(right > 4.0 * left && left > 0.0);
    app.world_mut().resource_mut::<SoundSettings>().voices = 0;
    assert_eq!(hear(&mut app, None), [0.0; 2]);
}

#[test]
fn a_seat_cries_one_thing_at_a_time_and_keeps_the_weightiest_for_afterwards() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_with_voice(home.path());
    let mut sounding_after = |cries: &[Cry], frames| {
        let requests = cries.iter().map(|&cry| Speak::new(Voice::default(), cry, Some(0)));
        app.world_mut().write_message_batch(requests);
        (0..frames).for_each(|_| app.update());
        // Nothing drains the mixer, so this counts every cry so far.
        app.world().resource::<Speaker>().mixer().effects_sounding()
    };
    assert_eq!(sounding_after(&[Cry::Finisher], 1), 1);
    assert_eq!(sounding_after(&[Cry::Flinch], 40), 1, "a small cry is not heard late");
    assert_eq!(sounding_after(&[Cry::Finisher], 1), 2);
    assert_eq!(sounding_after(&[Cry::Win, Cry::Attack], 5), 2);
    assert_eq!(sounding_after(&[], 60), 3);
}

#[test]
fn a_voice_that_speaks_unrehearsed_is_made() {
    let home = tempfile::tempdir().unwrap();
    let mut app = app_in_game(home.path());
    app.world_mut().write_message(Speak::new(Voice::default(), Cry::Greet, None));
    update_until_world(&mut app, |world| {
        world.resource::<Repertoire>().clip(Voice::default(), Cry::Greet).is_some()
    });
}
