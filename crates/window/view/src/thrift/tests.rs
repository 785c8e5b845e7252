use std::time::Duration;

use bevy::{
    ecs::system::RunSystemOnce,
    prelude::*,
    time::TimeUpdateStrategy,
    window::{CursorEntered, PrimaryWindow, WindowEvent, WindowOccluded},
    winit::{UpdateMode, WinitSettings},
};
use chainfall_driver::Pace;
use tempfile::TempDir;

use super::{Ambience, Effects, ambience::LIVELY_FOR};
use crate::{
    FrameRequest, VideoSettings,
    redraw::Redraw,
    tests::{Frame, app_at, begin},
};

fn run(app: &mut App, seconds: u64, frames_a_second: u32) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / frames_a_second));
    (0..seconds * u64::from(frames_a_second)).for_each(|_| app.update());
}

/// What the latest frame drew, and how long the next may wait.
fn pacing(app: &App) -> (Redraw, Option<u128>) {
    let wait = match app.world().resource::<WinitSettings>().focused_mode {
        UpdateMode::Reactive { wait, .. } => Some(wait.as_millis()),
        UpdateMode::Continuous => None,
    };
    (*app.world().resource::<Redraw>(), wait)
}

/// Once its backdrop has been painted.
fn ready(home: &TempDir) -> App {
    let mut app = app_at(home, true);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    while pacing(&app).0 == Redraw::Whole {
        app.update();
    }
    app
}

#[test]
fn a_paused_game_comes_to_rest_and_dozes_until_it_is_wanted() {
    let (home, window) = (TempDir::new().unwrap(), Entity::PLACEHOLDER);
    let mut app = ready(&home);
    begin(&mut app, &["puyo:cpu3", "mino:cpu3"]);
    run(&mut app, LIVELY_FOR.as_secs() + 2, 5);
    assert_eq!((pacing(&app).1, app.world().resource::<Ambience>().liveliness()), (None, 1.0));

    app.world_mut().resource_mut::<Pace>().paused = true;
    run(&mut app, LIVELY_FOR.as_secs() + 2, 5);
    let at_rest = app.world().resource::<Frame>().tiles.clone();
    for _ in 0..50 {
        app.update();
        assert_eq!((&app.world().resource::<Frame>().tiles, pacing(&app).1), (&at_rest, Some(200)));
    }

    app.world_mut().write_message(FrameRequest::Whole);
    app.update();
    assert_eq!(pacing(&app), (Redraw::Whole, None));
    app.update();
    assert_eq!(pacing(&app).1, Some(200));
    app.world_mut().write_message(WindowEvent::CursorEntered(CursorEntered { window }));
    app.update();
    assert_eq!(pacing(&app), (Redraw::Changes, None));
}

#[test]
fn a_hidden_window_draws_nothing_but_its_game_goes_on() {
    let (home, window) = (TempDir::new().unwrap(), Entity::PLACEHOLDER);
    let mut app = ready(&home);
    let cover = |app: &mut App, occluded| {
        app.world_mut().write_message(WindowEvent::WindowOccluded(WindowOccluded { window, occluded }));
        app.update();
        pacing(app)
    };
    assert_eq!(cover(&mut app, true), (Redraw::Nothing, Some(200)));
    begin(&mut app, &["puyo:cpu1"]);
    assert_eq!(cover(&mut app, true), (Redraw::Nothing, Some(16)));
    assert_eq!(cover(&mut app, false), (Redraw::Changes, None));
}

#[test]
fn only_slow_frames_lower_the_effects_and_the_settings_stay() {
    let home = TempDir::new().unwrap();
    let mut app = ready(&home);
    app.world_mut().spawn((Window::default(), PrimaryWindow));
    let shakes = |app: &mut App| app.world_mut().run_system_once(|it: Effects| it.shake()).unwrap();
    run(&mut app, 5, 10);
    assert!(shakes(&mut app), "a menu tells nothing");

    begin(&mut app, &["puyo:cpu1"]);
    run(&mut app, 5, 50);
    assert!(shakes(&mut app));
    run(&mut app, 4, 20);
    assert!(!shakes(&mut app) && app.world().resource::<VideoSettings>().shake);

    app.world_mut().resource_mut::<VideoSettings>().auto_effects = false;
    run(&mut app, 4, 20);
    assert!(shakes(&mut app));
}
