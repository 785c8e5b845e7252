//! What keeps the tick repeatable, and the plugins replaceable.

use bevy_app::{App, FixedUpdate, PluginGroup};
use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings},
};
use chainfall_core::{
    Board, BoardEvent, Boards, Catalog, CatalogAppExt, MatchRequest, ModInfo, Score, SeatSetup,
    SnapshotAppExt, Tally, TickEvents, TickSystems, Tray, mod_is_on, state_hash, unregistered_components,
};
use chainfall_gameplay::{
    EliminationSystems, GameplayPlugins, HudSystems, JammerPlugin, JammerSystems, ScoringSystems,
    headless_app,
};
use chainfall_rules::{
    Button, Style,
    tray::{Incoming, Readiness},
};

use crate::rig::{Rig, setup};

#[test]
fn no_two_systems_are_left_unordered() {
    let settings = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() };
    headless_app(|_| {}).world_mut().schedule_scope(FixedUpdate, |world, schedule| {
        assert!(schedule.set_build_settings(settings).initialize(world).is_ok());
    });
}

#[test]
fn every_component_of_a_board_is_registered() {
    #[derive(Component)]
    struct Stray;

    let mut rig = Rig::new(&Style::ALL, &[]);
    assert_eq!(unregistered_components(rig.step(&[]).world()), [""; 0]);
    let board = rig.world().resource::<Boards>()[0];
    rig.world().entity_mut(board).insert(Stray);
    assert_eq!(unregistered_components(rig.world()).len(), 1);
}

#[test]
fn the_state_of_a_mod_that_is_off_leaves_no_trace() {
    #[derive(Resource, Clone, Default, serde::Serialize)]
    struct Count(u32);

    let hash = |mods: &[&str], compiled_in: bool| {
        let app = headless_app(|app| {
            if compiled_in {
                let count = (|mut count: ResMut<Count>| count.0 += 1).run_if(mod_is_on("count"));
                app.add_mod(ModInfo::new("count", 1))
                    .snapshot_resource::<Count>("count")
                    .add_systems(FixedUpdate, count);
            }
        });
        let mut request = MatchRequest::default();
        (request.seed, request.seats) = (Some(1), vec![SeatSetup::new(Style::Puyo)]);
        request.mods = mods.iter().map(ToString::to_string).collect();
        let setup = app.world().resource::<Catalog>().prepare(&request).unwrap();
        state_hash(Rig::start(app, setup).step(&[]).world())
    };
    assert_eq!(hash(&[], true), hash(&[], false));
    assert_ne!(hash(&["count"], true), hash(&[], false));
}

/// One jammer for each popped puyo, whatever the points.
fn jam_by_count(senders: Query<(&Board, &TickEvents)>, mut trays: Query<(&Board, &mut Tray)>) {
    for (sender, events) in senders {
        for event in events.iter() {
            let BoardEvent::Popped { pop, .. } = event else { continue };
            for (_, mut tray) in trays.iter_mut().filter(|(board, _)| board.seat != sender.seat) {
                tray.push(Incoming::new(
                    pop.puyos.count().into(),
                    sender.seat,
                    sender.style,
                    Readiness::Ready,
                ));
            }
        }
    }
}

#[test]
fn the_jammer_plugin_can_be_replaced() {
    let mut left_out = App::new();
    left_out.add_plugins(GameplayPlugins.build().disable::<JammerPlugin>());
    let switched_off =
        headless_app(|app| _ = app.configure_sets(FixedUpdate, JammerSystems.run_if(|| false)));

    for mut app in [left_out, switched_off] {
        app.add_systems(FixedUpdate, jam_by_count.in_set(TickSystems::Exchange));
        let mut rig = Rig::start(app, setup(&[Style::Puyo; 2], &[]));
        rig.lay(0, &["RR.RR."], "RR GG").step(&[Button::HardDrop.into()]);
        rig.ticks_until(0, &[], |event| *event == BoardEvent::Spawned);
        // The built-in plugin would have sent 2 for these 180 points.
        assert_eq!((rig.get::<Score>(0).0, rig.get::<Tray>(1).total()), (11 + 180, 6));
    }
}

#[test]
fn play_goes_on_without_the_plugins_that_only_react() {
    let app = headless_app(|app| {
        _ = app.configure_sets(
            FixedUpdate,
            (EliminationSystems, ScoringSystems, JammerSystems, HudSystems).run_if(|| false),
        )
    });
    let mut rig = Rig::start(app, setup(&Style::ALL, &[]));
    for _ in 0..3 {
        rig.step(&[Button::HardDrop.into(); 2]).ticks_until(0, &[], |event| *event == BoardEvent::Spawned);
    }
    assert_eq!([0, 1].map(|seat| (rig.get::<Tally>(seat).pieces, rig.get::<Score>(seat).0)), [(3, 0); 2]);
}
