use std::{
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    str::FromStr,
};

use chainfall_relay::narrow;
use chainfall_rules::text::excerpt;

use crate::Problem;

/// The UDP port of an address that gives none.
pub const DEFAULT_PORT: u16 = 27474;

/// An address as a player types it: IPv4, IPv6 or a host name, with or without a port.
///
/// A port alone, or nothing at all, stands for every interface, and can only be listened on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(Form);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    Numeric(SocketAddr),
    Named(String, u16),
    Everywhere(u16),
}

impl Address {
    /// The port, if this is every interface.
    pub(super) const fn everywhere(&self) -> Option<u16> {
        if let Form::Everywhere(port) = self.0 { Some(port) } else { None }
    }

    /// Everything that it may mean. Looking up a name can block for seconds.
    pub fn resolve(&self) -> Result<Vec<SocketAddr>, Problem> {
        match &self.0 {
            Form::Numeric(address) => Ok(vec![*address]),
            Form::Named(name, port) => {
                let found: Vec<_> = (name.as_str(), *port).to_socket_addrs().into_iter().flatten().collect();
                if found.is_empty() { Err(Problem::UnknownHost(excerpt(name))) } else { Ok(found) }
            }
            Form::Everywhere(port) => Err(Problem::BadAddress(port.to_string())),
        }
    }
}

impl FromStr for Address {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let text = narrow(typed);
        let text =
            text.trim_matches(|letter: char| letter.is_whitespace() || "\"'<>\u{FEFF}".contains(letter));
        parse(text).map(Self).ok_or_else(|| Problem::BadAddress(excerpt(typed.trim())))
    }
}

fn parse(text: &str) -> Option<Form> {
    let with_default_port =
        [text.to_owned(), format!("{text}:{DEFAULT_PORT}"), format!("[{text}]:{DEFAULT_PORT}")];
    if let Some(address) = with_default_port.iter().find_map(|text| text.parse().ok()) {
        return Some(Form::Numeric(address));
    }
    if let Ok(port) = text.parse() {
        return Some(Form::Everywhere(port));
    }
    let (name, port) = match text.rsplit_once(':') {
        Some((name, port)) => (name, port.parse().ok()?),
        None => (text, DEFAULT_PORT),
    };
    if name.is_empty() {
        return Some(Form::Everywhere(port));
    }
    // A mistyped number such as 192.168.1 must not be looked up, or read as some other address.
    let is_name = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-._".contains(letter))
        && name.chars().any(|letter| letter.is_ascii_alphabetic());
    is_name.then(|| Form::Named(name.to_owned(), port))
}

/// Whether a datagram can be sent there.
pub(super) fn is_destination(address: SocketAddr) -> bool {
    let broadcast = matches!(address.ip(), IpAddr::V4(ip) if ip.is_broadcast());
    address.port() != 0 && !address.ip().is_unspecified() && !address.ip().is_multicast() && !broadcast
}
