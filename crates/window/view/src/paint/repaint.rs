use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use chainfall_art::Venue;
use chainfall_art::{Picture, Skin};
use chainfall_platform::work::Job;

use crate::ActiveSkin;

/// Keeps something painted for a size and the skin, off the main thread so that a resize drops no frame.
///
/// One job runs at a time, so dragging the window's corner paints only some of the sizes on the way.
pub(crate) struct Repaint<T> {
    started: Option<(UVec2, u32, Option<Venue>)>,
    job: Option<Job<T>>,
}

impl<T> Default for Repaint<T> {
    fn default() -> Self {
        Self { started: None, job: None }
    }
}

impl<T: Send + 'static> Repaint<T> {
    /// Returns each result once, when it is ready.
    pub(crate) fn poll(
        &mut self,
        size: UVec2,
        skin: &ActiveSkin,
        start: fn(UVec2, &Skin) -> Job<T>,
    ) -> Option<T> {
        self.poll_at(None, size, skin, start)
    }

    /// The same, with a home stage in place of the skin's background.
    pub(crate) fn poll_at(
        &mut self,
        venue: Option<Venue>,
        size: UVec2,
        skin: &ActiveSkin,
        start: fn(UVec2, &Skin) -> Job<T>,
    ) -> Option<T> {
        if self.job.is_some() {
            return Job::finish(&mut self.job)?.ok();
        }
        let wanted = (size, skin.revision(), venue);
        if self.started.replace(wanted) != Some(wanted) {
            let mut skin = Skin::clone(skin);
            skin.background = venue.map_or(skin.background, Venue::background);
            self.job = Some(start(size, &skin));
        }
        None
    }
}

/// A texture whose pixels are kept only by the renderer.
pub fn image_of(picture: &Picture) -> Image {
    let (width, height) = picture.size();
    Image::new(
        Extent3d { width, height, depth_or_array_layers: 1 },
        TextureDimension::D2,
        picture.rgba().to_vec(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}
