//! The fewest presses that bring a piece to a landing.
//!
//! A press is a tap of a direction, a direction held until the piece stops, or a turn. Soft drop, held
//! to the floor, is used only for a landing that cannot be had without it. Hard drop is not counted.
//!
//! ```
//! use chainfall_rules::mino::{Landing, Movement, Piece, Spin, Stack, finesse::{self, Press}};
//!
//! let (stack, movement) = (Stack::default(), Movement::CLASSIC);
//! let start = movement.spawn(Piece::T, &stack).unwrap();
//! let goal = Landing::new(start.moved(3, 0, &stack).unwrap().dropped(&stack), Spin::None);
//! assert_eq!(finesse::shortest(start, goal, &stack, movement), Some(vec![Press::HoldRight, Press::Left]));
//! ```

use serde::Serialize;

use super::{Landing, Movement, Placement, Spin, Stack, WIDTH};
use crate::{Button, Turn};

/// One press of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Press {
    /// A tap of left.
    Left,
    /// A tap of right.
    Right,
    /// Left, held until the piece stops.
    HoldLeft,
    /// Right, likewise.
    HoldRight,
    /// A clockwise turn.
    Clockwise,
    /// An anticlockwise turn.
    Anticlockwise,
    /// A half turn.
    HalfTurn,
    /// Soft drop, held until the piece rests.
    SoftDrop,
}

impl Press {
    /// Of two ways that are as short, the one with the earlier of these is given.
    const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::HoldLeft,
        Self::HoldRight,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::HalfTurn,
        Self::SoftDrop,
    ];

    /// The button to press.
    pub const fn button(self) -> Button {
        match self {
            Self::Left | Self::HoldLeft => Button::Left,
            Self::Right | Self::HoldRight => Button::Right,
            Self::Clockwise => Button::Clockwise,
            Self::Anticlockwise => Button::Anticlockwise,
            Self::HalfTurn => Button::HalfTurn,
            Self::SoftDrop => Button::SoftDrop,
        }
    }

    /// Whether the button stays down until the piece stops.
    pub const fn is_held(self) -> bool {
        matches!(self, Self::HoldLeft | Self::HoldRight | Self::SoftDrop)
    }

    fn apply(self, from: Placement, stack: &Stack, movement: Movement) -> Option<(Placement, Spin)> {
        let (dx, dy) = match self {
            Self::Clockwise => return movement.turned(from, Turn::Clockwise, stack),
            Self::Anticlockwise => return movement.turned(from, Turn::Anticlockwise, stack),
            Self::HalfTurn => return movement.half_turned(from, stack),
            Self::Left | Self::HoldLeft => (-1, 0),
            Self::Right | Self::HoldRight => (1, 0),
            Self::SoftDrop => (0, -1),
        };
        let mut steps = std::iter::successors(from.moved(dx, dy, stack), |at| at.moved(dx, dy, stack));
        Some((if self.is_held() { steps.last() } else { steps.next() }?, Spin::None))
    }
}

/// The fewest presses after which a hard drop takes the piece at `start` to `goal`. `None` if the goal
/// needs a soft drop that is let go on the way down.
pub fn shortest(start: Placement, goal: Landing, stack: &Stack, movement: Movement) -> Option<Vec<Press>> {
    let [in_the_air @ .., _] = Press::ALL;
    search(start, goal, stack, movement, &in_the_air)
        .or_else(|| search(start, goal, stack, movement, &Press::ALL))
}

/// A place that presses lead to.
struct Stop {
    at: Placement,
    spin: Spin,
    /// The stop before, and what was pressed there.
    from: Option<(usize, Press)>,
}

impl Stop {
    fn drops_to(&self, goal: Landing, stack: &Stack) -> bool {
        let above = Landing::new(self.at, Spin::None).placement;
        if (above.facing, above.x) != (goal.placement.facing, goal.placement.x) {
            return false;
        }
        let rest = self.at.dropped(stack);
        Landing::new(rest, if rest == self.at { self.spin } else { Spin::None }) == goal
    }
}

fn search(
    start: Placement,
    goal: Landing,
    stack: &Stack,
    movement: Movement,
    presses: &[Press],
) -> Option<Vec<Press>> {
    // By facing, spin and column, a bit for each row. A piece's position may be just off the field.
    let mut seen = [[[0u64; WIDTH + 2]; 3]; 4];
    let mut stops = vec![Stop { at: start, spin: Spin::None, from: None }];
    let mut place = 0;
    while !stops.get(place)?.drops_to(goal, stack) {
        for &press in presses {
            let Some((at, spin)) = press.apply(stops[place].at, stack, movement) else { continue };
            let (rows, row) = (&mut seen[at.facing as usize][spin as usize][(at.x + 1) as usize], at.y + 1);
            if *rows >> row & 1 == 0 {
                *rows |= 1 << row;
                stops.push(Stop { at, spin, from: Some((place, press)) });
            }
        }
        place += 1;
    }
    let way_back = std::iter::successors(stops[place].from, |&(before, _)| stops[before].from);
    let mut route: Vec<_> = way_back.map(|(_, press)| press).collect();
    route.reverse();
    Some(route)
}
