//! The browser's side.

use std::{
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    task::Poll,
};

/// A series of results, each worked out when it is asked for.
pub struct Feed<T> {
    results: Mutex<Box<dyn Iterator<Item = T> + Send>>,
    rested: bool,
}

impl<T: Send + 'static> Feed<T> {
    /// Starts going through `results`.
    pub fn start(_name: &str, results: impl Iterator<Item = T> + Send + 'static) -> Self {
        Self { results: Mutex::new(Box::new(results.fuse())), rested: true }
    }

    /// The next result, or `Ready(None)` once there are no more. Every second call is `Pending`, so
    /// that a frame which takes all that is ready pays for one.
    pub fn poll(&mut self) -> Poll<Option<T>> {
        self.rested = !self.rested;
        match self.rested {
            true => Poll::Pending,
            false => Poll::Ready(self.results.get_mut().unwrap_or_else(PoisonError::into_inner).next()),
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
