//! `puyop.com/s/FIELD[_MOVES]`

use chainfall_rules::puyo::Colour;

use super::{
    PuyoLink, PuyoMove,
    packed::{Digits, pair},
};
use crate::ImportError;

const DIGITS: Digits = Digits("[]");
const COLOURS: usize = Colour::ALL.len();
const JAMMER_COLUMN: usize = 7;

/// Reads what follows `/s/`.
pub(crate) fn decode(path: &str) -> Result<PuyoLink, ImportError> {
    let data = path.split(['?', '&', '#']).next().unwrap_or(path).trim_end_matches(['.', '/']);
    if data.starts_with('=') {
        return Err(ImportError::PuyopLayout);
    }
    let (field, moves) = data.split_once('_').unwrap_or((data, ""));
    let field = DIGITS.read_field(field)?;
    let moves = DIGITS.read_moves(moves)?.into_iter().zip(1..).map(|([low, high], number)| {
        let value = low + 64 * high;
        let (colours, direction, column) = (value & 127, value >> 7 & 3, value >> 9);
        let pair = pair(colours / COLOURS, colours % COLOURS);
        match column {
            JAMMER_COLUMN => return Err(ImportError::JammerRecord(number)),
            0 => pair.map(|pair| PuyoMove { pair, position: None }),
            _ => pair.and_then(|pair| PuyoMove::placed(pair, column - 1, direction)),
        }
        .ok_or(ImportError::Move(number))
    });
    Ok(PuyoLink { field, moves: moves.collect::<Result<_, _>>()?, ..PuyoLink::default() })
}

impl PuyoLink {
    /// The field and the moves as a puyop link. That format has no room for a goal.
    pub fn to_puyop(&self) -> String {
        let digits = self.moves.iter().flat_map(|PuyoMove { pair, position }| {
            let place = position.map_or(0, |at| (at.x as usize + 1) << 9 | (at.direction as usize) << 7);
            let value = place | (COLOURS * pair.pivot as usize + pair.child as usize);
            [value % 64, value / 64]
        });
        let separator = if self.moves.is_empty() { "" } else { "_" };
        let (field, moves) = (DIGITS.write_field(&self.field), DIGITS.write(digits));
        format!("https://www.puyop.com/s/{field}{separator}{moves}")
    }
}
