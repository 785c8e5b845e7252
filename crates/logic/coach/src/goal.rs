//! Whether a goal has been reached, and whether it still can be.

use chainfall_formats::{Count, Goal, Target};
use chainfall_rules::{
    Rules,
    mino::{self, Piece, Spin},
    puyo::{Cell, Colour, Field},
};

use crate::{
    Layout, MinoLayout, Outcome, PuyoLayout,
    pops::{KINDS, of_target},
};

/// Whether the placement that had this `outcome`, and left the board as `after`, reached `goal`.
///
/// After the first placement, `goal` is what [`goal_after`] made of it.
pub fn is_reached(goal: Goal, outcome: Outcome, after: &Layout) -> bool {
    let Outcome { cleared, spin, .. } = outcome;
    match (goal, after) {
        _ if cleared == 0 => false,
        (Goal::Chain { links, or_more, clear }, Layout::Puyo(layout)) => {
            (cleared == links || or_more && cleared > links)
                && clear.is_none_or(|target| is_gone(target, &layout.field))
        }
        (Goal::Clear { target }, Layout::Puyo(layout)) => is_gone(target, &layout.field),
        (Goal::Pop { count, target, number, or_more, .. }, Layout::Puyo(_)) => {
            match total_so_far(goal_after(goal, outcome)) {
                Some(total) => total == number || or_more && total > number,
                None => outcome.pops.had(count, target, number, or_more),
            }
        }
        (Goal::TSpin { lines }, Layout::Mino(_)) => spin == Spin::Full && cleared == u32::from(lines),
        (Goal::PerfectClear, Layout::Mino(layout)) => layout.field.stack().is_empty(),
        _ => false,
    }
}

/// The goal for the next placement. One that counts a total takes in what has just popped.
pub fn goal_after(mut goal: Goal, outcome: Outcome) -> Goal {
    if let Goal::Pop { count, popped, .. } = &mut goal
        && count.is_total()
    {
        *popped = std::array::from_fn(|kind| popped[kind].saturating_add(outcome.pops.total[kind]));
    }
    goal
}

/// Where the count stands, if `goal` counts over the whole puzzle.
pub fn total_so_far(goal: Goal) -> Option<u32> {
    match goal {
        Goal::Pop { count, target, popped, .. } if count.is_total() => {
            Some(most_counted(count, target, popped.map(u32::from), 1))
        }
        _ => None,
    }
}

/// The highest count that so many puyos of each kind make, if they pop in groups of `pop_size` or more.
fn most_counted(count: Count, target: Target, puyos: [u32; KINDS], pop_size: u32) -> u32 {
    let groups = |target| of_target(&puyos, target).iter().map(|puyos| puyos / pop_size);
    let coloured = if target == Target::All { Target::Colours } else { target };
    match count {
        Count::Colours | Count::TotalColours => groups(coloured).filter(|&groups| groups > 0).count() as u32,
        Count::Groups => groups(coloured).sum(),
        Count::GroupSize => of_target(&puyos, coloured).iter().copied().max().unwrap_or(0),
        _ => of_target(&puyos, target).iter().sum(),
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
        (Goal::Pop { count, target, number, or_more, popped, .. }, Layout::Puyo(layout)) => {
            let pop_size = rules.puyo.pop_size;
            let puyos = std::array::from_fn(|kind| {
                let to_come = match Colour::ALL.get(kind) {
                    Some(&colour) => supply(layout, colour, moves),
                    None => layout.field.cells_of(Cell::Jammer).count(),
                };
                // A colour that has popped counts, however few they were.
                let is_counted = count == Count::TotalColours && popped[kind] > 0;
                if is_counted { pop_size } else { to_come + u32::from(popped[kind]) }
            });
            most_counted(count, target, puyos, pop_size) >= number
                && (or_more || total_so_far(goal).is_none_or(|total| total <= number))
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
