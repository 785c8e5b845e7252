//! Holds every set of instructions, and [`Columns`], equal to a cell-by-cell reading of the rules.

use proptest::{
    collection::vec,
    prelude::{ProptestConfig, Strategy},
    prop_assert_eq, proptest,
    test_runner::RngSeed,
};

use super::{
    Cell, Chain, Colour, Columns, Field, HEIGHT, Instructions, Joins, Mask, Pop, VISIBLE_HEIGHT, WIDTH,
};
use crate::{Rules, entry_or_last, ruleset::PuyoRules};

fn neighbours((x, y): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
    around.into_iter().filter(|&(x, y)| x < WIDTH && y < VISIBLE_HEIGHT)
}

fn plain_pop(field: &Field, rules: &PuyoRules) -> Option<Pop> {
    let (mut pop, mut colours) = (Pop::default(), Vec::new());
    for (x, y) in Mask::VISIBLE.cells() {
        let cell = field.get(x, y);
        if !matches!(cell, Cell::Colour(_)) || pop.puyos.contains(x, y) {
            continue;
        }
        let (mut group, mut open) = (Mask::EMPTY, vec![(x, y)]);
        while let Some((x, y)) = open.pop() {
            group = group | Mask::cell(x, y);
            open.extend(
                neighbours((x, y)).filter(|&(x, y)| field.get(x, y) == cell && !group.contains(x, y)),
            );
        }
        if group.count() >= rules.pop_size {
            pop.puyos = pop.puyos | group;
            pop.group_bonus += entry_or_last(&rules.group_bonus, (group.count() - rules.pop_size) as usize);
            pop.colours += u32::from(!colours.contains(&cell));
            colours.push(cell);
        }
    }
    let jammers = pop.puyos.cells().flat_map(neighbours).filter(|&(x, y)| field.get(x, y) == Cell::Jammer);
    pop.jammers = jammers.fold(Mask::EMPTY, |all, (x, y)| all | Mask::cell(x, y));
    (pop.colours > 0).then_some(pop)
}

fn plain_collapse(field: &Field) -> Field {
    let mut packed = Field::default();
    for (x, y) in field.filled().cells() {
        if packed.height(x) < HEIGHT {
            packed.set(x, packed.height(x), field.get(x, y));
        }
    }
    packed
}

fn plain_resolve(mut field: Field, rules: &PuyoRules) -> (Field, Chain) {
    let mut chain = Chain::default();
    while let Some(pop) = plain_pop(&field, rules) {
        chain.add_link(&pop, rules);
        field.remove(pop.cells());
        field = plain_collapse(&field);
    }
    (field, chain)
}

/// Fields of one to five colours with gaps and jammers, up to the row above the hidden one.
fn fields() -> impl Strategy<Value = Field> {
    (1..=5usize, 0..4u8, 0..3u8, vec((0..60usize, 0..12u8), WIDTH * (HEIGHT + 1))).prop_map(
        |(colours, gaps, jammers, cells)| {
            let mut field = Field::default();
            for (index, (colour, kind)) in cells.into_iter().enumerate() {
                let cell = match kind {
                    _ if kind < gaps => Cell::Empty,
                    _ if kind < gaps + jammers => Cell::Jammer,
                    _ => Cell::Colour(Colour::ALL[4 - colour % colours]),
                };
                field.set(index % WIDTH, index / WIDTH, cell);
            }
            field
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_set_resolves_as_the_rules_say(loose in fields(), other_size in 2..=12u32) {
        let mut rules = Rules::classic().puyo;
        for (field, pop_size) in [(loose, 4), (plain_collapse(&loose), 4), (plain_collapse(&loose), other_size)] {
            rules.pop_size = pop_size;
            let (pop, resolved) = (plain_pop(&field, &rules), plain_resolve(field, &rules));
            for set in Instructions::available() {
                prop_assert_eq!(set.find_pop(&field, &rules), pop, "{}", set);
                let mut field = field;
                let chain = set.resolve(&mut field, &rules);
                prop_assert_eq!((field, chain), resolved, "{}", set);
            }
        }
    }

    #[test]
    fn every_set_collapses_alike(loose in fields()) {
        for set in Instructions::available() {
            let mut field = loose;
            set.pack(&mut field);
            prop_assert_eq!(field, plain_collapse(&loose), "{}", set);
        }
        let mut field = loose;
        let fall = field.collapse();
        for (x, y) in field.filled().cells() {
            let from = loose.filled().cells().filter(|cell| cell.0 == x).nth(y);
            prop_assert_eq!(from, Some((x, y + fall.rows(x, y) as usize)));
        }
    }

    #[test]
    fn columns_play_a_link_alike(loose in fields()) {
        let mut field = plain_collapse(&loose);
        let mut planes = field.planes().map(Columns::from);
        let joins = Joins::of(planes);
        let mut gaps = joins.fours() | joins.jammers_touching(joins.fours());
        while gaps.rows() != 0 {
            Columns::close_lowest_gaps(&mut planes, &mut gaps);
        }
        field.remove(plain_pop(&field, &Rules::classic().puyo).unwrap_or_default().cells());
        prop_assert_eq!(planes, plain_collapse(&field).planes().map(Columns::from));
    }
}
