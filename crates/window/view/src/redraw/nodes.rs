//! UI nodes, each of which is drawn whole or not at all.

use bevy::{
    prelude::*,
    render::render_phase::SortedRenderPhase,
    ui_render::{ExtractedUiItem, ExtractedUiNodes, NodeType, TransparentUi},
};

use super::{
    Images,
    damage::{Fingerprints, bits, bounds, corners},
};

/// The area of each item of `phase`, which is noted in `prints`; `None` if it has a gradient or the like.
pub(super) fn survey(
    phase: &SortedRenderPhase<TransparentUi>,
    nodes: &ExtractedUiNodes,
    images: &Images,
    prints: &mut Fingerprints,
) -> Option<Vec<Rect>> {
    let area_of = |item: &TransparentUi| {
        let node = nodes.uinodes.get(item.index).filter(|node| node.render_entity == item.entity.0)?;
        let image = images.get(node.image).map(|(_, image)| image);
        let placing = (image, node.clip.map(corners), bits(node.transform.to_cols_array()));
        let area_about =
            |middle, size: Vec2| bounds(node.transform, Rect::from_center_size(middle, size.abs()));
        match node.item {
            ExtractedUiItem::Node {
                color,
                rect,
                atlas_scaling,
                flip_x,
                flip_y,
                border_radius,
                border,
                node_type,
            } => {
                let kind = match node_type {
                    NodeType::Border(sides) => Ok(sides),
                    other => Err(other == NodeType::Rect),
                };
                let edge = [border.min_inset, border.max_inset, atlas_scaling.unwrap_or_default()];
                let edge = (bits::<4>(border_radius.into()), edge.map(|it| bits(it.to_array())), kind);
                let area = area_about(Vec2::ZERO, rect.size());
                prints.add(area, (placing, bits(color.to_f32_array()), corners(rect), flip_x, flip_y, edge));
                Some(area)
            }
            ExtractedUiItem::Glyphs { ref range } => {
                let areas = nodes.glyphs[range.clone()].iter().map(|glyph| {
                    let area = area_about(glyph.translation, glyph.rect.size());
                    prints.add(
                        area,
                        (&placing, bits(glyph.color.to_f32_array()), corners(glyph.rect), corners(area)),
                    );
                    area
                });
                Some(areas.reduce(|all, area| all.union(area)).unwrap_or_default())
            }
        }
    };
    phase.items.values().map(area_of).collect()
}
