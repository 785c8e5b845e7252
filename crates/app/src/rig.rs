//! Testing a mod with no window.

use std::error::Error;

use bevy::prelude::*;
use chainfall_core::{
    Boards, MatchRequest, MatchSetup, Snapshot, check_hashable, start_round, state_hash, step,
    unregistered_components,
};
use chainfall_driver::{Journal, ResultLine, play_to_end};
use chainfall_gameplay::headless_app;
use chainfall_seats::{LocalGame, Thinking};
use chainfall_sim::Report;

use crate::HeadlessPlugins;

/// The game with some mods, as `sim` and `match` run it, for use in tests.
#[non_exhaustive]
pub struct TestRig {
    /// The app, to step or inspect by hand.
    pub app: App,
    /// The mode, mods, rules and seed of what is run next. It starts as a plain game with seed 1.
    pub request: MatchRequest,
}

impl TestRig {
    /// The game with `mods` added.
    pub fn new<M>(mods: impl bevy::app::Plugins<M>) -> Self {
        let mut request = MatchRequest::default();
        request.seed = Some(1);
        Self { app: headless_app(|app| _ = app.add_plugins((HeadlessPlugins, mods))), request }
    }

    /// As `--mod`.
    #[must_use]
    pub fn with_mod(mut self, name: &str) -> Self {
        self.request.mods.push(name.into());
        self
    }

    /// As `--mode`.
    #[must_use]
    pub fn with_mode(mut self, name: &str) -> Self {
        self.request.mode = name.into();
        self
    }

    /// As `--set`.
    #[must_use]
    pub fn with_rule(mut self, assignment: &str) -> Self {
        self.request.assignments.push(assignment.into());
        self
    }

    /// Runs one line of `chainfall sim`.
    pub fn scenario(&mut self, json: &str) -> Result<Report, Box<dyn Error>> {
        let report = chainfall_sim::run(self.app.world_mut(), &self.request, &json.parse()?)?;
        check_hashable(self.app.world())?;
        Ok(report)
    }

    /// Plays a game between seats such as `puyo:cpu3`, to its end or for ten minutes of its clock.
    pub fn play(&mut self, seats: &[&str]) -> Result<ResultLine, Box<dyn Error>> {
        let seats = seats.iter().map(|seat| seat.parse()).collect::<Result<_, _>>()?;
        let mut game = LocalGame::new(self.request.clone(), seats);
        game.request.tick_limit.get_or_insert(600 * u64::from(chainfall_rules::TICKS_PER_SECOND));
        game.seating.thinking = Thinking::Inline;
        game.begin(self.app.world_mut())?;
        play_to_end(self.app.world_mut());
        check_hashable(self.app.world())?;
        Ok(ResultLine::of(self.app.world()))
    }

    /// One component of the board in `seat`, from 0, as the last run left it.
    pub fn board<T: Component>(&self, seat: usize) -> Option<&T> {
        Boards::component(self.app.world(), seat)
    }

    /// Runs the last [played](Self::play) game again with frequent rollbacks, as online play would.
    ///
    /// # Errors
    /// If it comes out differently, which means that some state is not registered or not repeatable.
    pub fn check_rollback(&mut self) -> Result<(), Box<dyn Error>> {
        const INTERVAL: u64 = 16;
        let world = self.app.world_mut();
        let setup = world.get_resource::<MatchSetup>().ok_or("no game has been played")?.clone();
        let strays = unregistered_components(world).len();
        if strays > 0 {
            return Err(format!("{strays} component(s) on the boards need `snapshot_component`").into());
        }
        check_hashable(world)?;
        let (journal, played) = (world.resource::<Journal>().clone(), state_hash(world));
        start_round(world, setup);
        for first in (0..journal.ticks()).step_by(INTERVAL as usize) {
            let snapshot = Snapshot::take(world);
            let [once, again] = [(); 2].map(|()| {
                snapshot.restore(world);
                (first..first + INTERVAL)
                    .filter_map(|tick| journal.buttons(tick))
                    .for_each(|buttons| step(world, buttons));
                state_hash(world)
            });
            if once != again {
                return Err(format!("the ticks after {first} went differently after a rollback").into());
            }
        }
        if state_hash(world) == played { Ok(()) } else { Err("the same buttons gave another game".into()) }
    }
}
