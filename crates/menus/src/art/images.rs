//! Tiles in the player's skin, and lettering painted at the size that it has on screen.

use bevy::{prelude::*, ui::UiSystems, window::PrimaryWindow};
use chainfall_art::{Rgb, Tile};
use chainfall_ui::{FONT, Locale, Phrase};
use chainfall_view::{ActiveSkin, Pictures, image_of};

/// Lettering shrinks rather than run off a portrait window.
const WIDEST_LETTERING: f32 = 680.0;

#[derive(Component)]
#[require(ImageNode)]
struct Lettering {
    phrase: Phrase,
    size: f32,
    colour: Rgb,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().init_resource::<ActiveSkin>();
    app.add_systems(PostUpdate, paint_lettering.before(UiSystems::Prepare));
}

/// Spawns a square picture, placed by `layout`.
pub(crate) fn tile(parent: &mut ChildSpawner, tile: Tile, size: f32, layout: Node) {
    let image = ImageNode::new(parent.world().resource::<Pictures>().get(tile));
    parent.spawn((image, Node { width: px(size), height: px(size), flex_shrink: 0.0, ..layout }));
}

/// One line of the game's display lettering.
pub(crate) fn lettering(phrase: impl Into<Phrase>, size: f32, colour: Rgb) -> impl Bundle {
    Lettering { phrase: phrase.into(), size, colour }
}

/// The colour of a seat's frame in the game.
pub(crate) fn seat_rgb(world: &World, seat: usize) -> Rgb {
    world.resource::<ActiveSkin>().board.seat(seat)
}

pub(crate) fn seat_colour(world: &World, seat: usize) -> Color {
    world.resource::<ActiveSkin>().seat_colour(seat)
}

fn paint_lettering(
    window: Single<&Window, With<PrimaryWindow>>,
    scale: Res<UiScale>,
    locale: Res<Locale>,
    mut last_density: Local<f32>,
    mut images: ResMut<Assets<Image>>,
    nodes: Query<(Ref<Lettering>, &mut ImageNode, &mut Node)>,
) {
    let density = window.scale_factor() * scale.0;
    let resized = std::mem::replace(&mut *last_density, density) != density;
    let pixels = |length: f32| (length * density).ceil() as u32;
    for (lettering, mut image, mut node) in nodes {
        let Lettering { phrase, size, colour } = &*lettering;
        if (lettering.is_changed() || resized || locale.is_changed())
            && let Some(picture) = chainfall_art::lettering(
                &locale.say(phrase),
                FONT,
                pixels(*size),
                pixels(WIDEST_LETTERING),
                *colour,
            )
        {
            let size = UVec2::from(picture.size()).as_vec2() / density;
            (node.width, node.height, node.flex_shrink) = (px(size.x), px(size.y), 0.0);
            image.image = images.add(image_of(&picture));
        }
    }
}
