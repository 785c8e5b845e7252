use bevy::prelude::*;
use chainfall_core::BoardEvent;
use chainfall_rules::{Style, puyo};

use super::cues::Cues;
use crate::{BoardPlace, thrift::Effects};

/// The furthest that a frame moves, in units: no more than the gap beside it.
const REACH: f32 = 0.3;

/// A frame that has been knocked and rings back into place.
#[derive(Component, Default)]
pub(super) struct Spring {
    push: Vec2,
    age: f32,
}

impl Spring {
    fn swing(&self) -> f32 {
        (-9.0 * self.age).exp()
    }
}

pub(super) fn jolt_boards(boards: Query<(&BoardPlace, &Cues, &mut Spring)>) {
    for (place, cues, mut spring) in boards {
        for event in cues.iter() {
            let push = match (event, place.style) {
                (BoardEvent::Dropped(motion), _) if motion.hard_rows.is_some() => vec2(0.0, -0.12),
                (BoardEvent::Popped { link, .. }, _) => vec2(0.03 * link.saturating_sub(1) as f32, 0.0),
                (BoardEvent::LinesFound { rows, .. }, _) => vec2(0.0, -0.07 * f32::from(rows.count())),
                (BoardEvent::Landed(jammers), Style::Puyo) => {
                    vec2(0.0, -0.08 * jammers.div_ceil(puyo::WIDTH as u32) as f32)
                }
                (BoardEvent::Landed(lines), Style::Mino) => vec2(0.0, 0.1 * lines as f32),
                (BoardEvent::Custom { name: "power_up", .. }, _) => vec2(0.0, REACH),
                (BoardEvent::ToppedOut, _) => vec2(REACH, -REACH),
                _ => continue,
            };
            if push.length() > spring.push.length() * spring.swing() {
                *spring = Spring { push: push.clamp_length_max(REACH), age: 0.0 };
            }
        }
    }
}

pub(super) fn settle_boards(
    time: Res<Time>,
    effects: Effects,
    boards: Query<(&mut BoardPlace, &mut Spring)>,
) {
    for (mut place, mut spring) in boards {
        let jolt = spring.push * spring.swing() * (32.0 * spring.age).cos();
        let jolt = if effects.shake() && spring.age < 1.0 { jolt } else { Vec2::ZERO };
        place.set_if_neq(BoardPlace { jolt, ..*place });
        spring.age += time.delta_secs();
    }
}
