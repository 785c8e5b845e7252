//! Finding the triggers worth trying: which colour, in which column, and how many puyos.

use chainfall_rules::puyo::{Columns, Joins, Mask, Plane, VISIBLE_HEIGHT};

use super::{
    lane::{Fields, LANES, Sheet, when},
    shape::{heights, open},
};

/// In a column's word of triggers, bit `3 * colour + keys - 1` stands for that many of that colour.
/// These are the bits for one key.
const ONE_KEY: u16 = 0b001_001_001_001_001;

/// Whether the trigger in `bit` needs at least two keys, and three, as masks.
#[inline(always)]
pub(super) fn extra_keys(bit: u16) -> [u16; 2] {
    [when(bit & !ONE_KEY != 0), when(bit & ONE_KEY << 2 != 0)]
}

/// The bits of the code of the trigger's colour, as masks.
#[inline(always)]
pub(super) fn colour_code(bit: u16) -> [u16; 3] {
    [when(bit & 0o70707 != 0), when(bit & 0o00770 != 0), when(bit & 0o77000 != 0)]
}

/// The lowest free cell of each column.
#[inline(always)]
pub(super) fn tops([a, b, c]: [Columns; 3]) -> Columns {
    Columns::from_fn(|x| (a.0[x] | b.0[x] | c.0[x]).wrapping_add(1))
}

/// Every trigger of fields at rest in which groups of four pop, but for some that make just one link.
#[inline(always)]
pub(super) fn find_triggers(fields: &Fields, colours: u32) -> Sheet {
    let [mut twos, mut threes, mut bearing, mut first_keys, mut triggers] = [Sheet::default(); 5];
    for lane in 0..LANES {
        let planes @ [a, b, c] = fields.get(lane);
        let joins = Joins::of(planes);
        twos.set(lane, joins.up | joins.down | joins.left | joins.right);
        threes.set(lane, joins.spread(joins.middles()));
        // A second link needs a fall, so the first must take away a jammer or something covered.
        let covered = (a | b | c).down().without(joins.up);
        let jammed = Columns::from_fn(|_| when(joins.jammers.rows() != 0));
        bearing.set(lane, joins.spread(joins.spread(covered)) | jammed);
        first_keys.set(lane, tops(planes) & open(heights(planes)));
    }
    for colour in 0..colours as u16 {
        let unlike = |bit: u16| Columns::from_fn(|_| when((colour + 1) >> bit & 1 == 0));
        let (unlike, one_key) = ([unlike(0), unlike(1), unlike(2)], 1u16 << (3 * colour));
        for lane in 0..LANES {
            let [a, b, c] = fields.get(lane);
            let own = (a ^ unlike[0]) & (b ^ unlike[1]) & (c ^ unlike[2]) & Mask::VISIBLE.into();
            let (under, west, east) = (own.up(), own.right(), own.left());
            let (by_two, by_three) = (beside(own & twos.get(lane)), beside(own & threes.get(lane)));
            let (by_bearing, first_keys) = (beside(own & bearing.get(lane)), first_keys.get(lane));
            let found = Columns::from_fn(
                #[inline(always)]
                |x| {
                    let (under, west, east, first) = (under.0[x], west.0[x], east.0[x], first_keys.0[x]);
                    let visible = (1 << VISIBLE_HEIGHT) - 1;
                    let (second, third) = (first << 1 & visible, first << 2 & visible);
                    let touches = |cells: u16, keys: u16| when(cells & keys != 0);
                    // With one key three more puyos must touch it, with two keys two, with three any.
                    let one = by_three.0[x] | (under & west & east) | (by_two.0[x] & most(under, west, east));
                    let one = touches(one, first);
                    let keys = first | second;
                    let sides = most(touches(under, keys), touches(west, keys), touches(east, keys));
                    let two = (touches(by_two.0[x], keys) | sides) & when(second != 0);
                    let three = touches(under | west | east, keys | third) & when(third != 0);
                    let needs = (one & one_key) | (two & one_key << 1) | (three & one_key << 2);
                    needs & needs.wrapping_neg() & touches(by_bearing.0[x], keys | third)
                },
            );
            triggers.set(lane, triggers.get(lane) | found);
        }
    }
    triggers
}

/// The cells above and to the sides of `cells`.
#[inline(always)]
fn beside(cells: Columns) -> Columns {
    cells.up() | cells.left() | cells.right()
}

#[inline(always)]
fn most(a: u16, b: u16, c: u16) -> u16 {
    (a & b) | (c & (a | b))
}
