//! What nearly every mod needs: `use chainfall::prelude::*;`. It includes Bevy's own prelude.
//!
//! A new name here could clash with one that a mod imports from elsewhere, so later additions bring
//! only their traits, unnamed. Their types are in the modules beside this one.

// Bevy's derive macros look for `bevy_ecs`. With it in scope a mod needs no dependency on Bevy, and
// so cannot ask for another version or for features that would rebuild it.
#[doc(no_inline)]
pub use bevy::{self, ecs as bevy_ecs, prelude::*};
pub use chainfall_core::{
    AllClearBonus, Attack, AttackLedger, Award, Board, BoardEvent, Boards, Caption, Catalog, CatalogAppExt,
    Cause, ClearingRows, Clock, CorePlugin, Digest, Edit, Ending, Gravity, HeldButtons, History, HoldSlot,
    Hud, JammerRate, Locked, MatchRequest, MatchSetup, MinoField, MinoPiece, MinoQueue, MinoStreak, ModId,
    ModInfo, Mode, Outcome, Phase, PuyoChain, PuyoFall, PuyoField, PuyoPair, PuyoQueue, Ranking, Readout,
    ReadoutValue, Readouts, Round, Sample, SavedSetup, Score, SeatOption, SeatSetup, SetupError, Snapshot,
    SnapshotAppExt, Stage, StartRound, StateValue, Tally, Target, TickActions, TickEvents, TickSystems, Tray,
    TrayIcon, clear_round, digest, inspect, mod_is_on, mode_is, start_round, state_hash, step,
    unregistered_components,
};
#[cfg(feature = "debug")]
pub use chainfall_debug::{PanelAppExt, PanelSection, board_table, egui};
pub use chainfall_driver::{BoardMessage, Game, GameStarted, ResultLine, RoundEnded};
pub use chainfall_gameplay::{
    EliminationPlugin, EliminationSystems, GameplayPlugins, GravityPlugin, GravitySystems, HudPlugin,
    HudSystems, InputPlugin, InputSystems, JammerPlugin, JammerSystems, ScoringPlugin, ScoringSystems,
    headless_app,
};
pub use chainfall_rules::{
    self as rules, Rules, Style,
    ruleset::{Allowed, Value},
};
pub use chainfall_seats::CpuAppExt as _;
pub use chainfall_sim::Report;
#[cfg(feature = "window")]
pub use chainfall_sound::{Effect, PlaySound, SoundAppExt as _};
pub use chainfall_store::{Saved, StoreAppExt};
#[cfg(feature = "window")]
pub use chainfall_ui::{
    DespawnWithScreen, Item, Locale, Menu, MenuInput, MenuLock, MenuSound, MenuSystems, Phrase, Picture,
    Place, ScreenAppExt as _, Screens, Toast, UiAppExt, on_screen, theme,
};
#[cfg(feature = "window")]
pub use chainfall_view::{
    Align, BoardPlace, Layer, Mark, Painter, Pen, PictureAppExt as _, Tile, ViewSystems,
};

pub use crate::rig::TestRig;
