//! Things that the player has to be told.

use std::{fmt::Display, path::Path};

use bevy_ecs::resource::Resource;

/// A problem that did not stop the game, as the key of a translated message and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// The message in the Fluent files.
    pub key: &'static str,
    /// The values of its variables.
    pub args: Vec<(&'static str, String)>,
}

impl Notice {
    /// A notice with a message of the caller's own.
    pub fn new(key: &'static str) -> Self {
        Self { key, args: Vec::new() }
    }

    /// Gives the message's variable `$name` a value.
    pub fn arg(mut self, name: &'static str, value: impl Display) -> Self {
        self.args.push((name, value.to_string()));
        self
    }

    /// Says that the pack at `path` was skipped, and why.
    pub fn broken_pack(path: &Path, why: impl Display) -> Self {
        Self::new("notice-broken-pack").arg("file", path.display()).arg("why", why)
    }

    pub(crate) fn not_saved_yet(path: &Path, why: impl Display) -> Self {
        Self { key: "notice-not-saved-yet", ..Self::not_saved(path, why) }
    }

    /// Says that the file at `path` could not be written, and why.
    pub fn not_saved(path: &Path, why: impl Display) -> Self {
        Self::new("notice-not-saved").arg("file", path.display()).arg("why", why)
    }
}

/// The notices that wait to be shown. The window prints each and shows it as a toast.
#[derive(Resource, Default, Debug)]
pub struct Notices {
    all: Vec<Notice>,
    taken: usize,
}

impl Notices {
    /// Queues a notice, unless the very same one has been given since the game started.
    pub fn push(&mut self, notice: Notice) {
        if !self.all.contains(&notice) {
            self.all.push(notice);
        }
    }

    /// Takes the notices queued since the last call, oldest first.
    pub fn take(&mut self) -> Vec<Notice> {
        let first = std::mem::replace(&mut self.taken, self.all.len());
        self.all[first..].to_vec()
    }
}
