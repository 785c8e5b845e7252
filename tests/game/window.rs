//! Real keys in the real window. What happened is read back from the replay that the game saves.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use serde_json::Value;

use crate::support::{Sandbox, screen::Screen};

fn finished_game(sandbox: &Sandbox) -> Option<Value> {
    let mut files = std::fs::read_dir(sandbox.path("replays")).ok()?.flatten();
    files.find_map(|file| {
        sandbox.run(&format!("replay --verify replays/{}", file.file_name().display())).lines().pop()
    })
}

/// Only a drop scores on a field that is merely piled up, so a score proves that the keys arrived.
fn pile_up(sandbox: &Sandbox, screen: &mut Screen) -> Value {
    let result = screen.until("the board tops out", |screen| {
        screen.press("space space space");
        finished_game(sandbox)
    });
    let player = &result["players"][0];
    assert!(player["pieces"].as_u64() >= Some(5) && player["score"].as_u64() > Some(0), "{result}");
    result
}

#[test]
fn keys_lock_pieces_and_raise_the_score() {
    let sandbox = Sandbox::new();
    let mut screen = Screen::open(&sandbox, "play --p1 mino --seed 3 --debug --set round.countdown_ticks=0");
    let result = pile_up(&sandbox, &mut screen);
    assert_eq!((&result["seed"], &result["players"][0]["topped_out"]), (&3.into(), &true.into()));
}

#[test]
fn the_title_menu_leads_to_a_game_against_the_cpu() {
    let sandbox = Sandbox::new();
    let lessons_done = "[[star]]\nstyle = 'puyo'\nstage = 'jammers'\ngoals = [true, true, true]";
    std::fs::write(sandbox.path("journey.toml"), lessons_done).unwrap();
    // Space confirms in the menus as well as dropping, so one key goes all the way to the first duel.
    let mut screen = Screen::open(&sandbox, "");
    assert_eq!(pile_up(&sandbox, &mut screen)["winner"], 2);
}

#[test]
fn a_picture_that_was_drawn_in_parts_is_the_same_as_one_drawn_whole() {
    let sandbox = Sandbox::new();
    let mut screen = Screen::open(&sandbox, "lab v115@bhA8SeAgH");
    screen.until("the game has started", |_| sandbox.path("settings.toml").exists().then_some(()));
    let before = screen.at_rest();
    screen.press("Left Left Left space x Right Right Right space c z space Left space");
    let in_parts = screen.at_rest();
    // The debug panel has every frame drawn whole, and so is the first without it.
    screen.press("F3");
    screen.until("the panel is open", |screen| (screen.pixels() != in_parts).then_some(()));
    screen.press("F3");
    let apart = |other: &[u8]| in_parts.iter().zip(other).filter(|(own, it)| own.abs_diff(**it) > 2).count();
    assert!(apart(&before) > 1000);
    screen.until("the picture is as it was", |screen| (apart(&screen.pixels()) == 0).then_some(()));
}

#[test]
fn with_no_vulkan_it_plays_on_opengl() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.command("play --p1 mino --set round.countdown_ticks=0");
    game.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, sandbox.path("no driver"))));
    assert_eq!(pile_up(&sandbox, &mut Screen::of(&sandbox, game))["players"][0]["topped_out"], true);
}

#[test]
fn with_no_display_it_says_so() {
    let ran = Sandbox::new().run("play --p1 puyo");
    ran.failed_with(1, "display");
    assert!(!ran.stderr.contains("panicked"), "{ran:?}");
}
