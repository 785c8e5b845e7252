//! Work that no frame should wait for.
//!
//! A browser can send only data to its other threads. There an [`Errand`] goes to a web worker, and a
//! closure is run on the page's own thread when its result is asked for.

mod errand;

#[cfg(any(target_family = "wasm", test))]
mod inline;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod threads;
#[cfg(any(target_family = "wasm", test))]
mod workers;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    task::Poll,
};

pub use errand::Errand;
#[cfg(target_family = "wasm")]
use inline as side;
pub use side::{Feed, cores, fan_out, start_and_forget};
#[cfg(not(target_family = "wasm"))]
use threads as side;
#[cfg(not(target_family = "wasm"))]
pub use threads::{detach, sleep};

/// Takes a lock even if its last holder panicked, so that one failed job does not take the game with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One piece of work in the background. Dropping it discards the result.
pub struct Job<T>(Feed<T>);

/// A job panicked, or no thread could be had for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work stopped with no answer")]
#[non_exhaustive]
pub struct Stopped;

impl<T: Send + 'static> Job<T> {
    /// Starts `work`. The name is for debuggers and profilers.
    pub fn start(name: &str, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Feed::start(name, std::iter::once_with(work)))
    }

    /// Starts an errand, for its first result.
    pub fn of(name: &str, errand: impl Errand<Output = T>) -> Self {
        Self(Feed::of(name, errand))
    }

    /// Takes the job out of `slot` and gives its result, if it has finished.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Stopped>> {
        let Poll::Ready(result) = slot.as_mut()?.0.poll() else { return None };
        *slot = None;
        Some(result.ok_or(Stopped))
    }
}
