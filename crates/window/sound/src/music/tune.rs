//! Which tunes there are.

use chainfall_art::Venue;

use super::{band::Song, tunes, venues};
use crate::clip::Clip;

/// A piece of music that loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tune {
    Menu,
    /// For a match with no venue.
    Game,
    Fever,
    Venue(Venue),
}

impl Tune {
    /// Those that are made as the game starts. The rest wait until they are wanted.
    pub(crate) const USUAL: [Self; 3] = [Self::Menu, Self::Game, Self::Fever];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::USUAL.into_iter().chain(Venue::ALL.iter().copied().map(Self::Venue))
    }

    /// Whether it has a second take, for danger. Fever's is at full tilt already.
    pub(crate) const fn tightens(self) -> bool {
        matches!(self, Self::Game | Self::Venue(_))
    }

    /// Its file's name in a sound pack, without the extension.
    pub(crate) fn name(self) -> String {
        let name = match self {
            Self::Menu => "menu",
            Self::Game => "game",
            Self::Fever => "fever",
            Self::Venue(venue) => venue.name(),
        };
        format!("music_{name}")
    }

    pub(crate) fn synthesise(self) -> Clip {
        self.song().perform(self.peak())
    }

    pub(crate) fn synthesise_tense(self) -> Clip {
        self.song().perform_tensely(self.peak())
    }

    fn song(self) -> &'static Song {
        match self {
            Self::Menu => &tunes::MENU,
            Self::Game => &tunes::GAME,
            Self::Fever => &tunes::FEVER,
            Self::Venue(venue) => venues::song_of(venue),
        }
    }

    const fn peak(self) -> f32 {
        match self {
            Self::Menu => 0.75,
            Self::Game | Self::Venue(_) => 0.8,
            Self::Fever => 0.82,
        }
    }
}
