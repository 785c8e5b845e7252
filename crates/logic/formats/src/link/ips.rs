//! `/simu/{pe,ps,pn}.html?FIELD[_MOVES[__GOAL]]`

use chainfall_rules::{
    puyo::{Cell, Field, WIDTH},
    text::excerpt,
};

use super::{
    PuyoLink, PuyoMove,
    packed::{Digits, cell, field_ending_in, pair},
};
use crate::{Goal, ImportError, Target, link::before_parameters};

const DIGITS: Digits = Digits(".-");
const PAGES: [&str; 3] = ["pe.html", "ps.html", "pn.html"];
const UNPLACED: usize = 1;

/// Reads what follows `/simu/`.
pub(crate) fn decode(path: &str) -> Result<PuyoLink, ImportError> {
    let (page, query) = path.split_once('?').ok_or(ImportError::CutShort)?;
    if !PAGES.iter().any(|known| known.eq_ignore_ascii_case(page)) {
        return Err(ImportError::Unrecognised(excerpt(&format!("/simu/{page}"))));
    }
    let query = before_parameters(query);
    let (field, rest) = query.split_once('_').unwrap_or((query, ""));
    let (moves, goal) = rest.split_once('_').unwrap_or((rest, ""));
    let field = field.strip_prefix('~').map_or_else(|| DIGITS.read_field(field), read_plain_field)?;
    let moves = DIGITS.read_moves(moves)?.into_iter().zip(1..);
    let moves = moves.map(|(digits, number)| read_move(digits).ok_or(ImportError::Move(number)));
    let moves = moves.collect::<Result<_, _>>()?;
    let goal = Some(goal.strip_prefix('_').unwrap_or(goal)).filter(|goal| !goal.is_empty());
    Ok(PuyoLink { field, moves, goal: goal.map(read_goal).transpose()? })
}

/// One decimal digit a cell; a full stop ends a row early.
fn read_plain_field(text: &str) -> Result<Field, ImportError> {
    let mut cells = Vec::new();
    for letter in text.chars() {
        match letter.to_digit(10) {
            Some(code) => cells.push(cell(code as usize)?),
            None if letter == '.' => cells.resize((cells.len() + 1).next_multiple_of(WIDTH), Cell::Empty),
            None => return Err(ImportError::Character(letter)),
        }
    }
    cells.resize(cells.len().next_multiple_of(WIDTH), Cell::Empty);
    field_ending_in(&cells)
}

fn read_move([colours, place]: [usize; 2]) -> Option<PuyoMove> {
    let halves = |digit: usize| digit.is_multiple_of(2).then_some((digit % 12 / 2, digit / 12));
    let pair = halves(colours).and_then(|(pivot, child)| pair(pivot, child))?;
    if place == UNPLACED {
        return Some(PuyoMove { pair, position: None });
    }
    halves(place).and_then(|(x, direction)| PuyoMove::placed(pair, x, direction))
}

fn read_goal(text: &str) -> Result<Goal, ImportError> {
    let unsupported = || ImportError::Goal(excerpt(text));
    let (colour, links) = match DIGITS.read(text.trim_end_matches('.'))?[..] {
        [_, colour, number] => (colour, number as u32),
        [] | [_] | [_, _] => return Err(ImportError::CutShort),
        _ => return Err(unsupported()),
    };
    let target = match cell(colour) {
        Ok(Cell::Empty) => Target::All,
        Ok(Cell::Colour(colour)) => Target::Colour(colour),
        Ok(Cell::Jammer) => Target::Jammers,
        Err(_) if colour == 7 => Target::Colours,
        Err(_) => return Err(unsupported()),
    };
    let kind = text.as_bytes()[0];
    let or_more = matches!(kind, b'v' | b'x');
    match kind {
        b'2' => Ok(Goal::Clear { target }),
        b'u' | b'v' if links > 0 => Ok(Goal::Chain { links, or_more, clear: None }),
        b'w' | b'x' if links > 0 => Ok(Goal::Chain { links, or_more, clear: Some(target) }),
        _ => Err(unsupported()),
    }
}
