//! The scoring plugin: points for links, clears and drops, with REN and back-to-back.

mod mino;
mod puyo;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use chainfall_core::{MatchSetup, Score, TickEvents, TickSystems};

/// Every system of [`ScoringPlugin`]. Give the set a run condition to disable or replace the plugin.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScoringSystems;

/// Makes an award for each link, clear and drop, and credits it once mods have had their say.
pub struct ScoringPlugin;

impl Plugin for ScoringPlugin {
    fn build(&self, app: &mut App) {
        let award = (puyo::award_points, mino::award_points).chain().in_set(TickSystems::Score);
        app.add_systems(
            FixedUpdate,
            (award, credit_awards.in_set(TickSystems::Credit)).in_set(ScoringSystems),
        );
    }
}

fn credit_awards(setup: Res<MatchSetup>, boards: Query<(&mut Score, &TickEvents)>) {
    for (mut score, events) in boards {
        for award in events.awards() {
            score.0 = score.saturating_add(award.points).min(setup.rules.round.max_score);
        }
    }
}
