//! A scoring change: every link and clear is worth twice the points, and a chain's jammers follow.
//!
//! `cargo run --example double_score -- play --p1 puyo --p2 puyo:cpu2`

use chainfall::prelude::*;

const NAME: &str = "double-score";

fn main() {
    chainfall::run(|app| {
        app.add_plugins(DoubleScore);
    })
}

pub(crate) struct DoubleScore;

impl Plugin for DoubleScore {
    fn build(&self, app: &mut App) {
        // Replays and peers learn of the mod by this name and version.
        app.add_mod(ModInfo::new(NAME, 1).always_on()).add_systems(
            FixedUpdate,
            double_points.in_set(TickSystems::AdjustPoints).run_if(mod_is_on(NAME)),
        );
    }
}

fn double_points(boards: Query<&mut TickEvents>) {
    for mut events in boards {
        for award in events.awards_mut().filter(|award| award.cause != Cause::Drop) {
            award.points = award.points.saturating_mul(2);
        }
    }
}
