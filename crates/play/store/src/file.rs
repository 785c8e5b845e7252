//! A file of saved resources, and the changes that have yet to reach it.

use std::{io, path::PathBuf, sync::Mutex};

use chainfall_platform::work::lock;
use toml::{Table, Value};

use crate::{Notices, Save, document::Document};

/// The name of a table in the file, or `None` for the whole of it.
pub(crate) type Section = Option<&'static str>;

pub(crate) struct File {
    path: PathBuf,
    pub(crate) document: Mutex<Document>,
    /// Apart from the document, which is locked while the disk is waited for.
    pub(crate) changes: Mutex<Vec<Change>>,
}

impl File {
    pub(crate) fn open(path: PathBuf, version: u32, notices: &mut Notices) -> Self {
        let document = Mutex::new(Document::open(path.clone(), version, notices));
        Self { path, document, changes: Mutex::default() }
    }

    /// Takes up what is on disk now. Changes that could not be saved yet still count.
    pub(crate) fn reload(&self, notices: &mut Notices) {
        let mut document = lock(&self.document);
        if let Ok(reopened) = document.reopen(notices) {
            *document = reopened;
            lock(&self.changes).iter().cloned().for_each(|change| change.apply(&mut document.table));
        }
    }
}

impl Save for File {
    fn file(&self) -> PathBuf {
        self.path.clone()
    }

    fn save(&self, notices: &mut Notices) -> io::Result<()> {
        let mut document = lock(&self.document);
        let changes = lock(&self.changes).clone();
        if !document.stale {
            let reopened = document.reopen(notices)?;
            let known = std::mem::replace(&mut *document, reopened).table;
            if changes.is_empty() && !document.stale {
                return Ok(());
            }
            for (name, section) in known {
                document.table.entry(name).or_insert(section);
            }
        }
        changes.iter().cloned().for_each(|change| change.apply(&mut document.table));
        document.save()?;
        lock(&self.changes).drain(..changes.len());
        Ok(())
    }
}

/// New contents for a section, or for the whole file.
#[derive(Clone)]
pub(crate) struct Change {
    pub(crate) section: Section,
    pub(crate) before: Table,
    pub(crate) after: Table,
}

impl Change {
    fn apply(mut self, contents: &mut Table) {
        if self.section.is_none() {
            self.keep_entries_of_others(contents);
        }
        put(contents, self.section, self.after);
    }

    /// What is in a list on disk and was never in ours is a second window's, such as its new record.
    fn keep_entries_of_others(&mut self, on_disk: &Table) {
        let list =
            |table: &Table, key: &str| table.get(key).and_then(Value::as_array).cloned().unwrap_or_default();
        for (key, value) in &mut self.after {
            let Value::Array(ours) = value else { continue };
            let known = [list(&self.before, key), ours.clone()].concat();
            ours.extend(list(on_disk, key).into_iter().filter(|entry| !known.contains(entry)));
        }
    }
}

pub(crate) fn put(contents: &mut Table, section: Section, table: Table) {
    match section {
        Some(name) => drop(contents.insert(name.to_owned(), Value::Table(table))),
        None => *contents = table,
    }
}
