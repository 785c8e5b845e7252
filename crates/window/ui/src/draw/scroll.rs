//! Lists that are longer than the panel.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};

use super::sync::Drawn;
use crate::Screens;

/// As a share of its rail.
const SHORTEST_THUMB: f32 = 0.06;

const WHEEL_LINE: f32 = 52.0;

/// What the list last scrolled to show. The wheel is free to leave it until one of these changes.
#[derive(Default, PartialEq)]
pub(super) struct Followed {
    row: Option<Entity>,
    height: f32,
}

pub(super) fn scroll_list(
    drawn: Res<Drawn>,
    screens: Res<Screens>,
    wheel: Res<AccumulatedMouseScroll>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    mut positions: Query<&mut ScrollPosition>,
    mut followed: Local<Followed>,
) {
    let Some(tree) = &drawn.0 else { return };
    let (Ok((list, list_at)), Ok(mut position)) =
        (nodes.get(tree.slots.list), positions.get_mut(tree.slots.list))
    else {
        return;
    };
    let scale = list.inverse_scale_factor;
    let height = list.size.y * scale;
    let line = if wheel.unit == MouseScrollUnit::Line { WHEEL_LINE } else { scale };
    let mut top = position.y - wheel.delta.y * line;

    let row = screens.focus().and_then(|index| tree.rows.get(index)).map(|(entity, _)| *entity);
    if let Some((node, at)) = row.and_then(|row| nodes.get(row).ok()).filter(|(node, _)| node.size.y > 0.0)
        && *followed != (Followed { row, height })
    {
        *followed = Followed { row, height };
        let centre =
            (at.translation.y - list_at.translation.y + list.scroll_position.y) * scale + height / 2.0;
        // Some of the next row shows too, as a sign that there is more.
        let reach = (node.size.y * scale / 2.0 + 36.0).min(height / 2.0);
        top = top.min(centre - reach).max(centre + reach - height);
    }
    let top = top.min(list.content_size.y * scale - height).max(0.0);
    if position.y != top {
        position.y = top;
    }
}

pub(super) fn place_thumb(drawn: Res<Drawn>, lists: Query<&ComputedNode>, mut nodes: Query<&mut Node>) {
    let Some(tree) = &drawn.0 else { return };
    let (Ok(list), Ok(mut thumb)) = (lists.get(tree.slots.list), nodes.get_mut(tree.slots.thumb)) else {
        return;
    };
    let whole = list.content_size.y.max(1.0);
    let hidden = whole - list.size.y;
    let share = if hidden > 2.0 { (list.size.y / whole).max(SHORTEST_THUMB) } else { 0.0 };
    let scrolled = list.scroll_position.y / hidden.max(1.0);
    let (top, height) = (percent(100.0 * scrolled * (1.0 - share)), percent(100.0 * share));
    if (thumb.top, thumb.height) != (top, height) {
        (thumb.top, thumb.height) = (top, height);
    }
}
