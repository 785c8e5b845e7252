//! `/simu/{pe,ps,pn}.html?FIELD[_MOVES[__GOAL]]`

use chainfall_rules::{
    puyo::{Cell, Field, WIDTH},
    text::excerpt,
};

use super::{
    Omission, PuyoLink, PuyoMove,
    packed::{Digits, cell, field_ending_in, pair},
};
use crate::{Count, Goal, ImportError, Target, link::before_parameters};

const DIGITS: Digits = Digits(".-");
const PAGES: [&str; 3] = ["pe.html", "ps.html", "pn.html"];
const UNPLACED: usize = 1;
/// The step `a0`, in which no jammers fall.
const NO_JAMMERS: [usize; 2] = [10, 0];

/// Reads what follows `/simu/`.
pub(crate) fn decode(path: &str) -> Result<PuyoLink, ImportError> {
    let (page, query) = path.split_once('?').ok_or(ImportError::CutShort)?;
    if !PAGES.iter().any(|known| known.eq_ignore_ascii_case(page)) {
        return Err(ImportError::Unrecognised(excerpt(&format!("/simu/{page}"))));
    }
    let query = before_parameters(query).trim_end_matches('?');
    let (field, rest) = query.split_once('_').unwrap_or((query, ""));
    let (steps, goal) = rest.split_once('_').unwrap_or((rest, ""));
    // A full stop is also a digit, but none that can end a packed field or begin a step.
    let field = match field.strip_prefix('~') {
        Some(plain) => read_plain_field(plain)?,
        None => DIGITS.read_field(field.strip_suffix('.').filter(|_| field == query).unwrap_or(field))?,
    };
    let steps = steps.strip_suffix('.').filter(|rest| rest.len().is_multiple_of(2)).unwrap_or(steps);
    let mut link = PuyoLink::new(field, []);
    read_steps(steps, &mut link)?;
    match goal.strip_prefix('_').unwrap_or(goal).trim_end_matches('.') {
        "" => {}
        text if text.len() < 3 => return Err(ImportError::CutShort),
        text => match read_goal(text) {
            None => link.omissions.push(Omission::Goal(excerpt(text))),
            goal => link.goal = goal,
        },
    }
    Ok(link)
}

fn read_steps(text: &str, link: &mut PuyoLink) -> Result<(), ImportError> {
    let mut jammers_fell = false;
    for (digits, number) in DIGITS.read_moves(text)?.into_iter().zip(1..) {
        // Jammers take the place of a sixth colour.
        if digits[0] % 12 == NO_JAMMERS[0] {
            jammers_fell |= digits != NO_JAMMERS;
            continue;
        }
        let step = read_move(digits).ok_or(ImportError::Move(number))?;
        // Without the jammers, a later placement would not do what its author saw.
        link.moves.push(PuyoMove { position: step.position.filter(|_| !jammers_fell), ..step });
    }
    link.omissions.extend(jammers_fell.then_some(Omission::JammerSteps));
    Ok(())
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

fn read_goal(text: &str) -> Option<Goal> {
    let [kind, colour, number] = DIGITS.read(text).ok()?.try_into().ok()?;
    let target = match cell(colour) {
        Ok(Cell::Empty) => Target::All,
        Ok(Cell::Colour(colour)) => Target::Colour(colour),
        Ok(Cell::Jammer) => Target::Jammers,
        Err(_) if colour == 7 => Target::Colours,
        Err(_) => return None,
    };
    // Each exact kind is an even digit, and the next one is its "at least".
    let (number, or_more) = (number as u32, kind % 2 == 1);
    let pop = |count, target| Goal::pop(count, target, number, or_more);
    let goal = match text.as_bytes()[0] {
        b'2' => Goal::Clear { target },
        b'u' | b'v' if number > 0 => Goal::Chain { links: number, or_more, clear: None },
        b'w' | b'x' if number > 0 => Goal::Chain { links: number, or_more, clear: Some(target) },
        b'a' | b'b' => pop(Count::TotalColours, Target::All),
        b'c' | b'd' => pop(Count::TotalPuyos, target),
        b'E' | b'F' => pop(Count::Colours, Target::All),
        b'G' | b'H' => pop(Count::Puyos, target),
        b'I' | b'J' => pop(Count::Groups, target),
        b'Q' | b'R' => pop(Count::GroupSize, target),
        _ => return None,
    };
    goal.flaw().is_none().then_some(goal)
}
