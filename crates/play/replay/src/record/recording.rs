use std::{io, path::Path, sync::Arc};

use bevy_ecs::prelude::*;
use chainfall_core::{Digest, Edit};
use chainfall_driver::Journal;
use chainfall_rules::{Buttons, TICKS_PER_SECOND};
use chainfall_store::Saves;

use super::file::{Place, ReplayFile};
use crate::{Finish, Header, MAX_TICKS, Replay, format::Encoder, rerun::edits_at};

/// How often a digest is kept and the file is added to, and so the most that a crash loses.
const INTERVAL: u64 = 2 * TICKS_PER_SECOND as u64;

/// The replay of the present local or online round. It stays, finished, until the next one starts.
///
/// A local game is followed with no help. An online driver [pushes](Self::push) what is confirmed.
#[derive(Resource)]
pub struct Recording {
    replay: Replay,
    place: Option<Place>,
    file: Option<Arc<ReplayFile>>,
    encoder: Encoder,
    saves: Saves,
    failure: Option<io::Error>,
}

impl Recording {
    pub(super) fn new(header: Header, place: Option<Place>, saves: Saves) -> Self {
        let (replay, encoder) = (Replay::new(header), Encoder::default());
        let mut recording = Self { replay, place, file: None, encoder, saves, failure: None };
        recording.create_file();
        recording
    }

    /// The round so far.
    pub const fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Its file, unless it has none.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref()?.path()
    }

    /// The name by which the [`Library`](crate::Library) knows that file, or will once it can be written.
    pub fn name(&self) -> Option<&str> {
        self.file.as_ref()?.likely_path().file_name()?.to_str()
    }

    /// The folder that could not be written to, and why. The game goes on, and its file is tried again.
    pub fn failure(&self) -> Option<(&Path, &io::Error)> {
        Some((&self.place.as_ref()?.folder, self.failure.as_ref()?))
    }

    /// Whether the next [`push`](Self::push) would keep a digest.
    pub fn wants_digest(&self) -> bool {
        self.replay.ticks() + 1 >= self.replay.checkpoints.last().map_or(0, |&(tick, _)| tick) + INTERVAL
    }

    /// Adds the next tick, with the digest of the round just after it if that is at hand.
    pub fn push(&mut self, buttons: &[Buttons], digest: Option<Digest>) {
        if self.is_finished() || self.replay.ticks() >= MAX_TICKS {
            return;
        }
        let digest = digest.filter(|_| self.wants_digest());
        self.replay.journal.push(buttons);
        let ticks = self.replay.ticks();
        self.replay.checkpoints.extend(digest.map(|digest| (ticks, digest)));
        if ticks >= self.encoder.ticks_written() + INTERVAL {
            self.flush();
        }
    }

    /// Adds an edit that comes before the next tick.
    pub fn push_edit(&mut self, edit: Edit) {
        if !self.is_finished() && self.replay.ticks() < MAX_TICKS {
            self.replay.journal.push_edit(edit);
        }
    }

    /// Forgets all that follows the first `ticks` ticks. A finished file is left as it is, since it
    /// may hold a record, and the game goes on in a new one.
    pub fn rewind(&mut self, ticks: u64) {
        let finished = self.is_finished();
        self.replay.truncate(ticks);
        if finished { self.create_file() } else { self.rewrite_file() }
    }

    pub(super) const fn is_finished(&self) -> bool {
        self.replay.finish.is_ok()
    }

    /// Copies the ticks and edits that `journal` has beyond the recording.
    pub(super) fn catch_up(&mut self, journal: &Journal, last_digest: Option<Digest>) {
        for tick in self.replay.ticks()..=journal.ticks() {
            let copied = edits_at(&self.replay.journal, tick).count();
            edits_at(journal, tick).skip(copied).for_each(|edit| self.push_edit(edit));
            if let Some(buttons) = journal.buttons(tick) {
                self.push(buttons, last_digest.filter(|_| tick + 1 == journal.ticks()));
            }
        }
    }

    /// Starts from the first `ticks` ticks of an earlier replay.
    pub(crate) fn inherit(&mut self, earlier: Replay, ticks: u64) {
        self.replay = Replay { header: self.replay.header.clone(), ..earlier };
        self.replay.truncate(ticks);
        self.rewrite_file();
    }

    pub(super) fn finish(&mut self, finish: Finish) {
        if let Some(file) = self.file.as_ref().filter(|_| finish.retried) {
            file.note_retry();
        }
        self.replay.finish = Ok(finish);
        self.flush();
    }

    pub(super) fn delete_file(&mut self) {
        if let Some(file) = self.file.take() {
            *file.wanted() = None;
            self.saves.ask(file);
        }
    }

    pub(super) fn flush(&mut self) {
        let Some(file) = &self.file else { return };
        let anew = !self.encoder.has_begun();
        let news = self.encoder.encode_news(&self.replay);
        match &mut *file.wanted() {
            Some(bytes) if !anew => bytes.extend(news),
            wanted => *wanted = Some(news),
        }
        self.saves.ask(file.clone());
        self.failure = file.failure();
    }

    fn create_file(&mut self) {
        self.file = self.place.clone().map(|place| ReplayFile::new(place, &self.replay.header).into());
        self.rewrite_file();
    }

    fn rewrite_file(&mut self) {
        self.encoder = Encoder::default();
        self.flush();
    }
}

/// A closed window loses no ticks, though its file has no end marker.
impl Drop for Recording {
    fn drop(&mut self) {
        self.flush();
    }
}
