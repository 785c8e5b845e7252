use crate::{Refusal, Server};

/// Why a connection to a server has ended for good.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It never got as far as an answer.
    #[error("cannot reach a server at {server}: {why}")]
    Unreachable {
        /// What was called.
        server: Server,
        /// In English, and often the system's own words.
        why: String,
    },
    /// The server said no.
    #[error(transparent)]
    Refused(Refusal),
    /// It dropped, and did not come back while the server kept the place.
    #[error("the connection to the server was lost")]
    Lost,
}

impl Fault {
    /// Whether the same may work a little later.
    pub const fn may_pass(&self) -> bool {
        use Refusal::{ServerFull, ShuttingDown, Storage, TooMany};
        matches!(
            self,
            Self::Unreachable { .. }
                | Self::Lost
                | Self::Refused(ServerFull | ShuttingDown | Storage | TooMany)
        )
    }
}
