//! Fields as rows of letters, top row first.

/// Why rows of letters are not a field. Rows count from 1 in the order written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum GridError {
    /// There are more rows than the field has.
    #[error("the field has {found} rows; at most {most} fit")]
    TooManyRows { found: usize, most: usize },
    /// A row is too short or too long.
    #[error("row {row} of the field has width {found}; it must be {wanted} cells wide")]
    Width { row: usize, found: usize, wanted: usize },
    /// A letter names no cell of this style.
    #[error("row {row} of the field has the letter {letter:?}; this style allows only {allowed}")]
    Letter { row: usize, letter: char, allowed: &'static str },
}

/// The size of a field and the letters of its cells, the empty one first.
pub(crate) struct Grid {
    pub width: usize,
    pub height: usize,
    pub letters: &'static str,
}

impl Grid {
    /// Calls `put` with each cell's `x`, `y` and the index of its letter.
    pub(crate) fn read(
        &self,
        rows: &[impl AsRef<str>],
        mut put: impl FnMut(usize, usize, u8),
    ) -> Result<(), GridError> {
        if rows.len() > self.height {
            return Err(GridError::TooManyRows { found: rows.len(), most: self.height });
        }
        for (row, text) in (1..).zip(rows) {
            let found = text.as_ref().chars().count();
            if found != self.width {
                return Err(GridError::Width { row, found, wanted: self.width });
            }
            for (x, letter) in text.as_ref().chars().enumerate() {
                let allowed = self.letters;
                let code = allowed.find(letter).ok_or(GridError::Letter { row, letter, allowed })?;
                put(x, rows.len() - row, code as u8);
            }
        }
        Ok(())
    }

    /// The rows from the highest that holds anything down to the floor.
    pub(crate) fn write(&self, code: impl Fn(usize, usize) -> u8) -> Vec<String> {
        (0..self.height)
            .rev()
            .skip_while(|&y| (0..self.width).all(|x| code(x, y) == 0))
            .map(|y| (0..self.width).map(|x| self.letter(code(x, y))).collect())
            .collect()
    }

    pub(crate) fn letter(&self, code: u8) -> char {
        self.letters.as_bytes()[usize::from(code)].into()
    }
}
