//! Where UI nodes are, in the terms of a [`Pointer`](super::Pointer).

use bevy::{ecs::system::SystemParam, prelude::*, ui::CalculatedClip, window::PrimaryWindow};

/// The places of UI nodes as they were last drawn, in logical pixels from the window's top left.
#[derive(SystemParam)]
pub struct NodeAreas<'w, 's> {
    window: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
    nodes:
        Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>)>,
}

impl NodeAreas<'_, '_> {
    /// All of a node, even what is scrolled out of sight. `None` if it has not been laid out.
    pub fn of(&self, entity: Entity) -> Option<Rect> {
        let (node, at, _) = self.nodes.get(entity).ok().filter(|(node, ..)| !node.is_empty())?;
        let size = at.matrix2 * node.size;
        Some(Rect::from_center_size(at.translation / self.density(), size.abs() / self.density()))
    }

    /// Whether a point is on a part of the node that shows.
    pub fn contains(&self, entity: Entity, point: Vec2) -> bool {
        let clip = self.nodes.get(entity).ok().and_then(|(.., clip)| clip);
        self.of(entity).is_some_and(|area| area.contains(point))
            && clip.is_none_or(|clip| clip.clip.contains(point * self.density()))
    }

    /// How far across the node a point is, from 0 at its left to 1 at its right.
    pub fn share_across(&self, entity: Entity, point: Vec2) -> Option<f32> {
        self.of(entity).map(|area| ((point.x - area.min.x) / area.width()).clamp(0.0, 1.0))
    }

    fn density(&self) -> f32 {
        self.window.single().map_or(1.0, Window::scale_factor)
    }
}
