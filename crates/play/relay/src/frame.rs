//! A binary message: one byte for a peer, and then a datagram.
//!
//! Towards the server the byte says whom it is for, and from the server whose it is. Only the host and a
//! guest exchange any. Like UDP, the server drops what it cannot pass on at once.

/// A member of a room. A number is not given out again while its holder may still come back.
pub type Member = u8;

/// Whoever opened the room.
pub const HOST: Member = 0;

/// The longest datagram.
pub const MAX_DATAGRAM: usize = 1200;

/// The frame for a datagram.
pub fn encode(member: Member, datagram: &[u8]) -> Vec<u8> {
    [&[member], datagram].concat()
}

/// The member and the datagram, unless it is empty or too long.
pub fn decode(frame: &[u8]) -> Option<(Member, &[u8])> {
    let (&member, datagram) = frame.split_first()?;
    (1..=MAX_DATAGRAM).contains(&datagram.len()).then_some((member, datagram))
}
