//! Datagrams, and the peers that they go to.

mod address;
mod peer;
mod udp;
mod wildcard;

use std::{marker::PhantomData, net::SocketAddr, time::Duration};

pub(crate) use address::narrow;
pub use address::{Address, DEFAULT_PORT};
pub use peer::{Peer, PeerId};
pub use udp::Udp;

/// Carries datagrams between [`Peer`]s, and may lose, repeat or reorder them. It is also the room's only
/// clock, so that a simulated one can run faster than real time.
pub trait Transport<P = SocketAddr>: Send + Sync + 'static {
    /// Sends a datagram if it can, without waiting.
    fn send(&mut self, datagram: &[u8], to: P);

    /// Takes the next datagram that has arrived, cut to fit `buffer`, and gives its length and sender.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, P)>;

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// Where it receives.
    fn address(&self) -> Option<P>;
}

/// Any transport, as the room sees it.
pub(crate) type Carrier = dyn Transport<PeerId>;

pub(crate) fn carrier<P: Peer>(transport: impl Transport<P>) -> Box<Carrier> {
    Box::new(Opaque(transport, PhantomData))
}

struct Opaque<T, P>(T, PhantomData<P>);

impl<P: Peer, T: Transport<P>> Transport<PeerId> for Opaque<T, P> {
    fn send(&mut self, datagram: &[u8], to: PeerId) {
        if let Some(peer) = P::from_id(to) {
            self.0.send(datagram, peer);
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, PeerId)> {
        self.0.receive(buffer).map(|(length, from)| (length, from.id()))
    }

    fn now(&self) -> Duration {
        self.0.now()
    }

    fn address(&self) -> Option<PeerId> {
        self.0.address().map(P::id)
    }
}
