//! Telling the host what address to pass on.

use std::net::{IpAddr, SocketAddr};

use bevy::prelude::*;
use chainfall_net::{DEFAULT_PORT, Room};
use chainfall_ui::Phrase;

const MOST_SHOWN: usize = 2;

/// Where this machine's room can be reached, worked out once as it opens.
#[derive(Resource, Default)]
pub(crate) struct Whereabouts(pub(super) Option<Phrase>);

pub(super) fn find_whereabouts(room: Res<Room>, mut whereabouts: ResMut<Whereabouts>) {
    whereabouts.0 = room.address().filter(|_| room.seat() == Some(0)).map(describe);
}

fn describe(socket: SocketAddr) -> Phrase {
    if !socket.ip().is_unspecified() {
        return Phrase::new("lobby-listening").arg("address", socket.to_string());
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    match to_pass_on(socket, interfaces.iter().map(if_addrs::Interface::ip).collect()).as_slice() {
        [] => Phrase::new("lobby-listening-port").arg("port", socket.port().to_string()),
        addresses => Phrase::new("lobby-own-addresses").arg("addresses", addresses.join("\n")),
    }
}

/// Those of `own` that another machine could use, as its player would type them; the shorter IPv4 first.
fn to_pass_on(socket: SocketAddr, mut own: Vec<IpAddr>) -> Vec<String> {
    own.retain(|ip| match ip {
        IpAddr::V4(ip) => !ip.is_loopback() && !ip.is_link_local(),
        IpAddr::V6(ip) => socket.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    own.sort_by_key(IpAddr::is_ipv6);
    let typed = |ip: IpAddr| match socket.port() {
        DEFAULT_PORT => ip.to_string(),
        port => SocketAddr::new(ip, port).to_string(),
    };
    own.into_iter().take(MOST_SHOWN).map(typed).collect()
}

#[test]
fn only_addresses_that_a_friend_can_use_are_passed_on() {
    let own = ["::1", "fe80::1", "2001:db8::7", "127.0.0.1", "169.254.3.3", "192.0.2.20"];
    let shown = |socket: &str| to_pass_on(socket.parse().unwrap(), own.map(|ip| ip.parse().unwrap()).into());
    assert_eq!(shown("[::]:27474"), ["192.0.2.20", "2001:db8::7"]);
    assert_eq!(shown("[::]:5000"), ["192.0.2.20:5000", "[2001:db8::7]:5000"]);
    assert_eq!(shown("0.0.0.0:27474"), ["192.0.2.20"]);
}
