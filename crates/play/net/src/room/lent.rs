use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, Mutex, MutexGuard, OnceLock, Weak},
    time::Duration,
};

use chainfall_platform::clock::Stopwatch;

/// A value that its owner can leave out for another thread. Any use by the owner takes it back, so the
/// owner holds plain references and no lock.
pub(crate) struct Lent<T> {
    at_home: OnceLock<Box<T>>,
    shelf: Arc<Shelf<T>>,
}

/// The other thread's way to the value.
pub(super) struct Borrower<T>(Weak<Shelf<T>>);

/// The value while it is left out, and since when.
struct Shelf<T>(Mutex<Option<(Box<T>, Stopwatch)>>);

impl<T> Lent<T> {
    pub(super) fn new(value: T) -> Self {
        Self { at_home: Box::new(value).into(), shelf: Arc::new(Shelf(Mutex::new(None))) }
    }

    pub(super) fn leave_out(&mut self) {
        if let Some(value) = self.at_home.take() {
            *self.shelf.lock() = Some((value, Stopwatch::start()));
        }
    }

    /// `None` if there is one already.
    pub(super) fn first_borrower(&self) -> Option<Borrower<T>> {
        (Arc::weak_count(&self.shelf) == 0).then(|| Borrower(Arc::downgrade(&self.shelf)))
    }
}

impl<T> Borrower<T> {
    /// Uses the value if it has been left out for that long. False once its owner has dropped it.
    pub fn use_if_left_for(&self, time: Duration, work: impl FnOnce(&mut T)) -> bool {
        let Some(shelf) = self.0.upgrade() else { return false };
        if let Some((value, _)) = shelf.lock().as_mut().filter(|(_, left)| left.elapsed() >= time) {
            work(value);
        }
        true
    }
}

impl<T> Shelf<T> {
    fn lock(&self) -> MutexGuard<'_, Option<(Box<T>, Stopwatch)>> {
        chainfall_platform::work::lock(&self.0)
    }
}

impl<T> Deref for Lent<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.at_home.get_or_init(|| self.shelf.lock().take().expect("what is not at home is on the shelf").0)
    }
}

impl<T> DerefMut for Lent<T> {
    fn deref_mut(&mut self) -> &mut T {
        let _taken_back: &T = self;
        self.at_home.get_mut().expect("it has just been taken back")
    }
}

impl<T> Drop for Lent<T> {
    /// The value goes now, and not whenever the borrower lets go of the shelf.
    fn drop(&mut self) {
        self.shelf.lock().take();
    }
}
