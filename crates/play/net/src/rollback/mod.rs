//! The players' inputs, the GGRS session that predicts them, and the filter between it and the peers.

mod filter;
mod input;
mod limits;
mod message;
mod session;
mod tape;

pub(crate) use input::{Forfeit, Input, Inputs, Played, checkpoint, play};
pub(crate) use limits::Foresight;
pub use limits::MAX_INPUT_DELAY;
pub(crate) use message::Message;
#[cfg(test)]
pub(crate) use message::{InputMessage, Status};
pub(crate) use session::{CHECKSUM_INTERVAL, Config, Session};
pub(crate) use tape::{Lengths, Run, Tape, Tapes};
