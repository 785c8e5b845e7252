//! The picture behind the boards and the menus.
//!
//! A software renderer pays for every pixel of every layer, so the picture is drawn in pieces that
//! leave out what the boards' frames cover.

use bevy::{image::ImageSampler, prelude::*};
use chainfall_art::Picture;
use chainfall_art::Skin;
use chainfall_cast::ShownVenue;

use crate::{
    ActiveSkin, BoardPlace, FrameRequest, VideoSettings, ViewSystems,
    layout::Screen,
    paint::{Repaint, image_of, orders},
    skins::colour,
    texture_limit::TextureLimit,
};

const LONGEST_SIDE: f32 = 4096.0;
const DEPTH: f32 = -100.0;

#[derive(Resource)]
struct Backdrop {
    image: Handle<Image>,
    size: Vec2,
    is_opaque: bool,
}

#[derive(Component)]
struct BackdropPiece;

pub(crate) fn plugin(app: &mut App) {
    let systems = (paint_backdrop, cut_backdrop.run_if(resource_exists::<Backdrop>), clear_gaps).chain();
    app.init_resource::<ClearColor>().add_systems(Update, systems.in_set(ViewSystems::Present));
}

fn paint_backdrop(
    mut commands: Commands,
    screen: Res<Screen>,
    (skin, venue, settings): (Res<ActiveSkin>, Res<ShownVenue>, Res<VideoSettings>),
    limit: TextureLimit,
    mut repaint: Local<Repaint<Picture>>,
    mut images: ResMut<Assets<Image>>,
    mut clear: ResMut<ClearColor>,
) {
    let longest = LONGEST_SIDE.min(limit.longest_side() as f32);
    let size = (screen.size * (longest / screen.size.max_element()).min(1.0)).as_uvec2();
    // A player who chose a background keeps it.
    let is_usual = || skin.sheets.background().is_none() && skin.background == Skin::default().background;
    let venue = venue.0.filter(|_| settings.characters && is_usual());
    if let Some(picture) = repaint.poll_at(venue, size, &skin, orders::backdrop) {
        let size = UVec2::from(picture.size()).as_vec2();
        // Pixel for pixel there is nothing to filter, which saves three reads in four.
        let sampler = if size == screen.size { ImageSampler::nearest() } else { ImageSampler::linear() };
        let is_opaque = picture.rgba().as_chunks().0.iter().all(|&[_, _, _, alpha]| alpha == u8::MAX);
        let image = images.add(Image { sampler, ..image_of(&picture) });
        commands.insert_resource(Backdrop { image, size, is_opaque });
    }
    clear.0 = colour(skin.background.middle);
}

/// Frames are drawn over one another, which needs every pixel to be covered.
fn clear_gaps(backdrop: Option<Res<Backdrop>>, mut requests: MessageWriter<FrameRequest>) {
    if !backdrop.is_some_and(|backdrop| backdrop.is_opaque) {
        requests.write(FrameRequest::Whole);
    }
}

fn cut_backdrop(
    mut commands: Commands,
    (screen, backdrop): (Res<Screen>, Res<Backdrop>),
    places: Query<&BoardPlace>,
    old_pieces: Query<Entity, With<BackdropPiece>>,
    mut pieces: Local<Vec<Rect>>,
) {
    let window = vec![Rect::from_corners(Vec2::ZERO, screen.size)];
    let wanted = places.iter().map(BoardPlace::opaque_pixels).fold(window, without);
    if *pieces == wanted && !backdrop.is_changed() && !screen.is_changed() {
        return;
    }
    *pieces = wanted;
    old_pieces.iter().for_each(|piece| commands.entity(piece).despawn());
    // The picture is centred, and scaled to cover the window.
    let zoom = (screen.size / backdrop.size).max_element();
    let texel = |pixel: Vec2| backdrop.size / 2.0 + (pixel - screen.size / 2.0) * vec2(1.0, -1.0) / zoom;
    for piece in &*pieces {
        let sprite = Sprite {
            rect: Some(Rect::from_corners(texel(piece.min), texel(piece.max))),
            custom_size: Some(piece.size() / screen.scale),
            ..Sprite::from_image(backdrop.image.clone())
        };
        commands.spawn((
            BackdropPiece,
            sprite,
            Transform::from_translation(screen.to_world(piece.center()).extend(DEPTH)),
        ));
    }
}

/// The same area less `hole`, as rectangles that do not overlap.
fn without(pieces: Vec<Rect>, hole: Rect) -> Vec<Rect> {
    let around = |piece: Rect| {
        let (Rect { min, max }, cut) = (piece, piece.intersect(hole));
        if cut.is_empty() {
            return vec![piece];
        }
        vec![
            Rect::new(min.x, min.y, cut.min.x, max.y),
            Rect::new(cut.max.x, min.y, max.x, max.y),
            Rect::new(cut.min.x, min.y, cut.max.x, cut.min.y),
            Rect::new(cut.min.x, cut.max.y, cut.max.x, max.y),
        ]
    };
    pieces.into_iter().flat_map(around).filter(|piece| !piece.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_outside_the_holes_is_drawn_once() {
        let holes =
            [Rect::new(2.0, 1.0, 5.0, 9.0), Rect::new(7.0, 3.0, 14.0, 6.0), Rect::new(20.0, 0.0, 22.0, 4.0)];
        let pieces = holes.into_iter().fold(vec![Rect::new(0.0, 0.0, 12.0, 10.0)], without);
        for pixel in (0..120).map(|index| ivec2(index % 12, index / 12).as_vec2() + 0.5) {
            assert_eq!(pieces.iter().chain(&holes).filter(|area| area.contains(pixel)).count(), 1, "{pixel}");
        }
    }
}
