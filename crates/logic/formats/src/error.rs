use crate::limits::{FUMEN_ROWS, MAX_PAGES};

/// Why a pasted text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum ImportError {
    #[error("the text is empty")]
    Empty,
    #[error("the text is over the limit of 1 MiB")]
    TooLarge,
    #[error("`{0}` is not a fumen (v115@...) or a puyop, IPS, Puyo Nexus, inosendo or pndsng link")]
    Unrecognised(String),
    #[error("the data is damaged: the character {0:?} has no place in it")]
    Character(char),
    #[error("the data is damaged: it ends too early, so part of it may not have been copied")]
    CutShort,
    #[error("fumen version {0} is not supported; open it in a fumen editor and copy it as version 115")]
    FumenVersion(String),
    #[error("page {0} of the fumen is damaged")]
    Page(usize),
    #[error("there are more than {MAX_PAGES} pages or moves")]
    TooManyPages,
    #[error("the field has more than 13 rows of 6 cells")]
    FieldTooLarge,
    #[error("a field size of {0} is not supported; only 6 x 12 with one hidden row is")]
    FieldSize(String),
    #[error("cell kind {0} is not supported; only the five colours and jammers are")]
    CellKind(u8),
    #[error("a puyop field that starts with `=` is not supported: its layout is unknown")]
    PuyopLayout,
    #[error("move {0} is a jammer record (column 7), which is not supported: its layout is unknown")]
    JammerRecord(usize),
    #[error("move {0} is damaged or unsupported: it is not a pair in a place on the field")]
    Move(usize),
    /// No link is refused for this: see [`Omission::Goal`](crate::Omission::Goal).
    #[error("the puzzle goal `{0}` is not supported")]
    Goal(String),
    #[error(
        "a /chainsim/chain/ID link is a key into the Puyo Nexus database and holds no field; use a link with `chain=` in it"
    )]
    DatabaseLink,
}

/// Why a position does not fit in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum ExportError {
    #[error("a fumen holds only {FUMEN_ROWS} rows")]
    TooHigh,
    #[error("the queue and the comment are too long for a fumen")]
    TooLong,
}
