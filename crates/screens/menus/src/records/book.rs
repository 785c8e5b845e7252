//! `records.toml`.

use std::cmp::Reverse;

use bevy::prelude::*;
use chainfall_replay::Timestamp;
use chainfall_store::Saved;
use serde::{Deserialize, Serialize};

use super::Category;

pub(super) const FILE: &str = "records.toml";
pub(super) const VERSION: u32 = 1;
/// How many results each table keeps.
pub(super) const PLACES: usize = 5;

/// A flat list, so that damage to one record costs no other.
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Records {
    #[serde(rename = "record", default)]
    all: Vec<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub(super) category: Category,
    /// The rule set's name at the time, if it had one.
    pub(super) rules: Option<String>,
    pub(super) ranked_by: Measure,
    pub(super) score: u32,
    pub(super) ticks: u64,
    pub(super) set_at: Timestamp,
    /// The file in the replay folder that holds the game.
    pub(super) replay: Option<String>,
    /// In a race: the round's clock at each line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) line_ticks: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Measure {
    Score,
    Time,
    /// Time, of which more is better.
    Lasting,
}

impl Record {
    /// The clock at each of so many `lines`. A record from before they were kept is taken to be evenly paced.
    pub(super) fn times(&self, lines: u32) -> Vec<u64> {
        if self.line_ticks.len() == lines as usize {
            return self.line_ticks.clone();
        }
        (1..=u64::from(lines)).map(|line| self.ticks.saturating_mul(line) / u64::from(lines)).collect()
    }
}

impl Saved for Records {
    fn validate(&self) -> Result<(), String> {
        match self.all.iter().any(|record| record.ticks == 0) {
            true => Err("ticks must be at least 1".into()),
            false => Ok(()),
        }
    }
}

impl Records {
    /// The table of a category, best first. Of two equal results the earlier stands higher.
    pub(crate) fn ranking(&self, category: &Category) -> Vec<&Record> {
        let mut table: Vec<_> = self.all.iter().filter(|record| record.category == *category).collect();
        table.sort_by_key(|record| match record.ranked_by {
            Measure::Score => (0, Reverse(record.score)),
            Measure::Time => (record.ticks, Reverse(0)),
            Measure::Lasting => (u64::MAX - record.ticks, Reverse(0)),
        });
        table
    }

    /// Every category that has a record.
    pub(super) fn categories(&self) -> Vec<&Category> {
        let mut categories: Vec<_> = self.all.iter().map(|record| &record.category).collect();
        categories.sort();
        categories.dedup();
        categories
    }

    /// Enters a result. Returns its place, if it takes one, and the records that drop out.
    pub(super) fn enter(&mut self, record: Record) -> (Option<usize>, Vec<Record>) {
        self.all.push(record.clone());
        let table = self.ranking(&record.category);
        let place = table.iter().rposition(|entry| **entry == record).filter(|&place| place < PLACES);
        let dropped: Vec<_> = table.into_iter().skip(PLACES).cloned().collect();
        for record in &dropped {
            if let Some(index) = self.all.iter().rposition(|entry| entry == record) {
                self.all.remove(index);
            }
        }
        (place, dropped)
    }
}
