//! Runs scenarios through the gameplay plugins.
//!
//! A scenario is played with real buttons and real ticks, so whatever mods the app has take part.
//!
//! ```
//! use chainfall_core::MatchRequest;
//!
//! let mut app = chainfall_gameplay::headless_app(|_| {});
//! let scenario = r#"{"style": "puyo", "field": ["RRRRR."], "inputs": "settle"}"#.parse()?;
//! let report = chainfall_sim::run(app.world_mut(), &MatchRequest::default(), &scenario)?;
//! assert_eq!((report.score, report.sent, report.rest), (100, 1, 30));
//! # Ok::<(), chainfall_formats::ScenarioError>(())
//! ```

mod load;
mod report;
mod taps;

use bevy_ecs::prelude::*;
use chainfall_core::{Catalog, MatchRequest, MatchSetup, SeatSetup, start_round};
use chainfall_formats::{Scenario, ScenarioError};
pub use load::load;
pub use report::{LinkReport, LockReport, Report};

/// The scenario's board; the opponent has the other seat.
const SEAT: usize = 0;

/// Plays a scenario under the mode, mods and rules of `request`.
pub fn run(world: &mut World, request: &MatchRequest, scenario: &Scenario) -> Result<Report, ScenarioError> {
    let taps = scenario.read_inputs()?;
    let setup = prepare(world, request, scenario)?;
    // No frame ever ends here, so the notes of the last scenario's despawned boards would pile up.
    world.clear_trackers();
    start_round(world, setup);
    load(world, scenario)?;
    let mut run = taps::Run::new(world, scenario)?;
    for (number, tap) in (1..).zip(taps) {
        run.tap(tap)
            .map_err(|problem| ScenarioError::in_key("inputs", format!("tap {number}: {problem}")))?;
    }
    let locks = run.finish();
    Ok(Report::of(world, scenario, locks))
}

fn prepare(world: &World, request: &MatchRequest, scenario: &Scenario) -> Result<MatchSetup, ScenarioError> {
    let mut request = request.clone();
    request.seats = [scenario.style, scenario.opponent.unwrap_or(scenario.style)].map(SeatSetup::new).into();
    request.seed.get_or_insert(0);
    world.resource::<Catalog>().prepare(&request).map_err(|error| ScenarioError(error.to_string()))
}
