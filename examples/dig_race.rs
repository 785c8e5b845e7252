//! A new mode with a display: dig through ten rows of garbage against the clock. It appears in the
//! solo menu and keeps records.
//!
//! `cargo run --example dig_race -- play --mode dig-race --p1 mino`

use chainfall::prelude::{rules::mino, *};

const NAME: &str = "dig-race";
const ROWS: u32 = 10;
const ENGLISH: &str = "
mode-dig-race = Dig Race
mode-dig-race-about = Clear ten rows of garbage as fast as you can.
dig-race-dug = DUG
";

fn main() {
    chainfall::run(|app| {
        app.add_plugins(DigRace);
    })
}

pub(crate) struct DigRace;

impl Plugin for DigRace {
    fn build(&self, app: &mut App) {
        let mode = Mode::solo(NAME).with_styles(&[Style::Mino]).with_ranking(Ranking::FastestGoal);
        app.add_mode(mode.with_rules("garbage.hole_change_percent = 100"))
            .add_translation("en", ENGLISH)
            .add_systems(StartRound, bury_boards.run_if(mode_is(NAME)))
            .add_systems(FixedUpdate, count_rows.in_set(TickSystems::Mode).run_if(mode_is(NAME)))
            .add_systems(Update, draw_surface.in_set(ViewSystems::Draw).run_if(mode_is(NAME)));
    }
}

fn garbage_rows(field: &MinoField) -> u32 {
    let has_garbage = |&y: &usize| (0..mino::WIDTH).any(|x| field.get(x, y) == mino::Cell::Garbage);
    (0..ROWS as usize).filter(has_garbage).count() as u32
}

fn bury_boards(setup: Res<MatchSetup>, fields: Query<&mut MinoField>) {
    for mut field in fields {
        _ = field.raise_garbage(ROWS, &mut rules::Rng::new(setup.seed, NAME), &setup.rules.garbage);
    }
}

fn count_rows(mut round: ResMut<Round>, boards: Query<(&MinoField, &mut Readouts)>) {
    for (field, mut readouts) in boards {
        let dug = ROWS - garbage_rows(field);
        readouts.show("dig-race-dug", ReadoutValue::Meter(dug.into(), ROWS.into()));
        if dug == ROWS {
            round.end(None, Ending::Goal);
        }
    }
}

/// A line across the field on top of the garbage. The field is 10 units wide and 20 high.
fn draw_surface(mut painter: ResMut<Painter>, boards: Query<(&BoardPlace, &MinoField)>) {
    for (place, field) in boards {
        let height = garbage_rows(field) as f32;
        painter
            .on(place, Layer::Effects)
            .bar(Rect::new(0.0, height - 0.06, 10.0, height + 0.06), theme::ACCENT);
    }
}
