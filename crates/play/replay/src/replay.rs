use std::path::Path;

use chainfall_core::{Digest, MatchSetup, SavedSetup};
use chainfall_driver::{Game, Holder, Journal, ResultLine};
use chainfall_platform::files;
use serde::{Deserialize, Serialize};

use crate::{Damage, MAX_BYTES, ReplayError, Timestamp, format};

/// What is known before the first tick. It is stored as JSON, so later releases can add keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Header {
    /// The release of Chainfall that recorded it.
    pub release: String,
    /// When the round began.
    pub started: Timestamp,
    /// Who played each seat. A name is only ever a label.
    pub holders: Vec<Holder>,
    /// The rules, mods, seed and handling.
    pub setup: SavedSetup,
}

impl Header {
    /// The header of a round that begins now.
    pub fn new(setup: &MatchSetup, game: &Game) -> Self {
        Self {
            release: env!("CARGO_PKG_VERSION").into(),
            started: Timestamp::now(),
            holders: game.seats.iter().map(|seat| seat.holder.clone()).collect(),
            setup: setup.into(),
        }
    }
}

/// The end marker: how the game stood when it ended or was given up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finish {
    /// The result line, which verifying must arrive at.
    pub result: ResultLine,
    /// The game was edited, slowed, rewound or taken over.
    pub assisted: bool,
    /// It was given up for another try.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retried: bool,
}

/// One round, whole or as far as it got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) header: Header,
    pub(crate) journal: Journal,
    /// The digest after so many ticks and before the edits that follow them, in order.
    pub(crate) checkpoints: Vec<(u64, Digest)>,
    pub(crate) finish: Result<Finish, Damage>,
}

impl Replay {
    pub(crate) fn new(header: Header) -> Self {
        let journal = Journal::new(header.setup.seats.len());
        Self { header, journal, checkpoints: Vec::new(), finish: Err(Damage::CutShort) }
    }

    /// Reads a file. One that is damaged after its header still opens: see [`finish`](Self::finish).
    pub fn read(path: &Path) -> Result<Self, ReplayError> {
        let length = files::facts(path)?.length;
        if length > MAX_BYTES {
            return Err(ReplayError::TooLarge(length));
        }
        // A pipe has no length to check beforehand.
        Self::from_bytes(&files::read_up_to(path, MAX_BYTES)?)
    }

    /// As [`read`](Self::read), from a file's contents.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        format::decode(bytes)
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        format::Encoder::default().encode_news(self)
    }

    /// Who played what, and when.
    pub const fn header(&self) -> &Header {
        &self.header
    }

    /// The buttons and edits.
    pub const fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Its length, the countdown included.
    pub fn ticks(&self) -> u64 {
        self.journal.ticks()
    }

    /// The end marker, or why there is none. Only [`verify`](Self::verify) shows that it is true.
    pub const fn finish(&self) -> Result<&Finish, &Damage> {
        self.finish.as_ref()
    }

    /// Forgets all that follows the first `ticks` ticks.
    pub(crate) fn truncate(&mut self, ticks: u64) {
        self.journal.truncate(ticks);
        self.checkpoints.retain(|&(tick, _)| tick <= ticks);
        self.finish = Err(Damage::CutShort);
    }
}
