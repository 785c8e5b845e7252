use chainfall_app::modules::{
    driver::{DriverPlugin, Pace},
    seats::LocalGame,
    store::Home,
    view::ViewPlugin,
};
use tempfile::TempDir;

use super::*;
use crate::SwapPlugin;

/// A round of two people, held still in its first tick.
fn app(home: &TempDir) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, GameplayPlugins, DriverPlugin))
        .insert_resource(Home::at(home.path()))
        .add_plugins((ViewPlugin, SwapPlugin));
    let mut game = LocalGame::new(default(), vec!["puyo".parse().unwrap(); 2]);
    game.request.mode = "swap".into();
    game.request.assignments.push("round.countdown_ticks=0".into());
    game.begin(app.world_mut()).unwrap();
    app.world_mut().resource_mut::<Pace>().frozen = true;
    app.update();
    app
}

/// How often each word is in the description of what Swap draws.
fn drawn<const N: usize>(app: &mut App, words: [&str; N]) -> [usize; N] {
    let world = app.world_mut();
    world.insert_resource(Painter::default());
    world.run_system_cached(draw_timers).unwrap();
    world.run_system_cached(draw_combos).unwrap();
    let description = format!("{:?}", world.resource::<Painter>());
    words.map(|word| description.matches(word).count())
}

#[test]
fn the_countdown_joins_the_timer_for_the_last_three_seconds() {
    let home = TempDir::new().unwrap();
    let app = &mut app(&home);
    for (ticks, flash, expected) in [(181, true, [2, 0]), (180, true, [4, 2]), (180, false, [4, 0])] {
        app.insert_resource(SwapDue(Some(ticks)));
        app.world_mut().resource_mut::<VideoSettings>().flash = flash;
        assert_eq!(drawn(app, ["swap-timer", "Glow"]), expected);
    }
}

#[test]
fn a_combo_is_announced_with_what_it_added_and_as_the_settings_allow() {
    let home = TempDir::new().unwrap();
    let app = &mut app(&home);
    let style = Boards::component::<Board>(app.world(), 1).unwrap().style;
    let words = ["×3", if style == Style::Puyo { "+16" } else { "+2" }, "Glow", "Spark"];
    assert_eq!(drawn(app, words), [0; 4]);
    for (ticks_left, flash, particles, expected) in [
        (175, true, true, [1, 1, 1, 10]),
        (175, false, true, [1, 1, 0, 10]),
        (175, true, false, [1, 1, 1, 0]),
        (30, true, true, [0, 1, 0, 0]),
    ] {
        *Boards::component_mut(app.world_mut(), 1).unwrap() =
            SwapCombo { count: 3, lines: 2, ticks_left, ..default() };
        let mut settings = app.world_mut().resource_mut::<VideoSettings>();
        (settings.flash, settings.particles) = (flash, particles);
        assert_eq!(drawn(app, words), expected);
    }
}
