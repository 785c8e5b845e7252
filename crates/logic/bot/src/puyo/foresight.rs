//! The board as it will be when the next pair appears.

use chainfall_rules::puyo::{DropSet, MovingPair};

use super::spot::Spot;
use crate::{Play, Sight};

/// `target` is where the pair in play is going, and `drop_set` is as that pair left it.
///
/// It waits for the last link of a chain, by when both trays are settled, and for jammers to land.
pub(super) fn foresee(sight: &Sight, target: Option<Spot>, mut drop_set: Option<DropSet>) -> Option<Sight> {
    let (rules, mut then) = (&sight.rules.puyo, sight.clone());
    let Play::Puyo(own) = &mut then.own.play else { return None };
    if let Some(moving) = own.moving {
        let Some(target) = target else { return Some(then) };
        own.field = target.turn(moving.piece()).landed(target.position(), &own.field);
        then.own.pieces += 1;
        if then.own.tray.ready() > 0 {
            return None;
        }
    } else if own.popping {
        own.field.remove(own.field.find_pop(rules)?.cells());
    }
    own.field.collapse();
    if own.field.find_pop(rules).is_some() {
        return None;
    }
    let (&pair, next) = own.next.split_first()?;
    own.moving = Some(MovingPair::deal(pair, drop_set.as_mut(), &own.field)?);
    own.all_clear |= own.links > 0 && own.field.is_empty();
    (own.next, own.links, own.popping) = (next.to_vec(), 0, false);
    Some(then)
}
