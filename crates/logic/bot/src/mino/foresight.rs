//! The board as it will be when the next piece appears.

use chainfall_rules::mino::{Landing, MovingPiece, hold};

use super::lock::lock;
use crate::{Play, Sight};

/// `goal` is where the piece in play is going. There is no telling where garbage will leave its holes, nor
/// what an offset will leave of it, until that piece has locked.
pub(super) fn foresee(sight: &Sight, goal: Option<Landing>) -> Option<Sight> {
    let (rules, mut then) = (&sight.rules.mino, sight.clone());
    let Play::Mino(own) = &mut then.own.play else { return None };
    if let Some(moving) = own.moving {
        let Some(goal) = goal else { return Some(then) };
        let (pieces, uses_hold) = (own.pieces(), moving.placement.piece != goal.placement.piece);
        let (held, taken) = hold::after_placing(uses_hold, own.held, &pieces);
        let (mut stack, mut garbage) = (*own.field.stack(), own.field.garbage_rows());
        let clear = lock(goal, (&mut stack, &mut garbage, &mut own.streak), false, rules);
        if then.own.tray.ready() > 0 || clear.lines > 0 && then.own.tray.total() > 0 {
            return None;
        }
        own.field.lock(goal.placement);
        (own.held, own.can_hold, own.next) = (held, rules.hold, pieces.get(taken..)?.to_vec());
        then.own.pieces += 1;
    }
    own.field.remove_rows(own.field.stack().full_rows());
    let (&piece, next) = own.next.split_first()?;
    own.moving = Some(MovingPiece::spawn_by(piece, own.field.stack(), own.streak.movement(rules))?);
    own.next = next.to_vec();
    Some(then)
}
