use chainfall_core::MAX_SEATS;
use serde::{Deserialize, Serialize};

use super::{Part, Remark};
use crate::{
    PeerId,
    rollback::{Inputs, Lengths, Message, Run},
    transport::Carrier,
};

/// Raise it whenever a datagram or a document changes its layout or its meaning.
pub(crate) const PROTOCOL: u16 = 2;

/// Small enough that no path has to split it.
pub(crate) const MAX_DATAGRAM: usize = 1200;

/// The most messages in one datagram.
pub(super) const MAX_BODIES: usize = 24;

/// So that a flood cannot hold up a frame.
const DATAGRAMS_PER_TURN: usize = 1024;

/// Room for the header and a feed's numbers.
const FEED_OVERHEAD: usize = 40;

const MAGIC: &[u8; 4] = b"CHFL";

/// One of the messages in a datagram, which follow its header with nothing between them.
pub(crate) struct Packet {
    /// The guest's random number, which someone who only forges its address does not know.
    pub token: u64,
    pub content: Content,
}

pub(crate) enum Content {
    Body(Body),
    /// Another protocol's. A bare header is the answer to such a packet, and is not answered itself.
    Foreign {
        protocol: u16,
        bare: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Body {
    Knock(Knock),
    /// Asks for the knock again with this number, which proves that its address is the sender's own.
    Challenge {
        cookie: u64,
    },
    Refused(Refusal),
    /// A sign of life, with the sender's clock, the revision of the document that it holds, and how many
    /// remarks it has heard.
    Beat {
        /// At its full width, so that a beat is longer than the probe that may answer it.
        #[serde(with = "postcard::fixint::le")]
        micros: u64,
        holds: u32,
        heard: u32,
    },
    /// The clock of the latest beat, moved on by as long as this waited to be sent.
    Echo {
        micros: u64,
    },
    Part(Part),
    /// A guest's own input that is not on the host's tapes yet, and how much of those it has.
    Buttons {
        round: u32,
        run: Run,
        held: Lengths,
    },
    /// What a guest lacks of the host's tapes.
    Tapes {
        round: u32,
        runs: [Run; MAX_SEATS],
    },
    /// Between two players' sessions. The host passes on what one guest has for another.
    Rollback {
        round: u32,
        /// From a guest, whom it is for; from the host, whose it is.
        seat: u8,
        message: Message,
    },
    Feed(Feed),
    /// How many ticks a spectator has.
    Watched {
        round: u32,
        ticks: u32,
    },
    /// Sealed, so that it counts from any address.
    Bye {
        farewell: Farewell,
        seal: u64,
    },
    /// Asks whoever beats from a new address to prove that they are the peer.
    Probe {
        #[serde(with = "postcard::fixint::le")]
        cookie: u64,
    },
    /// The answer to a probe.
    Here {
        seal: u64,
    },
    Remark {
        number: u32,
        remark: Remark,
    },
}

/// Confirmed ticks for a spectator, from tick `first` on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Feed {
    pub round: u32,
    pub first: u32,
    pub ticks: Vec<Inputs>,
    /// How many the host has in all.
    pub confirmed: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Knock {
    #[serde(with = "postcard::fixint::le")]
    pub cookie: u64,
    /// The room code, hashed with the cookie.
    #[serde(with = "postcard::fixint::le")]
    pub proof: u64,
    /// See [`Credentials`](super::Credentials).
    #[serde(with = "postcard::fixint::le")]
    pub secret: u64,
    pub release: String,
    pub watch: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Refusal {
    Code,
    Release(String),
    Full,
    /// A seat is free but a round is on, so the guest keeps knocking.
    Busy,
    Removed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Farewell {
    Left,
    /// The sender stopped waiting for the receiver.
    Dropped,
    Mismatch(String),
    /// The host has put the receiver out.
    Removed,
}

/// The first bytes of every datagram. **This layout never changes**, so that any two releases can
/// tell each other that they differ.
pub(crate) fn header(protocol: u16, token: u64) -> Vec<u8> {
    [&MAGIC[..], &protocol.to_le_bytes(), &token.to_le_bytes()].concat()
}

/// All that has arrived, each with its sender.
pub(crate) fn read_packets(transport: &mut Carrier) -> Vec<(Packet, PeerId)> {
    // One byte more, to tell an oversized datagram from one that just fits.
    let (mut buffer, mut packets) = ([0; MAX_DATAGRAM + 1], Vec::new());
    for _ in 0..DATAGRAMS_PER_TURN {
        let Some((length, from)) = transport.receive(&mut buffer) else { break };
        packets.extend(Packet::decode(&buffer[..length]).into_iter().flatten().map(|packet| (packet, from)));
    }
    packets
}

impl Feed {
    /// As many of the ticks from `first` on as fit a datagram.
    pub fn new(round: u32, confirmed: &[Inputs], first: usize) -> Self {
        let mut buffer = [0; MAX_DATAGRAM - FEED_OVERHEAD];
        let mut used = 0;
        let fits = |inputs: &&Inputs| {
            postcard::to_slice(*inputs, &mut buffer[used..]).map(|bytes| used += bytes.len()).is_ok()
        };
        let ticks = confirmed[first..].iter().take_while(fits).copied().collect();
        Self { round, first: first as u32, ticks, confirmed: confirmed.len() as u32 }
    }
}

impl Body {
    /// As a datagram of its own.
    pub fn encode(&self, token: u64) -> Vec<u8> {
        postcard::to_extend(self, header(PROTOCOL, token)).unwrap_or_default()
    }
}

impl Packet {
    /// All that is in a datagram, or nothing if any of it is amiss.
    pub fn decode(datagram: &[u8]) -> Option<Vec<Self>> {
        let rest = datagram.strip_prefix(MAGIC).filter(|_| datagram.len() <= MAX_DATAGRAM)?;
        let (&protocol, rest) = rest.split_first_chunk()?;
        let (&token, mut rest) = rest.split_first_chunk()?;
        let (protocol, token) = (u16::from_le_bytes(protocol), u64::from_le_bytes(token));
        if protocol != PROTOCOL {
            return Some(vec![Self { token, content: Content::Foreign { protocol, bare: rest.is_empty() } }]);
        }
        let (mut packets, mut questions) = (Vec::new(), 0);
        while !rest.is_empty() && packets.len() < MAX_BODIES {
            let body;
            (body, rest) = postcard::take_from_bytes(rest).ok()?;
            // These are answered at an unproved address, which must never get more than it sent.
            questions += u32::from(matches!(body, Body::Knock(_) | Body::Beat { .. }));
            packets.push(Self { token, content: Content::Body(body) });
        }
        (rest.is_empty() && !packets.is_empty() && questions <= 1).then_some(packets)
    }
}
