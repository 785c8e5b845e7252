//! Sprites and the text on the boards, which can be cut to the damage while they are upright.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    math::Affine2,
    prelude::*,
    render::{render_phase::SortedRenderPhase, view::ExtractedView},
    sprite_render::{ExtractedSlice, ExtractedSlices, ExtractedSpriteKind, ExtractedSprites},
};

use super::{
    Images,
    damage::{Damage, Fingerprints, bits, bounds, corners},
};

/// A sprite, or one of its slices or glyphs.
pub(super) struct Quad {
    sprite: usize,
    /// From the sprite's own space, in which `shape` is, to the window's pixels, in which `area` is.
    to_pixels: Affine2,
    shape: Rect,
    area: Rect,
    texels: Rect,
    flips: BVec2,
}

impl Quad {
    /// Its area, if it is turned.
    pub(super) fn uncuttable(&self) -> Option<Rect> {
        let axes = self.to_pixels.matrix2;
        (axes.x_axis.y != 0.0 || axes.y_axis.x != 0.0).then_some(self.area)
    }

    fn whole(&self) -> ExtractedSlice {
        ExtractedSlice { offset: self.shape.center(), size: self.shape.size(), rect: self.texels }
    }

    /// Its part within `pixels`.
    fn cut(&self, pixels: Rect) -> Option<ExtractedSlice> {
        let pixels = Some(self.area.intersect(pixels)).filter(|part| !part.is_empty())?;
        let shape = bounds(self.to_pixels.inverse(), pixels);
        let texel = |point: Vec2| {
            let share = (point - self.shape.min) / self.shape.size();
            // An image's rows run downwards.
            let is_reversed = BVec2::new(self.flips.x, !self.flips.y);
            self.texels.min + Vec2::select(is_reversed, 1.0 - share, share) * self.texels.size()
        };
        let rect = Rect::from_corners(texel(shape.min), texel(shape.max));
        Some(ExtractedSlice { offset: shape.center(), size: shape.size(), rect })
    }
}

pub(super) fn is_sprite(item: &Transparent2d, sprites: &ExtractedSprites) -> bool {
    sprites.sprites.get(item.extracted_index).is_some_and(|sprite| sprite.render_entity == item.entity.0)
}

/// The quads of `phase` in the order of drawing, each noted in `prints`; `None` if it has anything else.
pub(super) fn survey(
    phase: &SortedRenderPhase<Transparent2d>,
    (sprites, slices): (&ExtractedSprites, &ExtractedSlices),
    view: &ExtractedView,
    images: &Images,
    prints: &mut Fingerprints,
) -> Option<Vec<Quad>> {
    let half = view.viewport.zw().as_vec2() / 2.0;
    let clip_from_world = view.clip_from_view * view.world_from_view.to_matrix().inverse();
    let world_to_pixels =
        Affine2::from_scale_angle_translation(half * vec2(1.0, -1.0), 0.0, half) * flat(clip_from_world);
    let mut quads = Vec::with_capacity(sprites.sprites.len() + slices.slices.len());
    for item in phase.items.values() {
        let sprite = is_sprite(item, sprites).then(|| &sprites.sprites[item.extracted_index])?;
        let Some((image_size, image)) = images.get(sprite.image_handle_id) else { continue };
        let to_pixels = world_to_pixels * flat(sprite.transform.to_matrix());
        let flips = BVec2::new(sprite.flip_x, sprite.flip_y);
        let look =
            (image, flips.bitmask(), bits(sprite.color.to_f32_array()), bits(to_pixels.to_cols_array()));
        let mut add = |middle: Vec2, size: Vec2, texels: Rect| {
            // A mod may mirror a sprite by a negative size, which no cut allows for.
            let is_plain = size.cmpge(Vec2::ZERO).all() && texels.size().cmpge(Vec2::ZERO).all();
            let shape = is_plain.then(|| Rect::from_center_size(middle, size))?;
            let area = bounds(to_pixels, shape);
            prints.add(area, (&look, corners(shape), corners(texels)));
            quads.push(Quad { sprite: item.extracted_index, to_pixels, shape, area, texels, flips });
            Some(())
        };
        match sprite.kind {
            ExtractedSpriteKind::Single { scaling_mode: Some(_), .. } => return None,
            ExtractedSpriteKind::Single { anchor, rect, custom_size, .. } => {
                let texels = rect.unwrap_or(Rect::from_corners(Vec2::ZERO, image_size));
                let size = custom_size.unwrap_or(texels.size());
                add(-anchor * size, size, texels)?;
            }
            ExtractedSpriteKind::Slices { ref indices } => {
                slices.slices[indices.clone()].iter().try_for_each(|it| add(it.offset, it.size, it.rect))?;
            }
        }
    }
    Some(quads)
}

/// Leaves in `phase` only the parts of its `quads` that lie on `damage`.
pub(super) fn trim(
    phase: &mut SortedRenderPhase<Transparent2d>,
    (sprites, slices): (&mut ExtractedSprites, &mut ExtractedSlices),
    quads: &[Quad],
    damage: &Damage,
) {
    let (rectangles, slices) = (damage.rectangles(), &mut slices.slices);
    let mut is_drawn = vec![false; sprites.sprites.len()];
    for of_one in quads.chunk_by(|quad, next| quad.sprite == next.sprite) {
        let first = slices.len();
        for quad in of_one.iter().filter(|quad| damage.touches(quad.area)) {
            match damage.covers(quad.area) {
                true => slices.push(quad.whole()),
                false => slices.extend(rectangles.iter().filter_map(|&pixels| quad.cut(pixels))),
            }
        }
        is_drawn[of_one[0].sprite] = slices.len() > first;
        sprites.sprites[of_one[0].sprite].kind = ExtractedSpriteKind::Slices { indices: first..slices.len() };
    }
    phase.items.retain(|_, item| is_drawn[item.extracted_index]);
}

/// What it does within the plane of the window.
fn flat(matrix: Mat4) -> Affine2 {
    Affine2::from_cols(matrix.x_axis.xy(), matrix.y_axis.xy(), matrix.w_axis.xy())
}

#[test]
fn a_cut_shows_the_texels_that_the_whole_had_there() {
    // Twice the size, with its middle at pixel (100, 50).
    let to_pixels = Affine2::from_scale_angle_translation(vec2(2.0, -2.0), 0.0, vec2(100.0, 50.0));
    let (shape, texels) = (Rect::new(-10.0, -5.0, 10.0, 5.0), Rect::new(40.0, 0.0, 80.0, 20.0));
    let top_left = |flips| {
        let quad = Quad { sprite: 0, to_pixels, shape, area: bounds(to_pixels, shape), texels, flips };
        assert!(quad.uncuttable().is_none() && quad.cut(Rect::new(0.0, 0.0, 80.0, 99.0)).is_none());
        quad.cut(Rect::new(0.0, 0.0, 90.0, 45.0)).map(|cut| (cut.offset, cut.size, cut.rect)).unwrap()
    };
    assert_eq!(top_left(BVec2::FALSE), (vec2(-7.5, 3.75), vec2(5.0, 2.5), Rect::new(40.0, 0.0, 50.0, 5.0)));
    assert_eq!(top_left(BVec2::TRUE).2, Rect::new(70.0, 15.0, 80.0, 20.0));
}
