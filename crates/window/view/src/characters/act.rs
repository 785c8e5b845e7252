//! What a character is doing, and how that moves it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use chainfall_art::Pose;
use chainfall_cast::{Cry, Reaction};
use chainfall_core::Board;

use crate::{
    Ambience,
    effects::{Fate, Finale},
    motion::between,
};

/// The latest cry by a board.
#[derive(Component, Default)]
pub(super) struct Act {
    cry: Option<Cry>,
    /// The seconds since it.
    pub(super) age: f32,
    /// The seconds since the first of a run of like cries, as in a long chain.
    pub(super) run: f32,
}

impl Act {
    pub(super) const fn length(cry: Cry) -> f32 {
        match cry {
            Cry::Finisher => 1.7,
            Cry::BigAttack => 1.2,
            _ => 0.8,
        }
    }

    pub(super) fn cry(&self) -> Option<Cry> {
        self.cry.filter(|&cry| self.age < Self::length(cry))
    }

    pub(super) fn stance(&self, is_in_danger: bool, finale: &Finale, beat: f32, shakes: bool) -> Stance {
        let tremor = |rate: f32, reach: f32| f32::from(shakes) * reach * (beat * rate).sin();
        match (finale.fate, self.cry()) {
            (Some(Fate::Won | Fate::Finished | Fate::TimeUp), _) => Stance::hopping(beat),
            (Some(_), _) => Stance::breathing(Pose::Defeat, beat / 2.0),
            (_, Some(Cry::Attack)) => Stance::leaping(self.age, 0.1),
            (_, Some(Cry::BigAttack | Cry::Finisher)) => Stance::leaping(self.age, 0.2),
            (_, Some(Cry::Flinch)) => {
                let force = between(0.5, 0.0, self.age);
                let (shift, stretch) = (Vec2::X * tremor(55.0, 0.05 * force), squashed(0.14 * force));
                Stance { pose: Pose::Flinch, shift, stretch }
            }
            _ if is_in_danger => {
                Stance { shift: Vec2::X * tremor(34.0, 0.012), ..Stance::breathing(Pose::Fret, 3.0 * beat) }
            }
            _ => Stance::idling(beat),
        }
    }
}

/// A pose in motion. Its shift is in heights of the picture.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub(super) pose: Pose,
    pub(super) shift: Vec2,
    pub(super) stretch: Vec2,
}

impl Stance {
    pub(super) fn breathing(pose: Pose, beat: f32) -> Self {
        Self { pose, shift: Vec2::ZERO, stretch: squashed(0.018 * (beat * TAU / 2.2).sin()) }
    }

    pub(super) fn idling(beat: f32) -> Self {
        Self::breathing(if beat % 3.7 < 0.14 { Pose::Blink } else { Pose::Idle }, beat)
    }

    pub(super) fn hopping(beat: f32) -> Self {
        let height = (beat * PI / 0.55).sin().abs();
        Self {
            pose: Pose::Celebrate,
            shift: Vec2::Y * 0.09 * height,
            stretch: squashed(0.04 - 0.07 * height),
        }
    }

    /// With as much of its motion as the [`Ambience`] leaves.
    pub(super) fn calmed(self, ambience: &Ambience) -> Self {
        let share = ambience.liveliness();
        let pose = if self.pose == Pose::Blink && share < 1.0 { Pose::Idle } else { self.pose };
        Self { pose, shift: self.shift * share, stretch: Vec2::ONE.lerp(self.stretch, share) }
    }

    fn leaping(age: f32, reach: f32) -> Self {
        let height = (between(0.0, 0.4, age) * PI).sin();
        Self { pose: Pose::Attack, shift: Vec2::Y * reach * height, stretch: squashed(-0.5 * reach * height) }
    }
}

fn squashed(share: f32) -> Vec2 {
    vec2(1.0 + share, 1.0 - share)
}

pub(super) fn follow_reactions(
    time: Res<Time>,
    mut reactions: MessageReader<Reaction>,
    boards: Query<(&Board, &mut Act)>,
) {
    let reactions: Vec<_> = reactions.read().collect();
    for (board, mut act) in boards {
        act.age += time.delta_secs();
        act.run += time.delta_secs();
        for Reaction { cry, .. } in reactions.iter().filter(|it| it.seat == Some(board.seat)) {
            // A cut-in plays to its end, unless the round does first.
            if act.cry() != Some(Cry::Finisher) || matches!(cry, Cry::Finisher | Cry::Win | Cry::Lose) {
                let run = if act.cry() == Some(*cry) { act.run } else { 0.0 };
                *act = Act { cry: Some(*cry), age: 0.0, run };
            }
        }
    }
}
