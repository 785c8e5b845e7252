//! Pages on clearing the field.

use bevy::prelude::*;
use chainfall_art::{Mark, Tile};
use chainfall_rules::{
    Rules, Turn,
    mino::{self, Facing, Piece, Placement},
    puyo::{self, LinkScore},
};
use chainfall_ui::Phrase;
use chainfall_view::Diagram;

use super::step::spawn_step;

const CHAIN: [&str; 5] = ["G.....", "RB....", "RGB...", "RGB...", "RGBY.."];
const WELL: [&str; 4] = ["#########."; 4];
const OVER_WELL: Placement = Placement { piece: Piece::I, facing: Facing::East, x: 8, y: 8 };
const SLOT: [&str; 3] = ["###.......", "##...#####", "###.######"];
/// Dropped beside the overhang, pointing right.
const ENTERED: Placement = Placement { piece: Piece::T, facing: Facing::East, x: 3, y: 1 };

pub(super) fn chains(stage: &mut ChildSpawner, rules: &Rules) -> Phrase {
    let mut field = puyo::Field::from_rows(&CHAIN).unwrap_or_default();
    for link in 1.. {
        let Some(pop) = field.find_pop(&rules.puyo) else { break };
        let points = LinkScore::new(link, &pop, &rules.puyo).points;
        let caption = Phrase::new("guide-link").arg("link", link).arg("points", points);
        spawn_step(stage, caption, |step, zoom| {
            Diagram::of_puyos(&field, 5, pop.cells()).cropped(4).spawn_framed(step, 40.0 * zoom)
        });
        field.remove(pop.cells());
        field.collapse();
    }
    Phrase::new("guide-chains-text").arg("size", rules.puyo.pop_size)
}

pub(super) fn lines(stage: &mut ChildSpawner, _: &Rules) -> Phrase {
    let field = mino::Field::from_rows(&WELL).unwrap_or_default();
    let steps = [("guide-lines-aim", OVER_WELL), ("guide-lines-drop", OVER_WELL.dropped(field.stack()))];
    spawn_lock(stage, field, steps, "guide-lines-cleared", (mino::WIDTH, 11, 17.0));
    "guide-lines-text".into()
}

pub(super) fn spins(stage: &mut ChildSpawner, _: &Rules) -> Phrase {
    let field = mino::Field::from_rows(&SLOT).unwrap_or_default();
    let turned = ENTERED.turned(Turn::Clockwise, field.stack()).map_or(ENTERED, |(turned, _)| turned);
    spawn_lock(
        stage,
        field,
        [("guide-spins-enter", ENTERED), ("guide-spins-turn", turned)],
        "guide-spins-cleared",
        (6, 6, 28.0),
    );
    "guide-spins-text".into()
}

/// A piece in two places, then the rows that it fills in the second lit up.
fn spawn_lock(
    stage: &mut ChildSpawner,
    field: mino::Field,
    steps: [(&'static str, Placement); 2],
    result: &'static str,
    (columns, rows, cell): (usize, usize, f32),
) {
    let mut locked = field;
    for (caption, placement) in steps {
        locked = field;
        locked.lock(placement);
        spawn_step(stage, caption.into(), |step, zoom| {
            Diagram::of_minos(&locked, rows).cropped(columns).spawn_framed(step, cell * zoom)
        });
    }
    let full = locked.stack().full_rows();
    let lit = (0..rows).filter(|&y| full.contains(y)).flat_map(|y| (0..columns).map(move |x| (x, y)));
    let diagram = Diagram::of_minos(&locked, rows).with(lit, Tile::Mark(Mark::Spark));
    spawn_step(stage, result.into(), |step, zoom| diagram.cropped(columns).spawn_framed(step, cell * zoom));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_diagrams_show_what_their_captions_say() {
        assert_eq!(puyo::Field::from_rows(&CHAIN).unwrap().resolve(&Rules::classic().puyo).links, 3);

        let mut well = mino::Field::from_rows(&WELL).unwrap();
        well.lock(OVER_WELL.dropped(well.stack()));
        assert_eq!(well.stack().full_rows().count(), 4);

        let mut slot = mino::Field::from_rows(&SLOT).unwrap();
        assert_eq!(Placement { y: 15, ..ENTERED }.dropped(slot.stack()), ENTERED);
        let (turned, spin) = ENTERED.turned(Turn::Clockwise, slot.stack()).unwrap();
        slot.lock(turned);
        assert_eq!((spin, slot.stack().full_rows().count()), (mino::Spin::Full, 2));
    }
}
