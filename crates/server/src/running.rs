//! A server from its start to its stop.

use std::{
    env, io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use chainfall_platform::{clock::Stopwatch, files, work::lock};
use clap::Args;
use tokio::{
    net::TcpListener,
    runtime::Runtime,
    time::{interval, sleep},
};
use tracing::{info, warn};

use crate::{
    Limits, RatedTerms,
    address::{Census, Proxies},
    hub::{Engagements, Hub},
    ladder::{self, Ladder},
    listener,
    records::{self, Records},
    routes,
};

const SWEEP: Duration = Duration::from_millis(500);
const TIDY: Duration = Duration::from_secs(600);
/// How long games get to hear that the server is stopping.
const FAREWELL: Duration = Duration::from_secs(2);

/// How a server is run.
#[derive(Args, Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen; 0.0.0.0:27480 is every IPv4 interface, and port 0 a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:27480")]
    pub listen: SocketAddr,
    /// The folder for ratings and leaderboards; it is made if need be
    #[arg(long, value_name = "DIR", default_value = "chainfall-data", global = true)]
    pub data: PathBuf,
    /// The browser build's folder [default: `web` beside this program, or else dist/web]
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    /// A reverse proxy on another machine, whose X-Forwarded-For is believed (repeatable)
    #[arg(long = "proxy", value_name = "IP")]
    pub proxies: Vec<IpAddr>,
    /// What it refuses to exceed.
    #[command(flatten)]
    pub limits: Limits,
    /// How rated matches are played.
    #[command(flatten)]
    pub rated: RatedTerms,
}

/// What every connection has a share in.
pub(crate) struct Shared {
    pub limits: Limits,
    pub proxies: Proxies,
    pub connections: Arc<Census>,
    pub sockets: Arc<Census>,
    pub ladder: Ladder,
    pub engagements: Engagements,
    hub: Mutex<Hub>,
    clock: Stopwatch,
}

impl Shared {
    /// Nothing waits while it holds this.
    pub fn hub(&self) -> MutexGuard<'_, Hub> {
        lock(&self.hub)
    }

    pub fn now(&self) -> Duration {
        self.clock.elapsed()
    }
}

/// A server that serves on threads of its own. Dropping it tells every game, and stops it.
pub struct Running {
    address: SocketAddr,
    shared: Arc<Shared>,
    runtime: Runtime,
}

impl Running {
    /// Starts listening.
    pub fn start(config: Config) -> io::Result<Self> {
        let web = match config.web {
            Some(folder) if !has_page(&folder) => {
                let problem =
                    format!("there is no index.html in {}; `scripts/web` builds one", folder.display());
                return Err(io::Error::new(io::ErrorKind::NotFound, problem));
            }
            given => given.or_else(usual_web_folder),
        };
        if web.is_none() {
            warn!("no browser build was found, so only the desktop game can play; name one with --web");
        }
        let records = Records::open(&config.data).map_err(io::Error::other)?;
        let ladder = Ladder::start(records, &config.rated, config.limits)?;
        Self::listen(config.listen, web.as_deref(), config.proxies, config.limits, ladder)
    }

    /// On a free port of this machine alone, with the usual limits, no browser build and nothing on disk.
    pub fn on_loopback(rated: &RatedTerms) -> io::Result<Self> {
        let ladder =
            Ladder::start(Records::in_memory().map_err(io::Error::other)?, rated, Limits::default())?;
        Self::listen((Ipv4Addr::LOCALHOST, 0).into(), None, Vec::new(), Limits::default(), ladder)
    }

    fn listen(
        address: SocketAddr,
        web: Option<&Path>,
        proxies: Vec<IpAddr>,
        limits: Limits,
        ladder: Ladder,
    ) -> io::Result<Self> {
        let runtime = Runtime::new()?;
        let socket = runtime
            .block_on(TcpListener::bind(address))
            .map_err(|error| io::Error::new(error.kind(), format!("cannot listen on {address}: {error}")))?;
        let shared = Arc::new(Shared {
            limits,
            proxies: Proxies(proxies),
            connections: Arc::default(),
            sockets: Arc::default(),
            ladder,
            engagements: Engagements::default(),
            hub: Mutex::new(Hub::new(limits)),
            clock: Stopwatch::start(),
        });
        let address = socket.local_addr()?;
        runtime.spawn(listener::accept(socket, routes::router(shared.clone(), web), shared.clone()));
        runtime.spawn(sweep(shared.clone()));
        runtime.spawn(tidy(shared.clone()));
        Ok(Self { address, shared, runtime })
    }

    /// Where it listens, as `http://ADDRESS:PORT`.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Serves until Ctrl+C or SIGTERM. `announce` is given the [`url`](Self::url) once those are heeded.
    pub fn serve_until_signal(self, announce: impl FnOnce(&str)) -> io::Result<()> {
        self.runtime.block_on(async {
            #[cfg(unix)]
            let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
            #[cfg(windows)]
            let mut terminate = tokio::signal::windows::ctrl_close()?;
            announce(&self.url());
            tokio::select! {
                interrupted = tokio::signal::ctrl_c() => interrupted,
                _ = terminate.recv() => Ok(()),
            }
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        info!("stopping");
        self.shared.hub().close();
        let began = Stopwatch::start();
        self.runtime.block_on(async {
            while self.shared.sockets.total() > 0 && began.elapsed() < FAREWELL {
                sleep(Duration::from_millis(10)).await;
            }
        });
    }
}

fn has_page(folder: &Path) -> bool {
    files::is_file(&folder.join("index.html"))
}

fn usual_web_folder() -> Option<PathBuf> {
    let beside = env::current_exe().ok().map(|program| program.with_file_name("web"));
    beside.into_iter().chain(["dist/web".into()]).find(|folder| has_page(folder))
}

async fn sweep(shared: Arc<Shared>) {
    let mut turns = interval(SWEEP);
    loop {
        turns.tick().await;
        let mut hub = shared.hub();
        hub.sweep(shared.now());
        hub.pair(shared.now())
            .into_iter()
            .for_each(|pairing| drop(tokio::spawn(ladder::host(shared.clone(), pairing))));
    }
}

async fn tidy(shared: Arc<Shared>) {
    let mut turns = interval(TIDY);
    loop {
        turns.tick().await;
        // A failure is logged, and the next turn tries again.
        _ = shared.ladder.with_records(|it| it.tidy(records::now())).await;
    }
}
