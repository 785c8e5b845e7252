//! Going back in a live game, and forward again for as long as nothing new has happened.

use bevy::prelude::*;
use chainfall_core::Clock;
use chainfall_driver::{AfterTick, Game, GameKind, GameStarted, Journal};
use chainfall_replay::{Keyframes, Playback};

#[derive(Resource)]
pub(crate) struct Rewinder {
    keyframes: Keyframes,
    /// The round as it was before it was rewound.
    furthest: Option<Journal>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(|_: On<GameStarted>, mut commands: Commands| commands.queue(start_keyframes))
        .add_systems(AfterTick, keep_keyframes);
}

fn start_keyframes(world: &mut World) {
    if world.resource::<Game>().kind == GameKind::Local {
        world.insert_resource(Rewinder { keyframes: Keyframes::new(world), furthest: None });
    } else {
        world.remove_resource::<Rewinder>();
    }
}

fn keep_keyframes(world: &mut World) {
    world.try_resource_scope(|world, mut rewinder: Mut<Rewinder>| {
        rewinder.forget_future(world.resource::<Clock>().tick.saturating_sub(1));
        rewinder.keyframes.note(world);
    });
}

impl Rewinder {
    /// The round has taken another course from `tick` on.
    pub(crate) fn forget_future(&mut self, tick: u64) {
        if self.furthest.take().is_some() {
            self.keyframes.forget_after(tick);
        }
    }
}

/// The last tick that can be gone to; `None` in a game that cannot be rewound.
pub(crate) fn furthest_tick(world: &World) -> Option<u64> {
    let live = |rewinder: &Rewinder| rewinder.furthest.as_ref().unwrap_or(world.resource()).ticks();
    world.get_resource::<Playback>().map(Playback::end).or(world.get_resource().map(live))
}

pub(crate) fn go_to(world: &mut World, tick: u64) {
    Playback::seek(world, tick);
    world.try_resource_scope(|world, rewinder: Mut<Rewinder>| {
        let Rewinder { keyframes, furthest } = rewinder.into_inner();
        let journal = furthest.get_or_insert_with(|| world.resource::<Journal>().clone());
        keyframes.seek(world, journal, tick);
    });
}
