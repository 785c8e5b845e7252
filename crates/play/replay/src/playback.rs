use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_core::{Edit, Round, Snapshot};
use chainfall_driver::{
    Driver, Game, GameClosing, GameKind, Holder, Journal, LocalDriver, Player, advance, begin_game,
};

use crate::{
    Keyframes, Mark, Recording, Replay, ReplayError,
    marks::Marks,
    rerun::{edits_at, present_tick, step_journal},
};

/// The replay being watched. The resource lasts as long as its game, whose speed is the driver's `Pace`.
///
/// Seeking is instant within the part that has been [surveyed](Self::survey).
#[derive(Resource)]
pub struct Playback {
    replay: Replay,
    keyframes: Keyframes,
    marks: Marks,
    surveyed: u64,
    /// The round at `surveyed`, until that is its end.
    frontier: Option<Snapshot>,
    diverged_at: Option<u64>,
}

/// Triggered once for each tick of a replay, in order, as it is [surveyed](Playback::survey). The
/// boards hold that tick's state and events, though another tick is on screen.
#[derive(Event, Clone, Debug)]
#[non_exhaustive]
pub struct TickSurveyed {
    /// The edits that followed the tick.
    pub edits: Vec<Edit>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(|_: On<GameClosing>, mut commands: Commands| commands.remove_resource::<Playback>());
}

impl Playback {
    /// Begins a game that shows `replay`. On an error, whatever game there was goes on.
    pub fn begin(world: &mut World, replay: Replay) -> Result<(), ReplayError> {
        let setup = replay.setup(world)?;
        begin_game(world, setup, Game::new(GameKind::Replay, replay.header.holders.clone()), ReplayDriver);
        let mut keyframes = Keyframes::new(world);
        keyframes.seek(world, &replay.journal, 0);
        let frontier = Some(Snapshot::take(world));
        let marks = Marks::default();
        world.insert_resource(Self { replay, keyframes, marks, surveyed: 0, frontier, diverged_at: None });
        Ok(())
    }

    /// What is being shown.
    pub const fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The last tick that can be shown.
    pub fn end(&self) -> u64 {
        if self.frontier.is_some() { self.replay.ticks() } else { self.surveyed }
    }

    /// The chains and big attacks surveyed so far, in order.
    pub fn marks(&self) -> &[Mark] {
        &self.marks.found
    }

    /// The ticks surveyed so far in which `seat` locked a piece, in order.
    pub fn locks(&self, seat: usize) -> &[u64] {
        self.marks.locks.get(&seat).map_or(&[], Vec::as_slice)
    }

    /// The first tick surveyed that does not have the digest recorded for it.
    pub const fn diverged_at(&self) -> Option<u64> {
        self.diverged_at
    }

    /// Runs up to `ticks` further ahead, unseen, for keyframes and marks. `false` once all is surveyed.
    pub fn survey(world: &mut World, ticks: u64) -> bool {
        let survey = |world: &mut World, mut playback: Mut<Self>| {
            let Some(frontier) = playback.frontier.take() else { return false };
            let shown = Snapshot::take(world);
            frontier.restore(world);
            let more = (0..ticks).all(|_| playback.survey_tick(world));
            playback.frontier = more.then(|| Snapshot::take(world));
            shown.restore(world);
            more
        };
        world.try_resource_scope(survey).unwrap_or(false)
    }

    fn survey_tick(&mut self, world: &mut World) -> bool {
        let stepped = step_journal(world, &self.replay.journal, |world| {
            self.surveyed += 1;
            self.keyframes.note(world);
            self.marks.note(world);
            if !self.replay.agrees_with(world) {
                self.diverged_at.get_or_insert(self.surveyed);
            }
        });
        if stepped {
            world.trigger(TickSurveyed { edits: edits_at(&self.replay.journal, self.surveyed).collect() });
            world.flush();
        }
        stepped
    }

    /// Shows the round as it stood at `tick`, or at its end, with no sound or effects on the way.
    pub fn seek(world: &mut World, tick: u64) {
        if let Some(ahead @ 1..) = world.get_resource::<Self>().map(|it| tick.saturating_sub(it.surveyed)) {
            Self::survey(world, ahead);
        }
        world.try_resource_scope(|world, playback: Mut<Self>| {
            let Self { keyframes, replay, .. } = playback.into_inner();
            keyframes.seek(world, &replay.journal, tick);
        });
    }

    /// Turns the game into a local one that goes on from the tick shown, with a player for each seat.
    /// It is recorded as a replay of its own, and sets no records. `false` if the round is over.
    pub fn take_over(world: &mut World, seats: Vec<(Holder, Box<dyn Player>)>) -> bool {
        let replay = world.get_resource::<Self>().map(|playback| playback.replay.clone());
        let Some(replay) = replay.filter(|_| !world.resource::<Round>().is_over()) else { return false };
        let Ok(setup) = replay.setup(world) else { return false };
        let (snapshot, journal) = (Snapshot::take(world), world.resource::<Journal>().clone());
        let (holders, players): (Vec<_>, _) = seats.into_iter().unzip();
        let mut game = Game::new(GameKind::Local, holders);
        game.assisted = true;
        begin_game(world, setup, game, LocalDriver(players));
        snapshot.restore(world);
        if let Some(mut recording) = world.get_resource_mut::<Recording>() {
            recording.inherit(replay, journal.ticks());
        }
        world.insert_resource(journal);
        true
    }
}

struct ReplayDriver;

impl Driver for ReplayDriver {
    fn drive(&mut self, world: &mut World, ticks_due: u32) {
        world.try_resource_scope(|world, playback: Mut<Playback>| {
            let journal = &playback.replay.journal;
            for _ in 0..ticks_due {
                let Some(buttons) = journal.buttons(present_tick(world)) else { return };
                if world.resource::<Round>().is_over() {
                    return;
                }
                advance(world, buttons);
                for edit in edits_at(journal, present_tick(world)) {
                    chainfall_driver::apply_edit(world, edit);
                }
            }
        });
    }
}
