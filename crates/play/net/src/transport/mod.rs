//! Datagrams, and the peers that they go to.

#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only UDP asks where an address leads"))]
mod address;
mod peer;
mod relay;
#[cfg(not(target_family = "wasm"))]
mod udp;
#[cfg(not(target_family = "wasm"))]
mod wildcard;

use std::{marker::PhantomData, net::SocketAddr, time::Duration};

pub use address::{Address, DEFAULT_PORT};
pub(crate) use chainfall_relay::narrow;
use chainfall_relay::{Fault, Listing, RoomLink};
pub use peer::{Peer, PeerId};
pub use relay::Relay;
#[cfg(not(target_family = "wasm"))]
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

    /// Whether datagrams arrive once each and in order, for as long as both ends are connected. A room then
    /// repeats less, predicts further, and waits for a lost connection to come back.
    fn is_stream(&self) -> bool {
        false
    }

    /// False until a connection has been made, and while a lost one is being made again.
    fn is_connected(&self) -> bool {
        true
    }

    /// What others can come in by, once that is known.
    fn link(&self) -> Option<RoomLink> {
        None
    }

    /// While a server looks for an opponent, how many are waiting for one.
    fn queued(&self) -> Option<u32> {
        None
    }

    /// Why it will never carry anything again. What arrived before then can still be received.
    fn fault(&self) -> Option<Fault> {
        None
    }

    /// Shows the room in a public list, or with `None` takes it off. It is called only for a change.
    fn describe(&mut self, _listing: Option<Listing>) {}

    /// Keeps a peer out from now on, after what has been sent to it.
    fn remove(&mut self, _peer: P) {}

    /// Called after each turn's sends.
    fn flush(&mut self) {}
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

    fn is_stream(&self) -> bool {
        self.0.is_stream()
    }

    fn is_connected(&self) -> bool {
        self.0.is_connected()
    }

    fn link(&self) -> Option<RoomLink> {
        self.0.link()
    }

    fn queued(&self) -> Option<u32> {
        self.0.queued()
    }

    fn fault(&self) -> Option<Fault> {
        self.0.fault()
    }

    fn describe(&mut self, listing: Option<Listing>) {
        self.0.describe(listing);
    }

    fn remove(&mut self, peer: PeerId) {
        if let Some(peer) = P::from_id(peer) {
            self.0.remove(peer);
        }
    }

    fn flush(&mut self) {
        self.0.flush();
    }
}
