//! `pndsng.com/puyo/index.html?LETTERS`

use std::iter::repeat_n;

use chainfall_rules::puyo::{Cell, Colour, HEIGHT, WIDTH};

use super::{PuyoLink, before_parameters, packed::field_ending_in};
use crate::ImportError;

/// Reads what follows `/puyo`: a letter for each cell, or a letter and the length of its run.
pub(crate) fn decode(path: &str) -> Result<PuyoLink, ImportError> {
    let (_, query) = path.split_once('?').ok_or(ImportError::CutShort)?;
    let mut letters = before_parameters(query).trim_end_matches(['.', '?']).chars().peekable();
    let mut cells = Vec::new();
    while let Some(letter) = letters.next() {
        let cell = read_cell(letter)?;
        let digits = std::iter::from_fn(|| letters.next_if(char::is_ascii_digit)?.to_digit(10));
        let run = digits.reduce(|run, digit| run.saturating_mul(10).saturating_add(digit)).unwrap_or(1);
        if run as usize > WIDTH * HEIGHT - cells.len() {
            return Err(ImportError::FieldTooLarge);
        }
        cells.extend(repeat_n(cell, run as usize));
    }
    if cells.len() < WIDTH * HEIGHT {
        return Err(ImportError::CutShort);
    }
    Ok(PuyoLink::new(field_ending_in(&cells)?, []))
}

fn read_cell(letter: char) -> Result<Cell, ImportError> {
    Ok(match letter {
        'a' => Cell::Empty,
        'b' => Cell::Colour(Colour::Red),
        'c' => Cell::Colour(Colour::Blue),
        'd' => Cell::Colour(Colour::Yellow),
        'e' => Cell::Colour(Colour::Green),
        'f' => Cell::Colour(Colour::Purple),
        'g' => Cell::Jammer,
        _ => return Err(ImportError::Character(letter)),
    })
}
