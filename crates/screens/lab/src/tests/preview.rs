use chainfall_coach::{Layout, Page, PuyoLayout};
use chainfall_rules::{
    Button, Rules,
    puyo::{Cell, Colour, Field, HEIGHT, Pair, SPAWN, WIDTH},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed, TestRunner},
};

use super::rig::Rig;
use crate::practice::{Practice, Source};

/// Mostly tall fields, some with holes and ready groups as a brush leaves them.
fn fields() -> impl Strategy<Value = Field> {
    let colour = || select(&Colour::ALL[..4]).prop_map(Cell::Colour);
    let cell = prop_oneof![30 => colour(), 4 => Just(Cell::Jammer), 1 => Just(Cell::Empty)];
    let column = prop_oneof![vec(cell.clone(), 0..=HEIGHT), vec(cell, HEIGHT - 3..=HEIGHT)];
    (vec(column, WIDTH), proptest::bool::weighted(0.7)).prop_map(|(columns, is_calm)| {
        let mut field = Field::default();
        for (x, column) in columns.into_iter().enumerate() {
            let room = if x == SPAWN.0 { SPAWN.1 } else { HEIGHT };
            column.into_iter().take(room).enumerate().for_each(|(y, cell)| field.set(x, y, cell));
        }
        if let Some(pop) = field.find_pop(&Rules::classic().puyo).filter(|_| is_calm) {
            pop.puyos.cells().for_each(|(x, y)| field.set(x, y, Cell::Jammer));
        }
        field
    })
}

#[test]
fn the_preview_is_what_the_plugins_then_do() {
    const TAPS: [Button; 4] = [Button::Left, Button::Right, Button::Clockwise, Button::Anticlockwise];
    let colour = || select(&Colour::ALL[..4]);
    let cases = (fields(), colour(), colour(), vec(select(&TAPS[..]), 0..12));
    let config =
        Config { cases: 2000, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() };
    // The rig, and how many cases had a chain, filled row 13, or lost a puyo above it.
    let shared = std::cell::RefCell::new((Rig::new(), [0; 3]));

    let outcome = TestRunner::new(config).run(&cases, |(field, pivot, child, taps)| {
        let (rig, seen) = &mut *shared.borrow_mut();
        let layout = Layout::Puyo(PuyoLayout { field, queue: vec![Pair { pivot, child }] });
        rig.open(Source::of_page(Page::new(layout)));
        rig.tap(&taps);
        let preview =
            rig.world().run_system_cached(|practice: Practice| practice.preview()).unwrap().unwrap();
        rig.place(&[]);

        let log = rig.session().log().to_vec();
        prop_assert_eq!(rig.scenario().field, preview.after.to_rows());
        prop_assert_eq!(log.len() as u32, preview.chain.links);
        prop_assert_eq!(log.iter().map(|line| line.points).sum::<u32>(), preview.chain.points);

        let hidden = |field: Field| field.filled().cells().filter(|&(_, y)| y == HEIGHT - 1).count();
        let vanished = log.is_empty() && preview.after.filled().count() < field.filled().count() + 2;
        for (count, happened) in
            seen.iter_mut().zip([log.len() > 1, hidden(preview.after) > hidden(field), vanished])
        {
            *count += u32::from(happened);
        }
        Ok(())
    });
    outcome.unwrap();
    let seen = shared.into_inner().1;
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}
