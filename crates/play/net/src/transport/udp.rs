use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
    time::Duration,
};

use chainfall_platform::clock::Stopwatch;
use socket2::{Domain, Socket, Type};

use super::{Address, Transport, address::is_destination, wildcard::Wildcard};
use crate::Problem;

/// Real sockets: at most one for IPv4 and one for IPv6.
pub struct Udp {
    sockets: Vec<Bound>,
    opened: Stopwatch,
}

struct Bound {
    address: SocketAddr,
    socket: UdpSocket,
    /// Only a host's. A guest leaves its source address to the system, which follows a change of network.
    wildcard: Option<Wildcard>,
}

impl Udp {
    /// Opens the host's port.
    pub fn listen(address: &Address) -> Result<Self, Problem> {
        let mut udp = Self::open_for_host(address)?;
        for bound in udp.sockets.iter_mut().filter(|bound| bound.address.ip().is_unspecified()) {
            bound.wildcard = Wildcard::new(&bound.socket);
        }
        Ok(udp)
    }

    fn open_for_host(address: &Address) -> Result<Self, Problem> {
        let Some(port) = address.everywhere() else { return Self::open(address.resolve()?) };
        // One IPv6 socket serves both families, unless the machine has no IPv6.
        Self::open([(Ipv6Addr::UNSPECIFIED, port).into()]).or_else(|problem| match problem {
            Problem::PortInUse(_) => Err(problem),
            _ => Self::open([(Ipv4Addr::UNSPECIFIED, port).into()]),
        })
    }

    /// Opens a free port from which to reach a host. For one on this machine, that is on loopback only.
    pub fn toward(host: &[SocketAddr]) -> Result<Self, Problem> {
        if let Some(address) = host.iter().find(|&&address| !is_destination(address)) {
            return Err(Problem::BadAddress(address.to_string()));
        }
        Self::open(host.iter().map(|address| {
            let ip: IpAddr = match (address.is_ipv4(), address.ip().is_loopback()) {
                (true, true) => Ipv4Addr::LOCALHOST.into(),
                (true, false) => Ipv4Addr::UNSPECIFIED.into(),
                (false, true) => Ipv6Addr::LOCALHOST.into(),
                (false, false) => Ipv6Addr::UNSPECIFIED.into(),
            };
            SocketAddr::new(ip, 0)
        }))
    }

    /// Binds the first address of each family that can be bound.
    fn open(addresses: impl IntoIterator<Item = SocketAddr>) -> Result<Self, Problem> {
        let mut udp = Self { sockets: Vec::new(), opened: Stopwatch::start() };
        let mut problem = Problem::BadAddress(String::new());
        for address in addresses {
            if udp.socket_for(address).is_some() {
                continue;
            }
            match bind(address) {
                Ok(bound) => udp.sockets.push(bound),
                Err(error) if error.kind() == ErrorKind::AddrInUse => {
                    return Err(Problem::PortInUse(address.port()));
                }
                Err(error) => problem = Problem::Socket { address, why: error.to_string() },
            }
        }
        if udp.sockets.is_empty() { Err(problem) } else { Ok(udp) }
    }

    fn socket_for(&self, other: SocketAddr) -> Option<&Bound> {
        self.sockets.iter().find(|bound| bound.address.is_ipv4() == other.is_ipv4())
    }
}

fn bind(address: SocketAddr) -> io::Result<Bound> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.ip() == Ipv6Addr::UNSPECIFIED {
        socket.set_only_v6(false)?;
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    let socket = UdpSocket::from(socket);
    Ok(Bound { address: socket.local_addr()?, socket, wildcard: None })
}

impl Transport for Udp {
    fn send(&mut self, datagram: &[u8], to: SocketAddr) {
        // A datagram that cannot be sent is one more that was lost.
        _ = self.socket_for(to).map(|Bound { socket, wildcard, .. }| match wildcard {
            Some(wildcard) => wildcard.send(socket, datagram, to),
            None => socket.send_to(datagram, to).map(drop),
        });
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        self.sockets.iter_mut().find_map(|Bound { address, socket, wildcard }| {
            let received = match wildcard {
                Some(wildcard) => wildcard.receive(socket, buffer),
                None => socket.recv_from(buffer),
            };
            match received {
                Err(error) if error.kind() == ErrorKind::WouldBlock => None,
                // Windows reports an oversized datagram, or an earlier one that bounced, as an error.
                received => Some(received.unwrap_or((0, *address))),
            }
        })
    }

    fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    fn address(&self) -> Option<SocketAddr> {
        self.sockets.first().map(|bound| bound.address)
    }
}
