//! Scaling down a picture that was made for a wider window.

use bevy::prelude::*;

use crate::Picture;

/// Centres its children, and shrinks until the widest of them fits.
#[derive(Component)]
pub(super) struct Fitted;

/// Spawns a picture so that it cannot run off a phone.
pub(super) fn spawn_fitted(parent: &mut ChildSpawner, picture: &Picture, flex_direction: FlexDirection) {
    let layout = Node {
        flex_direction,
        width: percent(100),
        flex_shrink: 0.0,
        margin: UiRect::vertical(Val::Auto),
        // For an outline, which lies outside its node and would be clipped.
        padding: UiRect::vertical(px(3)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    parent.spawn((Fitted, layout)).with_children(|holder| picture.spawn(holder));
}

pub(super) fn shrink_pictures(
    holders: Query<(&ComputedNode, &Children, &mut UiTransform), With<Fitted>>,
    nodes: Query<&ComputedNode>,
) {
    for (holder, children, mut transform) in holders {
        let widest = nodes.iter_many(children).map(|node| node.size.x).fold(0.0, f32::max);
        // A pixel over is only rounding.
        let scale = if widest > holder.size.x + 1.0 { holder.size.x / widest } else { 1.0 };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
    }
}
