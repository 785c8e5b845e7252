//! Whose a connection is, and how many each has.

use std::{
    collections::{HashMap, hash_map::Entry},
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex},
};

use axum::http::HeaderMap;
use chainfall_platform::work::lock;

/// A client as the limits count it: an IPv4 address, or the /64 that one household has of IPv6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl Address {
    /// The server's own, where it is a room's host.
    pub const NONE: Self = Self(IpAddr::V6(Ipv6Addr::UNSPECIFIED));
}

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// Those who are believed about whom they speak for: this machine, and any others that the operator names.
pub(crate) struct Proxies(pub Vec<IpAddr>);

impl Proxies {
    pub fn include(&self, ip: IpAddr) -> bool {
        let ip = ip.to_canonical();
        ip.is_loopback() || self.0.iter().any(|proxy| proxy.to_canonical() == ip)
    }

    /// Each proxy appends whom it heard from, so all to the left of the first stranger is that stranger's word.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        let lines = headers.get_all("x-forwarded-for").iter().map(|line| line.to_str().unwrap_or_default());
        let mut hops = lines.flat_map(|line| line.split(',')).rev().map_while(|hop| hop.trim().parse().ok());
        let mut client = peer;
        while self.include(client)
            && let Some(hop) = hops.next()
        {
            client = hop;
        }
        client.into()
    }
}

/// How many of something each address has.
#[derive(Default)]
pub(crate) struct Census(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    total: u32,
    each: HashMap<Address, u32>,
}

/// Counts for as long as it is kept.
pub(crate) struct Counted(Arc<Census>, Address);

impl Census {
    /// `None` if the address has `most` already.
    pub fn admit(self: &Arc<Self>, address: Address, most: u32) -> Option<Counted> {
        let mut counts = lock(&self.0);
        (counts.each.get(&address).copied().unwrap_or(0) < most).then(|| {
            *counts.each.entry(address).or_default() += 1;
            counts.total += 1;
            Counted(self.clone(), address)
        })
    }

    pub fn total(&self) -> u32 {
        lock(&self.0).total
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = lock(&self.0.0);
        counts.total -= 1;
        if let Entry::Occupied(mut count) = counts.each.entry(self.1) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(ip: &str) -> Address {
        ip.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn only_a_proxy_is_believed_and_only_about_whom_it_heard_from() {
        let proxies = Proxies(vec!["192.0.2.1".parse().unwrap()]);
        for (peer, forwarded, client) in [
            ("198.51.100.7", "203.0.113.9", "198.51.100.7"),
            ("127.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
            ("::1", "203.0.113.9, 198.51.100.7, 192.0.2.1", "198.51.100.7"),
            ("::ffff:127.0.0.1", "203.0.113.9, unknown", "127.0.0.1"),
        ] {
            let headers =
                HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
            assert_eq!(proxies.client(peer.parse().unwrap(), &headers), address(client));
        }
    }

    #[test]
    fn one_network_of_ipv6_is_one_address() {
        assert_eq!(address("2001:db8:0:1::1"), address("2001:db8:0:1:ffff::2"));
        assert_ne!(address("2001:db8:0:1::1"), address("2001:db8:0:2::1"));
    }
}
