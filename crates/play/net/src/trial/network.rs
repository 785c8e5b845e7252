use std::{
    collections::{BTreeMap, BTreeSet},
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use chainfall_relay::{Fault, Listing, Refusal};
use chainfall_rules::Rng;

use super::stream::{Frame, Server, leg};
use crate::Transport;

/// How a simulated link treats each datagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conditions {
    /// The mean time there and back.
    pub round_trip: Duration,
    /// Each way takes up to this much more or less, which also reorders datagrams.
    pub jitter: Duration,
    /// The percentage that never arrive.
    pub loss: u32,
    /// The percentage that arrive twice.
    pub duplicates: u32,
}

impl Conditions {
    /// Everything arrives at once.
    pub const PERFECT: Self =
        Self { round_trip: Duration::ZERO, jitter: Duration::ZERO, loss: 0, duplicates: 0 };

    /// 150 ms there and back, 30 ms of jitter, 10% lost and 5% doubled.
    pub const BAD: Self = Self {
        round_trip: Duration::from_millis(150),
        jitter: Duration::from_millis(30),
        loss: 10,
        duplicates: 5,
    };

    /// The time that one datagram takes.
    pub(super) fn delay(self, rng: &mut Rng) -> Duration {
        let scatter = self.jitter * rng.below(2001) / 1000;
        (self.round_trip / 2 + scatter).saturating_sub(self.jitter)
    }
}

/// A seeded network in memory, whose clock moves only when told. Clones are the same network.
#[derive(Clone)]
pub struct Network(Arc<Mutex<Wires>>);

struct Wires {
    conditions: Conditions,
    rng: Rng,
    now: Duration,
    sent: u64,
    /// For each socket, by time of arrival and then of sending.
    in_flight: BTreeMap<SocketAddr, BTreeMap<(Duration, u64), (SocketAddr, Vec<u8>)>>,
    /// Where the others see each socket that has moved.
    moved: BTreeMap<SocketAddr, SocketAddr>,
    unplugged: BTreeSet<SocketAddr>,
    server: Option<Server>,
    /// How many datagrams each socket has sent to each other.
    counts: BTreeMap<(SocketAddr, SocketAddr), u64>,
    recordings: BTreeMap<SocketAddr, Vec<(Duration, Vec<u8>)>>,
}

impl Wires {
    /// Sends on whatever has reached the server.
    fn run_server(&mut self) {
        let Self { conditions, rng, now, sent, in_flight, server: Some(server), .. } = self else { return };
        server.expire(*now);
        while let Some((at, Frame { from, to, datagram })) = server.pass_on(*now, || leg(*conditions, rng)) {
            *sent += 1;
            if let Some(queue) = in_flight.get_mut(&to) {
                queue.insert((at, *sent), (from, datagram));
            }
        }
    }
}

struct Socket {
    network: Network,
    address: SocketAddr,
}

impl Network {
    /// A network with no sockets yet.
    pub fn new(seed: u64, conditions: Conditions) -> Self {
        let rng = Rng::new(seed, "network");
        Self(Arc::new(Mutex::new(Wires {
            conditions,
            rng,
            now: Duration::ZERO,
            sent: 0,
            in_flight: BTreeMap::new(),
            moved: BTreeMap::new(),
            unplugged: BTreeSet::new(),
            server: None,
            counts: BTreeMap::new(),
            recordings: BTreeMap::new(),
        })))
    }

    /// One whose sockets are streams to a server, which is half-way between any two. The first is the host's.
    ///
    /// Nothing is doubled or reordered, and a loss holds up all behind it until it has been sent again. A socket
    /// that is [unplugged](Self::unplug) takes seconds to notice, and one more to reconnect.
    pub fn relayed(seed: u64, conditions: Conditions) -> Self {
        let network = Self::new(seed, conditions);
        network.wires().server = Some(Server::default());
        network
    }

    /// On a relayed network, ends a socket's connection for good.
    pub fn fail(&self, address: SocketAddr, fault: Fault) {
        self.wires().server.iter_mut().for_each(|server| server.fail(address, fault.clone()));
    }

    /// On a relayed network, what the host has put in the public list.
    pub fn listing(&self) -> Option<Listing> {
        self.wires().server.as_ref()?.listing.clone()
    }

    /// How many datagrams one socket has sent to another.
    pub fn count(&self, from: SocketAddr, to: SocketAddr) -> u64 {
        self.wires().counts.get(&(from, to)).copied().unwrap_or(0)
    }

    /// Gives all that a socket has sent since the last call, each datagram with its time. The first call
    /// starts the recording.
    pub fn record(&self, from: SocketAddr) -> Vec<(Duration, Vec<u8>)> {
        self.wires().recordings.insert(from, Vec::new()).unwrap_or_default()
    }

