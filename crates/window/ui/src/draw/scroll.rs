//! Lists and pictures that are longer than their place.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};

use super::sync::Drawn;
use crate::{
    NodeAreas, Pointer, Screens,
    input::{Finger, Pane},
    theme,
};

/// As a share of its rail.
const SHORTEST_THUMB: f32 = 0.06;

const WHEEL_LINE: f32 = 52.0;

/// Shows how far a pane is scrolled.
#[derive(Component)]
pub(super) struct Thumb(Entity);

/// What the list last scrolled to show. The wheel is free to leave it until one of these changes.
#[derive(Default, PartialEq)]
pub(super) struct Followed {
    list: Option<Entity>,
    row: Option<Entity>,
    height: f32,
}

/// Spawns the rail of `pane` along the right of `parent`.
pub(super) fn spawn_rail(world: &mut World, parent: Entity, pane: Entity) {
    let rail = Node {
        position_type: PositionType::Absolute,
        right: px(4),
        top: px(18),
        bottom: px(18),
        width: px(6),
        ..default()
    };
    let thumb = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    world.spawn((rail, ChildOf(parent), children![(Thumb(pane), thumb, BackgroundColor(theme::MUTED))]));
}

/// Returns whether the pane could go that far.
fn scroll_to(top: f32, pane: &ComputedNode, position: &mut Mut<ScrollPosition>) -> bool {
    let reached = top.min((pane.content_size.y - pane.size.y) * pane.inverse_scale_factor).max(0.0);
    if position.y != reached {
        position.y = reached;
    }
    reached == top
}

pub(super) fn scroll_panes(
    (wheel, scale): (Res<AccumulatedMouseScroll>, Res<UiScale>),
    (pointer, areas): (Pointer, NodeAreas),
    mut finger: ResMut<Finger>,
    mut panes: Query<(Entity, &Pane, &ComputedNode, &mut ScrollPosition)>,
) {
    let is_under = |entity| pointer.position().is_some_and(|point| areas.contains(entity, point));
    let wheeled =
        panes.iter().find(|(entity, ..)| is_under(*entity)).map_or(Pane::List, |(_, pane, ..)| *pane);
    for (_, &pane, node, mut position) in &mut panes {
        let line = if wheel.unit == MouseScrollUnit::Line { WHEEL_LINE } else { node.inverse_scale_factor };
        let turned = if pane == wheeled { wheel.delta.y * line } else { 0.0 };
        let swiped = if pane == finger.swipe.pane { finger.swipe.distance / scale.0 } else { 0.0 };
        if !scroll_to(position.y - turned - swiped, node, &mut position) && pane == finger.swipe.pane {
            finger.swipe.stop();
        }
    }
}

pub(super) fn follow_focus(
    (drawn, screens, finger): (Res<Drawn>, Res<Screens>, Res<Finger>),
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    mut positions: Query<&mut ScrollPosition>,
    mut followed: Local<Followed>,
) {
    let Some(tree) = &drawn.0 else { return };
    let row = screens.focus().and_then(|index| tree.rows.get(index)).map(|(entity, _)| *entity);
    let (Ok((list, list_at)), Ok(mut position), Some(Ok((node, at)))) =
        (nodes.get(tree.slots.list), positions.get_mut(tree.slots.list), row.map(|row| nodes.get(row)))
    else {
        return;
    };
    let scale = list.inverse_scale_factor;
    let height = list.size.y * scale;
    let now = Followed { list: Some(tree.slots.list), row, height };
    if node.size.y <= 0.0 || *followed == now {
        return;
    }
    // A list stays where a finger has put it, and a row stays under the finger that is on it.
    let is_by_finger = (followed.row == row && finger.has_scrolled) || finger.row == screens.focus();
    if std::mem::replace(&mut *followed, now).list == Some(tree.slots.list) && is_by_finger {
        return;
    }
    let centre = (at.translation.y - list_at.translation.y + list.scroll_position.y) * scale + height / 2.0;
    // Some of the next row shows too, as a sign that there is more.
    let reach = (node.size.y * scale / 2.0 + 36.0).min(height / 2.0);
    scroll_to(position.y.min(centre - reach).max(centre + reach - height), list, &mut position);
}

pub(super) fn place_thumbs(panes: Query<&ComputedNode>, thumbs: Query<(&Thumb, &mut Node)>) {
    for (Thumb(pane), mut thumb) in thumbs {
        let Ok(pane) = panes.get(*pane) else { continue };
        let whole = pane.content_size.y.max(1.0);
        let hidden = whole - pane.size.y;
        let share = if hidden > 2.0 { (pane.size.y / whole).max(SHORTEST_THUMB) } else { 0.0 };
        let scrolled = pane.scroll_position.y / hidden.max(1.0);
        let (top, height) = (percent(100.0 * scrolled * (1.0 - share)), percent(100.0 * share));
        if (thumb.top, thumb.height) != (top, height) {
            (thumb.top, thumb.height) = (top, height);
        }
    }
}
