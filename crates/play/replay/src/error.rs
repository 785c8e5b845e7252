use std::io;

use chainfall_core::SetupError;
use chainfall_formats::LinkError;

use crate::FORMAT_VERSION;

/// What stopped the reading of a file before its end marker. All that came first can be watched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// The file stops early, as it does after a crash or a closed window.
    #[error("the replay is cut short: it has no end marker")]
    CutShort,
    /// The bytes are not those that were written.
    #[error("the replay has been altered or damaged: the chunk at byte {offset} {problem}")]
    Altered {
        /// Where the first bad chunk starts.
        offset: usize,
        /// What is wrong with it.
        problem: String,
    },
}

/// Why a replay cannot be opened, or does not verify.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum ReplayError {
    #[error("it cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("it is not a Chainfall replay, or its first bytes have been altered")]
    NotAReplay,
    #[error(
        "the replay is in format {0}, from a newer Chainfall; this one reads up to format {FORMAT_VERSION}"
    )]
    NewerFormat(u32),
    #[error(
        "the replay is too large: it declares {0} bytes, over the limit of 64 MiB, so it has been altered"
    )]
    TooLarge(u64),
    #[error("the replay is too long: it declares {0} ticks, over the limit of 24 hours")]
    TooLong(u64),
    #[error(transparent)]
    Damaged(#[from] Damage),
    #[error("the replay cannot be played: {0}")]
    Setup(#[from] SetupError),
    #[error(
        "the replay has been altered, or was made by a build that plays differently: by tick {0} its \
         buttons no longer give the game that was recorded"
    )]
    Diverged(u64),
    #[error(transparent)]
    Link(#[from] LinkError),
}
