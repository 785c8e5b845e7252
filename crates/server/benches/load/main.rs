//! Two-player matches through the real server, on loopback, with the server's sockets on one thread:
//!
//! ```text
//! cargo bench -p chainfall_server -- MATCHES...
//! ```
//!
//! Each client sends what a real player sent in a recorded game, at the same moments. In a room, the delay is
//! from one client's send to the other's receipt, so it includes the clients' own. In a rated match the server
//! answers for itself, so only its cost is measured.
#![expect(clippy::disallowed_methods, reason = "a tool for developers uses the real machine")]

mod client;
mod process;
mod traffic;

use std::{
    env,
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use chainfall_relay::{Pass, RELEASE, Request, frame::HOST};
use client::{Client, Script};
use futures_util::future::try_join_all;
use process::Server;
use tokio::time::sleep_until;

/// Past the handshake and the countdown, even for the last to start.
const WARM_UP: Duration = Duration::from_secs(8);
const MEASURED: Duration = Duration::from_secs(10);
/// The matches start one after another within this time.
const STAGGER: Duration = Duration::from_secs(2);
const TOTAL: Duration = WARM_UP.saturating_add(MEASURED).saturating_add(Duration::from_secs(1));

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let counts: Vec<u32> = env::args().filter_map(|argument| argument.parse().ok()).collect();
    for is_rated in [false, true] {
        let recorded = traffic::record(is_rated)?.map(Arc::new);
        for &matches in if counts.is_empty() { &[100, 500][..] } else { &counts } {
            measure(&Server::start()?, &recorded, matches, is_rated).await?;
        }
    }
    Ok(())
}

async fn measure(
    server: &Server,
    recorded: &[Arc<traffic::Recording>; 2],
    matches: u32,
    is_rated: bool,
) -> Outcome<()> {
    let began = Instant::now();
    let play = async |number: u32| -> Outcome<_> {
        sleep_until((began + STAGGER * number / matches).into()).await;
        let clients = if is_rated {
            let queue = |seat: u32| {
                let name = format!("No. {}", 2 * number + seat);
                Client::sit(
                    &server.address,
                    Request::Queue { pass: Pass(name.clone()), name, release: RELEASE.into() },
                )
            };
            <[_; 2]>::from(tokio::try_join!(queue(0), queue(1))?)
        } else {
            let host = Client::sit(&server.address, Request::Open { room: None }).await?;
            let guest = Client::sit(&server.address, Request::Enter { room: host.room.clone() }).await?;
            [host, guest]
        };
        // Those who are paired in one sweep would otherwise all press their buttons at once.
        let start = Instant::now() + Duration::from_millis(500) * number / matches;
        let players = clients.into_iter().zip(recorded).map(|(client, recording)| {
            let to = if client.member == HOST { 1 } else { HOST };
            tokio::spawn(client.play(Script {
                recording: recording.clone(),
                to,
                start,
                began,
                is_stamped: !is_rated,
            }))
        });
        try_join_all(players).await?.into_iter().collect::<Outcome<Vec<_>>>()
    };
    let busy = async {
        sleep_until((began + WARM_UP).into()).await;
        let before = server.processor_time();
        sleep_until((began + WARM_UP + MEASURED).into()).await;
        Ok(server
            .processor_time()
            .zip(before)
            .map(|(after, before)| (after - before).div_duration_f64(MEASURED)))
    };
    let (tallies, busy) = tokio::try_join!(try_join_all((0..matches).map(play)), busy)?;

    let each_second = |count: usize| count as f64 / f64::from(2 * matches) / MEASURED.as_secs_f64();
    let (mut sent, mut received, mut delays) = (0, 0, Vec::new());
    for tally in tallies.into_iter().flatten() {
        (sent, received) = (sent + tally.sent, received + tally.received);
        delays.extend(tally.delays);
    }
    delays.sort_unstable();
    let at = |percent: usize| delays.get(delays.len() * percent / 100);
    let delay = at(50)
        .zip(at(99))
        .map(|(median, worst)| format!("; delay {median:.2?} median, {worst:.2?} at the 99th percentile"));
    println!(
        "{matches} {}: each player sent {:.1} datagrams a second and got {:.1}{}; server at {} of a core, {}",
        if is_rated { "rated matches" } else { "rooms" },
        each_second(sent),
        each_second(received),
        delay.unwrap_or_default(),
        busy.map_or("?".into(), |busy| format!("{:.0}%", 100.0 * busy)),
        server.peak_memory().unwrap_or("?".into()),
    );
    Ok(())
}
