//! How plugins talk within a tick. Bevy's messages do not roll back, so a component carries these.

use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use chainfall_rules::{
    Motion, Turn,
    attack::ClearAttack,
    jammer::Conversion,
    mino::{ClearScore, Placement, Rows, Spin},
    puyo::{LinkScore, Pair, Pop, Position, Shape},
};
use serde::Serialize;

/// Something that happened to one board. Amounts are in that board's unit unless noted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardEvent {
    /// A piece came into play.
    Spawned,
    /// The piece was swapped with the held one.
    Held,
    /// The piece turned.
    Turned(Turn),
    /// The piece moved this many columns, negative to the left.
    Shifted(i8),
    /// The piece was soft or hard dropped.
    Dropped(Motion),
    /// The piece became part of the field.
    Locked {
        /// What and where.
        piece: Locked,
        /// It locked by its timer or its lifts, with no drop pressed.
        by_itself: bool,
    },
    /// Groups began to pop.
    Popped {
        /// The link's place in the chain, from 1.
        link: u32,
        /// What pops.
        pop: Pop,
    },
    /// A mino lock was examined. This follows every lock, even one that fills no row.
    LinesFound {
        /// The full rows, which now begin to clear.
        rows: Rows,
        /// The spin.
        spin: Spin,
        /// Nothing will be left.
        perfect: bool,
    },
    /// Points were earned.
    Scored(Award),
    /// A lock and all that it set off are played out.
    Resolved {
        /// The links of its chain, or its lines; perhaps none.
        cleared: u32,
        /// They left the field empty.
        all_clear: bool,
    },
    /// Margin time changed the multiplier.
    MarginStep,
    /// A link or clear made an attack, perhaps of nothing.
    Attacked(Attack),
    /// This much of an attack was spent on cancelling what was coming.
    Offset(u64),
    /// A mino board's gauge turned into jammers.
    GaugeEmptied {
        /// What was left in it after offsetting.
        lines: u64,
        /// The arithmetic.
        conversion: Conversion,
    },
    /// An attack left the board.
    Sent {
        /// The receiver's seat; `None` when playing alone.
        to: Option<usize>,
        /// How much, in the receiver's unit.
        amount: u64,
    },
    /// An attack joined the tray.
    Received {
        /// The sender's seat.
        from: usize,
        /// How much.
        amount: u64,
    },
    /// This many jammers began to fall, or this many lines rose.
    Landed(u32),
    /// The board lost.
    ToppedOut,
    /// A mod's or mode's own event. The sound of this name plays, if there is one.
    Custom {
        /// What happened.
        name: &'static str,
        /// A number to go with it.
        value: u64,
    },
    /// The piece of the [`Locked`](Self::Locked) that comes next has this shape, and not a pair's.
    LockedAs(Shape),
    /// The piece turned by 180 degrees.
    HalfTurned,
    /// So many rows of the [`LinesFound`](Self::LinesFound) that comes next hold garbage.
    GarbageFound(u8),
}

/// A piece as it locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locked {
    /// A pair, before its halves fall apart; after [`BoardEvent::LockedAs`], the colours of another shape.
    Puyo(Pair, Position),
    /// A tetromino.
    Mino(Placement, Spin),
}

/// What earned some points, with the rules' arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Cause {
    /// A link of a chain.
    Link(LinkScore),
    /// A mino lock. Every lock has one, worth nothing if it neither cleared nor spun.
    Clear(ClearScore),
    /// Rows of soft or hard drop.
    Drop,
}

/// Points on their way to the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Award {
    /// What is credited and converted. Mods may change it.
    pub points: u32,
    /// Why, and what the rules alone would give.
    pub cause: Cause,
}

impl Award {
    /// An award of `points`.
    pub const fn new(points: u32, cause: Cause) -> Self {
        Self { points, cause }
    }

    /// The arithmetic with its numbers filled in, and what a mod made of it.
    pub fn formula(&self) -> String {
        let (by_rule, formula) = match self.cause {
            Cause::Link(link) => (link.points, link.to_string()),
            Cause::Clear(clear) => (clear.points, clear.to_string()),
            Cause::Drop => return self.points.to_string(),
        };
        if by_rule == self.points { formula } else { format!("{formula}, modded to {}", self.points) }
    }
}

/// An attack before it offsets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Attack {
    /// Jammers from a puyo board, lines from a mino board. Mods may change it.
    pub amount: u64,
    /// On a mino board, the table's value for the clear.
    pub table_lines: Option<u32>,
    /// The conversion behind the amount, if there was one.
    pub conversion: Option<Conversion>,
    /// The part of the amount that an all clear added.
    pub bonus: u32,
    /// On a mino board, the arithmetic behind the table's value.
    pub terms: Option<ClearAttack>,
}

impl Attack {
    /// An attack of `amount`, with no arithmetic to show.
    pub fn new(amount: u64) -> Self {
        Self { amount, ..Self::default() }
    }

    /// The amount as the attacks that it goes out in. The last makes up for what a rate or a mod changed.
    pub fn parts(&self) -> impl Iterator<Item = u64> + use<> {
        let sizes = self.terms.map(|terms| terms.parts()).unwrap_or_default();
        let (last, mut left) = (sizes.iter().rposition(|&size| size > 0).unwrap_or(0), self.amount);
        let parts = sizes.into_iter().enumerate().map(move |(place, size)| {
            let part = if place == last { left } else { left.min(size.into()) };
            left -= part;
            part
        });
        parts.filter(|&part| part > 0)
    }
}

/// What has happened to a board so far in this tick, in order.
#[derive(Component, Clone, Debug, Default, Deref, DerefMut)]
pub struct TickEvents(Vec<BoardEvent>);

impl TickEvents {
    /// The points earned.
    pub fn awards(&self) -> impl Iterator<Item = &Award> {
        self.iter().filter_map(|event| if let BoardEvent::Scored(award) = event { Some(award) } else { None })
    }

    /// The points earned, to change in [`AdjustPoints`](crate::TickSystems::AdjustPoints).
    pub fn awards_mut(&mut self) -> impl Iterator<Item = &mut Award> {
        self.iter_mut()
            .filter_map(|event| if let BoardEvent::Scored(award) = event { Some(award) } else { None })
    }

    /// The attacks made.
    pub fn attacks(&self) -> impl Iterator<Item = &Attack> {
        self.iter()
            .filter_map(|event| if let BoardEvent::Attacked(attack) = event { Some(attack) } else { None })
    }

    /// The attacks made, to change in [`AdjustAttack`](crate::TickSystems::AdjustAttack).
    pub fn attacks_mut(&mut self) -> impl Iterator<Item = &mut Attack> {
        self.iter_mut()
            .filter_map(|event| if let BoardEvent::Attacked(attack) = event { Some(attack) } else { None })
    }

    /// The links or lines of the lock that was played out in this tick, if one was.
    pub fn resolved(&self) -> Option<u32> {
        self.iter().find_map(|event| {
            if let BoardEvent::Resolved { cleared, .. } = event { Some(*cleared) } else { None }
        })
    }

    /// The tetromino that locked in this tick, if one did, and its spin.
    pub fn mino_lock(&self) -> Option<(Placement, Spin)> {
        self.iter().find_map(|event| match *event {
            BoardEvent::Locked { piece: Locked::Mino(placement, spin), .. } => Some((placement, spin)),
            _ => None,
        })
    }

    /// Answers each event so far with at most one new one.
    pub fn respond(&mut self, mut response: impl FnMut(&BoardEvent) -> Option<BoardEvent>) {
        for index in 0..self.len() {
            let answer = response(&self[index]);
            self.extend(answer);
        }
    }
}
