//! Swap on screen. All of it is drawn from state, so seeking and rollback need no care. The view itself
//! shows the waiting board, and moves the two as they change places.

#[cfg(test)]
mod tests;

use std::f32::consts::TAU;

use chainfall_app::{
    modules::{
        tick::{Benched, SwapDue},
        view::{Stamp, VideoSettings},
    },
    prelude::{rules::TICKS_PER_SECOND, *},
};

use crate::{exchange::from_lines, keys, state::SwapCombo, timer::period};

const WIDTH: f32 = 10.0;
/// The top and the foot of a frame. A waiting board has no tray and no score to show there.
const CROWN: Rect = Rect { min: vec2(-0.72, 20.0), max: vec2(10.72, 23.1) };
const FOOT: Rect = Rect { min: vec2(-0.72, -2.05), max: vec2(10.72, -0.05) };
/// Along the top of the strip in which pieces appear.
const FUSE: Rect = Rect { min: vec2(0.0, 20.76), max: vec2(WIDTH, 21.0) };
const DIAL: Vec2 = vec2(WIDTH / 2.0, 14.0);
const ANNOUNCEMENT: Vec2 = vec2(WIDTH / 2.0, 8.0);
const ANNOUNCEMENT_SECONDS: f32 = 0.9;

/// The time to the next swap.
#[derive(Clone, Copy)]
struct Timer {
    ticks: u32,
    /// Of the whole wait.
    share: f32,
    is_warning: bool,
}

impl Timer {
    fn new(ticks: u32, clock: &Clock, rules: &Rules) -> Self {
        let is_near = ticks <= rules.number(keys::WARNING_SECONDS) * TICKS_PER_SECOND;
        let share = ticks as f32 / period(rules) as f32;
        Self { ticks, share, is_warning: is_near && clock.countdown == 0 }
    }

    fn whole_seconds(self) -> u32 {
        self.ticks.div_ceil(TICKS_PER_SECOND)
    }

    /// The seconds since the number changed.
    fn beat(self) -> f32 {
        seconds(self.whole_seconds() * TICKS_PER_SECOND - self.ticks)
    }

    fn colour(self) -> Color {
        if self.is_warning { theme::ACCENT } else { theme::COOL }
    }
}

pub(crate) fn draw_timers(
    mut painter: ResMut<Painter>,
    (due, clock, round): (Res<SwapDue>, Res<Clock>, Res<Round>),
    (setup, settings): (Res<MatchSetup>, If<Res<VideoSettings>>),
    boards: Query<(&Board, &BoardPlace, Has<Benched>)>,
) {
    let Some(timer) = due.0.map(|ticks| Timer::new(ticks, &clock, &setup.rules)) else { return };
    // A seat has a place once it is out or the round is over.
    for (_, place, is_benched) in
        boards.iter().filter(|(board, ..)| round.place(board.seat, &setup).is_none())
    {
        if is_benched {
            draw_crown(&mut painter.on(place, Layer::Cells), timer);
            continue;
        }
        let mut pen = painter.on(place, Layer::Backdrop);
        pen.bar(part_of(FUSE, timer.share), timer.colour());
        if timer.is_warning {
            draw_dial(&mut pen, timer, settings.flash);
            // Faintly over the cells too, which may hide the dial.
            draw_number(&mut painter.on(place, Layer::Effects), timer).fade(0.1);
        }
    }
}

fn draw_crown(pen: &mut Pen, timer: Timer) {
    let y = CROWN.center().y;
    cover(pen, CROWN, timer.colour());
    pen.label("swap-timer", vec2(0.0, y), 1.6).align(Align::Left).within(5.8).colour(timer.colour());
    pen.label(Phrase::literal(timer.whole_seconds()), vec2(WIDTH, y), 2.6).align(Align::Right).within(3.9);
    let track = Rect::new(0.2, FOOT.min.y + 0.65, WIDTH - 0.2, FOOT.max.y - 0.6);
    pen.bar(track, theme::ROW);
    pen.bar(part_of(track, timer.share), timer.colour());
}

/// Behind the cells, so that it hides nothing.
fn draw_dial(pen: &mut Pen, timer: Timer, may_flash: bool) {
    if may_flash {
        pen.tile(Tile::Mark(Mark::Glow), DIAL, 13.0).tint(theme::ACCENT).fade(0.6 * (1.0 - timer.beat()));
    }
    pen.panel(Rect::from_center_size(DIAL, vec2(6.4, 6.6)), theme::ACCENT);
    pen.title("swap-timer", DIAL + Vec2::Y * 2.2, 1.4, 5.8, theme::TEXT).fade(0.7);
    draw_number(pen, timer).fade(0.7);
}

