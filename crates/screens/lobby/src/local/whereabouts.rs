//! Telling the host what address to pass on.

use std::net::{IpAddr, SocketAddr};

use bevy::prelude::*;
use chainfall_net::{DEFAULT_PORT, Room};
use chainfall_ui::{Screen, prelude::*};

use crate::room::Whereabouts;

/// How the names begin of interfaces that lead only to this machine's containers and virtual machines.
/// No system has a flag for that. A bridge that carries the LAN, such as `br0`, has none of these names.
const INWARD: [&str; 19] = [
    "docker",
    "podman",
    "cni",
    "flannel",
    "lxcbr",
    "lxdbr",
    "incusbr",
    "virbr",
    "veth",
    "vboxnet",
    "vmnet",
    "waydroid",
    "bridge10",
    "vEthernet (Default Switch",
    "vEthernet (WSL",
    "vEthernet (Docker",
    "vEthernet (nat",
    "VirtualBox Host-Only",
    "VMware Network Adapter",
];

struct OwnAddress {
    interface: String,
    is_up: bool,
    ip: IpAddr,
}

pub(super) fn plugin(app: &mut App) {
    app.on_open(Screen::Room, find_whereabouts);
}

fn find_whereabouts(room: Res<Room>, mut whereabouts: ResMut<Whereabouts>) {
    whereabouts.0 = room.address().filter(|_| room.is_host()).map(describe);
}

fn describe(socket: SocketAddr) -> Phrase {
    if !socket.ip().is_unspecified() {
        return Phrase::new("lobby-listening").arg("address", socket.to_string());
    }
    let own = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let own =
        own.map(|found| OwnAddress { is_up: found.is_oper_up(), ip: found.ip(), interface: found.name });
    match to_pass_on(socket, own.collect()).as_slice() {
        [] => Phrase::new("lobby-listening-port").arg("port", socket.port().to_string()),
        addresses => Phrase::new("lobby-own-addresses").arg("addresses", addresses.join("\n")),
    }
}

/// Those of `own` that another machine could use, as its player would type them; the shorter IPv4 first.
/// The interface's name tells the LAN's from a VPN's.
fn to_pass_on(socket: SocketAddr, mut own: Vec<OwnAddress>) -> Vec<String> {
    let mut networks = Vec::new();
    own.retain(|address| {
        let is_new = address.leads_out() && !networks.contains(&address.network());
        networks.extend(is_new.then(|| address.network()));
        is_new && (socket.is_ipv6() || address.ip.is_ipv4())
    });
    own.sort_by_key(|address| address.ip.is_ipv6());
    let line = |OwnAddress { interface, ip, .. }| match socket.port() {
        DEFAULT_PORT => format!("{ip} ({interface})"),
        port => format!("{} ({interface})", SocketAddr::new(ip, port)),
    };
    own.into_iter().map(line).collect()
}

impl OwnAddress {
    fn leads_out(&self) -> bool {
        let is_link_local = match self.ip {
            IpAddr::V4(ip) => ip.is_link_local(),
            IpAddr::V6(ip) => ip.is_unicast_link_local(),
        };
        let is_docker_network = (self.interface.strip_prefix("br-"))
            .is_some_and(|id| id.len() == 12 && id.chars().all(|digit| digit.is_ascii_hexdigit()));
        let is_inward = is_docker_network || INWARD.iter().any(|start| self.interface.starts_with(start));
        self.is_up && !self.ip.is_loopback() && !is_link_local && !is_inward
    }

    /// A machine piles up temporary IPv6 addresses in one /64, and any of them will do.
    fn network(&self) -> IpAddr {
        match self.ip {
            IpAddr::V6(ip) => IpAddr::V6((ip.to_bits() >> 64 << 64).into()),
            ip => ip,
        }
    }
}

#[test]
fn every_address_that_a_friend_can_use_is_passed_on_and_no_other() {
    let own = [
        ("lo", true, "::1"),
        ("lo", true, "127.0.0.1"),
        ("eth1", false, "192.0.2.99"),
        ("docker0", true, "172.17.0.1"),
        ("br-0f3a9c1d22be", true, "172.18.0.1"),
        ("virbr0", true, "192.168.122.1"),
        ("vEthernet (WSL (Hyper-V firewall))", true, "172.20.0.1"),
        ("bridge100", true, "192.168.64.1"),
        ("wlan0", true, "fe80::1"),
        ("wlan0", true, "2001:db8::7"),
        ("wlan0", true, "2001:db8::51c3:9e02"),
        ("wlan0", true, "169.254.3.3"),
        ("wlan0", true, "192.0.2.20"),
        ("br-lan", true, "198.51.100.2"),
        ("vEthernet (External)", true, "203.0.113.4"),
        ("tailscale0", true, "100.64.0.7"),
    ];
    let shown = |socket: &str| {
        let own = own.map(|(name, is_up, ip)| OwnAddress {
            interface: name.into(),
            is_up,
            ip: ip.parse().unwrap(),
        });
        to_pass_on(socket.parse().unwrap(), own.into())
    };
    let usable = [
        "192.0.2.20 (wlan0)",
        "198.51.100.2 (br-lan)",
        "203.0.113.4 (vEthernet (External))",
        "100.64.0.7 (tailscale0)",
        "2001:db8::7 (wlan0)",
    ];
    assert_eq!(shown("[::]:27474"), usable);
    assert_eq!(shown("0.0.0.0:27474"), usable[..4]);
    assert_eq!(shown("[::]:5000")[3..], ["100.64.0.7:5000 (tailscale0)", "[2001:db8::7]:5000 (wlan0)"]);
}
