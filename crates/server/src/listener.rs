//! Taking connections. `axum::serve` has no limit on their number, or on how slowly a request may come.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tracing::{debug, warn};

use crate::{
    address::Counted,
    limits::{TO_BEGIN, TO_DOWNLOAD},
    running::Shared,
};

/// The longest head of a request, and the most of an answer that waits in memory.
const BUFFER: usize = 16 * 1024;

/// Goes with each request. A WebSocket keeps it, and so still counts as a connection.
pub(crate) struct Connection {
    pub peer: IpAddr,
    _counted: Counted,
}

pub(crate) async fn accept(socket: TcpListener, router: Router, shared: Arc<Shared>) {
    loop {
        match socket.accept().await {
            Ok((stream, from)) => match admit(from.ip(), &shared) {
                Some(connection) => drop(tokio::spawn(serve(stream, connection, router.clone()))),
                None => debug!(%from, "too many connections"),
            },
            Err(error) => {
                // Most likely the system's limit on open files, which trying again at once would not lift.
                warn!(%error, "cannot take a connection");
                sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

fn admit(peer: IpAddr, shared: &Shared) -> Option<Connection> {
    let most = match shared.proxies.include(peer) {
        _ if shared.connections.total() >= shared.limits.max_connections => 0,
        true => u32::MAX,
        false => shared.limits.connections_per_address(),
    };
    Some(Connection { peer, _counted: shared.connections.admit(peer.into(), most)? })
}

async fn serve(stream: TcpStream, connection: Connection, router: Router) {
    _ = stream.set_nodelay(true);
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(crate::limits::UNSENT_BYTES);
    let service = TowerToHyperService::new(router.layer(Extension(Arc::new(connection))));
    let served = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TO_BEGIN)
        .max_buf_size(BUFFER)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    if let Ok(Err(error)) = timeout(TO_DOWNLOAD, served).await {
        debug!(%error, "a connection failed");
    }
}
