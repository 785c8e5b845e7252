//! Lettering painted at the size that it has on screen.

use bevy::{prelude::*, window::PrimaryWindow};
use chainfall_art::Rgb;
use chainfall_ui::{FONT, Locale, MenuSystems, Phrase, theme};
use chainfall_view::image_of;

/// Lettering shrinks rather than run off a portrait window.
const WIDEST_LETTERING: f32 = 680.0;

#[derive(Component)]
#[require(Node)]
struct Lettering {
    phrase: Phrase,
    size: f32,
    colour: Rgb,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_lettering.after(MenuSystems));
}

/// One line of the game's display lettering.
pub fn lettering(phrase: impl Into<Phrase>, size: f32, colour: Rgb) -> impl Bundle {
    Lettering { phrase: phrase.into(), size, colour }
}

fn paint_lettering(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    scale: Res<UiScale>,
    locale: Res<Locale>,
    mut last_density: Local<f32>,
    mut images: ResMut<Assets<Image>>,
    nodes: Query<(Entity, Ref<Lettering>)>,
) {
    let density = window.scale_factor() * scale.0;
    let resized = std::mem::replace(&mut *last_density, density) != density;
    let pixels = |length: f32| (length * density).ceil() as u32;
    for (entity, lettering) in
        nodes.iter().filter(|(_, lettering)| lettering.is_changed() || resized || locale.is_changed())
    {
        let Lettering { phrase, size, colour } = &*lettering;
        let mut entity = commands.entity(entity);
        entity.despawn_children();
        match chainfall_art::lettering(
            &locale.say(phrase),
            FONT,
            pixels(*size),
            pixels(WIDEST_LETTERING),
            *colour,
        ) {
            Some(picture) => {
                let size = UVec2::from(picture.size()).as_vec2() / density;
                let layout = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
                entity.with_child((ImageNode::new(images.add(image_of(&picture))), layout))
            }
            // A language pack's letters are in a font of its own.
            None => entity.with_child(theme::text(phrase.clone(), *size, Color::srgb_from_array(colour.0))),
        };
    }
}
