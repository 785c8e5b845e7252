//! Characters in menus.

use std::sync::Arc;

use bevy::prelude::*;
use chainfall_art::Pose;
use chainfall_cast::Character;

use super::act::Stance;
use crate::{Ambience, layout::Screen, paint::Portraits};

/// A UI node that shows a character. It breathes and blinks while idle, and hops while it celebrates.
#[derive(Component, Clone, Debug)]
#[non_exhaustive]
pub struct Portrait {
    /// Who.
    pub character: Arc<Character>,
    /// Doing what.
    pub pose: Pose,
    /// It faces left.
    pub is_mirrored: bool,
    /// It neither moves nor blinks, as suits a small one.
    pub is_still: bool,
    /// What its colours are multiplied by. Black leaves a silhouette.
    pub tint: Color,
    size: f32,
}

impl Portrait {
    /// An idle one that faces right, `size` pixels each way.
    pub fn new(character: &Arc<Character>, size: f32) -> Self {
        let character = character.clone();
        Self { character, pose: Pose::Idle, is_mirrored: false, is_still: false, tint: Color::WHITE, size }
    }

    /// With all that it needs to be spawned, placed by `layout`.
    pub fn node(self, layout: Node) -> impl Bundle {
        let node = Node { width: px(self.size), height: px(self.size), flex_shrink: 0.0, ..layout };
        (self, node, ImageNode::default().with_color(Color::NONE))
    }
}

pub(super) fn show_portraits(
    (ambience, screen, scale): (Res<Ambience>, Res<Screen>, Option<Res<UiScale>>),
    mut painted: ResMut<Portraits>,
    nodes: Query<(&Portrait, &mut ImageNode, &mut UiTransform)>,
) {
    let density = screen.scale * scale.map_or(1.0, |scale| scale.0);
    for (portrait, mut node, mut transform) in nodes {
        let Portrait { character, size, .. } = portrait;
        let offset = character.name().bytes().fold(0.0, |sum, byte| sum + 0.37 * f32::from(byte));
        let beat = if portrait.is_still { 1.1 } else { ambience.seconds() + offset };
        let stance = match portrait.pose {
            Pose::Idle => Stance::idling(beat),
            Pose::Celebrate => Stance::hopping(beat),
            pose => Stance::breathing(pose, beat),
        }
        .calmed(&ambience);
        if let Some((image, _)) = painted.get(character, stance.pose, size * density)
            && (&node.image, node.color, node.flip_x) != (&image, portrait.tint, portrait.is_mirrored)
        {
            (node.image, node.color, node.flip_x) = (image, portrait.tint, portrait.is_mirrored);
        }
        let lift = (stance.shift.y + (stance.stretch.y - 1.0) / 2.0) * size;
        transform.set_if_neq(UiTransform {
            translation: Val2::px(0.0, -lift),
            scale: stance.stretch,
            ..default()
        });
    }
}
