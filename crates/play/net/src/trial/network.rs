use std::{
    collections::{BTreeMap, BTreeSet},
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use chainfall_rules::Rng;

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
        })))
    }

    /// A socket at an address, which means nothing outside this network.
    pub fn socket(&self, address: SocketAddr) -> impl Transport + use<> {
        self.wires().in_flight.insert(address, BTreeMap::new());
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
        let all = &mut self.wires().unplugged;
        _ = if unplugged { all.insert(address) } else { all.remove(&address) };
    }

    /// Lets time pass.
    pub fn wait(&self, time: Duration) {
        self.wires().now += time;
    }

    /// The time since the network was made.
    pub fn now(&self) -> Duration {
        self.wires().now
    }

    /// Sends a datagram that claims to be from anywhere.
    pub fn send(&self, datagram: &[u8], from: SocketAddr, to: SocketAddr) {
        let Wires { conditions, rng, now, sent, in_flight, moved, unplugged } = &mut *self.wires();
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
            let scatter = conditions.jitter * rng.below(2001) / 1000;
            let delay = (conditions.round_trip / 2 + scatter).saturating_sub(conditions.jitter);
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
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.network.wires().in_flight.remove(&self.address);
    }
}
