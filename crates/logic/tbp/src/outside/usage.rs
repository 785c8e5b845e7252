//! The processor time of another process, where the system tells it.

use std::time::Duration;

use chainfall_platform::{files, text};

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// Since it started.
    pub(super) time: Duration,
    /// It is running or waiting for a core, not idle.
    pub(super) busy: bool,
}

/// The usage of a process and its descendants. `None` anywhere but on Linux.
pub(super) fn of_process(id: u32) -> Option<Usage> {
    let mut usage = Usage::default();
    for thread in files::list(format!("/proc/{id}/task").as_ref()).ok()? {
        let read = |name| text::read(&thread.join(name)).unwrap_or_default();
        let nanoseconds = read("schedstat").split(' ').next().and_then(|word| word.parse().ok());
        usage.time += Duration::from_nanos(nanoseconds.unwrap_or(0));
        usage.busy |= read("stat").rsplit_once(") ").is_some_and(|(_, state)| state.starts_with('R'));
        for child in read("children").split(' ').filter_map(|child| of_process(child.parse().ok()?)) {
            usage = Usage { time: usage.time + child.time, busy: usage.busy || child.busy };
        }
    }
    Some(usage)
}
