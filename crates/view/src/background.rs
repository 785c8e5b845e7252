//! The picture behind the boards and the menus.

use bevy::{image::ImageSampler, prelude::*};
use chainfall_art::{Picture, Skin, background};

use crate::{
    ActiveSkin, ViewSystems,
    layout::Screen,
    paint::{Repaint, image_of},
    skins::colour,
};

const LONGEST_SIDE: f32 = 4096.0;

/// With the size of its image.
#[derive(Component)]
struct Backdrop(Vec2);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>()
        .add_systems(Startup, spawn_backdrop)
        .add_systems(Update, fit_backdrop.in_set(ViewSystems::Present));
}

fn spawn_backdrop(mut commands: Commands) {
    let unpainted = Sprite::from_color(Color::NONE, Vec2::ONE);
    commands.spawn((Backdrop(Vec2::ONE), unpainted, Transform::from_xyz(0.0, 0.0, -100.0)));
}

fn fit_backdrop(
    screen: Res<Screen>,
    skin: Res<ActiveSkin>,
    mut repaint: Local<Repaint<Picture>>,
    mut images: ResMut<Assets<Image>>,
    mut clear: ResMut<ClearColor>,
    backdrop: Single<(&mut Backdrop, &mut Sprite)>,
) {
    let (mut backdrop, mut sprite) = backdrop.into_inner();
    let size = (screen.size * (LONGEST_SIDE / screen.size.max_element()).min(1.0)).as_uvec2();
    let paint = |size: UVec2, skin: &Skin| match skin.sheets.background() {
        Some(own) => own.clone(),
        None => background(size.x, size.y, &skin.background),
    };
    if let Some(picture) = repaint.poll(size, &skin, paint) {
        backdrop.0 = UVec2::from(picture.size()).as_vec2();
        // Pixel for pixel there is nothing to filter, and a software renderer saves three reads in four.
        let sampler =
            if backdrop.0 == screen.size { ImageSampler::nearest() } else { ImageSampler::linear() };
        *sprite = Sprite::from_image(images.add(Image { sampler, ..image_of(&picture) }));
    }
    sprite.custom_size = Some(backdrop.0 * (screen.size / backdrop.0).max_element() / screen.scale);
    clear.0 = colour(skin.background.middle);
}
