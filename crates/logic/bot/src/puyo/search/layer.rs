//! The lines that one more pair leads to, with transpositions merged.

use chainfall_rules::puyo::Mask;

use super::line::Line;

const VACANT: u32 = u32::MAX;

pub(super) struct Layer {
    pub lines: Vec<Line>,
    /// An open-addressed table of places in `lines`.
    slots: Vec<u32>,
}

impl Layer {
    /// Room for the children of `parents` lines. The table has slots to spare for a big puyo's 25.
    pub(super) fn for_children_of(parents: usize) -> Self {
        let most = 22 * parents.max(1);
        Self { lines: Vec::with_capacity(most), slots: vec![VACANT; (4 * most).next_power_of_two()] }
    }

    /// Adds a line, unless one like it is here; that one then stands for the roots of both.
    #[inline(always)]
    pub(super) fn add(&mut self, line: Line) {
        let last = self.slots.len() - 1;
        let mut slot = hash(&line) & last;
        while let Some(known) = self.lines.get_mut(self.slots[slot] as usize) {
            if known.transposes(&line) {
                known.roots |= line.roots;
                known.credit = known.credit.max(line.credit);
                return;
            }
            slot = (slot + 1) & last;
        }
        self.slots[slot] = self.lines.len() as u32;
        self.lines.push(line);
    }
}

#[inline(always)]
fn hash(line: &Line) -> usize {
    let [[a, b], [c, d], [e, f]] = line.field.planes().map(Mask::words);
    let mix = |word: u64, factor: u64| (word ^ word >> 29).wrapping_mul(factor);
    let (one, other) = (a ^ (d | f << 32).rotate_left(7), c ^ e.rotate_left(23) ^ b.rotate_left(13));
    ((mix(one, 0x9e37_79b9_7f4a_7c15) ^ mix(other, 0xd6e8_feb8_6659_fd93)) >> 40) as usize
}
