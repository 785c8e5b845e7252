//! The cries that are ready, and the making of more in the background.

use std::collections::{HashMap, VecDeque};

use bevy::prelude::*;
use chainfall_cast::{Cry, Voice};
use chainfall_platform::work::{Errand, Job};
use serde::{Deserialize, Serialize};

use super::cries;
use crate::clip::Clip;

/// Each takes about a megabyte. One more drops the voice that was made first.
const MOST_VOICES: usize = 32;

/// Has a voice's cries made in the background, so that its first [`Speak`](super::Speak) is on time.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Rehearse(pub Voice);

type Clips = HashMap<Cry, Clip>;

#[derive(Resource, Default)]
pub(crate) struct Repertoire {
    ready: VecDeque<(Voice, Clips)>,
    /// They are made one at a time, so as to take up one worker.
    waiting: VecDeque<Voice>,
    running: Option<Job<(Voice, Clips)>>,
}

impl Repertoire {
    pub(crate) fn clip(&self, voice: Voice, cry: Cry) -> Option<&Clip> {
        self.ready.iter().find(|(ready, _)| *ready == voice)?.1.get(&cry)
    }

    /// Makes this voice the next.
    pub(super) fn hurry(&mut self, voice: Voice) {
        self.waiting.retain(|&other| other != voice);
        self.waiting.push_front(voice);
    }
}

pub(super) fn rehearse(mut requests: MessageReader<Rehearse>, repertoire: ResMut<Repertoire>) {
    let Repertoire { ready, waiting, running } = repertoire.into_inner();
    for Rehearse(voice) in requests.read() {
        if !waiting.contains(voice) {
            waiting.push_back(*voice);
        }
    }
    if let Some(Ok(made)) = Job::finish(running) {
        ready.push_front(made);
        ready.truncate(MOST_VOICES);
    }
    waiting.retain(|voice| ready.iter().all(|(made, _)| made != voice));
    if running.is_none() {
        *running = waiting.pop_front().map(|voice| Job::of("voices", Rehearsal(voice)));
    }
}

#[derive(Serialize, Deserialize)]
struct Rehearsal(Voice);

impl Errand for Rehearsal {
    type Output = (Voice, Clips);

    fn run(self, send: &mut dyn FnMut(Self::Output) -> bool) {
        send((self.0, Cry::ALL.iter().map(|&cry| (cry, cries::synthesise(self.0, cry))).collect()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::order::tests::sent;

    #[test]
    fn a_worker_makes_the_same_cries() {
        let (voice, mut made) = (Voice::default(), None);
        sent(&Rehearsal(voice)).run(&mut |output| made.replace(sent(&output)).is_none());
        let (same, clips) = made.unwrap();
        assert_eq!(same, voice);
        assert!(Cry::ALL.iter().all(|&cry| clips[&cry] == cries::synthesise(voice, cry)));
    }
}
