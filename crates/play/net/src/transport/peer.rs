use std::net::SocketAddr;

/// Whoever is at the other end of a [`Transport`](super::Transport). A room only tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PeerId(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Socket(SocketAddr),
    Numbered(u64),
}

/// What a transport calls its peers: a socket address, or a number such as a relay gives out.
pub trait Peer: Copy + Send + Sync + 'static {
    /// As the room knows it.
    fn id(self) -> PeerId;

    /// The peer that has this id, if it is of this kind.
    fn from_id(id: PeerId) -> Option<Self>;
}

impl PeerId {
    /// Whether both are on one machine, as far as their transport can tell.
    pub(crate) fn shares_machine_with(self, other: Self) -> bool {
        let ip = |peer| SocketAddr::from_id(peer).map(|address| address.ip());
        self == other || ip(self).is_some_and(|own| Some(own) == ip(other))
    }
}

impl Peer for SocketAddr {
    fn id(self) -> PeerId {
        PeerId(Kind::Socket(self))
    }

    fn from_id(id: PeerId) -> Option<Self> {
        if let Kind::Socket(address) = id.0 { Some(address) } else { None }
    }
}

impl Peer for u64 {
    fn id(self) -> PeerId {
        PeerId(Kind::Numbered(self))
    }

    fn from_id(id: PeerId) -> Option<Self> {
        if let Kind::Numbered(number) = id.0 { Some(number) } else { None }
    }
}
