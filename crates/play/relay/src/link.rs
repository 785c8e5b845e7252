use std::{fmt, str::FromStr};

use chainfall_rules::text::excerpt;

use crate::{BadRoomName, RoomName, Server, typed::unwrapped};

/// What a host sends to its guests: `SERVER/r/NAME`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomLink {
    /// Where the room is.
    pub server: Server,
    /// Its code there.
    pub room: RoomName,
}

/// A text that is not the address that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum BadLink {
    #[error("`{0}` is not a server's address, such as https://example.org or 192.168.1.20:27480")]
    Server(String),
    #[error("`{0}` is not a room's link, such as https://example.org/r/plum")]
    Link(String),
    #[error(transparent)]
    Room(#[from] BadRoomName),
}

impl RoomLink {
    /// Reads a whole link, or else a room's code or `r/CODE` as a room on `server`.
    pub fn read(typed: &str, server: Option<&Server>) -> Result<Self, BadLink> {
        let text = unwrapped(typed);
        let code = text.trim_start_matches('/');
        let code = code.strip_prefix("r/").unwrap_or(code);
        match (server, Server::split(&text)) {
            (Some(server), _) if !code.contains(['/', '.', ':']) => Ok(server.link(&code.parse()?)),
            (_, Some((server, Some(room)))) => Ok(Self { server, room: room.parse()? }),
            _ => Err(BadLink::Link(excerpt(typed.trim()))),
        }
    }
}

impl FromStr for RoomLink {
    type Err = BadLink;

    fn from_str(typed: &str) -> Result<Self, BadLink> {
        Self::read(typed, None)
    }
}

impl fmt::Display for RoomLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/r/{}", self.server, self.room)
    }
}
