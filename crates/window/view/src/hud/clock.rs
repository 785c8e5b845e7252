//! The round's clock, which also announces margin time.

use bevy::prelude::*;
use chainfall_core::{Board, Boards, Clock, JammerRate, LineTimes, MatchSetup, Target};
use chainfall_driver::Game;
use chainfall_rules::{Style, TICKS_PER_SECOND, jammer::Multiplier};
use chainfall_ui::{Phrase, theme, time};

use crate::{
    BoardPlace, Layer, Painter, TimesToBeat,
    layout::Arrangement,
    motion::{pop_in, seconds},
};

const SECOND: u64 = TICKS_PER_SECOND as u64;
const WARNING_TICKS: u64 = 10 * SECOND;
const ANNOUNCEMENT_TICKS: u64 = 5 * SECOND / 2;

pub(super) fn draw_clock(
    mut painter: ResMut<Painter>,
    (clock, setup, seats, arrangement): (Res<Clock>, Res<MatchSetup>, Res<Boards>, Res<Arrangement>),
    (game, best): (Option<Res<Game>>, Option<Res<TimesToBeat>>),
    line_times: Query<&LineTimes>,
    boards: Query<(&Board, &BoardPlace, &JammerRate, &Target)>,
) {
    let board = |seat: usize| boards.get(*seats.get(seat)?).ok();
    let Some((_, first, rate, target)) = board(arrangement.main_seat()) else { return };
    let first = BoardPlace { light: 1.0, ..arrangement.steady(arrangement.main_seat(), first) };
    let second = board(1).map(|(_, second, ..)| arrangement.steady(1, second));
    let plate = arrangement.clock(&first, second.as_ref());
    let (mut pen, width) = (painter.beside(&first, Layer::Cells), plate.width());

    let (margin, versus) = (rate.margin, target.seat.is_some());
    let in_margin = versus && margin.multiplier != Multiplier::ONE;
    let since_margin = clock.elapsed.saturating_sub(u64::from(clock.margin_seconds) * SECOND);
    let over = game.is_some_and(|game| game.outcome.is_some());
    if in_margin && since_margin < ANNOUNCEMENT_TICKS && !over && !clock.held {
        let widest = if width > 6.0 { 10.6 } else { 5.4 };
        pen.title("view-margin-time", plate.center(), 1.6, widest, theme::ACCENT)
            .scale(pop_in(seconds(since_margin as u32)));
        return;
    }
    let note = match margin.ticks_to_next_step {
        _ if in_margin => Some(Phrase::new("view-margin-on").arg("share", margin.multiplier.to_string())),
        Some(ticks) if versus && ticks <= WARNING_TICKS => {
            Some(Phrase::new("view-margin-soon").arg("seconds", ticks.div_ceil(SECOND)))
        }
        _ if versus && margin.lateness > 0 && target.style == Style::Mino && first.style == Style::Mino => {
            let times = 1.0 + f64::from(margin.lateness) / f64::from(setup.rules.mino_attack.late_ticks);
            Some(Phrase::new("view-late").arg("times", format!("{times:.2}")))
        }
        _ => None,
    };
    let standing =
        best.zip(line_times.iter().next()).and_then(|(best, own)| best.standing(own, clock.elapsed));
    let gap = standing.map(|(ticks, best)| {
        (Phrase::literal(time::gap(ticks, best)), if ticks < best { theme::GOOD } else { theme::BAD }, 0.75)
    });
    let note = note.map(|note| (note, theme::ACCENT, 0.6)).or(gap);
    // Alone, the clock is the opponent, so it shows hundredths.
    let ticks = setup
        .tick_limit
        .filter(|_| !versus)
        .map_or(clock.elapsed, |limit| limit.saturating_sub(clock.elapsed));
    let time = Phrase::literal(if versus { time::clock(ticks) } else { time::stopwatch(ticks) });
    pen.panel(plate, if in_margin { theme::ACCENT } else { theme::EDGE });
    let (lift, size) = if note.is_some() { (0.36, 1.15) } else { (0.0, 1.4) };
    pen.label(time, plate.center() + Vec2::Y * lift, size).within(width - 0.6);
    if let Some((note, colour, size)) = note {
        pen.label(note, plate.center() - Vec2::Y * 0.6, size).within(width - 0.5).colour(colour);
    }
}
