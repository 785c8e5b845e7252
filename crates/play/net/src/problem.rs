//! What a player has to be told.

use std::{fmt, net::SocketAddr};

use chainfall_relay::Fault;

use crate::{Name, Saying};

/// Why a room could not be opened, entered or kept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum Problem {
    #[error(
        "`{0}` is not an address; write a host name, 192.168.1.20 or [fe80::1], with or without :PORT after it"
    )]
    BadAddress(String),
    #[error("no machine named `{0}` was found")]
    UnknownHost(String),
    #[error("port {0} is already in use; close the program that has it, or listen on another port")]
    PortInUse(u16),
    #[error("cannot use the address {address}: {why}")]
    Socket { address: SocketAddr, why: String },
    #[error("no answer from {0}; check the address, that the host is waiting, and that its UDP port is open")]
    NoAnswer(SocketAddr),
    #[error("the host speaks protocol version {host} and the guest version {guest}; use the same release")]
    Protocol { host: u16, guest: u16 },
    #[error("the host has Chainfall {host} and the guest {guest}; use the same release")]
    Release { host: String, guest: String },
    #[error("the room code is wrong")]
    WrongCode,
    #[error("the room is full")]
    Full,
    #[error("the two sides do not agree: {0}")]
    Mismatch(String),
    #[error("the host closed the room")]
    HostLeft,
    #[error("the connection to the host was lost")]
    ConnectionLost,
    #[error("interrupted; the room has been left")]
    Interrupted,
    #[error("{0}")]
    Server(Fault),
    #[error("the host has removed you from the room")]
    Removed,
}

/// Something that happened in a room and did not close it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// A player or a spectator came in.
    Joined(Name),
    /// One of them went, or fell silent.
    Left(Name),
    /// Someone could not come in, or could not stay.
    TurnedAway(Problem),
    /// This guest has to wait for a round to end, to take a seat that was left.
    /// [`play_headless`](crate::play_headless) tells it;
    /// a screen asks [`Room::is_queued`](crate::Room::is_queued).
    Queued,
    /// Someone has said something, perhaps at this machine.
    Said {
        /// Who.
        name: Name,
        /// Their seat, or `None` for a spectator.
        seat: Option<usize>,
        /// What.
        saying: Saying,
    },
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Joined(name) => write!(f, "{name} joined"),
            Self::Left(name) => write!(f, "{name} left"),
            Self::TurnedAway(problem) => write!(f, "a guest could not join: {problem}"),
            Self::Queued => write!(f, "a round is being played; waiting to be let in when it ends"),
            Self::Said { name, saying, .. } => write!(f, "{name}: {}", saying.name().replace('-', " ")),
        }
    }
}
