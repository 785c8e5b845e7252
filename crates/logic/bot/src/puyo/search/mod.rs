//! Beam search over the pairs in sight and a few guessed futures.

mod beam;
mod budget;
mod explore;
mod goal;
mod layer;
mod line;
mod placements;
mod prospect;

pub use beam::chains_by_pair;
pub(super) use beam::{Beam, chains_by_piece};
pub use budget::Budget;
pub(super) use goal::{Duel, Goal, TWO_LINKS};
pub(super) use line::Setting;
pub use prospect::Outlook;
pub(super) use prospect::{Prospect, merit};

/// The places of the bits that are set, from the lowest.
fn bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}
