//! Free-form UI inside a menu.

use std::{
    any::Any,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use bevy::prelude::*;

/// UI nodes of the caller's own making: a logo, a graph, a preview.
#[derive(Clone)]
pub struct Picture {
    identity: u64,
    spawn: Arc<dyn Fn(&mut ChildSpawner) + Send + Sync>,
}

impl Picture {
    /// A picture that `spawn` builds, and builds afresh whenever `revision` changes. It can read
    /// resources through [`ChildSpawner::world`].
    pub fn new(revision: impl Hash, spawn: impl Fn(&mut ChildSpawner) + Send + Sync + 'static) -> Self {
        let mut hasher = DefaultHasher::new();
        (spawn.type_id(), revision).hash(&mut hasher);
        Self { identity: hasher.finish(), spawn: Arc::new(spawn) }
    }

    /// Spawns its nodes as children of `parent`.
    pub fn spawn(&self, parent: &mut ChildSpawner) {
        (self.spawn)(parent);
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}