    /// A socket at an address, which means nothing outside this network.
    pub fn socket(&self, address: SocketAddr) -> impl Transport + use<> {
        self.wires().in_flight.insert(address, BTreeMap::new());
        self.wires().server.iter_mut().for_each(|server| server.connect(address));
        Socket { network: self.clone(), address }
    }

    /// Changes what happens to datagrams from now on.
    pub fn set_conditions(&self, conditions: Conditions) {
        self.wires().conditions = conditions;
    }

    /// Gives a socket another address without telling it, as a router may. What is sent to its earlier
    /// one from now on is lost.
    pub fn move_socket(&self, socket: SocketAddr, seen_at: SocketAddr) {
        self.wires().moved.insert(socket, seen_at);
    }

    /// Loses all that is sent to or from an address from now on, or stops doing so.
    pub fn unplug(&self, address: SocketAddr, unplugged: bool) {
        let Wires { now, in_flight, unplugged: all, server, .. } = &mut *self.wires();
        if let Some(server) = server {
            server.cut(address, unplugged, *now);
            in_flight.get_mut(&address).filter(|_| unplugged).into_iter().for_each(BTreeMap::clear);
        }
        _ = if unplugged { all.insert(address) } else { all.remove(&address) };
    }

    /// Lets time pass.
    pub fn wait(&self, time: Duration) {
        let mut wires = self.wires();
        wires.now += time;
        wires.run_server();
    }

    /// The time since the network was made.
    pub fn now(&self) -> Duration {
        self.wires().now
    }

    /// Sends a datagram that claims to be from anywhere.
    pub fn send(&self, datagram: &[u8], from: SocketAddr, to: SocketAddr) {
        let mut wires = self.wires();
        let Wires { conditions, rng, now, sent, in_flight, moved, unplugged, server, .. } = &mut *wires;
        if let Some(server) = server {
            *sent += 1;
            server.take(Frame { from, to, datagram: datagram.into() }, *sent, leg(*conditions, rng), *now);
            return wires.run_server();
        }
        if unplugged.contains(&from) || unplugged.contains(&to) {
            return;
        }
        let Some((_, queue)) =
            in_flight.iter_mut().find(|(socket, _)| *moved.get(socket).unwrap_or(socket) == to)
        else {
            return;
        };
        let copies =
            if rng.chance(conditions.loss) { 0 } else { 1 + u32::from(rng.chance(conditions.duplicates)) };
        for _ in 0..copies {
            let delay = conditions.delay(rng);
            *sent += 1;
            queue.insert((*now + delay, *sent), (from, datagram.into()));
        }
    }

    /// The datagrams that are on their way to an address.
    pub fn in_flight(&self, to: SocketAddr) -> Vec<Vec<u8>> {
        let wires = self.wires();
        wires.in_flight.get(&to).into_iter().flatten().map(|(_, (_, datagram))| datagram.clone()).collect()
    }

    fn wires(&self) -> MutexGuard<'_, Wires> {
        chainfall_platform::work::lock(&self.0)
    }
}

impl Transport for Socket {
    fn send(&mut self, datagram: &[u8], to: SocketAddr) {
        if self.network.wires().in_flight.contains_key(&to) {
            *self.network.wires().counts.entry((self.address, to)).or_default() += 1;
        }
        let now = self.network.now();
        if let Some(recording) = self.network.wires().recordings.get_mut(&self.address) {
            recording.push((now, datagram.into()));
        }
        let from = self.network.wires().moved.get(&self.address).copied();
        self.network.send(datagram, from.unwrap_or(self.address), to);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let Wires { now, in_flight, .. } = &mut *self.network.wires();
        let next = in_flight.get_mut(&self.address)?.first_entry().filter(|next| next.key().0 <= *now)?;
        let (from, datagram) = next.remove();
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Some((length, from))
    }

    fn now(&self) -> Duration {
        self.network.now()
    }

    fn address(&self) -> Option<SocketAddr> {
        Some(self.address)
    }

    fn is_stream(&self) -> bool {
        self.network.wires().server.is_some()
    }

    fn is_connected(&self) -> bool {
        let wires = self.network.wires();
        wires.server.as_ref().is_none_or(|server| server.seems_connected(self.address, wires.now))
    }

    fn fault(&self) -> Option<Fault> {
        let wires = self.network.wires();
        wires.server.as_ref()?.fault(self.address, wires.now)
    }

    fn describe(&mut self, listing: Option<Listing>) {
        if let Some(server) = &mut self.network.wires().server {
            server.listing = listing;
        }
    }

    fn remove(&mut self, peer: SocketAddr) {
        self.network.fail(peer, Fault::Refused(Refusal::Removed));
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.network.wires().in_flight.remove(&self.address);
    }
}
