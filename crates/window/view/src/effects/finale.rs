//! The end of a round for one board.

use bevy::prelude::*;
use chainfall_core::{Board, Boards, Ending, Outcome, Phase, Round, Stage};
use chainfall_driver::Game;
use chainfall_rules::{TICKS_PER_SECOND, mino::Piece};

use super::particles::{Look, Particles};
use crate::{ActiveSkin, Mark, Tile, layout::FIELD};

/// Units a second at which a beaten stack turns grey, from the top down.
const GREYING_SPEED: f32 = 32.0;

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
    fn of(seat: usize, seats: usize, outcome: Outcome) -> Self {
        match (outcome.winner, outcome.ending) {
            (_, Ending::Goal) if seats == 1 => Self::Finished,
            (_, Ending::Limit) if seats == 1 => Self::TimeUp,
            _ if seats == 1 => Self::GameOver,
            (Some(winner), _) if winner == seat => Self::Won,
            (Some(_), _) => Self::Lost,
            (None, _) => Self::Drew,
        }
    }
}

#[derive(Component, Default)]
pub(crate) struct Finale {
    pub(crate) fate: Option<Fate>,
    pub(crate) knocked_out: bool,
    /// Seconds since its fate was known.
    pub(crate) age: f32,
}

impl Finale {
    /// Whether a cell at this height has lost its colour.
    pub(crate) fn has_beaten(&self, height: f32) -> bool {
        self.knocked_out && height > FIELD.y - GREYING_SPEED * self.age
    }

    /// The simulation stops with the round. Drawing runs on, so that nothing hangs in the air.
    pub(crate) fn run_on(&self, phase: &Phase) -> Phase {
        let mut later = *phase;
        later.elapsed = later.elapsed.saturating_add((self.age * TICKS_PER_SECOND as f32) as u32);
        later
    }
}

pub(super) fn follow_results(
    (time, round, seats, skin): (Res<Time>, Res<Round>, Res<Boards>, Res<ActiveSkin>),
    game: Option<Res<Game>>,
    boards: Query<(&Board, &Phase, &mut Finale, &mut Particles)>,
) {
    // The driver's word counts, because online a result may yet be rolled back.
    let outcome = game.map_or(round.outcome(), |game| game.outcome.filter(|_| round.is_over()));
    for (board, phase, mut finale, mut particles) in boards {
        let out = phase.stage == Stage::Out;
        let out_early = (out && !round.is_over()).then_some(Fate::Lost);
        let fate = outcome.map(|outcome| Fate::of(board.seat, seats.len(), outcome)).or(out_early);
        if fate == finale.fate {
            finale.age += time.delta_secs() * f32::from(fate.is_some());
            continue;
        }
        *finale = Finale { fate, knocked_out: out && fate.is_some(), age: 0.0 };
        if finale.knocked_out {
            particles
                .add(Look::Flash(Mark::Solid), FIELD / 2.0, 1.0, Color::srgba(1.0, 0.3, 0.35, 0.5), 0.45)
                .size = FIELD;
            particles.explode(vec2(FIELD.x / 2.0, FIELD.y - 1.0), 7.0, Color::srgb(1.0, 0.3, 0.3));
        } else if matches!(fate, Some(Fate::Won | Fate::Finished)) {
            throw_confetti(&mut particles, &skin);
        }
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
