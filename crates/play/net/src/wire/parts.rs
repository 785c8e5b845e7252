//! Documents that are larger than a datagram.

use serde::{Deserialize, Serialize};

const PART_BYTES: usize = 1024;
const MAX_PARTS: u8 = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Part {
    pub revision: u32,
    pub index: u8,
    pub count: u8,
    pub bytes: Vec<u8>,
}

impl Part {
    pub fn split(revision: u32, document: &[u8]) -> Vec<Self> {
        let chunks = document.chunks(PART_BYTES).take(MAX_PARTS.into());
        let count = chunks.len() as u8;
        (0..count)
            .zip(chunks)
            .map(|(index, bytes)| Self { revision, index, count, bytes: bytes.into() })
            .collect()
    }
}

/// Puts together the newest revision, and forgets any other.
#[derive(Default)]
pub(super) struct Assembly {
    /// The last revision that was completed.
    pub holds: u32,
    revision: u32,
    parts: Vec<Option<Vec<u8>>>,
}

impl Assembly {
    /// The whole document, if this part completes it.
    pub fn add(&mut self, part: Part) -> Option<Vec<u8>> {
        if part.revision <= self.holds || part.revision < self.revision || part.count > MAX_PARTS {
            return None;
        }
        if part.revision > self.revision {
            (self.revision, self.parts) = (part.revision, vec![None; part.count.into()]);
        }
        *self.parts.get_mut(usize::from(part.index))? = Some(part.bytes);
        self.parts.iter().all(Option::is_some).then(|| {
            self.holds = self.revision;
            self.parts.drain(..).flatten().flatten().collect()
        })
    }
}
