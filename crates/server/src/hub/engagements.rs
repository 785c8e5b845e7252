//! Who is waiting for a rated match or playing one. Nobody can do so twice at once.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use chainfall_platform::work::lock;

use crate::records::PlayerId;

#[derive(Clone, Default)]
pub(crate) struct Engagements(Arc<Mutex<HashSet<PlayerId>>>);

/// Lasts for as long as it is kept.
pub(crate) struct Engagement(Engagements, PlayerId);

impl Engagements {
    pub fn engage(&self, player: PlayerId) -> Option<Engagement> {
        let is_new = lock(&self.0).insert(player);
        is_new.then(|| Engagement(self.clone(), player))
    }
}

impl Drop for Engagement {
    fn drop(&mut self) {
        lock(&self.0.0).remove(&self.1);
    }
}
