//! The text messages.

use serde::{Deserialize, Serialize};

use crate::{Answer, Pass, Question, RoomName, frame::Member};

/// From the game. The first on a socket is `Hello`, and the next `Open`, `Enter`, `Resume`, `Queue` or `Ask`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Request {
    /// It has no answer, unless the protocol differs. **This layout never changes.**
    Hello { protocol: u16 },
    /// Opens a room under this name, or one that the server draws.
    Open { room: Option<RoomName> },
    /// Comes into a room, as a guest or a spectator; the host decides whether there is a seat.
    Enter { room: RoomName },
    /// Takes up a place again after a lost connection, in place of any socket that still has it.
    Resume { ticket: Ticket },
    /// From the host: shows the room in the public list, or with `None`, takes it off.
    Describe { listing: Option<Listing> },
    /// From the host: puts a member out, who cannot resume. Nor can their address enter this room again,
    /// unless it is the host's too.
    Remove { member: Member },
    /// Waits for a rated match.
    Queue { pass: Pass, name: String, release: String },
    /// A question. The next may come only after its answer.
    Ask { question: Question },
    /// Gives up the place at once. If it is the host's, the room closes.
    Leave,
    /// A sign of life, when there is nothing else to send.
    Beat,
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Notice {
    /// The answer to `Open`, `Enter` and `Resume`, and in the end to `Queue`.
    Seated { room: RoomName, member: Member, ticket: Ticket },
    /// In place of each beat until then, with how many are waiting.
    Queued { waiting: u32 },
    /// The answer to `Ask`.
    Answered { answer: Answer },
    /// The last message on a socket, which is not to be tried again.
    Refused { why: Refusal },
    /// A sign of life. It also wakes a hidden page, whose timers are slowed.
    Beat,
}

/// Why a server turns a socket away or closes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum Refusal {
    #[error(
        "the server speaks protocol version {0}, and this game {own}; use the same release",
        own = crate::PROTOCOL
    )]
    Protocol(u16),
    #[error("there is no such room; check the link or the code, and that the host is still there")]
    NoSuchRoom,
    #[error("there is a room of that name already")]
    NameTaken,
    #[error("the room is full")]
    RoomFull,
    #[error("the server has no room for more; try again later")]
    ServerFull,
    #[error("too many connections or attempts from this address; wait a minute")]
    TooMany,
    #[error("the connection was lost for too long")]
    Expired,
    #[error("the host has removed you from the room")]
    Removed,
    #[error("the host closed the room")]
    RoomClosed,
    #[error("the server is shutting down")]
    ShuttingDown,
    #[error("the server could not make sense of this game's messages, or got too many")]
    Misbehaved,
    #[error("the server has Chainfall {0} and this game {own}; use the same release", own = crate::RELEASE)]
    Release(String),
    #[error("another player there has that name, or one that looks like it")]
    NameInUse,
    #[error("a name needs a letter or a digit")]
    BadName,
    #[error("the server's operator has banned this player")]
    Banned,
    #[error("this player is in a rated match, or waiting for one, somewhere else")]
    Busy,
    #[error("the server did not give that game's seed to this player, or it has been used or has expired")]
    NoAttempt,
    #[error("the replay does not show a whole game under the server's rules")]
    Unverified,
    #[error("that game copies another player's entry")]
    Copied,
    #[error("that entry is no longer on the leaderboard")]
    NoSuchEntry,
    #[error("the server could not read or write its records")]
    Storage,
}

/// A secret that stands for one place in one room.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ticket(pub String);

/// What a host says of its room. The server cuts the texts short, and keeps only what is printable.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Listing {
    /// The host's name.
    pub host: String,
    /// The mode's name.
    pub mode: String,
    /// The release that a guest needs.
    pub release: String,
    /// The seats that are taken.
    pub players: u8,
    /// All the seats.
    pub seats: u8,
    /// Whether a round is on.
    pub playing: bool,
}

/// An entry of the public list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicRoom {
    /// What to enter it by.
    pub room: RoomName,
    /// What its host says.
    #[serde(flatten)]
    pub listing: Listing,
}
