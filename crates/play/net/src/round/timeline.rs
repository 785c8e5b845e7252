//! The world's side of rollback: what is confirmed, and what is only predicted.

use std::collections::VecDeque;

use bevy_ecs::world::World;
use chainfall_core::{BoardEvent, Digest, Round, Snapshot, state_hash};
use chainfall_driver::BoardMessage;
use ggrs::GgrsRequest;

use super::echoes::Echoes;
use crate::rollback::{CHECKSUM_INTERVAL, Config, Forfeit, Inputs, Played, checkpoint, play};

/// As many as GGRS keeps checksums, and some to spare.
const CHECKPOINTS: usize = 48;

pub(super) struct Timeline {
    /// The inputs of every confirmed tick, up to the round's end.
    pub confirmed: Vec<Inputs>,
    /// Who is out, and whether the round is over, by the confirmed ticks.
    pub round: Round,
    /// Confirmed frames, which go on past the end for as long as the peer needs input.
    pub frames: u32,
    settled: Snapshot,
    guesses: VecDeque<Guess>,
    /// The latest states whose hashes were compared, kept to explain a desync.
    checkpoints: VecDeque<(u32, Snapshot)>,
    echoes: Echoes,
}

/// A frame that has been played, and may have to be played again.
struct Guess {
    played: Played,
    after: Snapshot,
    digest: Option<Digest>,
    round: Round,
    /// A knockout is announced only once it is certain.
    held_back: Vec<BoardMessage>,
}

impl Timeline {
    pub fn new(world: &World) -> Self {
        Self {
            confirmed: Vec::new(),
            round: Round::default(),
            frames: 0,
            settled: Snapshot::take(world),
            guesses: VecDeque::new(),
            checkpoints: VecDeque::new(),
            echoes: Echoes::default(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.round.is_over()
    }

    pub fn fulfil(&mut self, world: &mut World, request: GgrsRequest<Config>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                let state = self.guesses.back().map_or(&self.settled, |guess| &guess.after);
                let compared = (frame as u32).is_multiple_of(CHECKSUM_INTERVAL);
                cell.save(frame, Some(state.clone()), compared.then(|| state_hash(world).into()));
            }
            GgrsRequest::LoadGameState { cell, frame } => {
                cell.load().inspect(|state| state.restore(world));
                self.guesses.truncate((frame as u32).saturating_sub(self.frames) as usize);
                self.echoes.rewind(frame as u32);
            }
            GgrsRequest::AdvanceFrame { inputs } => self.guess(world, Inputs::from_ggrs(&inputs), false),
        }
    }

    /// Makes the first `frames` final. Only then do they reach the journal, and so the replay.
    pub fn confirm(&mut self, world: &mut World, frames: u32) {
        while self.frames < frames
            && let Some(guess) = self.guesses.pop_front()
        {
            if !self.is_over() {
                self.confirmed.push(guess.played.inputs);
                guess.played.record(world, guess.digest);
                world.write_message_batch(guess.held_back);
            }
            self.frames += 1;
            self.settled = guess.after;
            self.round = guess.round;
            if self.frames.is_multiple_of(CHECKSUM_INTERVAL) {
                self.checkpoints.push_back((self.frames, self.settled.clone()));
                self.checkpoints.drain(..self.checkpoints.len().saturating_sub(CHECKPOINTS));
            }
        }
        self.echoes.confirm(self.frames);
    }

    /// Takes back every prediction, for good.
    pub fn retreat(&mut self, world: &mut World) {
        self.guesses.clear();
        self.echoes.rewind(self.frames);
        self.settled.restore(world);
    }

    /// Ends the round after its last confirmed tick, unless that has ended it already.
    pub fn forfeit(&mut self, world: &mut World, seat: usize, why: Forfeit) {
        self.retreat(world);
        self.follow(world, Inputs::forfeit_by(seat, why), false);
    }

    /// Plays the next tick for certain, where nothing is predicted.
    pub fn follow(&mut self, world: &mut World, inputs: Inputs, quietly: bool) {
        self.guess(world, inputs, quietly);
        self.confirm(world, self.frames + 1);
    }

    /// The confirmed state at a compared frame, or else the nearest later one that is kept.
    pub fn state_at(&self, frame: u32) -> &Snapshot {
        self.checkpoints.iter().find(|(at, _)| *at >= frame).map_or(&self.settled, |(_, state)| state)
    }

    fn guess(&mut self, world: &mut World, inputs: Inputs, quietly: bool) {
        let frame = self.frames + self.guesses.len() as u32;
        let played = play(world, inputs);
        let mut fresh = if quietly { Vec::new() } else { BoardMessage::of_tick(world) };
        let held_back = fresh.extract_if(.., |message| message.event == BoardEvent::ToppedOut).collect();
        fresh.retain(|message| self.echoes.is_new(frame, message.seat, &message.event));
        world.write_message_batch(fresh);
        self.guesses.push_back(Guess {
            played,
            after: Snapshot::take(world),
            digest: checkpoint(world),
            round: *world.resource::<Round>(),
            held_back,
        });
    }
}
