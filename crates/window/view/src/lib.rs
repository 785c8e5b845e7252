//! Draws a game: the camera, the background, the boards, their displays and their effects.
//!
//! Boards are drawn afresh from their components in every frame, so a snapshot can be restored at any
//! time. Effects start from the driver's messages and never write to the simulation.
//!
//! Anyone can draw by a board in the same way. A system in [`ViewSystems::Draw`] takes a [`Pen`] from
//! the [`Painter`] and says what should be on screen in this frame. A pen measures in *units*: the
//! field of either style is 10 wide and 20 high, with `(0, 0)` at its bottom left. On a phone a board may
//! have no room to its left, and an opponent's shows only what is inside its frame, as does a waiting
//! board anywhere.
//!
//! ```
//! use bevy::prelude::*;
//! use chainfall_core::Score;
//! use chainfall_view::{BoardPlace, Layer, Mark, Painter, Tile, ViewSystems};
//!
//! fn draw_medals(mut painter: ResMut<Painter>, boards: Query<(&BoardPlace, &Score)>) {
//!     for (place, score) in boards {
//!         if score.0 >= 10_000 {
//!             let mut pen = painter.on(place, Layer::Effects);
//!             pen.tile(Tile::Mark(Mark::Star), vec2(9.0, 19.0), 1.5).tint(Color::srgb(1.0, 0.8, 0.2));
//!         }
//!     }
//! }
//! App::new().add_systems(Update, draw_medals.in_set(ViewSystems::Draw));
//! ```

mod background;
mod board;
mod characters;
mod chrome;
mod diagram;
mod effects;
mod figures;
mod gallery;
mod hud;
mod icon;
mod layout;
mod motion;
mod paint;
mod pictures;
mod png;
mod promptness;
mod redraw;
mod settings;
mod skins;
#[cfg(test)]
mod tests;
mod texture_limit;
mod thrift;
mod touch;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};
pub use chainfall_art::{Links, Mark, Mood, Tile, TrayIcon};
use chainfall_core::{MatchSetup, SnapshotAppExt};
use chainfall_ui::UiAppExt;
pub use characters::{Portrait, speech};
pub use chrome::Chrome;
pub use diagram::{Diagram, emblem, spawn_tile};
pub use figures::{Explained, TimesToBeat};
pub use gallery::{Gallery, PictureAppExt};
pub use layout::{BoardPlace, Edge, ReservedEdges};
pub use paint::{Align, Label, Layer, Painter, Pen, Stamp, image_of};
pub use pictures::Pictures;
pub use redraw::FrameRequest;
pub use settings::VideoSettings;
pub use skins::{ActiveSkin, seat_colour};
pub use thrift::Ambience;

/// Draws the boards and their effects, and spawns the game's one camera.
pub struct ViewPlugin;

/// The stages of drawing a frame, which run in this order in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ViewSystems {
    /// Every board gets its [`BoardPlace`]. Change [`ReservedEdges`] before this.
    Arrange,
    /// Effects start and move on.
    Animate,
    /// The game's own drawing.
    Boards,
    /// For other crates and mods. Within a [`Layer`], this lies over the game's own drawing.
    Draw,
    /// What the [`Painter`] was given becomes sprites and text.
    Present,
}

impl Plugin for ViewPlugin {
    fn build(&self, app: &mut App) {
        use ViewSystems::{Animate, Arrange, Boards, Draw, Present};
        let in_round = resource_exists::<MatchSetup>;
        app.configure_sets(
            Update,
            (Arrange, (Animate, Boards).chain().run_if(in_round), Draw, Present).chain(),
        )
        .add_translation("en", include_str!("../../../../assets/locales/en/view.ftl"))
        .add_translation("ja", include_str!("../../../../assets/locales/ja/view.ftl"))
        .add_plugins((settings::plugin, skins::plugin, layout::plugin, paint::plugin, pictures::plugin))
        .add_plugins((background::plugin, board::plugin, effects::plugin, icon::plugin, gallery::plugin))
        .add_plugins((hud::plugin, promptness::plugin, touch::plugin, characters::plugin))
        .add_plugins((redraw::plugin, thrift::plugin))
        .init_resource::<Chrome>()
        .init_resource::<Explained>()
        .init_resource::<motion::SinceTick>()
        .add_systems(Update, motion::time_since_tick.after(Arrange).before(Animate).run_if(in_round))
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (board::systems(), hud::systems(), characters::systems(), effects::systems())
                .chain()
                .in_set(Boards),
        );
    }
}

/// Gives every board a `T`: drawing state, which is no part of snapshots and goes with the round.
fn keep_on_boards<T: Component + Default>(app: &mut App) {
    app.transient_component::<T>().register_required_components::<BoardPlace, T>();
}

/// Pictures come with smooth edges and in their final colours, so the extra passes would only cost time.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}
