//! Datagrams, and the addresses that they go to.

mod address;
mod udp;

use std::{net::SocketAddr, time::Duration};

pub(crate) use address::narrow;
pub use address::{Address, DEFAULT_PORT};
pub use udp::Udp;

/// Carries datagrams, which it may lose, repeat or reorder. It is also the room's only clock, so that
/// a simulated one can run faster than real time.
pub trait Transport: Send + Sync + 'static {
    /// Sends a datagram if it can, without waiting.
    fn send(&mut self, datagram: &[u8], to: SocketAddr);

    /// Takes the next datagram that has arrived, cut to fit `buffer`, and gives its length and sender.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// Where it receives.
    fn address(&self) -> Option<SocketAddr>;
}
