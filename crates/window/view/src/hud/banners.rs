//! What is written across a field: the countdown before a round, and the result after it.

use bevy::prelude::*;
use chainfall_core::{Clock, MatchSetup};
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_ui::{Phrase, theme};

use crate::{
    BoardPlace, Layer, Mark, Painter, Tile,
    effects::{Fate, Finale},
    layout::FIELD,
    motion::{SinceTick, between, ease_out, pop_in},
};

const MIDDLE: Vec2 = vec2(FIELD.x / 2.0, 11.5);
const WIDEST: f32 = FIELD.x - 0.3;
const GO_SECONDS: f32 = 0.55;
/// How long a knockout is shown before it gives way to the result.
const KNOCKOUT_SECONDS: f32 = 1.0;

pub(super) fn draw_countdown(
    mut painter: ResMut<Painter>,
    (clock, since): (Res<Clock>, Res<SinceTick>),
    setup: Res<MatchSetup>,
    boards: Query<(&BoardPlace, &Finale)>,
) {
    let length = setup.rules.round.countdown_ticks;
    let since_go = since.seconds(clock.tick.saturating_sub(length.into()).min(1000) as u32);
    if length == 0 || since_go > GO_SECONDS {
        return;
    }
    for (place, _) in boards.iter().filter(|(_, finale)| finale.fate.is_none()) {
        let mut pen = painter.on(place, Layer::Banner);
        if clock.countdown == 0 {
            pen.title("view-go", MIDDLE, 4.0, WIDEST, theme::GOOD)
                .scale(pop_in(since_go))
                .fade(between(GO_SECONDS, 0.3, since_go));
            continue;
        }
        let number = clock.countdown.div_ceil(TICKS_PER_SECOND);
        let age = since.seconds(number * TICKS_PER_SECOND - clock.countdown);
        pen.tile(Tile::Mark(Mark::Glow), MIDDLE, 10.0).tint(theme::ACCENT).fade(0.35 * (1.0 - age));
        pen.label("view-ready", MIDDLE + Vec2::Y * 4.0, 1.1).within(WIDEST);
        pen.title(Phrase::literal(number), MIDDLE, 6.0, WIDEST, theme::ACCENT)
            .scale(pop_in(age))
            .fade(between(1.0, 0.8, age));
    }
}

pub(super) fn draw_results(mut painter: ResMut<Painter>, boards: Query<(&BoardPlace, &Finale)>) {
    for (place, finale) in boards {
        let Some(fate) = finale.fate else { continue };
        let (key, colour, age) = match fate {
            Fate::Lost if finale.knocked_out && finale.age < KNOCKOUT_SECONDS => {
                ("view-knockout", theme::BAD, finale.age)
            }
            Fate::Lost => (
                "view-lose",
                Color::srgb(0.5, 0.58, 0.95),
                finale.age - KNOCKOUT_SECONDS * f32::from(finale.knocked_out),
            ),
            Fate::Won => ("view-win", theme::ACCENT, finale.age),
            Fate::Drew => ("view-draw", theme::COOL, finale.age),
            Fate::Finished => ("view-finish", theme::ACCENT, finale.age),
            Fate::TimeUp => ("view-time-up", theme::COOL, finale.age),
            Fate::GameOver => ("view-game-over", theme::BAD, finale.age),
        };
        let mut pen = painter.on(place, Layer::Banner);
        let band = Rect::from_center_size(MIDDLE, vec2(FIELD.x, 4.6 * ease_out(finale.age / 0.2)));
        pen.bar(band, Color::srgba(0.02, 0.01, 0.08, 0.94));
        for y in [band.min.y, band.max.y] {
            pen.bar(Rect::new(0.0, y - 0.05, FIELD.x, y + 0.05), colour);
        }
        pen.mark(Mark::Glow, band, colour).fade(0.5);
        pen.title(key, MIDDLE, 3.3, WIDEST, colour).scale(pop_in(age));
    }
}
