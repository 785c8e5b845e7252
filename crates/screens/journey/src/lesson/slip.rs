//! Saying what went wrong.

use std::cmp::Ordering;

use chainfall_coach::{Layout, Move};
use chainfall_ui::Phrase;

use crate::course::outline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slip {
    /// By so many columns.
    TooFarLeft(u8),
    TooFarRight(u8),
    Unturned,
    ColoursSwapped,
    /// It came to rest on top of its place.
    OnTheRoof,
    /// It is in its place, but its last move was no turn.
    NoSpin,
    NeedsHold,
    NeedlessHold,
    /// A puzzle's pieces ran out.
    OutOfPieces,
}

impl Slip {
    /// How `played` differs from `wanted`, if it does.
    pub(super) fn of(played: Move, wanted: Move, layout: &Layout) -> Option<Self> {
        let [made, asked] = [played, wanted].map(|step| layout.tiles_of(step));
        let is_in_place = made.len() == asked.len() && made.iter().all(|tile| asked.contains(tile));
        let (is_turned_right, last_fault) = match (played, wanted) {
            (Move::Mino(played), Move::Mino(asked)) => {
                if played.placement.piece != asked.placement.piece {
                    return Some(if layout.needs_hold(wanted) {
                        Self::NeedsHold
                    } else {
                        Self::NeedlessHold
                    });
                }
                if is_in_place {
                    return (played.spin < asked.spin).then_some(Self::NoSpin);
                }
                (outline(played.placement.cells()).1 == outline(asked.placement.cells()).1, Self::OnTheRoof)
            }
            (Move::Puyo(played), Move::Puyo(asked)) if !is_in_place => {
                (played.direction.offset().0.abs() == asked.direction.offset().0.abs(), Self::ColoursSwapped)
            }
            _ => return None,
        };
        let [made, asked] = [made, asked].map(|tiles| tiles.iter().map(|tile| tile.x).min().unwrap_or(0));
        Some(match made.cmp(&asked) {
            _ if !is_turned_right => Self::Unturned,
            Ordering::Less => Self::TooFarLeft((asked - made) as u8),
            Ordering::Greater => Self::TooFarRight((made - asked) as u8),
            Ordering::Equal => last_fault,
        })
    }

    pub(super) fn phrase(self) -> Phrase {
        match self {
            Self::TooFarLeft(columns) => Phrase::new("slip-left").arg("columns", columns),
            Self::TooFarRight(columns) => Phrase::new("slip-right").arg("columns", columns),
            Self::Unturned => "slip-unturned".into(),
            Self::ColoursSwapped => "slip-colours".into(),
            Self::OnTheRoof => "slip-roof".into(),
            Self::NoSpin => "slip-no-spin".into(),
            Self::NeedsHold => "slip-needs-hold".into(),
            Self::NeedlessHold => "slip-needless-hold".into(),
            Self::OutOfPieces => "slip-out-of-pieces".into(),
        }
    }
}
