use chainfall_rules::mino::{Field, Piece, WIDTH};

use super::{
    Fumen, comment,
    digits::write_number,
    quiz::Quiz,
    sheet::{Sheet, UNCHANGED, flag, kind_of},
};
use crate::ExportError;

impl Fumen {
    /// Writes one position as a page. The pieces go in a quiz comment, which fumen editors play.
    pub fn encode(
        field: &Field,
        held: Option<Piece>,
        queue: &[Piece],
        comment: &str,
    ) -> Result<String, ExportError> {
        if (0..WIDTH).any(|x| field.stack().height(x) > Self::ROWS) {
            return Err(ExportError::TooHigh);
        }
        let mut data = String::from("v115@");
        let mut sheet = Sheet::new(Self::ROWS);
        sheet.field = *field;
        let differences: Vec<_> =
            (0..sheet.cells()).map(|index| UNCHANGED + kind_of(sheet.get(index))).collect();
        for run in differences.chunk_by(|left, right| left == right) {
            write_number(&mut data, run[0] * sheet.cells() + run.len() - 1, 2);
        }
        if field.stack().is_empty() {
            // The count of further unchanged pages.
            write_number(&mut data, 0, 1);
        }

        let comment = Quiz { held, queue: queue.to_vec() }.join(comment);
        let flags = flag::GUIDELINE_COLOURS | if comment.is_empty() { 0 } else { flag::COMMENT };
        write_number(&mut data, flags * sheet.flag_unit(), 3);
        if !comment.is_empty() {
            comment::write(&mut data, &comment)?;
        }
        Ok(data)
    }
}
