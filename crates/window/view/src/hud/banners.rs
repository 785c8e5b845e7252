//! What is written across a field: the countdown before a round, and the result after it.

use bevy::prelude::*;
use chainfall_core::{Board, Clock, MatchSetup};
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_ui::{Phrase, names, theme};

use super::header::team_of;
use crate::characters::VersusCard;
use crate::{
    BoardPlace, Layer, Mark, Painter, Pen, Tile,
    effects::{Fate, Finale},
    layout::FIELD,
    motion::{SinceTick, between, ease_out, pop_in},
};

const MIDDLE: Vec2 = vec2(FIELD.x / 2.0, 11.5);
const LOST: Color = Color::srgb(0.5, 0.58, 0.95);
const WIDEST: f32 = FIELD.x - 0.3;
const GO_SECONDS: f32 = 0.55;
/// How long a knockout is shown before it gives way to the result.
const KNOCKOUT_SECONDS: f32 = 1.0;

pub(super) fn draw_countdown(
    mut painter: ResMut<Painter>,
    (clock, since): (Res<Clock>, Res<SinceTick>),
    (setup, card): (Res<MatchSetup>, Res<VersusCard>),
    boards: super::InPlay<(&BoardPlace, &Finale)>,
) {
    let length = setup.rules.round.countdown_ticks;
    let since_go = since.seconds(clock.tick.saturating_sub(length.into()).min(1000) as u32);
    if length == 0 || since_go > GO_SECONDS || card.is_up(&clock) {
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

pub(super) fn draw_results(
    mut painter: ResMut<Painter>,
    setup: Res<MatchSetup>,
    boards: super::InPlay<(&Board, &BoardPlace, &Finale)>,
) {
    for (board, place, finale) in &boards {
        let Some(fate) = finale.fate else { continue };
        let (key, colour, age) = match fate {
            Fate::Lost if finale.knocked_out && finale.age < KNOCKOUT_SECONDS => {
                ("view-knockout", theme::BAD, finale.age)
            }
            Fate::Lost => ("view-lose", LOST, finale.age - KNOCKOUT_SECONDS * f32::from(finale.knocked_out)),
            Fate::Won => ("view-win", theme::ACCENT, finale.age),
            Fate::Drew => ("view-draw", theme::COOL, finale.age),
            Fate::Finished => ("view-finish", theme::ACCENT, finale.age),
            Fate::TimeUp => ("view-time-up", theme::COOL, finale.age),
            Fate::GameOver => ("view-game-over", theme::BAD, finale.age),
        };
        let is_team_mate = |other: &Board| setup.team(other.seat) == setup.team(board.seat);
        let team_plays_on =
            boards.iter().any(|(other, _, finale)| is_team_mate(other) && finale.fate.is_none());

        let (title, note, colour, age) = match (fate, finale.place) {
            (Fate::Lost, Some(place)) => {
                let note = if team_plays_on { "view-team-plays-on" } else { "view-knockout" };
                (names::place(place), finale.knocked_out.then(|| note.into()), LOST, finale.age)
            }
            (Fate::Won, Some(place)) => {
                let note = team_of(&setup, board.seat).map_or_else(|| names::place(place), theme::team_name);
                (key.into(), Some(note), colour, age)
            }
            _ => (key.into(), None, colour, age),
        };
        draw_band(&mut painter.on(place, Layer::Banner), (title, note), colour, (finale.age, age));
    }
}

fn draw_band(
    pen: &mut Pen,
    (title, note): (Phrase, Option<Phrase>),
    colour: Color,
    (age, title_age): (f32, f32),
) {
    let (height, lift) = if note.is_some() { (6.4, 0.9) } else { (4.6, 0.0) };
    let band = Rect::from_center_size(MIDDLE, vec2(FIELD.x, height * ease_out(age / 0.2)));
    pen.bar(band, Color::srgba(0.02, 0.01, 0.08, 0.94));
    for y in [band.min.y, band.max.y] {
        pen.bar(Rect::new(0.0, y - 0.05, FIELD.x, y + 0.05), colour);
    }
    pen.mark(Mark::Glow, band, colour).fade(0.5);
    pen.title(title, MIDDLE + Vec2::Y * lift, 3.3, WIDEST, colour).scale(pop_in(title_age));
    if let Some(note) = note {
        pen.label(note, MIDDLE - Vec2::Y * 1.9, 1.15)
            .within(WIDEST)
            .colour(theme::TEXT.with_alpha(between(0.1, 0.2, age)));
    }
}
