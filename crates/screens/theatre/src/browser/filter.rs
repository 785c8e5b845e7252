//! Which replays the list shows.

use std::collections::BTreeSet;

use chainfall_ui::{act, prelude::*};

use super::shelf::{Entry, Shelf};

#[derive(Clone, Default)]
pub(crate) struct Filter {
    show: Show,
    /// `None` is every mode.
    mode: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Show {
    /// All but those given up for another try.
    #[default]
    Played,
    Kept,
    All,
}

fn mode_of(entry: &Entry) -> Option<&String> {
    entry.outline.as_ref().ok().map(|outline| &outline.header.setup.mode)
}

impl Filter {
    pub(super) fn passes(&self, entry: &Entry) -> bool {
        let is_retried =
            entry.outline.as_ref().is_ok_and(|it| it.finish.as_ref().is_ok_and(|finish| finish.retried));
        let is_shown = match self.show {
            Show::Played => !is_retried || !entry.prunable,
            Show::Kept => !entry.prunable,
            Show::All => true,
        };
        is_shown && self.mode.as_ref().is_none_or(|mode| mode_of(entry) == Some(mode))
    }

    pub(super) fn rows(&self, entries: &[Entry], locale: &Locale) -> [Item; 2] {
        let shows = [
            (Show::Played, "theatre-show-played"),
            (Show::Kept, "theatre-show-kept"),
            (Show::All, "theatre-show-retries"),
        ];
        let modes: BTreeSet<_> = entries.iter().filter_map(mode_of).chain(&self.mode).collect();
        let modes = modes.into_iter().map(|mode| (Some(mode.clone()), locale.named("mode", mode)));
        let modes = [(None, "theatre-show-all".into())].into_iter().chain(modes);
        [
            Item::choice(
                "theatre-mode",
                modes,
                self.mode.clone(),
                act::edit(|shelf: &mut Shelf, mode| shelf.filter.mode = mode),
            ),
            Item::choice(
                "theatre-show",
                shows,
                self.show,
                act::edit(|shelf: &mut Shelf, show| shelf.filter.show = show),
            ),
        ]
    }
}
