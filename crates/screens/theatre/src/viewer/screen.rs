//! Opening and closing the viewer.

use std::time::Duration;

use bevy::prelude::*;
use chainfall_platform::clock::Stopwatch;
use chainfall_replay::{Playback, Recording, Replay, WatchReplay};
use chainfall_ui::{Screen, act, prelude::*};
use chainfall_view::ViewSystems;

use super::{bar, input, timeline};
use crate::{ActOnLastRound, ReplayAction, actions::ActOnFile, words};

const WATCH: ReplayAction = |world, replay| show(world, replay.clone());
/// How much of each frame goes to looking ahead, until the whole replay has been seen.
const SURVEY_TIME: Duration = Duration::from_millis(8);
const SURVEY_TICKS: u64 = 120;

pub(crate) fn plugin(app: &mut App) {
    let watching = || resource_exists::<Playback>;
    app.init_resource::<input::OnPad>()
        .add_screen(Screen::Viewer, Menu::blank)
        .add_entry_system(Place::Results, 30, watch_last_round)
        .add_entry_system(Place::OnlineResults, 30, watch_last_round)
        .add_observer(|asked: On<WatchReplay>, mut commands: Commands| {
            commands.queue(ActOnFile { name: asked.0.clone(), action: WATCH })
        })
        .add_systems(
            Update,
            (
                // Before the menus, which would otherwise hand on the key that has just closed one.
                (
                    input::read_keys,
                    (input::read_pads, input::read_pointer)
                        .run_if(watching())
                        .run_if(on_screen(Screen::Viewer)),
                )
                    .before(MenuSystems),
                (input::read_menu_keys, survey.run_if(watching()), bar::spawn_or_despawn)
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
    if let Err(error) = Playback::begin(world, replay) {
        world.write_message(Toast(words::refusal(&error)));
    }
}

/// As [`show`], for the replay of this name in the [`Library`](chainfall_replay::Library).
pub fn watch(world: &mut World, name: &str) {
    ActOnFile { name: name.into(), action: WATCH }.apply(world);
}

fn watch_last_round(_: Res<Recording>) -> Option<Item> {
    Some(Item::button("theatre-watch-replay", act::queue(ActOnLastRound(WATCH))))
}

/// It runs ticks, and so needs the whole world.
fn survey(world: &mut World) {
    let began = Stopwatch::start();
    while began.elapsed() < SURVEY_TIME && Playback::survey(world, SURVEY_TICKS) {}
}
