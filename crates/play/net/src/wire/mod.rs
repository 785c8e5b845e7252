//! What goes in a datagram, and how two machines stay in touch.

mod credentials;
mod link;
mod packet;
mod parts;

pub(crate) use credentials::{Credentials, Role};
pub(crate) use link::{Link, RESEND, SILENCE};
pub(crate) use packet::{
    Body, Content, Farewell, Feed, Knock, MAX_DATAGRAM, PROTOCOL, Packet, RELEASE, Refusal, header,
};
pub(crate) use parts::Part;
