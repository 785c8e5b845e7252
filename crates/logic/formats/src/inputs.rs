//! The words of a scenario's `inputs`.

use chainfall_rules::{Style, text::excerpt};

use crate::{Scenario, ScenarioError};

/// One word of a scenario's `inputs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// One that all rules have.
    Tap(Tap),
    /// Turn by 180 degrees, where the rules allow it.
    HalfTurn,
}

/// An [`Input`] that all rules have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// Shift one column left.
    Left,
    /// Shift one column right.
    Right,
    /// Turn clockwise.
    Clockwise,
    /// Turn anticlockwise.
    Anticlockwise,
    /// Swap with the held piece.
    Hold,
    /// Soft drop one row.
    Down,
    /// Soft drop until at rest.
    Floor,
    /// Hard drop, and run until the board is still.
    Drop,
    /// With no pair, let the field fall and chain as after a lock.
    Settle,
}

const WORDS: [(&str, Input); 10] = [
    ("left", Input::Tap(Tap::Left)),
    ("right", Input::Tap(Tap::Right)),
    ("cw", Input::Tap(Tap::Clockwise)),
    ("ccw", Input::Tap(Tap::Anticlockwise)),
    ("half", Input::HalfTurn),
    ("hold", Input::Tap(Tap::Hold)),
    ("down", Input::Tap(Tap::Down)),
    ("floor", Input::Tap(Tap::Floor)),
    ("drop", Input::Tap(Tap::Drop)),
    ("settle", Input::Tap(Tap::Settle)),
];

impl Scenario {
    /// Each word of [`inputs`](Self::inputs), checked.
    pub fn read_inputs(&self) -> Result<Vec<Input>, ScenarioError> {
        let read = |word| match WORDS.iter().find(|(name, _)| *name == word) {
            Some((_, Input::Tap(Tap::Settle))) if self.style == Style::Mino => {
                Err("`settle` is only for a puyo board".into())
            }
            Some(&(_, input)) => Ok(input),
            None => Err(format!(
                "unknown tap `{}`; the taps are {}",
                excerpt(word),
                WORDS.map(|(name, _)| name).join(", ")
            )),
        };
        self.inputs
            .split_whitespace()
            .map(read)
            .collect::<Result<_, String>>()
            .map_err(|problem| ScenarioError::in_key("inputs", problem))
    }

    /// The same, for a scenario with no half turn.
    pub fn taps(&self) -> Result<Vec<Tap>, ScenarioError> {
        let tap = |input| match input {
            Input::Tap(tap) => Ok(tap),
            Input::HalfTurn => Err(ScenarioError::in_key("inputs", "`half` is not one of the plain taps")),
        };
        self.read_inputs()?.into_iter().map(tap).collect()
    }
}
