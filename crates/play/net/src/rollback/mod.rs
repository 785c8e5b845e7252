//! GGRS: its session, its messages, and the filter that stands between it and the peer.

mod filter;
mod input;
mod limits;
mod message;
mod session;

pub(crate) use input::{Forfeit, Input, Inputs, Played, checkpoint, play};
pub use limits::MAX_INPUT_DELAY;
pub(crate) use message::Message;
#[cfg(test)]
pub(crate) use message::{InputMessage, Status};
pub(crate) use session::{CHECKSUM_INTERVAL, Config, Session};
