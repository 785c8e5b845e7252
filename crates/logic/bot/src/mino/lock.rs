//! One lock on a bare stack, by the rules.

use chainfall_rules::{
    mino::{Clear, Landing, Rows, Stack, Streak},
    ruleset::MinoRules,
};

/// Locks a piece and clears what it fills. `garbage` has the rows with a garbage cell. Nothing is a
/// perfect clear while lines `are_buried` under the stack.
#[inline(always)]
pub(super) fn lock(
    landing: Landing,
    (stack, garbage, streak): (&mut Stack, &mut Rows, &mut Streak),
    are_buried: bool,
    rules: &MinoRules,
) -> Clear {
    stack.lock(landing.placement);
    let rows = stack.full_rows();
    stack.remove_rows(rows);
    let perfect = rows.0 != 0 && !are_buried && stack.is_empty();
    let mut clear = streak.record_by(rows.0.count_ones() as u8, landing.spin, perfect, rules);
    if rows.0 != 0 && garbage.0 != 0 {
        clear.garbage_lines = Rows(rows.0 & garbage.0).count();
        let mut marks = Stack::default();
        marks.columns[0] = garbage.0;
        marks.remove_rows(rows);
        garbage.0 = marks.columns[0];
    }
    clear
}
