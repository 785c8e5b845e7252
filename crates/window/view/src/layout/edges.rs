use std::collections::HashMap;

use bevy::prelude::*;
use chainfall_controls::TouchButtons;

use super::Screen;

/// A side of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Edge {
    Left,
    Right,
    Top,
    Bottom,
}

/// Strips of the window that the boards keep clear of, for panels and timelines.
#[derive(Resource, Clone, Debug, Default)]
pub struct ReservedEdges(HashMap<&'static str, (Edge, f32)>);

impl ReservedEdges {
    /// Keeps `thickness` logical pixels along `edge` for `owner`, in place of what it had. Strips on
    /// one edge add up. The size of a Bevy UI node must first be multiplied by `UiScale`.
    pub fn reserve(&mut self, owner: &'static str, edge: Edge, thickness: f32) {
        self.0.insert(owner, (edge, thickness.max(0.0)));
    }

    /// Gives the strip of `owner` back to the boards.
    pub fn release(&mut self, owner: &'static str) {
        self.0.remove(owner);
    }

    /// The logical pixels that all owners keep along `edge`.
    pub fn total(&self, edge: Edge) -> f32 {
        self.0.values().filter(|strip| strip.0 == edge).map(|strip| strip.1).sum()
    }

    pub(crate) fn reserve_for_buttons(&mut self, buttons: Option<&TouchButtons>) {
        let strips = buttons.map_or(Vec2::ZERO, |buttons| buttons.strips);
        self.reserve("touch-left", Edge::Left, strips.x);
        self.reserve("touch-right", Edge::Right, strips.x);
        self.reserve("touch-bottom", Edge::Bottom, strips.y);
    }

    /// The physical pixels that are left.
    pub(crate) fn room(&self, screen: Screen) -> Rect {
        let taken = |across, up| (vec2(self.total(across), self.total(up)) * screen.scale).min(screen.size);
        let min = taken(Edge::Left, Edge::Bottom);
        Rect { min, max: (screen.size - taken(Edge::Right, Edge::Top)).max(min) }
    }
}
