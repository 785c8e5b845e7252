//! Two-player matches through the real server, on loopback, with the server on one thread:
//!
//! ```text
//! cargo bench -p chainfall_server -- MATCHES...
//! ```
//!
//! The delay is from one client's send to the other's receipt, so it includes the clients' own.
#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

use std::{
    env,
    error::Error,
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use chainfall_relay::{Notice, PROTOCOL, Request, frame};
use futures_util::{SinkExt, StreamExt, future::try_join_all};
use tokio::{net::TcpStream, time::interval_at};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

/// What one player sends in a round.
const INTERVAL: Duration = Duration::from_micros(16_667);
const DATAGRAM: usize = 32;

const WARM_UP: Duration = Duration::from_secs(1);
const MEASURED: Duration = Duration::from_secs(10);

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;
type Socket = WebSocketStream<TcpStream>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let counts: Vec<u32> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    for &matches in if counts.is_empty() { &[100, 500][..] } else { &counts } {
        let mut server = Command::new(env!("CARGO_BIN_EXE_chainfall-server"))
            .args(["--listen", "127.0.0.1:0", "--max-per-address", "100000", "--max-rooms", "25000"])
            .envs([("RUST_LOG", "off"), ("TOKIO_WORKER_THREADS", "1")])
            .stderr(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(server.stderr.as_mut().ok_or("no pipe")?).read_line(&mut line)?;
        let measured =
            measure(line.trim().trim_start_matches("listening on http://"), matches, server.id()).await;
        server.kill()?;
        server.wait()?;
        measured?;
    }
    Ok(())
}

async fn measure(address: &str, matches: u32, server: u32) -> Outcome<()> {
    let mut sockets = Vec::new();
    for _ in 0..matches {
        let (host, room) = sit(address, Request::Open { room: None }).await?;
        sockets.extend([(host, 1), (sit(address, Request::Enter { room }).await?.0, frame::HOST)]);
    }
    let (began, count, used) = (Instant::now(), sockets.len() as u32, processor_time(server));
    let players = (0..)
        .zip(sockets)
        .map(|(index, (socket, peer))| tokio::spawn(play(socket, peer, began, INTERVAL * index / count)));
    let mut delays = try_join_all(players).await?.into_iter().collect::<Outcome<Vec<_>>>()?.concat();
    let busy = processor_time(server)
        .zip(used)
        .map(|(after, before)| (after - before).div_duration_f64(began.elapsed()));
    delays.sort_unstable();
    let at = |percent: usize| delays.get(delays.len() * percent / 100).copied().unwrap_or_default();
    println!(
        "{matches} matches: {:.1}% of datagrams delivered; delay {:.2?} median, {:.2?} at the 99th percentile; server at {} of a core, {}",
        100.0 * delays.len() as f64 / (f64::from(count) * MEASURED.div_duration_f64(INTERVAL)),
        at(50),
        at(99),
        busy.map_or("?".into(), |busy| format!("{:.0}%", 100.0 * busy)),
        peak_memory(server).unwrap_or("?".into()),
    );
    Ok(())
}

async fn sit(address: &str, request: Request) -> Outcome<(Socket, chainfall_relay::RoomName)> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let (mut socket, _) =
        client_async_with_config(format!("ws://{address}/ws"), stream, Some(config)).await?;
    for request in [Request::Hello { protocol: PROTOCOL }, request] {
        socket.send(Message::text(serde_json::to_string(&request)?)).await?;
    }
    loop {
        match serde_json::from_str(socket.next().await.ok_or("the server hung up")??.to_text()?)? {
            Notice::Seated { room, .. } => return Ok((socket, room)),
            Notice::Refused { why } => return Err(why.into()),
            _ => {}
        }
    }
}

/// Gives the delay of each datagram that arrived.
async fn play(
    mut socket: Socket,
    peer: frame::Member,
    began: Instant,
    offset: Duration,
) -> Outcome<Vec<Duration>> {
    let (mut ticks, mut delays) = (interval_at((began + offset).into(), INTERVAL), Vec::new());
    while began.elapsed() < 2 * WARM_UP + MEASURED {
        tokio::select! {
            _ = ticks.tick() => {
                let mut datagram = (began.elapsed().as_micros() as u64).to_le_bytes().to_vec();
                datagram.resize(DATAGRAM, 0);
                socket.send(Message::binary(frame::encode(peer, &datagram))).await?;
            }
            message = socket.next() => if let Message::Binary(bytes) = message.ok_or("the server hung up")?? {
                let (_, datagram) = frame::decode(&bytes).ok_or("a bad frame")?;
                let sent = Duration::from_micros(u64::from_le_bytes(*datagram.first_chunk().ok_or("a short frame")?));
                delays.extend((WARM_UP..WARM_UP + MEASURED).contains(&sent).then(|| began.elapsed() - sent));
            },
        }
    }
    Ok(delays)
}

/// Only Linux tells these two.
fn processor_time(process: u32) -> Option<Duration> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).ok()?;
    let of = |thread: fs::DirEntry| {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()
    };
    threads.map(|thread| of(thread.ok()?).map(Duration::from_nanos)).sum()
}

fn peak_memory(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().into())
}
