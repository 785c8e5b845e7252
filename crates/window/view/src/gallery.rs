//! Pictures that mods bring with them.

use std::collections::HashMap;

use bevy::{image::ImageSampler, prelude::*};
use chainfall_store::{Notice, Notices};

use crate::{image_of, png};

/// The pictures that have been [added](PictureAppExt::add_picture), by name.
#[derive(Resource, Default)]
pub struct Gallery {
    waiting: Vec<(&'static str, &'static [u8])>,
    hung: HashMap<&'static str, (Handle<Image>, Vec2)>,
}

impl Gallery {
    /// A picture's image, for an `ImageNode` in a menu, and its size in pixels.
    pub fn get(&self, name: &str) -> Option<(Handle<Image>, Vec2)> {
        self.hung.get(name).cloned()
    }
}

/// Adds to the [`Gallery`]. With no window it costs nothing.
pub trait PictureAppExt {
    /// Adds a PNG, as from `include_bytes!`, for [`Pen::picture`](crate::Pen::picture) to draw. It replaces
    /// an earlier one of the same name; one that cannot be decoded is reported as the window opens.
    fn add_picture(&mut self, name: &'static str, png: &'static [u8]) -> &mut Self;
}

impl PictureAppExt for App {
    fn add_picture(&mut self, name: &'static str, png: &'static [u8]) -> &mut Self {
        self.world_mut().get_resource_or_init::<Gallery>().waiting.push((name, png));
        self
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>().add_systems(PreStartup, hang_pictures);
}

fn hang_pictures(
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    mut notices: ResMut<Notices>,
) {
    for (name, bytes) in std::mem::take(&mut gallery.waiting) {
        match png::check(bytes).and_then(|()| png::decode(bytes)) {
            Ok(picture) => {
                let image = images.add(Image { sampler: ImageSampler::linear(), ..image_of(&picture) });
                gallery.hung.insert(name, (image, UVec2::from(picture.size()).as_vec2()));
            }
            Err(why) => notices.push(Notice::broken_pack(name.as_ref(), why)),
        }
    }
}
