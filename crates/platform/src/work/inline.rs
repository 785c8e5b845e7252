//! The browser's side.

use std::{
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    task::Poll,
};

use super::{Errand, workers::Away};

/// A series of results that are worked out in a web worker, or each when it is asked for.
pub struct Feed<T>(Source<T>);

enum Source<T> {
    Here { results: Mutex<Box<dyn Iterator<Item = T> + Send>>, rested: bool },
    Away(Away<T>),
}

impl<T: Send + 'static> Feed<T> {
    /// Starts going through `results`.
    pub fn start(_name: &str, results: impl Iterator<Item = T> + Send + 'static) -> Self {
        Self(Source::Here { results: Mutex::new(Box::new(results.fuse())), rested: true })
    }

    /// Starts an errand, for all its results.
    #[cfg_attr(test, expect(dead_code, reason = "only a page has workers"))]
    pub fn of(_name: &str, errand: impl Errand<Output = T>) -> Self {
        Self(Source::Away(Away::send(&errand)))
    }

    /// The next result if it is ready, or `Ready(None)` once there will be no more.
    pub fn poll(&mut self) -> Poll<Option<T>> {
        match &mut self.0 {
            Source::Away(away) => away.poll(),
            // So that a frame which takes all that is ready pays for one.
            Source::Here { results, rested } => match std::mem::replace(rested, !*rested) {
                true => Poll::Ready(results.get_mut().unwrap_or_else(PoisonError::into_inner).next()),
                false => Poll::Pending,
            },
        }
    }
}

/// How many things the page can do at once.
pub const fn cores() -> usize {
    1
}

/// Runs `work` once for each of the `workers`, and then lets `gather` take what they sent.
pub fn fan_out<T: Send, R>(
    workers: usize,
    work: impl Fn(Sender<T>) + Sync,
    gather: impl FnOnce(Receiver<T>) -> R,
) -> R {
    let (sender, receiver) = mpsc::channel();
    std::iter::repeat_n(sender, workers).for_each(work);
    gather(receiver)
}

/// Does `work` now.
pub fn start_and_forget(_name: &str, work: impl FnOnce() + Send + 'static) {
    work();
}