fn draw_number<'a>(pen: &'a mut Pen, timer: Timer) -> &'a mut Stamp {
    let number = Phrase::literal(timer.whole_seconds());
    pen.title(number, DIAL - Vec2::Y * 0.8, 4.6, 6.0, theme::ACCENT).scale(pop(timer.beat()))
}

pub(crate) fn draw_combos(
    mut painter: ResMut<Painter>,
    (setup, round, settings): (Res<MatchSetup>, Res<Round>, If<Res<VideoSettings>>),
    boards: Query<(&Board, &BoardPlace, &SwapCombo), Without<Benched>>,
) {
    let window = setup.rules.number(keys::COMBO_TICKS);
    for (board, place, combo) in boards {
        if combo.count == 0 || round.place(board.seat, &setup).is_some() {
            continue;
        }
        let mut pen = painter.on(place, Layer::Effects);
        let added = from_lines(combo.lines.into(), board.style, &setup.rules);
        draw_ribbon(&mut pen, combo, (added, board.style), combo.ticks_left as f32 / window.max(1) as f32);
        let age = seconds(window.saturating_sub(combo.ticks_left));
        if age < ANNOUNCEMENT_SECONDS {
            announce(&mut pen, combo.count, age, &settings);
        }
    }
}

/// Over the score while the combo lasts: its count, what the last clear added, and the time left for another.
fn draw_ribbon(pen: &mut Pen, combo: &SwapCombo, (added, style): (u64, Style), time_left: f32) {
    let y = FOOT.center().y + 0.1;
    cover(pen, FOOT, theme::ACCENT);
    let count = Phrase::new("swap-combo-count").arg("count", combo.count);
    pen.label(count, vec2(-0.2, y), 1.15).align(Align::Left).within(6.2).colour(theme::ACCENT);
    if added > 0 {
        pen.tile(if style == Style::Puyo { Tile::Jammer } else { Tile::Garbage }, vec2(9.65, y), 1.1);
        pen.label(Phrase::literal(format!("+{added}")), vec2(8.9, y), 1.25).align(Align::Right).within(2.7);
    }
    let track = Rect::new(-0.2, FOOT.min.y + 0.18, WIDTH + 0.2, FOOT.min.y + 0.36);
    pen.bar(part_of(track, time_left), theme::ACCENT);
}

fn announce(pen: &mut Pen, count: u32, age: f32, settings: &VideoSettings) {
    let left = 1.0 - age / ANNOUNCEMENT_SECONDS;
    if settings.flash {
        pen.tile(Tile::Mark(Mark::Glow), ANNOUNCEMENT, 14.0).tint(theme::ACCENT).fade(left * left);
    }
    for spark in (0..10_u8).map(f32::from).filter(|_| settings.particles) {
        let centre = ANNOUNCEMENT + Vec2::from_angle(TAU * spark / 10.0) * (5.0 - 3.5 * left * left);
        pen.tile(Tile::Mark(Mark::Spark), centre, 1.6 * left).tint(theme::ACCENT).turn(4.0 * age);
    }
    pen.title("swap-combo", ANNOUNCEMENT + Vec2::Y * 1.4, 1.7, WIDTH - 0.4, theme::ACCENT)
        .scale(pop(age))
        .fade(4.0 * left);
    pen.title(Phrase::literal(format!("×{count}")), ANNOUNCEMENT - Vec2::Y, 3.0, WIDTH, theme::TEXT)
        .scale(pop(age))
        .fade(4.0 * left);
}

/// A panel through which nothing shows.
fn cover(pen: &mut Pen, area: Rect, accent: Color) {
    pen.bar(area.inflate(-0.2), theme::INK);
    pen.panel(area, accent);
}

/// The left part of a bar.
fn part_of(bar: Rect, share: f32) -> Rect {
    Rect { max: bar.max.with_x(bar.min.x + bar.width() * share.min(1.0)), ..bar }
}

/// The scale of something that appeared `age` seconds ago.
fn pop(age: f32) -> f32 {
    0.6 + 0.4 * EaseFunction::BackOut.sample_clamped(age / 0.2)
}

fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}
