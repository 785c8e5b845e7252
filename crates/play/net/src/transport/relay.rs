use std::time::Duration;

use chainfall_relay::{Connection, Fault, Key, Listing, RoomLink, RoomName, Server, frame};

use super::Transport;

/// Datagrams by way of a server, whose members are the peers. It connects, and comes back after a drop, in
/// the background.
pub struct Relay(Connection);

impl Relay {
    /// The peer that opened the room.
    pub const HOST: u64 = frame::HOST as u64;

    /// For a host: opens a room, under this name or one that the server draws.
    pub fn open(server: &Server, room: Option<RoomName>) -> Self {
        Self(Connection::open(server, room))
    }

    /// For a guest or a spectator.
    pub fn enter(link: &RoomLink) -> Self {
        Self(Connection::enter(link))
    }

    /// For a rated match. See [`Connection::queue`].
    pub fn queue(server: &Server, key: &Key, name: &str) -> Self {
        Self(Connection::queue(server, key, name))
    }
}

impl Transport<u64> for Relay {
    fn send(&mut self, datagram: &[u8], to: u64) {
        if let Ok(member) = to.try_into() {
            self.0.send(member, datagram);
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, u64)> {
        let (from, datagram) = self.0.receive()?;
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Some((length, from.into()))
    }

    fn now(&self) -> Duration {
        self.0.age()
    }

    fn address(&self) -> Option<u64> {
        self.0.member().map(u64::from)
    }

    fn is_stream(&self) -> bool {
        true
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

    fn remove(&mut self, peer: u64) {
        if let Ok(member) = peer.try_into() {
            self.0.remove(member);
        }
    }

    fn flush(&mut self) {
        self.0.flush();
    }
}
