use std::{
    fmt,
    net::{Ipv4Addr, Ipv6Addr},
    str::FromStr,
};

use chainfall_platform::page::Page;
use chainfall_rules::text::excerpt;

use crate::{BadLink, RoomLink, RoomName, SOCKET_PATH, typed::unwrapped};

/// Where a server listens unless it is told otherwise.
const OWN_PORT: u16 = 27480;

/// A server's address. It parses what people paste, a link to one of its rooms too, and displays as a URL.
///
/// With no scheme it is `https`, but for what is seldom behind a proxy: a numeric address, a name on the
/// local network, and the server's own port.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Server {
    pub(crate) is_secure: bool,
    /// In lower case, and in brackets if it is IPv6.
    pub(crate) host: String,
    pub(crate) port: u16,
    /// Empty, or a path that starts with `/` and does not end with one.
    base: String,
}

impl Server {
    /// The server that the page came from, in a browser.
    pub fn of_page() -> Option<Self> {
        Self::of_page_at(&Page::current()?.address())
    }

    pub(crate) fn of_page_at(address: &str) -> Option<Self> {
        // The page's own requests are relative to its folder too.
        let (folder, _) = address.split(['?', '#']).next()?.rsplit_once('/')?;
        Self::read(folder)
    }

    /// The link to a room there.
    pub fn link(&self, room: &RoomName) -> RoomLink {
        RoomLink { server: self.clone(), room: room.clone() }
    }

    pub(crate) fn socket_url(&self) -> String {
        format!("{}{SOCKET_PATH}", self.to_string().replacen("http", "ws", 1))
    }

    /// The server of an [unwrapped] address, and the room's name as it is written, if there is one.
    pub(crate) fn split(address: &str) -> Option<(Self, Option<&str>)> {
        let (address, fragment) = address.split_once('#').unwrap_or((address, ""));
        let address = address.split('?').next()?.trim_end_matches("/index.html").trim_end_matches('/');
        let in_path = address.rsplit_once('/').and_then(|(before, room)| {
            let server = before.strip_suffix("/r").or_else(|| before.strip_suffix("/R"))?;
            Some((Self::read(server)?, Some(room)))
        });
        // What the address bar shows once a link has been followed.
        let joined = ["join r/", "join%20r/", "join%20r%2F"].iter().find_map(|it| fragment.strip_prefix(it));
        in_path.or_else(|| Some((Self::read(address.trim_end_matches("/r"))?, joined)))
    }

    fn read(url: &str) -> Option<Self> {
        let (scheme, rest) = url.split_once("://").unwrap_or(("", url));
        let (authority, base) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => (host, Some(port.parse().ok().filter(|&port: &u16| port != 0)?)),
            None => (authority, None),
        };
        let host = host.to_ascii_lowercase();
        let is_local = is_numeric(&host)
            || !host.contains('.')
            || [".local", ".lan"].iter().any(|it| host.ends_with(it));
        let (is_secure, usual_port) = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => (true, 443),
            "http" | "ws" => (false, 80),
            "" if port == Some(OWN_PORT) || (is_local && port != Some(443)) => (false, OWN_PORT),
            "" => (port != Some(80), 443),
            _ => return None,
        };
        let is_path = base.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-._~%+@=,".contains(&byte));
        let (port, base) = (port.unwrap_or(usual_port), base.trim_end_matches('/').to_owned());
        (is_path && (is_numeric(&host) || is_name(&host))).then_some(Self { is_secure, host, port, base })
    }
}

fn is_numeric(host: &str) -> bool {
    let in_brackets = host.strip_prefix('[').and_then(|host| host.strip_suffix(']'));
    host.parse::<Ipv4Addr>().is_ok() || in_brackets.is_some_and(|host| host.parse::<Ipv6Addr>().is_ok())
}

/// A mistyped number such as 192.168.1 must not be looked up, or read as some other address.
fn is_name(host: &str) -> bool {
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    host.split('.').all(is_label) && host.bytes().any(|byte| byte.is_ascii_alphabetic())
}

impl FromStr for Server {
    type Err = BadLink;

    fn from_str(typed: &str) -> Result<Self, BadLink> {
        let server = Self::split(&unwrapped(typed)).map(|(server, _)| server);
        server.ok_or_else(|| BadLink::Server(excerpt(typed.trim())))
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scheme, usual_port) = if self.is_secure { ("https", 443) } else { ("http", 80) };
        let port = if self.port == usual_port { String::new() } else { format!(":{}", self.port) };
        write!(f, "{scheme}://{}{port}{}", self.host, self.base)
    }
}
