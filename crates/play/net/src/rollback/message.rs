//! GGRS keeps its messages' fields private, so they are read through a twin with the same layout.

use ggrs::{Frame, NULL_FRAME};
use serde::{Deserialize, Serialize};

use super::Input;

/// GGRS tells sessions apart by a random number. The packet's token and round have done that already.
const MAGIC: u16 = 1;

/// The body of a [`ggrs::Message`], variant for variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Message {
    SyncRequest(u32),
    SyncReply(u32),
    Input(InputMessage),
    InputAck(Frame),
    QualityReport { frame_advantage: i16, ping: u128 },
    QualityReply { pong: u128 },
    ChecksumReport { checksum: u128, frame: Frame },
    KeepAlive,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct InputMessage {
    pub statuses: Vec<Status>,
    pub disconnect_requested: bool,
    pub start_frame: Frame,
    pub ack_frame: Frame,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Status {
    pub disconnected: bool,
    pub last_frame: Frame,
}

impl Message {
    /// One frame's input as a peer's own GGRS would send it, with everything acknowledged.
    pub(super) fn of_input(frame: u32, before: Input, input: Input, seats: usize) -> Self {
        let [low, high] = (before.bits() ^ input.bits()).to_le_bytes();
        Self::Input(InputMessage {
            statuses: vec![Status { disconnected: false, last_frame: NULL_FRAME }; seats],
            disconnect_requested: false,
            start_frame: frame as Frame,
            ack_frame: Frame::MAX,
            // The run-length code of four literal bytes: a length of two, and the bits that changed.
            bytes: vec![4 << 1, 2, 0, low, high],
        })
    }

    pub(super) fn from_ggrs(message: &ggrs::Message) -> Option<Self> {
        recast::<(u16, Self)>(message).map(|(_, body)| body)
    }

    pub(super) fn to_ggrs(&self) -> Option<ggrs::Message> {
        recast(&(MAGIC, self))
    }
}

fn recast<T: serde::de::DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    postcard::from_bytes(&postcard::to_stdvec(value).ok()?).ok()
}
