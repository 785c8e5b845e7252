use bevy::prelude::KeyCode::{
    ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, ArrowUp as Up, End, Enter, Home, PageDown,
};
use chainfall_core::{CatalogAppExt, MatchRequest, ModInfo, Mode};
use chainfall_driver::Holder;
use chainfall_rules::Style;
use chainfall_seats::LocalGame;
use chainfall_store::write_atomically;
use tempfile::tempdir;

use super::rig::Rig;

#[test]
fn a_game_is_at_most_three_presses_of_enter_away() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.tap(&[Enter, Enter]);
    assert_eq!((rig.screen(), rig.setup().mode.as_str()), ("game", "versus"));

    let mut rig = Rig::new(home.path());
    rig.tap(&[Down, Enter, Enter, Enter]);
    assert_eq!((rig.screen(), rig.setup().mode.as_str()), ("game", "endless"));
}

#[test]
fn every_versus_choice_reaches_the_game_and_the_next_launch() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.tap(&[Enter, Down, Down, Down, Down, Right, Down, Right]);
    rig.tap(&[PageDown, Left, Up, Left, Up, Left]);
    rig.tap(&[Down, Down, Down, Right, Down, Right, Down, Left]);

    let mut rig = Rig::new(home.path());
    rig.tap(&[Enter, Enter]);
    let (game, setup) = (rig.game(), rig.setup());
    let seats: Vec<_> = (setup.seats.iter().zip(&game.seats))
        .map(|(board, seat)| (board.style, board.rate, seat.holder.clone()))
        .collect();
    assert_eq!(
        seats,
        [(Style::Mino, Some(60), Holder::Person(0)), (Style::Puyo, Some(80), Holder::Person(1))]
    );
    assert_eq!(
        (game.first_to, setup.rules.jammer.step_seconds, setup.rules.jammer.margin_seconds),
        (3, 16, 64)
    );
}

#[test]
fn rule_packs_are_offered_and_broken_ones_named() {
    let home = tempdir().unwrap();
    for (name, text) in [("house", "[puyo]\ncolours = 5"), ("bad", "\n[puyo]\ncolors = 5"), ("classic", "")] {
        write_atomically(&home.path().join(format!("rules/{name}.toml")), text.as_bytes()).unwrap();
    }
    let mut rig = Rig::new(home.path());
    assert!(
        rig.shows("bad.toml: line 3: unknown key `puyo.colors`")
            && rig.shows("classic.toml: another rule set")
    );
    rig.tap(&[Down, Enter, Enter, End, Left]);
    assert!(rig.shows("house"));
    rig.tap(&[Home, Enter]);
    assert_eq!(rig.setup().rules.puyo.colours, 5);
}

#[test]
fn a_mod_gets_its_mode_its_options_and_its_switch_with_no_translation() {
    let home = tempdir().unwrap();
    let mut rig = Rig::with(home.path(), |app| {
        app.add_mod(
            ModInfo::new("hats", 1).with_styles(&[Style::Puyo]).with_seat_option("hat", ["cap", "fez"]),
        )
        .add_mod(ModInfo::new("wind", 1))
        .add_mode(Mode::versus("parade").with_mod("hats"));
    });
    rig.tap(&[Enter, Down, Right, Down, Down, Down, Down, Right, End, Enter]);
    assert!(rig.shows("parade") && rig.shows("fez"));
    rig.tap(&[Home, Enter]);
    let setup = rig.setup();
    assert!(setup.mode == "parade" && setup.has_mod("hats") && setup.has_mod("wind"));
    let seats: Vec<_> = setup.seats.iter().map(|seat| (seat.style, seat.options["hat"].as_str())).collect();
    assert_eq!(seats, [(Style::Puyo, "fez"), (Style::Puyo, "cap")]);
}

#[test]
fn choices_that_name_what_is_gone_still_start_a_game() {
    let home = tempdir().unwrap();
    let settings =
        "[setup]\nrules = 'gone'\nversus_mode = 'gone'\nmods = ['gone']\nfirst_to = 0\np1.options.gone = 'x'";
    write_atomically(&home.path().join("settings.toml"), settings.as_bytes()).unwrap();
    let mut rig = Rig::new(home.path());
    assert!(rig.shows("first_to must be from 1 to 30") && rig.shows("no usable rule set called “gone”"));
    rig.tap(&[Enter, Enter]);
    assert_eq!((rig.screen(), rig.game().first_to), ("game", 2));
}

#[test]
fn rules_from_the_command_line_are_chosen_for_that_launch_only() {
    let home = tempdir().unwrap();
    let mut request = MatchRequest::default();
    request.rule_set = Some("tournament".into());
    for (request, step_seconds) in [(request, 16), (MatchRequest::default(), 32)] {
        let mut rig = Rig::with(home.path(), |app| _ = app.insert_resource(request));
        rig.tap(&[Enter, Enter]);
        assert_eq!(rig.setup().rules.jammer.step_seconds, step_seconds);
    }
}

#[test]
fn an_outside_bot_is_seated_only_once_its_program_is_there() {
    let home = tempdir().unwrap();
    let mut rig = Rig::new(home.path());
    rig.tap(&[Enter, Down, Down, Right, Down, Left, Left]);
    assert!(rig.shows("Outside bot") && rig.shows("Type its path"));
    rig.tap(&[Home, Enter]);
    assert_eq!(rig.screen(), "versus");

    // The round stays in its countdown, so the program is never started.
    let program = std::env::current_exe().unwrap();
    let settings = format!(
        "[setup]\nbot_pieces_per_minute = 90\np2 = {{ outside_bot = true, program = '{}' }}",
        program.display()
    );
    drop(rig);
    write_atomically(&home.path().join("settings.toml"), settings.as_bytes()).unwrap();
    let mut rig = Rig::new(home.path());
    rig.tap(&[Enter, Enter]);
    assert_eq!(rig.game().seats[1].holder, Holder::Named(program.file_stem().unwrap().display().to_string()));
    assert_eq!(rig.0.world().resource::<LocalGame>().seating.pieces_per_second, Some(1.5));
}
