use serde::Serialize;

use super::{
    chunk::{BUTTONS, ChunkWriter, DIGEST, EDIT, END, HEADER},
    runs,
};
use crate::Replay;

/// Turns a growing replay into a growing file, by remembering how much of it has been written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Encoder {
    chunks: ChunkWriter,
    ticks: u64,
    checkpoints: usize,
    edits: usize,
    ended: bool,
}

impl Encoder {
    pub(crate) const fn ticks_written(&self) -> u64 {
        self.ticks
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.chunks.has_begun()
    }

    /// The bytes for all that has been added to `replay` since the last call.
    pub(crate) fn encode_news(&mut self, replay: &Replay) -> Vec<u8> {
        let mut out = Vec::new();
        if !self.chunks.has_begun() {
            self.chunks.write(&mut out, HEADER, &json(&replay.header));
        }
        loop {
            let checkpoint = replay.checkpoints.get(self.checkpoints);
            let edit = replay.journal.edits().get(self.edits);
            if let Some(&(tick, digest)) = checkpoint
                && edit.is_none_or(|&(edit_tick, _)| tick <= edit_tick)
            {
                self.write_buttons(&mut out, replay, tick);
                self.chunks.write(&mut out, DIGEST, &digest.0.to_le_bytes());
                self.checkpoints += 1;
            } else if let Some((tick, edit)) = edit {
                self.write_buttons(&mut out, replay, *tick);
                self.chunks.write(&mut out, EDIT, &json(edit));
                self.edits += 1;
            } else {
                break;
            }
        }
        self.write_buttons(&mut out, replay, replay.ticks());
        if let Ok(finish) = &replay.finish
            && !std::mem::replace(&mut self.ended, true)
        {
            self.chunks.write(&mut out, END, &json(finish));
        }
        out
    }

    fn write_buttons(&mut self, out: &mut Vec<u8>, replay: &Replay, until: u64) {
        let ticks: Vec<_> = (self.ticks..until).filter_map(|tick| replay.journal.buttons(tick)).collect();
        let Some(first) = ticks.first() else { return };
        let mut payload = (ticks.len() as u32).to_le_bytes().to_vec();
        for seat in 0..first.len() {
            runs::pack(&mut payload, &ticks.iter().map(|buttons| buttons[seat]).collect::<Vec<_>>());
        }
        self.chunks.write(out, BUTTONS, &payload);
        self.ticks = until;
    }
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("these types have only string keys, so JSON can hold them")
}
