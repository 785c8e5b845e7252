//! Where the buttons on screen are: a block of two by two for each thumb.

use bevy::prelude::*;
use chainfall_rules::Button;

const MARGIN: f32 = 8.0;
const GAP: f32 = 6.0;
const THUMB: f32 = 56.0;

/// One button on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TouchButton {
    /// What it holds down.
    pub button: Button,
    /// In logical pixels from the window's top left.
    pub area: Rect,
}

/// The buttons on screen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TouchButtons {
    /// Each of them.
    pub all: Vec<TouchButton>,
    /// The logical pixels that they need along each side of the window, and along its bottom.
    pub strips: Vec2,
}

impl TouchButtons {
    /// Lays out those that a board `has` in a window of this size.
    pub fn lay_out(window: Vec2, left_handed: bool, has: impl Fn(Button) -> bool) -> Self {
        use Button::{Anticlockwise, Clockwise, HalfTurn, HardDrop, Hold, Left, Right, SoftDrop};
        let is_portrait = window.x < window.y;
        let key = match is_portrait {
            true => vec2((window.x - 4.0 * MARGIN - 2.0 * GAP) / 4.0, window.y / 12.0).min(vec2(110.0, 84.0)),
            false => (window / vec2(12.4, 5.0)).min(Vec2::splat(92.0)),
        };
        let block = 2.0 * key.max(Vec2::splat(THUMB)).floor() + GAP;
        let mut corners = [MARGIN, window.x - MARGIN - block.x].map(|x| vec2(x, window.y - MARGIN - block.y));
        let mut drops = [Hold, HardDrop];
        if left_handed {
            corners.reverse();
            drops.reverse();
        }
        let blocks: [[&[Button]; 2]; 2] =
            [[&[Left, Right], &[SoftDrop, HalfTurn]], [&[Anticlockwise, Clockwise], &drops]];

        let mut all = Vec::new();
        for (corner, rows) in corners.into_iter().zip(blocks) {
            let rows = rows.map(|row| Vec::from_iter(row.iter().copied().filter(|&button| has(button))));
            let rows: Vec<_> = rows.into_iter().filter(|row| !row.is_empty()).collect();
            for (y, row) in rows.iter().enumerate() {
                let pitch = (block + GAP) / vec2(row.len() as f32, rows.len() as f32);
                all.extend(row.iter().enumerate().map(|(x, &button)| {
                    let min = corner + pitch * vec2(x as f32, y as f32);
                    TouchButton { button, area: Rect { min, max: min + pitch - GAP } }
                }));
            }
        }
        Self { all, strips: (block + MARGIN + GAP) * if is_portrait { Vec2::Y } else { Vec2::X } }
    }

    /// The button for a finger that has just landed. The gaps count too.
    pub(super) fn under(&self, finger: Vec2) -> Option<Button> {
        let distance = |key: &&TouchButton| finger.distance(finger.clamp(key.area.min, key.area.max));
        let nearest = self.all.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|key| distance(key) <= MARGIN).map(|key| key.button)
    }

    /// The button for one that has moved. It leaves its own only when well off it, so that a finger on
    /// an edge does not chatter, and it never slips onto the hard drop or the half turn.
    pub(super) fn after_sliding(&self, from: Option<Button>, finger: Vec2) -> Option<Button> {
        let stays = |key: &TouchButton| Some(key.button) == from && key.area.inflate(MARGIN).contains(finger);
        if self.all.iter().any(stays) {
            from
        } else {
            self.under(finger).filter(|&to| !matches!(to, Button::HardDrop | Button::HalfTurn))
        }
    }
}
