//! Keeps a sound or an effect from firing again when its tick is played again.

use std::mem::{Discriminant, discriminant};

use chainfall_core::{BoardEvent, Cause};

/// How many frames later than predicted an event may turn out to happen and still be the same event.
const MAX_SLIP: u32 = 30;

/// An event that was published and then rolled back is *owed*: the next of its kind on that board is
/// taken for the same one, even if the correction moved it to another tick, and stays silent.
#[derive(Default)]
pub(super) struct Echoes {
    published: Vec<(u32, Kind)>,
    owed: Vec<(u32, Kind)>,
}

/// As much of an event as a player would tell apart.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Kind {
    seat: usize,
    event: Discriminant<BoardEvent>,
    name: &'static str,
    size: u32,
}

impl Echoes {
    /// Whether to publish this event.
    pub fn is_new(&mut self, frame: u32, seat: usize, event: &BoardEvent) -> bool {
        let kind = Kind::of(seat, event);
        self.published.push((frame, kind));
        self.owed.iter().position(|&(_, owed)| owed == kind).map(|index| self.owed.remove(index)).is_none()
    }

    /// The frames from `frame` on are about to be played again.
    pub fn rewind(&mut self, frame: u32) {
        self.owed.extend(self.published.extract_if(.., |&mut (at, _)| at >= frame));
    }

    /// The frames before `frame` will never be played again.
    pub fn confirm(&mut self, frame: u32) {
        self.published.retain(|&(at, _)| at >= frame);
        self.owed.retain(|&(at, _)| at + MAX_SLIP >= frame);
    }
}

impl Kind {
    fn of(seat: usize, event: &BoardEvent) -> Self {
        let (name, size) = match *event {
            BoardEvent::Dropped(motion) => ("", motion.hard_rows.is_some().into()),
            BoardEvent::Popped { link, .. } => ("", link),
            BoardEvent::LinesFound { rows, .. } => ("", rows.count().into()),
            BoardEvent::Scored(award) if award.cause == Cause::Drop => ("drop", 0),
            BoardEvent::Scored(award) => ("", (award.points > 0).into()),
            BoardEvent::Resolved { cleared, .. } => ("", cleared),
            BoardEvent::Attacked(attack) => ("", (attack.amount > 0).into()),
            BoardEvent::Custom { name, .. } => (name, 0),
            _ => ("", 0),
        };
        Self { seat, event: discriminant(event), name, size }
    }
}
