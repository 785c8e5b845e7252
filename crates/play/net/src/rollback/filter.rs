//! GGRS trusts its peer. This lets through only what an honest one could have sent.

use ggrs::Frame;

use super::{Message, limits::LEAD};

const MAX_ROUND_TRIP_MILLIS: u128 = 2000;

#[derive(Default)]
pub(super) struct Filter {
    last_ping: u128,
    last_checksum: Frame,
}

impl Filter {
    pub fn note_outgoing(&mut self, message: &Message) {
        if let Message::QualityReport { ping, .. } = *message {
            self.last_ping = ping;
        }
    }

    /// The message made safe, if it can be. `sent` is the newest frame that the peer can have heard of.
    pub fn admit(&mut self, message: Message, sent: Frame) -> Option<Message> {
        match message {
            // The session answers its own handshake, and the round keeps its own watch on silence.
            Message::SyncRequest(_) | Message::SyncReply(_) | Message::KeepAlive => None,
            // Input comes from the host's tapes alone, so that nobody can tell two players two stories.
            Message::Input(_) | Message::InputAck(_) => None,
            Message::QualityReport { frame_advantage, ping } => {
                let frame_advantage = frame_advantage.clamp(-(LEAD as i16), LEAD as i16);
                Some(Message::QualityReport { frame_advantage, ping })
            }
            // A made-up round trip overflows the estimate of the peer's frame.
            Message::QualityReply { pong } => {
                self.last_ping.checked_sub(pong).filter(|&age| age <= MAX_ROUND_TRIP_MILLIS).map(|_| message)
            }
            // Reports are dropped only in favour of later ones, so a falling series would pile up.
            Message::ChecksumReport { frame, .. } => {
                (frame > self.last_checksum && frame <= sent + 1).then(|| {
                    self.last_checksum = frame;
                    message
                })
            }
        }
    }
}
