//! A replay as one word of a link.

use chainfall_formats::{LinkCommand, LinkError, PageLink, Word};

use crate::{Replay, ReplayError};

/// Digests do not compress, so a word keeps the last and about one a minute.
const DIGESTS_TO_ONE: usize = 30;

impl Replay {
    /// The word that holds it, unless that would be longer than [`Word::LONGEST`].
    pub fn to_word(&self) -> Option<String> {
        let mut checkpoints: Vec<_> =
            self.checkpoints.iter().rev().step_by(DIGESTS_TO_ONE).copied().collect();
        checkpoints.reverse();
        Word::Replay.pack(&Self { checkpoints, ..self.clone() }.to_bytes())
    }

    /// The replay, if `text` is such a word or has a link to a replay in it.
    pub fn from_link(text: &str) -> Option<Result<Self, ReplayError>> {
        let bytes = match PageLink::find(text) {
            None => Word::Replay.unpack(text)?,
            Some(Ok(link)) if link.command != LinkCommand::Replay => return None,
            Some(link) => {
                link.and_then(|link| Word::Replay.unpack(&link.subject).unwrap_or(Err(LinkError::Damaged)))
            }
        };
        Some(bytes.map_err(Into::into).and_then(|bytes| Self::from_bytes(&bytes)))
    }
}
