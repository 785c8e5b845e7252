//! `puyonexus.com/chainsim/?w=6&h=12&chain=DIGITS`, and its older spelling `??(6,12)DIGITS`, which
//! `inosendo.com/puyo/rensim/` shares.

use chainfall_rules::{
    puyo::{Cell, Colour},
    text::excerpt,
};

use super::{PuyoLink, before_parameters, packed::field_ending_in};
use crate::ImportError;

/// Width, height and hidden rows, each with the only value that fits our field.
const SIZE: [(&str, &str); 3] = [("w", "6"), ("h", "12"), ("hr", "1")];

/// Reads what follows `/chainsim` or `/rensim`.
pub(crate) fn decode(path: &str) -> Result<PuyoLink, ImportError> {
    if path.to_ascii_lowercase().starts_with("/chain/") {
        return Err(ImportError::DatabaseLink);
    }
    if let Some((_, data)) = path.split_once("??") {
        return decode_older(before_parameters(data).trim_end_matches(['.', ']', '?']));
    }
    let query = path.split(['?', '#']).nth(1).unwrap_or("").trim_end_matches(['.', ']']);
    // Splitting at `;` too takes care of `&amp;` from a page's source.
    let parameters = query.split(['&', ';']).filter_map(|parameter| parameter.split_once('='));
    let value = |wanted: &str| parameters.clone().rfind(|(name, _)| name.eq_ignore_ascii_case(wanted));
    if value("id").is_some() {
        return Err(ImportError::DatabaseLink);
    }
    check_size(SIZE.map(|(name, usual)| (name, value(name).map_or(usual, |(_, value)| value))))?;
    read_field(value("chain").ok_or(ImportError::CutShort)?.1)
}

fn decode_older(data: &str) -> Result<PuyoLink, ImportError> {
    let Some(sized) = data.strip_prefix('(') else {
        return read_field(data);
    };
    let (size, digits) = sized.split_once(')').ok_or(ImportError::CutShort)?;
    let mut numbers = size.splitn(SIZE.len(), ',');
    check_size(SIZE.map(|(name, usual)| (name, numbers.next().unwrap_or(usual))))?;
    read_field(digits)
}

fn check_size(size: [(&str, &str); 3]) -> Result<(), ImportError> {
    if size != SIZE {
        let written = size.map(|(name, value)| format!("{name}={value}")).join(" ");
        return Err(ImportError::FieldSize(excerpt(&written)));
    }
    Ok(())
}

fn read_field(digits: &str) -> Result<PuyoLink, ImportError> {
    let cells = digits.chars().map(read_cell).collect::<Result<Vec<_>, _>>()?;
    Ok(PuyoLink::new(field_ending_in(&cells)?, []))
}

fn read_cell(letter: char) -> Result<Cell, ImportError> {
    Ok(match letter.to_digit(36).ok_or(ImportError::Character(letter))? {
        0 => Cell::Empty,
        1 => Cell::Jammer,
        4 => Cell::Colour(Colour::Red),
        5 => Cell::Colour(Colour::Blue),
        6 => Cell::Colour(Colour::Yellow),
        7 => Cell::Colour(Colour::Green),
        8 => Cell::Colour(Colour::Purple),
        kind => return Err(ImportError::CellKind(kind as u8)),
    })
}
