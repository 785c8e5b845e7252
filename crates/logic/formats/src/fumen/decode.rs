use chainfall_rules::mino::Cell;

use super::{
    Fumen, FumenPage, comment,
    digits::Reader,
    quiz::{Quiz, carried_on},
    sheet::{KINDS, Sheet, UNCHANGED, flag, kind_of},
};
use crate::{ImportError, link::before_parameters};

impl Fumen {
    /// Reads what follows `v115@`, or the mark of another `version`.
    pub(crate) fn decode(version: &str, data: &str) -> Result<Self, ImportError> {
        let rows = match version {
            "115" => Self::ROWS,
            "110" => 21,
            _ => return Err(ImportError::FumenVersion(version.to_owned())),
        };
        let mut reader = Reader::new(before_parameters(data).trim_end_matches(['.', ']']))?;
        let (mut pages, mut sheet, mut repeats) = (Vec::<FumenPage>::new(), Sheet::new(rows), 0);
        // Pages that have been announced must follow, or the data was cut between two of them.
        while pages.is_empty() || repeats > 0 || !reader.is_empty() {
            if pages.len() == Self::MAX_PAGES {
                return Err(ImportError::TooManyPages);
            }
            let number = pages.len() + 1;
            repeats = match repeats {
                0 => read_changes(&mut reader, &mut sheet, number)?,
                _ => repeats - 1,
            };

            let action = reader.number(3)?;
            let flags = action / sheet.flag_unit();
            let piece = match KINDS[action % 8] {
                _ if flags >= 2 * flag::NO_LOCK => return Err(ImportError::Page(number)),
                Cell::Piece(piece) => {
                    let piece = sheet.placement(piece, action / 8 % 4, action / 32 % sheet.cells());
                    Some(piece.ok_or(ImportError::Page(number))?)
                }
                _ => None,
            };
            let (quiz, comment) = if flags & flag::COMMENT != 0 {
                Quiz::split(&comment::read(&mut reader)?)
            } else {
                pages.last().map(carried_on).unwrap_or_default()
            };
            let locks = flags & flag::NO_LOCK == 0;
            pages.push(FumenPage { field: sheet.field, piece, locks, comment, quiz });
            if locks {
                sheet.turn_page(piece, flags);
            }
        }
        Ok(Self { pages })
    }
}

/// Applies a page's runs of differences. Returns how many later pages have no differences either.
fn read_changes(reader: &mut Reader, sheet: &mut Sheet, page: usize) -> Result<usize, ImportError> {
    let (mut start, cells) = (0, sheet.cells());
    while start < cells {
        let run = reader.number(2)?;
        let (difference, end) = (run / cells, start + run % cells + 1);
        if (difference, start, end) == (UNCHANGED, 0, cells) {
            return reader.number(1);
        }
        if end > cells {
            return Err(ImportError::Page(page));
        }
        for index in start..end {
            let kind = (kind_of(sheet.get(index)) + difference).checked_sub(UNCHANGED);
            sheet.set(index, *kind.and_then(|kind| KINDS.get(kind)).ok_or(ImportError::Page(page))?);
        }
        start = end;
    }
    Ok(0)
}
