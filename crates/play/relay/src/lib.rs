//! What the game and a server say to each other, and the game's connection. It has no engine.
//!
//! One WebSocket at [`SOCKET_PATH`] carries [`Request`]s and [`Notice`]s as JSON text, and a room's
//! datagrams as binary [`frame`]s. A room is its host's, as over UDP; in a rated match that is the server.

mod allowance;
mod connection;
mod contest;
mod fault;
pub mod frame;
mod inquiry;
mod key;
mod link;
mod message;
mod printable;
mod room_name;
mod server;
mod session;
mod socket;
mod standing;
#[cfg(test)]
mod tests;
mod typed;

use std::time::Duration;

#[doc(hidden)]
pub use allowance::{Allowance, Rate};
pub use connection::Connection;
pub use contest::{Attempt, Contest, Entry, Placing};
pub use fault::Fault;
pub use inquiry::{Answer, Inquiry, Question};
pub use key::{BadKey, Key, Pass};
pub use link::{BadLink, RoomLink};
pub use message::{Listing, Notice, PublicRoom, Refusal, Request, Ticket};
pub use printable::printable;
pub use room_name::{BadRoomName, RoomName};
pub use server::Server;
pub use socket::{is_page_closing, keep_calling};
pub use standing::{Career, PastMatch, Standing, Tier};
pub use typed::narrow;

/// Raise it whenever a message changes its layout or its meaning.
pub const PROTOCOL: u16 = 1;

/// Games are sure to play alike only within one release. Every crate has the same version.
pub const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// Where a server takes WebSockets.
pub const SOCKET_PATH: &str = "/ws";

/// The longest text message that a server takes, which has room for a replay.
pub const MAX_REQUEST: usize = 17 * 1024;

/// How often a server sends a [`Notice::Beat`], and the longest that a game leaves it without a message.
pub const BEAT: Duration = Duration::from_secs(1);

/// After this long with no message, either end takes the socket for dead.
pub const SILENCE: Duration = Duration::from_secs(3);

/// How long a server keeps a guest's place after its socket has gone.
pub const GUEST_RETURNS_WITHIN: Duration = Duration::from_secs(15);

/// The same for a host and its room. A phone suspends a page while its owner sends the link.
pub const HOST_RETURNS_WITHIN: Duration = Duration::from_secs(180);
