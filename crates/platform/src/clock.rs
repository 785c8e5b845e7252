//! Time as it passes for the player. Nothing in a tick may read it.

use std::time::Duration;

use web_time::{Instant, SystemTime, UNIX_EPOCH};

/// Measures the time since it was started.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    /// One that starts now.
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// The time so far. It never goes back.
    pub fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

/// The time since 1970, by the system's clock.
pub fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// Does `work`, and gives the processor time that it took. A browser tells only the time that passed.
pub fn processor_time(work: impl FnOnce()) -> Duration {
    #[cfg(not(target_family = "wasm"))]
    if let Ok(start) = cpu_time::ThreadTime::try_now() {
        work();
        return start.try_elapsed().unwrap_or_default();
    }
    let start = Stopwatch::start();
    work();
    start.elapsed()
}
