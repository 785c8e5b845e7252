//! Who meets whom, shown in the first part of a match's countdown, while nobody can move.

use bevy::prelude::*;
use chainfall_art::{Mark, Pose};
use chainfall_cast::{Cry, Line, Reaction};
use chainfall_core::{Clock, MatchSetup};
use chainfall_driver::{Game, GameStarted, Holder};
use chainfall_ui::{Locale, Phrase, theme};

use super::{Troupe, act::Stance, moment::draw_bubble, speech};
use crate::{
    Layer, Painter, ViewSystems,
    hud::name_of,
    layout::Screen,
    motion::{SinceTick, between, ease_out, pop_in, seconds},
};

/// It leaves this much of the countdown, for a look at the first pieces.
const LEFT_TICKS: u32 = 66;
const LONGEST_TICKS: u32 = 120;
const SHORTEST_TICKS: u32 = 45;
/// The press that began the match is no wish to skip.
const DEAF_TICKS: u64 = 12;

#[derive(Resource, Default)]
pub(crate) struct VersusCard {
    /// The tick at which it is gone.
    until: u64,
    has_greeted: bool,
}

impl VersusCard {
    pub(crate) fn is_up(&self, clock: &Clock) -> bool {
        clock.tick < self.until && clock.countdown > 0
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<VersusCard>()
        .add_observer(open_card)
        .add_systems(Update, (skip_on_press, greet).in_set(ViewSystems::Animate));
}

fn open_card(_: On<GameStarted>, game: Res<Game>, setup: Res<MatchSetup>, mut card: ResMut<VersusCard>) {
    let opens_match = game.seats.len() > 1 && game.seats.iter().all(|seat| seat.earlier_wins == 0);
    let length = setup.rules.round.countdown_ticks.saturating_sub(LEFT_TICKS).min(LONGEST_TICKS);
    let is_due =
        opens_match && length >= SHORTEST_TICKS && chainfall_ui::Screen::results_of(game.kind).is_some();
    *card = VersusCard { until: if is_due { length.into() } else { 0 }, has_greeted: false };
}

fn skip_on_press(
    (keys, mouse): (Option<Res<ButtonInput<KeyCode>>>, Option<Res<ButtonInput<MouseButton>>>),
    (touches, pads): (Option<Res<Touches>>, Query<&Gamepad>),
    (clock, troupe): (Res<Clock>, Troupe),
    mut card: ResMut<VersusCard>,
) {
    let is_pressed = keys.is_some_and(|keys| keys.get_just_pressed().next().is_some())
        || mouse.is_some_and(|mouse| mouse.get_just_pressed().next().is_some())
        || touches.is_some_and(|touches| touches.any_just_pressed())
        || pads.iter().any(|pad| pad.get_just_pressed().next().is_some());
    if is_pressed && clock.tick > DEAF_TICKS || !troupe.plays_scenes() {
        card.until = 0;
    }
}

/// The last seat speaks, being the host.
fn greet(
    (clock, troupe, setup): (Res<Clock>, Troupe, Res<MatchSetup>),
    mut card: ResMut<VersusCard>,
    mut reactions: MessageWriter<Reaction>,
) {
    if card.is_up(&clock)
        && clock.tick > DEAF_TICKS
        && !std::mem::replace(&mut card.has_greeted, true)
        && let Some(host) = troupe.actor(setup.seats.len() - 1)
    {
        reactions.write(Reaction::in_menu(host.character, Cry::Greet));
    }
}

pub(super) fn draw_card(
    mut painter: ResMut<Painter>,
    (card, clock, since): (Res<VersusCard>, Res<Clock>, Res<SinceTick>),
    (troupe, screen, locale): (Troupe, Res<Screen>, Res<Locale>),
    (game, setup): (If<Res<Game>>, Res<MatchSetup>),
) {
    if !card.is_up(&clock) {
        return;
    }
    let (age, end) = (since.seconds(clock.tick as u32), seconds(card.until as u32));
    let (shown, arrival) = (between(end, end - 0.15, age), ease_out(age / 0.35));
    let (window, seats) = (screen.size / screen.scale, setup.seats.len());
    let is_upright = window.y > window.x;
    let grid = match seats {
        _ if !is_upright => uvec2(seats as u32, 1),
        2 => uvec2(1, 2),
        _ => uvec2(2, 2),
    };
    let cell = window / grid.as_vec2();
    let mut pen = painter.over_window(*screen, Layer::Banner);
    pen.bar(Rect::new(0.0, 0.0, window.x, -window.y), theme::INK).fade(shown * f32::from(seats == 3));
    for seat in 0..seats {
        let Some(actor) = troupe.actor(seat) else { continue };
        let corner = uvec2(seat as u32 % grid.x, seat as u32 / grid.x).as_vec2() * cell;
        let area = Rect::from_corners(corner * vec2(1.0, -1.0), (corner + cell) * vec2(1.0, -1.0));
        let size = (0.56 * cell.y).min(0.85 * cell.x);
        let is_second = if grid.x == 1 { seat == 1 } else { area.center().x > window.x / 2.0 + 1.0 };
        let ground = setup.seats[seat].team.map_or(actor.colour(), theme::team_colour);
        pen.bar(area, ground.mix(&theme::INK, 0.72)).fade(shown);
        pen.mark(Mark::Glow, Rect::from_center_size(area.center(), Vec2::splat(cell.min_element())), ground)
            .fade(0.8 * shown);

        let entrance = (1.0 - arrival) * cell.x * if is_second { 0.3 } else { -0.3 };
        let feet = area.center() + vec2(entrance, -0.42 * size);
        let stance = Stance::breathing(Pose::Idle, troupe.beat(seat));
        actor.stand(&mut pen, stance, feet, size).mirror(is_second).fade(shown * arrival);

        let (middle, widest) = (area.center(), (0.9 * cell.x).min(1.3 * size));
        let name = speech(actor.character, Line::Name);
        pen.title(name, middle - Vec2::Y * 0.52 * size, 0.17 * size, widest, actor.colour()).fade(shown);
        pen.label(billing(&game, seat, &locale), middle - Vec2::Y * 0.66 * size, 0.07 * size)
            .within(widest)
            .colour(theme::TEXT.with_alpha(shown));
        let bubble = Rect::from_center_size(middle + Vec2::Y * 0.68 * size, vec2(widest, 0.15 * size));
        draw_bubble(&mut pen, speech(actor.character, Line::Greet), bubble, shown * between(0.2, 0.35, age));
    }
    let sides = (0..seats).map(|seat| setup.team(seat));
    if sides.eq((0..seats).map(|seat| if seat < seats / 2 { 0 } else { seats / 2 })) && seats != 3 {
        let size = window.min_element() / if seats == 2 && !is_upright { 4.5 } else { 8.0 };
        pen.title("view-versus", window * vec2(0.5, -0.5), size, 2.0 * size, theme::ACCENT)
            .scale(pop_in(age - 0.25))
            .fade(shown * between(0.2, 0.3, age));
    }
}

/// Who is behind a character.
fn billing(game: &Game, seat: usize, locale: &Locale) -> Phrase {
    let level = match game.seats.get(seat).map(|seat| &seat.holder) {
        Some(Holder::NamedCpu(name)) => chainfall_driver::Role::of(name).strength,
        _ => None,
    };
    let as_cpu = |level| Phrase::new("view-cpu").arg("level", chainfall_driver::Role::level(level));
    level.map(as_cpu).or_else(|| name_of(game, seat, locale)).unwrap_or(Phrase::literal(""))
}
