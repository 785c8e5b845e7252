//! GGRS trusts its peer. This lets through only what an honest one could have sent.

use ggrs::{Frame, NULL_FRAME};

use super::{
    Input, MAX_INPUT_DELAY, Message,
    limits::MAX_PREDICTION,
    message::{InputMessage, Status},
};

/// The furthest that a player's input can be ahead of the last that it has received.
const LEAD: Frame = (MAX_PREDICTION + MAX_INPUT_DELAY as usize + 1) as Frame;

/// Each input is encoded as its length in two bytes, and then itself.
const RECORD: usize = 2 + size_of::<Input>();
const MAX_RECORDS: usize = 3 * LEAD as usize;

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
    pub fn admit(&mut self, message: Message, sent: Frame, seats: usize) -> Option<Message> {
        match message {
            // The session answers its own handshake, and the round keeps its own watch on silence.
            Message::SyncRequest(_) | Message::SyncReply(_) | Message::KeepAlive => None,
            Message::Input(input) => admit_input(input, sent, seats).map(Message::Input),
            Message::InputAck(frame) => (NULL_FRAME..=sent).contains(&frame).then_some(message),
            Message::QualityReport { frame_advantage, ping } => {
                let frame_advantage = frame_advantage.clamp(-LEAD as i16, LEAD as i16);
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

fn admit_input(input: InputMessage, sent: Frame, seats: usize) -> Option<InputMessage> {
    let newest = input.start_frame.checked_add(count_inputs(&input.bytes)? as Frame - 1)?;
    // Frames from far ahead overflow the input queue. A peer that plays on but acknowledges nothing
    // overflows the output queue, and is then disconnected, which can panic.
    let plausible = input.start_frame >= 0
        && newest <= sent + LEAD
        && (NULL_FRAME.max(newest - LEAD)..=sent).contains(&input.ack_frame);
    // A claim that a player left long ago would have the session load a frame that it no longer has.
    let statuses = vec![Status { disconnected: false, last_frame: NULL_FRAME }; seats];
    plausible.then_some(InputMessage { statuses, disconnect_requested: false, ..input })
}

/// How many inputs the run-length code holds. GGRS's own decoder reads past the end of a cut number,
/// and allocates whatever length a run claims.
fn count_inputs(mut code: &[u8]) -> Option<usize> {
    let mut plain = Vec::new();
    while !code.is_empty() {
        let (run, rest) = postcard::take_from_bytes::<u16>(code).ok()?;
        let (repeats, run) = (run & 1 == 1, usize::from(run));
        let length = run >> if repeats { 2 } else { 1 };
        if plain.len() + length > MAX_RECORDS * RECORD {
            return None;
        }
        let (literal, rest) = rest.split_at_checked(if repeats { 0 } else { length })?;
        plain.extend(literal);
        plain.extend(std::iter::repeat_n(if run & 2 == 0 { 0 } else { u8::MAX }, length - literal.len()));
        code = rest;
    }
    let (records, partial) = plain.as_chunks::<RECORD>();
    let well_sized = records.iter().all(|record| record[..2] == (size_of::<Input>() as u16).to_le_bytes());
    (well_sized && partial.is_empty() && !records.is_empty()).then_some(records.len())
}
