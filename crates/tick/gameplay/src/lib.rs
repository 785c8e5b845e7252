//! The six gameplay plugins as one group, and an app that runs them with no window.
//!
//! ```
//! use chainfall_core::{Boards, MatchSetup, Score, start_round, step};
//! use chainfall_rules::{Button, Rules, Style};
//!
//! let mut rules = Rules::classic();
//! rules.round.countdown_ticks = 0;
//! let mut app = chainfall_gameplay::headless_app(|_| {});
//! let world = app.world_mut();
//!
//! start_round(world, MatchSetup::new(rules, 1, &[Style::Mino, Style::Puyo]));
//! step(world, &[Button::HardDrop.into()]);
//! assert_eq!(Boards::component(world, 0), Some(&Score(40)));
//! ```

use bevy_app::{App, MainScheduleOrder, PluginGroup, PluginGroupBuilder};
use bevy_ecs::error::{FallbackErrorHandler, ignore};
use chainfall_core::CorePlugin;
pub use chainfall_elimination::{EliminationPlugin, EliminationSystems};
pub use chainfall_gravity::{GravityPlugin, GravitySystems};
pub use chainfall_hud::{HudPlugin, HudSystems};
pub use chainfall_input::{InputPlugin, InputSystems};
pub use chainfall_jammer::{JammerPlugin, JammerSystems};
pub use chainfall_scoring::{ScoringPlugin, ScoringSystems};

/// [`CorePlugin`] and the six plugins that play the game on it.
pub struct GameplayPlugins;

impl PluginGroup for GameplayPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(CorePlugin)
            .add(InputPlugin)
            .add(GravityPlugin)
            .add(EliminationPlugin)
            .add(ScoringPlugin)
            .add(JammerPlugin)
            .add(HudPlugin)
    }
}

/// An app with [`GameplayPlugins`] and whatever `extend` adds, ready to be stepped.
///
/// Its start-up schedules have run, skipping any system that asks for what only a window has.
pub fn headless_app(extend: impl FnOnce(&mut App)) -> App {
    let mut app = App::new();
    extend(app.add_plugins(GameplayPlugins));
    app.finish();
    app.cleanup();

    let world = app.world_mut();
    let usual_handler = world.remove_resource::<FallbackErrorHandler>().unwrap_or_default();
    world.insert_resource(FallbackErrorHandler(ignore));
    for schedule in std::mem::take(&mut world.resource_mut::<MainScheduleOrder>().startup_labels) {
        _ = world.try_run_schedule(schedule);
    }
    world.insert_resource(usual_handler);
    app
}
