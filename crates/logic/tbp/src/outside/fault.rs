use std::{io, time::Duration};

/// Why an outside bot forfeits. Each reads on from the program's name.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("cannot be started: {0}")]
    Start(io::Error),
    #[error("stopped ({0})")]
    Stopped(String),
    #[error("sent no `{awaited}` within {} s", .patience.as_secs())]
    Silent { awaited: &'static str, patience: Duration },
    #[error("does not read its input")]
    Deaf,
    #[error("flooded its output with {0}")]
    Flood(&'static str),
    #[error("sent `{line}`, which is not a TBP message: {cause}")]
    Garbled { line: String, cause: String },
    #[error("reported the error `{0}`")]
    Refused(String),
    #[error("found no move")]
    NoMove,
    #[error("suggested an impossible move: {0}")]
    Impossible(String),
}
