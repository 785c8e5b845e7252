//! A thread for what blocks, so that no socket waits for a disk or a replay.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
};

use chainfall_platform::work::detach;
use tokio::sync::{mpsc, oneshot};

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

/// Owns a `T`, and does one job with it at a time.
pub(crate) struct Worker<T>(mpsc::Sender<Job<T>>);

impl<T: 'static> Worker<T> {
    /// No more than `backlog` jobs are kept waiting.
    pub fn start(name: &str, backlog: usize, make: impl FnOnce() -> T + Send + 'static) -> io::Result<Self> {
        let (sender, mut jobs) = mpsc::channel::<Job<T>>(backlog);
        detach(name, move || {
            let mut own = make();
            while let Some(job) = jobs.blocking_recv() {
                _ = catch_unwind(AssertUnwindSafe(|| job(&mut own)));
            }
        })?;
        Ok(Self(sender))
    }

    /// Whether a job would have to wait for a place in the backlog.
    pub fn is_full(&self) -> bool {
        self.0.capacity() == 0
    }

    /// `None` if the job panicked. Once it has its place, it is done even if nobody waits for it.
    pub async fn run<R: Send + 'static>(&self, job: impl FnOnce(&mut T) -> R + Send + 'static) -> Option<R> {
        let (done, result) = oneshot::channel();
        self.0.send(Box::new(|own| _ = done.send(job(own)))).await.ok()?;
        result.await.ok()
    }
}

#[tokio::test]
async fn a_job_that_panics_does_not_stop_the_next() {
    let worker = Worker::start("test", 1, || 0).unwrap();
    assert_eq!(worker.run(|count| 1 / *count).await, None);
    assert_eq!(worker.run(|count| *count + 1).await, Some(1));
}
