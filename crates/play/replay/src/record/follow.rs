//! Keeps the [`Recording`] in step with the game.

use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_core::{MatchSetup, Round, digest};
use chainfall_driver::{
    AfterTick, Game, GameClosing, GameKind, GameStarted, Journal, ResultLine, RoundEnded,
};
use chainfall_store::{Notices, Saves};

use crate::{Finish, Header, RecordTo, Recording, rerun::present_tick};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<RecordTo>()
        .add_systems(AfterTick, record_tick)
        .add_observer(|_: On<GameStarted>, mut commands: Commands| commands.queue(start_recording))
        .add_observer(|_: On<RoundEnded>, mut commands: Commands| commands.queue(finish_recording))
        .add_observer(|_: On<GameClosing>, mut commands: Commands| commands.queue(abandon_recording));
}

fn start_recording(world: &mut World) {
    let (game, to, library) = (world.resource::<Game>(), world.resource::<RecordTo>(), world.resource());
    if is_recorded(world) {
        let header = Header::new(world.resource::<MatchSetup>(), game);
        let place = to.place(&header, library);
        let recording = Recording::new(header, place, world.resource::<Saves>().clone());
        world.insert_resource(recording);
        with_recording(world, |_, _| {});
    }
}

fn record_tick(world: &mut World) {
    if !is_local(world) {
        return;
    }
    with_recording(world, |world, recording| {
        let journal = world.resource::<Journal>();
        if recording.replay().ticks() >= journal.ticks() {
            recording.rewind(journal.ticks().saturating_sub(1));
        }
        recording.catch_up(journal, recording.wants_digest().then(|| digest(world)));
    });
}

fn finish_recording(world: &mut World) {
    with_recording(world, |world, recording| {
        if recording.is_finished() {
            return;
        }
        let tick = present_tick(world);
        if recording.replay().ticks() > tick {
            recording.rewind(tick);
        }
        if is_local(world) {
            recording.catch_up(world.resource::<Journal>(), None);
        }
        // Otherwise ticks are missing, and no end marker could be true.
        if recording.replay().ticks() == tick {
            let Game { assisted, is_retried: retried, .. } = *world.resource();
            recording.finish(Finish { result: ResultLine::of(world), assisted, retried });
        }
    });
}

/// A local game that is given up still verifies, as far as it went. Online, the boards may be ahead of
/// what is confirmed, so the file is left with no end marker.
fn abandon_recording(world: &mut World) {
    let countdown = world.resource::<MatchSetup>().rules.round.countdown_ticks;
    let unplayed = !world.resource::<Round>().is_over()
        && world.get_resource::<Recording>().is_some_and(|it| it.replay().ticks() <= countdown.into());
    if unplayed {
        with_recording(world, |_, recording| recording.delete_file());
    } else if is_local(world) {
        finish_recording(world);
    } else {
        with_recording(world, |_, recording| recording.flush());
    }
}

fn is_local(world: &World) -> bool {
    world.get_resource::<Game>().is_some_and(|game| game.kind == GameKind::Local)
}

fn is_recorded(world: &World) -> bool {
    world.get_resource::<Game>().is_some_and(|game| matches!(game.kind, GameKind::Local | GameKind::Online))
}

/// Acts on the recording of the present game, and tells the player if its file could not be written.
fn with_recording(world: &mut World, act: impl FnOnce(&World, &mut Recording)) {
    if !is_recorded(world) {
        return;
    }
    world.try_resource_scope(|world, mut recording: Mut<Recording>| {
        act(world, &mut recording);
        world.resource::<Saves>().clone().tell(&mut world.resource_mut::<Notices>());
    });
}
