//! The native side.

use std::{
    io,
    num::NonZero,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    task::Poll,
    thread,
    time::Duration,
};

use super::Errand;

/// A series of results that are worked out in the background. Dropping it stops the work at the next.
// The lock is never contended; it lets a feed be a resource.
pub struct Feed<T>(Mutex<Receiver<T>>);

impl<T: Send + 'static> Feed<T> {
    /// Starts going through `results`. The name is for debuggers and profilers.
    pub fn start(name: &str, mut results: impl Iterator<Item = T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        // With no thread the sender is dropped, which ends the feed.
        _ = detach(name, move || _ = results.try_for_each(|result| sender.send(result).ok()));
        Self(Mutex::new(receiver))
    }

    /// Starts an errand, for all its results.
    pub fn of(name: &str, errand: impl Errand<Output = T>) -> Self {
        let (sender, receiver) = mpsc::channel();
        _ = detach(name, move || errand.run(&mut |result| sender.send(result).is_ok()));
        Self(Mutex::new(receiver))
    }

    /// The next result if it is ready, or `Ready(None)` once there will be no more.
    pub fn poll(&mut self) -> Poll<Option<T>> {
        match self.0.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            received => Poll::Ready(received.ok()),
        }
    }
}

/// How many things the machine can do at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Runs `work` on so many `workers` at once, while `gather` takes what they send.
pub fn fan_out<T: Send, R>(
    workers: usize,
    work: impl Fn(Sender<T>) + Sync,
    gather: impl FnOnce(Receiver<T>) -> R,
) -> R {
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, workers) {
            scope.spawn(|| work(sender));
        }
        gather(receiver)
    })
}

/// Lets `work` run on by itself, for as long as it takes. A browser cannot.
pub fn detach(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().name(name.into()).spawn(work).map(drop)
}

/// Starts brief `work` whose end nobody waits for. With no thread to be had, it is not done.
pub fn start_and_forget(name: &str, work: impl FnOnce() + Send + 'static) {
    _ = detach(name, work);
}

/// Waits. A browser cannot.
pub fn sleep(time: Duration) {
    thread::sleep(time);
}
