//! What goes in a datagram, and how two machines stay in touch.

mod credentials;
mod flow;
mod link;
mod outbox;
mod packet;
mod parts;
mod remarks;
mod secret;
mod tempo;

pub(crate) use chainfall_relay::{Allowance, RELEASE, Rate};
pub(crate) use credentials::{Credentials, Role};
pub(crate) use flow::Flow;
pub(crate) use link::{Link, PINGS_TO_BE_SURE};
pub(crate) use packet::{
    Body, Content, Farewell, Feed, Knock, MAX_DATAGRAM, PROTOCOL, Packet, Refusal, header, read_packets,
};
pub(crate) use parts::Part;
pub(crate) use remarks::{MAX_REMARKS, Remark};
pub(crate) use secret::{Salt, random};
pub(crate) use tempo::{Rhythm, Tempo};
