//! From the hub to one socket. The hub never waits for it.

use axum::body::Bytes;
use chainfall_relay::Refusal;
use tokio::sync::{mpsc, oneshot};

use crate::{address::Address, limits::QUEUED_FRAMES};

/// The hub's end. Dropping it ends the socket, once that has sent what is queued.
pub(crate) struct Line {
    pub(super) address: Address,
    frames: mpsc::Sender<Bytes>,
    farewell: oneshot::Sender<Refusal>,
}

/// The socket's end.
pub(crate) struct LineEnd {
    pub frames: mpsc::Receiver<Bytes>,
    /// Apart from the frames, so that a full queue cannot lose it.
    pub farewell: oneshot::Receiver<Refusal>,
}

impl Line {
    pub fn new(address: Address) -> (Self, LineEnd) {
        let (frames, farewell) = (mpsc::channel(QUEUED_FRAMES), oneshot::channel());
        (
            Self { address, frames: frames.0, farewell: farewell.0 },
            LineEnd { frames: frames.1, farewell: farewell.1 },
        )
    }

    pub(super) fn offer(&self, frame: Bytes) -> bool {
        self.frames.try_send(frame).is_ok()
    }

    pub(super) fn close(self, why: Refusal) {
        _ = self.farewell.send(why);
    }
}
