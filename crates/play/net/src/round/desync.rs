//! Finding out what two machines disagree about.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    path::PathBuf,
};

use bevy_ecs::world::World;
use chainfall_core::{Clock, MatchSetup, SavedSetup, StateValue, inspect};
use chainfall_relay::printable;
use chainfall_store::{Home, write_atomically};
use serde_json::json;
use xxhash_rust::xxh3::xxh3_64;

use crate::{rollback::Inputs, wire::RELEASE};

const FORMAT_VERSION: u32 = 1;
const MOST_NAMED: usize = 8;

/// Two machines got different states from the same buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Desync {
    /// The tick at which the states were compared. They parted at most a few comparisons earlier.
    pub tick: u64,
    /// The registered values that differed, such as `score (seat 2)`. Empty if the peer did not say.
    pub differing: Vec<String>,
    /// Where this machine's state was saved.
    pub file: PathBuf,
    /// Why it was not, if it was not.
    pub not_saved: Option<String>,
}

/// This machine's state at the frame in dispute.
pub(super) struct Evidence {
    pub frame: u32,
    tick: u64,
    values: Vec<StateValue>,
}

impl Evidence {
    pub fn gather(world: &World, frame: u32) -> Self {
        Self { frame, tick: world.resource::<Clock>().tick, values: inspect(world) }
    }

    pub fn hashes(&self) -> BTreeMap<String, u64> {
        let has_two_boards = |value: &StateValue| {
            self.values.iter().any(|it| it.seat == value.seat && it.style != value.style)
        };
        let label = |value: &StateValue| match (value.seat, value.style.filter(|_| has_two_boards(value))) {
            (Some(seat), Some(style)) => format!("{} (seat {}, {style})", value.name, seat + 1),
            (Some(seat), None) => format!("{} (seat {})", value.name, seat + 1),
            (None, _) => value.name.to_owned(),
        };
        self.values.iter().map(|value| (label(value), xxh3_64(value.value.to_string().as_bytes()))).collect()
    }

    /// Writes one value a line, so that `diff` on the two players' files shows what differed.
    pub fn save(
        &self,
        world: &World,
        seat: usize,
        inputs: &[Inputs],
        theirs: Option<&BTreeMap<String, u64>>,
    ) -> Desync {
        let differing = theirs.filter(|theirs| !theirs.is_empty()).map_or(Vec::new(), |theirs| {
            let ours = self.hashes();
            let labels: BTreeSet<_> = ours.keys().chain(theirs.keys()).collect();
            let differing = labels.into_iter().filter(|&label| ours.get(label) != theirs.get(label));
            differing.take(MOST_NAMED).map(|label| printable(label, 60)).collect()
        });
        let setup = world.resource::<MatchSetup>();
        let inputs = inputs.iter().take(self.tick as usize).map(|inputs| &inputs.0[..setup.seats.len()]);
        let heading = json!({
            "version": FORMAT_VERSION,
            "release": RELEASE,
            "tick": self.tick,
            "differing": differing,
            "setup": SavedSetup::from(setup),
            "inputs": inputs.collect::<Vec<_>>(),
        });
        let lines = [heading].into_iter().chain(self.values.iter().map(|value| json!(value)));
        let text: String = lines.map(|line| line.to_string() + "\n").collect();

        let home = world.get_resource::<Home>().cloned().unwrap_or_default();
        let file =
            home.join("desyncs").join(format!("{}-tick{}-seat{}.jsonl", setup.seed, self.tick, seat + 1));
        let not_saved = write_atomically(&file, text.as_bytes()).err().map(|error| error.to_string());
        Desync { tick: self.tick, differing, file, not_saved }
    }
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the two games fell out of step (a desync) by tick {}", self.tick)?;
        if !self.differing.is_empty() {
            write!(f, ", in {}", self.differing.join(", "))?;
        }
        match &self.not_saved {
            None => write!(f, "; this side's state is in {}", self.file.display()),
            Some(why) => write!(f, "; {} could not be saved: {why}", self.file.display()),
        }
    }
}
