//! The part of opening a socket that blocks.

use std::{
    io::{self, ErrorKind},
    net::{TcpStream, ToSocketAddrs},
    time::Duration,
};

use tungstenite::{Error, HandshakeError, WebSocket, protocol::WebSocketConfig, stream::MaybeTlsStream};

use super::{MAX_BACKLOG, MAX_MESSAGE};
use crate::{
    Server,
    session::{DIAL_WITHIN, NO_ANSWER},
};

pub(super) type Stream = WebSocket<MaybeTlsStream<TcpStream>>;

/// How long an address is given while there are others to try, as where IPv6 leads nowhere.
const BRIEF_TRY: Duration = Duration::from_millis(1500);

/// An open socket that no longer blocks, or why there is none.
pub(super) fn dial(server: &Server) -> Result<Stream, String> {
    let tcp = connect(server)?;
    let prepare = || {
        tcp.set_nodelay(true)?;
        tcp.set_read_timeout(Some(DIAL_WITHIN))?;
        tcp.set_write_timeout(Some(DIAL_WITHIN))
    };
    prepare().map_err(|error| explain_io(&error))?;
    let config = WebSocketConfig::default()
        // It is cleared for every read, and most reads find nothing.
        .read_buffer_size(4096)
        .write_buffer_size(MAX_BACKLOG / 16)
        .max_write_buffer_size(MAX_BACKLOG)
        .max_message_size(Some(MAX_MESSAGE))
        .max_frame_size(Some(MAX_MESSAGE));
    let (stream, _) = tungstenite::client_tls_with_config(server.socket_url(), tcp, Some(config), None)
        .map_err(|error| match error {
            HandshakeError::Interrupted(_) => NO_ANSWER.to_owned(),
            HandshakeError::Failure(error) => explain(&error),
        })?;
    match stream.get_ref() {
        MaybeTlsStream::Plain(tcp) => tcp.set_nonblocking(true),
        MaybeTlsStream::Rustls(tls) => tls.sock.set_nonblocking(true),
        _ => Err(ErrorKind::Unsupported.into()),
    }
    .map_err(|error| explain_io(&error))?;
    Ok(stream)
}

fn connect(server: &Server) -> Result<TcpStream, String> {
    let host = server.host.trim_matches(['[', ']']);
    let mut addresses: Vec<_> = (host, server.port).to_socket_addrs().into_iter().flatten().collect();
    // The system's first choice, and then the other family.
    addresses.dedup_by_key(|address| address.is_ipv4());
    let mut why = format!("the name {host} was not found");
    for (index, address) in addresses.iter().enumerate() {
        let patience = if index + 1 < addresses.len() { BRIEF_TRY } else { DIAL_WITHIN };
        match TcpStream::connect_timeout(address, patience) {
            Ok(tcp) => return Ok(tcp),
            Err(error) => why = explain_io(&error),
        }
    }
    Err(why)
}

pub(super) fn explain(error: &Error) -> String {
    match error {
        Error::Io(error) => explain_io(error),
        Error::Http(response) => {
            let moved = response.headers().get("location").and_then(|to| to.to_str().ok());
            match moved.map(|to| chainfall_rules::text::excerpt(to.trim_end_matches(crate::SOCKET_PATH))) {
                Some(to) => format!("it has moved to {to}"),
                None => format!("it answers HTTP {}, so no game server is running there", response.status()),
            }
        }
        Error::HttpFormat(_) | Error::Protocol(_) | Error::ConnectionClosed | Error::AlreadyClosed => {
            "it hung up, or is not a game server".into()
        }
        _ => error.to_string(),
    }
}

fn explain_io(error: &io::Error) -> String {
    match (error.get_ref().and_then(|inner| inner.downcast_ref()), error.kind()) {
        (Some(rustls::Error::InvalidCertificate(why)), _) => {
            format!("its certificate is not trusted ({why})")
        }
        (Some(rustls::Error::InvalidMessage(_)), _) => "it does not speak https; try http://".into(),
        (_, ErrorKind::ConnectionRefused) => "nothing listens on that port".into(),
        (_, ErrorKind::TimedOut | ErrorKind::WouldBlock) => NO_ANSWER.into(),
        _ => error.to_string(),
    }
}
