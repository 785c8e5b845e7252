//! One WebSocket, which never blocks.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod dial;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
use browser as side;
#[cfg(not(target_family = "wasm"))]
use native as side;
pub use side::{is_page_closing, keep_calling};
pub(crate) use side::{note_left_room, open};

/// The longest message that is taken from a server. The public list is the longest by far.
const MAX_MESSAGE: usize = 256 * 1024;

/// How many bytes may wait to be sent.
const MAX_BACKLOG: usize = 256 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Text(String),
    Binary(Vec<u8>),
}

#[derive(Debug)]
pub(crate) enum Event {
    Opened,
    Received(Message),
    /// The last, with its cause.
    Closed(String),
}

/// Dropping it closes it, after what has been sent.
pub(crate) trait Socket: Send {
    fn next_event(&mut self) -> Option<Event>;

    /// Queues a message on an open socket. One that cannot take it closes, so that no message goes missing
    /// between two others.
    fn send(&mut self, message: Message);

    /// Sends what is queued, as far as it can.
    fn flush(&mut self);
}
