//! Numbers in base 64, lowest digit first.

use crate::ImportError;

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(super) struct Reader(std::vec::IntoIter<usize>);

impl Reader {
    pub(super) fn new(data: &str) -> Result<Self, ImportError> {
        let letters = data.chars().filter(|&letter| letter != '?');
        let digits = letters.map(|letter| DIGITS.find(letter).ok_or(ImportError::Character(letter)));
        Ok(Self(digits.collect::<Result<Vec<_>, _>>()?.into_iter()))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    pub(super) fn number(&mut self, digits: usize) -> Result<usize, ImportError> {
        (0..digits).map(|place| Ok(self.0.next().ok_or(ImportError::CutShort)? << (6 * place))).sum()
    }
}

pub(super) fn write_number(data: &mut String, number: usize, digits: usize) {
    data.extend((0..digits).map(|place| char::from(DIGITS.as_bytes()[number >> (6 * place) & 63])));
}
