//! The end of a round for one board.

use bevy::prelude::*;
use chainfall_core::{Benched, Board, Boards, Ending, MatchSetup, Outcome, Phase, Round, Stage};
use chainfall_driver::Game;
use chainfall_rules::{TICKS_PER_SECOND, mino::Piece};

use super::particles::{Look, Particles};
use crate::{ActiveSkin, BoardPlace, Mark, Tile, layout::FIELD, motion::between};

/// Units a second at which a beaten stack turns grey, from the top down.
const GREYING_SPEED: f32 = 32.0;
/// The seconds for which it then hangs, and the units a second by which its fall quickens each second.
const HANGING_SECONDS: f32 = 0.65;
const FALL_GRAVITY: f32 = 110.0;
/// What is left of the light of a board that is out, among three or four.
const DIMMED: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Won,
    Lost,
    Drew,
    /// Alone: the goal was reached, the time ran out, or the board topped out.
    Finished,
    TimeUp,
    GameOver,
}

impl Fate {
    fn of(seat: usize, setup: &MatchSetup, outcome: Outcome, place: Option<u8>) -> Self {
        let seats = setup.seats.len();
        match (outcome.winner, outcome.ending) {
            (_, Ending::Goal) if seats == 1 => Self::Finished,
            (_, Ending::Limit) if seats == 1 => Self::TimeUp,
            _ if seats == 1 => Self::GameOver,
            (Some(winner), _) if setup.team(winner) == setup.team(seat) => Self::Won,
            (Some(_), _) => Self::Lost,
            (None, _) if place > Some(1) => Self::Lost,
            (None, _) => Self::Drew,
        }
    }
}

#[derive(Component, Default)]
pub(crate) struct Finale {
    pub(crate) fate: Option<Fate>,
    pub(crate) knocked_out: bool,
    /// Among three or four.
    pub(crate) place: Option<u8>,
    /// Seconds since its fate was known.
    pub(crate) age: f32,
    /// Seconds since it stopped playing, which is longer if its team won without it.
    stopped_for: f32,
    /// A beaten stack drops out of its frame.
    pub(crate) falls_away: bool,
}

impl Finale {
    /// Whether a cell at this height has lost its colour.
    pub(crate) fn has_beaten(&self, height: f32) -> bool {
        self.knocked_out && height > FIELD.y - GREYING_SPEED * self.stopped_for
    }

    /// Where the cell at `centre` is by now, unless it has fallen through the floor. The middle goes first.
    pub(crate) fn fallen(&self, centre: Vec2) -> Option<Vec2> {
        let falling = self.stopped_for - HANGING_SECONDS - 0.05 * (centre.x - FIELD.x / 2.0).abs();
        if !(self.falls_away && self.knocked_out && falling > 0.0) {
            return Some(centre);
        }
        Some(centre - Vec2::Y * FALL_GRAVITY * falling * falling / 2.0).filter(|centre| centre.y > 0.3)
    }

    /// The simulation stops with the round. Drawing runs on, so that nothing hangs in the air.
    pub(crate) fn run_on(&self, phase: &Phase) -> Phase {
        let mut later = *phase;
        later.elapsed = later.elapsed.saturating_add((self.stopped_for * TICKS_PER_SECOND as f32) as u32);
        later
    }
}

pub(super) fn follow_results(
    (time, skin): (Res<Time>, Res<ActiveSkin>),
    (round, seats, setup): (Res<Round>, Res<Boards>, Res<MatchSetup>),
    game: Option<Res<Game>>,
    phases: Query<&Phase>,
    boards: Query<(&Board, Has<Benched>, &mut Finale, &mut Particles)>,
) {
    // The driver's word counts, because online a result may yet be rolled back.
    let outcome = game.map_or(round.outcome(), |game| game.outcome.filter(|_| round.is_over()));
    let is_in_doubt = round.is_over() && outcome.is_none();
    for (&Board { seat, .. }, is_benched, mut finale, mut particles) in boards {
        let in_play = seats.get(seat).and_then(|&board| phases.get(board).ok());
        let out = in_play.is_some_and(|phase| phase.stage == Stage::Out);
        if !is_in_doubt {
            finale.place = round.place(seat, &setup).filter(|_| seats.len() > 2);
        }
        let out_early = (out && (!is_in_doubt || finale.knocked_out)).then_some(Fate::Lost);
        let fate = outcome.map(|outcome| Fate::of(seat, &setup, outcome, finale.place)).or(out_early);
        if fate == finale.fate {
            let passed = time.delta_secs() * f32::from(fate.is_some());
            finale.age += passed;
            finale.stopped_for += passed;
            continue;
        }
        let (was_out, knocked_out) = (finale.knocked_out, out && fate.is_some());
        let stopped_for = if was_out && knocked_out { finale.stopped_for } else { 0.0 };
        *finale = Finale { fate, knocked_out, age: 0.0, stopped_for, ..*finale };
        if is_benched {
            continue;
        }
        if knocked_out && !was_out {
            particles
                .add(Look::Flash(Mark::Solid), FIELD / 2.0, 1.0, Color::srgba(1.0, 0.3, 0.35, 0.5), 0.45)
                .size = FIELD;
            particles.explode(vec2(FIELD.x / 2.0, FIELD.y - 1.0), 7.0, Color::srgb(1.0, 0.3, 0.3));
        }
        if matches!(fate, Some(Fate::Won | Fate::Finished)) {
            throw_confetti(&mut particles, &skin);
        }
    }
}

pub(super) fn dim_the_fallen(boards: Query<(&Finale, &mut BoardPlace)>) {
    for (finale, mut place) in boards {
        let has_fallen = finale.knocked_out && finale.place.is_some() && finale.fate == Some(Fate::Lost);
        let light = if has_fallen { 1.0.lerp(DIMMED, between(0.1, 0.6, finale.age)) } else { 1.0 };
        place.set_if_neq(BoardPlace { light, ..*place });
    }
}

fn throw_confetti(particles: &mut Particles, skin: &ActiveSkin) {
    for (index, piece) in Piece::ALL.into_iter().cycle().take(90).enumerate() {
        let (mark, size) = if index % 3 == 0 { (Mark::Star, 1.2) } else { (Mark::Block, 0.5) };
        let (side, delay) = (index % 2, particles.random(0.0, 1.4));
        let velocity =
            vec2(particles.random(0.5, 5.5) * (1.0 - 2.0 * side as f32), particles.random(14.0, 25.0));
        let speck = particles.throw(
            Tile::Mark(mark),
            vec2(FIELD.x * side as f32, 1.0),
            size,
            skin.mino_colour(piece),
            0.0,
        );
        (speck.velocity, speck.gravity, speck.life, speck.age) = (velocity, 16.0, 2.2, -delay);
    }
}
