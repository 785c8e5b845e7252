//! The jammer plugin: points become attack at a rate that falls after margin time; attacks offset,
//! cross to the other tray, and land.

mod aim;
mod exchange;
mod landing;
mod mino;
mod puyo;
mod rate;
mod readiness;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_ecs::prelude::*;
use chainfall_core::{Board, MatchSetup, SnapshotAppExt, StartRound, TickSystems};

/// Every system of [`JammerPlugin`]. Give the set a run condition to disable or replace the plugin.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JammerSystems;

/// Runs the whole life of an attack.
pub struct JammerPlugin;

impl Plugin for JammerPlugin {
    fn build(&self, app: &mut App) {
        let convert = (puyo::convert_links, mino::convert_clears, aim::thin_attacks_on_everyone);
        let exchange =
            (puyo::spend_attacks, mino::spend_attacks, exchange::deliver, readiness::ready_after_chains);
        let systems = (
            readiness::run_tray_timers.in_set(TickSystems::Begin),
            (aim::leave_the_fallen, rate::update_rates).chain().in_set(TickSystems::Rate),
            convert.chain().in_set(TickSystems::Convert),
            exchange.chain().in_set(TickSystems::Exchange),
            (landing::drop_jammers, landing::raise_garbage).chain().in_set(TickSystems::Land),
            (aim::aim_between_turns, aim::leave_the_fallen).chain().in_set(TickSystems::Judge),
        );
        app.snapshot_component::<landing::LandingRng>("jammer.landing")
            .snapshot_component::<puyo::BankedDropPoints>("jammer.drop_points")
            .transient_component::<exchange::Outgoing>()
            .add_systems(StartRound, equip_boards)
            .add_systems(FixedUpdate, systems.in_set(JammerSystems));
    }
}

fn equip_boards(mut commands: Commands, setup: Res<MatchSetup>, boards: Query<Entity, With<Board>>) {
    for board in boards {
        let state = (
            landing::LandingRng::new(setup.seed),
            puyo::BankedDropPoints::default(),
            exchange::Outgoing::default(),
        );
        commands.entity(board).insert(state);
    }
}
