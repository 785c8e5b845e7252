//! Opening and closing the viewer.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use chainfall_driver::Pace;
use chainfall_replay::{Library, Playback, Recording, Replay};
use chainfall_ui::prelude::*;
use chainfall_view::ViewSystems;

use super::{bar, input, timeline};
use crate::words;

pub(crate) const SCREEN: &str = "viewer";
/// How much of each frame goes to looking ahead, until the whole replay has been seen.
const SURVEY_TIME: Duration = Duration::from_millis(8);
const SURVEY_TICKS: u64 = 120;

pub(crate) fn plugin(app: &mut App) {
    let watching = || resource_exists::<Playback>;
    app.init_resource::<input::OnPad>()
        .add_screen(SCREEN, Menu::blank)
        .add_entry_with(Place::Results, 30, watch_last_game)
        .add_systems(
            Update,
            (
                // Before the menus, which would otherwise hand on the key that has just closed one.
                (
                    input::read_keys,
                    (input::read_pads, input::read_mouse).run_if(watching()).run_if(on_screen(SCREEN)),
                )
                    .before(MenuSystems),
                (input::read_menu_keys, follow_playback, survey.run_if(watching()), bar::spawn_or_despawn)
                    .chain()
                    .after(MenuSystems),
                (bar::refresh, timeline::refresh).run_if(watching()).after(bar::spawn_or_despawn),
                bar::reserve_room.after(bar::spawn_or_despawn),
            )
                .before(ViewSystems::Arrange),
        );
}

/// Opens the viewer on a replay, or tells the player why it cannot be played.
pub fn show(world: &mut World, replay: Replay) {
    match Playback::begin(world, replay) {
        Ok(()) => {
            let mut screens = world.resource_mut::<Screens>();
            screens.close(SCREEN);
            screens.push(SCREEN);
        }
        Err(error) => _ = world.write_message(Toast(words::refusal(&error))),
    }
}

/// As [`show`], for the replay of this name in the [`Library`].
pub fn watch(world: &mut World, name: &str) {
    with_file(world, name, show);
}

pub(crate) fn with_file(world: &mut World, name: &str, action: impl FnOnce(&mut World, Replay)) {
    match Replay::read(&world.resource::<Library>().path(name)) {
        Ok(replay) => action(world, replay),
        Err(error) => _ = world.write_message(Toast(words::refusal(&error))),
    }
}

fn watch_last_game(world: &World) -> Option<Item> {
    let watch = |world: &mut World| {
        if let Some(replay) = world.get_resource::<Recording>().map(|recording| recording.replay().clone()) {
            show(world, replay);
        }
    };
    world.contains_resource::<Recording>().then(|| Item::button("theatre-watch-replay", watch))
}

/// The screen goes with its game, and the game waits while a menu covers the screen.
fn follow_playback(playback: Option<Res<Playback>>, mut screens: ResMut<Screens>, mut pace: ResMut<Pace>) {
    match (playback.is_some(), screens.contains(SCREEN)) {
        (true, true) => pace.paused = screens.top() != Some(SCREEN),
        (false, true) => screens.remove(SCREEN),
        (_, false) => {}
    }
}

fn survey(world: &mut World) {
    let began = Instant::now();
    while began.elapsed() < SURVEY_TIME && Playback::survey(world, SURVEY_TICKS) {}
}
