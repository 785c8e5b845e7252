//! A socket on every interface, which answers each peer from the address that it called.
//!
//! Left to itself the system picks the source, and with IPv6 that is usually a temporary address. The
//! caller's firewall then drops the answer as unasked for.

use std::{
    collections::VecDeque,
    io::{self, IoSliceMut},
    net::{IpAddr, SocketAddr, UdpSocket},
    ops::Range,
};

use quinn_udp::{RecvMeta, Transmit, UdpSocketState};

/// Several times as many peers as a room holds. Each datagram from one renews its place.
const REMEMBERED: usize = 64;

pub(super) struct Wildcard {
    state: UdpSocketState,
    /// The address that each peer last called, the most recent first.
    called: VecDeque<(SocketAddr, IpAddr)>,
    /// The system may hand over several of a peer's datagrams at once, end to end.
    batch: Box<[u8]>,
    batch_meta: RecvMeta,
    unread: Range<usize>,
}

impl Wildcard {
    /// `None` where the system does not tell which address was called.
    pub fn new(socket: &UdpSocket) -> Option<Self> {
        let state = UdpSocketState::new(socket.into()).ok()?;
        let batch = vec![0; u16::MAX.into()].into();
        Some(Self { state, called: VecDeque::new(), batch, batch_meta: RecvMeta::default(), unread: 0..0 })
    }

    pub fn send(&self, socket: &UdpSocket, contents: &[u8], destination: SocketAddr) -> io::Result<()> {
        let src_ip = self.called.iter().find(|(peer, _)| *peer == destination).map(|&(_, own)| own);
        let transmit = Transmit { destination, ecn: None, contents, segment_size: None, src_ip };
        // This machine may no longer have that address.
        self.state
            .try_send(socket.into(), &transmit)
            .or_else(|_| socket.send_to(contents, destination).map(drop))
    }

    pub fn receive(&mut self, socket: &UdpSocket, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        if self.unread.is_empty() {
            self.read_batch(socket)?;
        }
        let end = self.unread.end.min(self.unread.start + self.batch_meta.stride.max(1));
        let datagram = &self.batch[std::mem::replace(&mut self.unread.start, end)..end];
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Ok((length, self.batch_meta.addr))
    }

    fn read_batch(&mut self, socket: &UdpSocket) -> io::Result<()> {
        let meta = &mut self.batch_meta;
        self.state.recv(
            socket.into(),
            &mut [IoSliceMut::new(&mut self.batch)],
            std::slice::from_mut(meta),
        )?;
        self.unread = 0..meta.len.min(self.batch.len());
        self.called.retain(|(peer, _)| *peer != meta.addr);
        if let Some(own) = meta.dst_ip {
            self.called.push_front((meta.addr, own));
            self.called.truncate(REMEMBERED);
        }
        Ok(())
    }
}
