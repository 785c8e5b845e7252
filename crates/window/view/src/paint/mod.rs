//! Drawing by saying, every frame, what should be on screen. Pools of entities follow what is said.

mod label;
pub(crate) mod orders;
mod pen;
mod pool;
mod portraits;
mod prints;
mod repaint;
mod stamp;
mod tiles;

use bevy::prelude::*;
use chainfall_driver::is_launched;
pub use label::{Align, Label};
pub use pen::{Layer, Painter, Pen};
pub(crate) use portraits::Portraits;
pub(crate) use repaint::Repaint;
pub use repaint::image_of;
pub use stamp::Stamp;

use crate::ViewSystems;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Painter>()
        .init_resource::<tiles::Tiles>()
        .init_resource::<prints::Prints>()
        .init_resource::<Portraits>()
        .add_systems(
            Update,
            (
                tiles::fit_tiles.run_if(is_launched),
                prints::discard_stale_prints,
                portraits::paint_portraits.run_if(is_launched),
                pool::present_stamps,
                pool::present_labels,
            )
                .chain()
                .in_set(ViewSystems::Present),
        );
}
