//! The dojo's CPU.

use chainfall::{
    bot::{Bot, Play, PuyoSight, Sight},
    rules::{
        Button, Buttons, Rules,
        puyo::{Direction, Position, WIDTH},
    },
};
use serde::{Deserialize, Serialize};

const TICKS_BETWEEN_TAPS: u64 = 10;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Sensei {
    /// The piece that it has thought about, and the column that it chose.
    plan: Option<(u32, i8)>,
}

impl Bot for Sensei {
    fn needs_thought(&mut self, sight: &Sight) -> bool {
        let has_pair = matches!(&sight.own.play, Play::Puyo(board) if board.moving.is_some());
        has_pair && self.plan.is_none_or(|(piece, _)| piece != sight.own.pieces)
    }

    fn think(&mut self, sight: &Sight) {
        let Play::Puyo(board) = &sight.own.play else { return };
        let column = (0..WIDTH).max_by_key(|&column| worth(board, column, &sight.rules));
        self.plan = column.map(|column| (sight.own.pieces, column as i8));
    }

    fn buttons(&mut self, sight: &Sight) -> Buttons {
        let (Play::Puyo(PuyoSight { moving: Some(pair), .. }), Some((_, column))) =
            (&sight.own.play, self.plan)
        else {
            return Buttons::NONE;
        };
        match column - pair.position.x {
            0 => Button::SoftDrop.into(),
            _ if !sight.ticks.is_multiple_of(TICKS_BETWEEN_TAPS) => Buttons::NONE,
            ..0 => Button::Left.into(),
            1.. => Button::Right.into(),
        }
    }
}

/// The links that an upright pair sets off in this column, and then how low the column is.
fn worth(board: &PuyoSight, column: usize, rules: &Rules) -> (u32, i8) {
    let (mut field, height) = (board.field, board.field.height(column) as i8);
    if let Some(moving) = board.moving {
        field.lock(moving.pair, Position { x: column as i8, y: height, direction: Direction::Up });
    }
    (field.resolve(&rules.puyo).links, -height)
}
