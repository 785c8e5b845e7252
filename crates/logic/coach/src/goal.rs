//! Whether a goal has been reached, and whether it still can be.

use chainfall_formats::{Goal, Target};
use chainfall_rules::{
    Rules,
    mino::{self, Piece, Spin},
    puyo::{Cell, Colour, Field},
};

use crate::{Layout, MinoLayout, Outcome, PuyoLayout};

/// Whether the placement that had this `outcome`, and left the board as `after`, reached `goal`.
pub fn is_reached(goal: Goal, outcome: Outcome, after: &Layout) -> bool {
    let Outcome { cleared, spin, .. } = outcome;
    match (goal, after) {
        _ if cleared == 0 => false,
        (Goal::Chain { links, or_more, clear }, Layout::Puyo(layout)) => {
            (cleared == links || or_more && cleared > links)
                && clear.is_none_or(|target| is_gone(target, &layout.field))
        }
        (Goal::Clear { target }, Layout::Puyo(layout)) => is_gone(target, &layout.field),
        (Goal::TSpin { lines }, Layout::Mino(_)) => spin == Spin::Full && cleared == u32::from(lines),
        (Goal::PerfectClear, Layout::Mino(layout)) => layout.field.stack().is_empty(),
        _ => false,
    }
}

fn is_gone(target: Target, field: &Field) -> bool {
    match target {
        Target::Jammers => field.cells_of(Cell::Jammer).is_empty(),
        Target::Colours => field.filled() == field.cells_of(Cell::Jammer),
        Target::Colour(colour) => field.cells_of(Cell::Colour(colour)).is_empty(),
        _ => field.is_empty(),
    }
}

/// False only if counting cells proves that `moves` more placements cannot reach `goal`.
pub(crate) fn is_within_reach(goal: Goal, layout: &Layout, moves: usize, rules: &Rules) -> bool {
    match (goal, layout) {
        (Goal::Chain { links, .. }, Layout::Puyo(layout)) => {
            Colour::ALL.map(|colour| supply(layout, colour, moves) / rules.puyo.pop_size).iter().sum::<u32>()
                >= links
        }
        (Goal::Clear { target: Target::All | Target::Colours }, Layout::Puyo(layout)) => {
            Colour::ALL.into_iter().all(|colour| {
                is_gone(Target::Colour(colour), &layout.field)
                    || supply(layout, colour, moves) >= rules.puyo.pop_size
            })
        }
        (Goal::TSpin { .. }, Layout::Mino(layout)) => {
            layout.queue.iter().take(moves + 1).chain(&layout.held).any(|&piece| piece == Piece::T)
        }
        (Goal::PerfectClear, Layout::Mino(layout)) => can_fill_its_rows(layout, moves),
        _ => goal.style() == layout.style(),
    }
}

/// The puyos of a colour in the field and in the next `moves` pairs.
fn supply(layout: &PuyoLayout, colour: Colour, moves: usize) -> u32 {
    let coming = layout.queue.iter().take(moves).flat_map(|pair| [pair.pivot, pair.child]);
    layout.field.cells_of(Cell::Colour(colour)).count() + coming.filter(|&half| half == colour).count() as u32
}

fn can_fill_its_rows(layout: &MinoLayout, moves: usize) -> bool {
    let columns = layout.field.stack().columns;
    let cells = columns.iter().map(|column| column.count_ones() as usize).sum::<usize>();
    let rows = columns.iter().fold(0, |rows, column| rows | column).count_ones() as usize;
    let mut totals = (1..=moves).map(|pieces| cells + 4 * pieces);
    totals.any(|total| total.is_multiple_of(mino::WIDTH) && total >= rows * mino::WIDTH)
}
