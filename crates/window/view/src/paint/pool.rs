//! The entities that show a frame's drawing. They are reused, and hidden while there are too many.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*, sprite::Anchor, text::LineHeight};
use chainfall_ui::Locale;

use super::{
    Painter, Portraits,
    prints::{Print, Prints},
    stamp::Source,
    tiles::Tiles,
};
use crate::{ActiveSkin, FrameRequest, Gallery, layout::Screen};

#[derive(Component)]
#[require(NoFrustumCulling)]
pub(super) struct Pooled;

pub(super) fn present_stamps(
    mut commands: Commands,
    mut painter: ResMut<Painter>,
    mut prints: ResMut<Prints>,
    mut images: ResMut<Assets<Image>>,
    (tiles, skin, locale, screen): (Res<Tiles>, Res<ActiveSkin>, Res<Locale>, Res<Screen>),
    (gallery, mut portraits): (Res<Gallery>, ResMut<Portraits>),
    mut requests: MessageWriter<FrameRequest>,
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
) {
    let mut pool = pool.iter_mut();
    let Painter { stamps, labels, .. } = &mut *painter;
    for stamp in stamps.drain(..) {
        let found = match &stamp.source {
            &Source::Tile(tile, size) => {
                tiles.get(tile, size).map(|(image, texels)| (image, Vec2::splat(size), Vec2::ZERO, texels))
            }
            &Source::Picture(name, width) => {
                let found = gallery.get(name);
                if found.is_none() {
                    warn_once!("no picture named `{name}` has been added");
                }
                found.map(|(image, size)| {
                    (image, size * width / size.x, Vec2::ZERO, Rect::from_corners(Vec2::ZERO, size))
                })
            }
            &Source::Portrait(ref character, pose, size, share) => {
                portraits.get(character, pose, size / stamp.zoom).map(|(image, side)| {
                    let texels = Rect::from_center_size(Vec2::splat(side / 2.0), vec2(share, 1.0) * side);
                    (image, vec2(share, 1.0) * size, Vec2::ZERO, texels)
                })
            }
            Source::Print(print) => prints.get(print.clone(), &skin, &locale, &mut images).map(|it| {
                let scale = it.scale * stamp.zoom;
                (it.image, it.size * scale, it.offset * scale, Rect::from_corners(Vec2::ZERO, it.size))
            }),
        };
        let Some((image, size, offset, texels)) = found else {
            // The backdrop has a hole for it.
            if matches!(stamp.source, Source::Print(Print::Cabinet { .. })) {
                requests.write(FrameRequest::Whole);
            }
            labels.extend(stamp.as_label());
            continue;
        };
        let Some((area, texels)) = stamp.frame(size, offset, texels) else { continue };
        let custom_size = Some(area.size() / screen.scale);
        let wanted = Sprite {
            image,
            color: lit(stamp.tint, stamp.light),
            custom_size,
            rect: Some(texels),
            flip_x: stamp.is_mirrored,
            ..default()
        };
        let placed = Transform::from_translation(screen.to_world(area.center()).extend(stamp.depth))
            .with_rotation(Quat::from_rotation_z(stamp.angle));
        if let Some((mut sprite, mut transform, mut visibility)) = pool.next() {
            *sprite = wanted;
            transform.set_if_neq(placed);
            visibility.set_if_neq(Visibility::Inherited);
        } else {
            commands.spawn((Pooled, wanted, placed));
        }
    }
    for (mut sprite, _, mut visibility) in pool {
        if visibility.set_if_neq(Visibility::Hidden) {
            sprite.image = Handle::default();
        }
    }
}

fn lit(colour: Color, light: f32) -> Color {
    if light < 1.0 { (colour.to_linear() * light).with_alpha(colour.alpha()).into() } else { colour }
}

/// Laying text out is dear, so an entity that already shows a label's text keeps it.
pub(super) fn present_labels(
    mut commands: Commands,
    mut painter: ResMut<Painter>,
    (locale, screen): (Res<Locale>, Res<Screen>),
    mut pool: Query<
        (&mut Text2d, &mut TextFont, (&mut TextColor, &mut Transform, &mut Visibility)),
        With<Pooled>,
    >,
) {
    let mut spare: Vec<_> = pool.iter_mut().collect();
    let (mut shown, mut fresh) = (Vec::new(), Vec::new());
    for label in painter.labels.drain(..) {
        let text = locale.say(&label.phrase);
        let (corner, size) = label.set(&text);
        let font = TextFont::from_font_size(size / screen.scale);
        let look = (
            TextColor(lit(label.colour, label.light)),
            Transform::from_translation(screen.to_world(corner).extend(label.depth)),
        );
        match spare
            .iter()
            .position(|(old, old_font, _)| old.0 == text && old_font.font_size == font.font_size)
        {
            Some(index) => shown.push((spare.swap_remove(index).2, look)),
            None => fresh.push((Text2d(text), font, look)),
        }
    }
    for (text, font, look) in fresh {
        if let Some((mut old, mut old_font, parts)) = spare.pop() {
            (*old, *old_font) = (text, font);
            shown.push((parts, look));
        } else {
            commands.spawn((Pooled, text, font, look, Anchor::TOP_LEFT, LineHeight::RelativeToFont(1.0)));
        }
    }
    for ((mut colour, mut transform, mut visibility), look) in shown {
        colour.set_if_neq(look.0);
        transform.set_if_neq(look.1);
        visibility.set_if_neq(Visibility::Inherited);
    }
    for (_, _, (_, _, mut visibility)) in spare {
        visibility.set_if_neq(Visibility::Hidden);
    }
}
