//! What the game and a server say to each other, and the game's connection. It has no engine.
//!
//! One WebSocket at [`SOCKET_PATH`] carries [`Request`]s and [`Notice`]s as JSON text, and a room's
//! datagrams as binary [`frame`]s. The server reads no datagram: the room is the host's, as over UDP.

mod connection;
mod fault;
pub mod frame;
mod link;
mod message;
mod printable;
mod room_name;
mod server;
mod session;
mod socket;
#[cfg(test)]
mod tests;
mod typed;

use std::time::Duration;

pub use connection::{Connection, RoomSearch};
pub use fault::Fault;
pub use link::{BadLink, RoomLink};
pub use message::{Listing, Notice, PublicRoom, Refusal, Request, Ticket};
pub use printable::printable;
pub use room_name::{BadRoomName, RoomName};
pub use server::Server;
pub use socket::{is_page_closing, keep_calling};
pub use typed::narrow;

/// Raise it whenever a message changes its layout or its meaning.
pub const PROTOCOL: u16 = 1;

/// Where a server takes WebSockets.
pub const SOCKET_PATH: &str = "/ws";

/// The longest text message that a server takes.
pub const MAX_REQUEST: usize = 1024;

/// How often a server sends a [`Notice::Beat`], and the longest that a game leaves it without a message.
pub const BEAT: Duration = Duration::from_secs(1);

/// After this long with no message, either end takes the socket for dead.
pub const SILENCE: Duration = Duration::from_secs(3);

/// How long a server keeps a guest's place after its socket has gone.
pub const GUEST_RETURNS_WITHIN: Duration = Duration::from_secs(15);

/// The same for a host and its room. A phone suspends a page while its owner sends the link.
pub const HOST_RETURNS_WITHIN: Duration = Duration::from_secs(180);
