//! Everything that outlasts the process, in one SQLite file. It is told the time.

mod contests;
mod matches;
mod names;
mod players;
#[cfg(test)]
mod tests;

use std::path::Path;

use chainfall_platform::{clock, files};
use chainfall_relay::Refusal;
pub(crate) use contests::{Proof, Sitting};
pub(crate) use players::{Player, PlayerId};
use rusqlite::{Connection, TransactionBehavior};

use crate::limits::{ATTEMPT_SECONDS, DAY, KEPT_DAYS};

const FILE: &str = "chainfall.sqlite";

/// The file's `user_version` is how many of these it has had.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

pub(crate) struct Records(Connection);

/// Seconds since 1970.
pub(crate) type Moment = i64;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

pub(crate) fn now() -> Moment {
    clock::since_1970().as_secs().cast_signed()
}

impl Records {
    /// Opens those in a folder, and makes both if need be.
    pub fn open(folder: &Path) -> Result<Self, String> {
        let path = folder.join(FILE);
        let open = || {
            files::make_folder(folder)?;
            Self::migrate(Connection::open(&path)?, MIGRATIONS)
        };
        open().map_err(|why| format!("cannot use {}: {why}", path.display()))
    }

    /// So that a mistyped folder is not taken for an empty one.
    pub fn open_existing(folder: &Path) -> Result<Self, String> {
        match files::is_file(&folder.join(FILE)) {
            true => Self::open(folder),
            false => Err(format!(
                "there is no {FILE} in {}; name the server's folder with --data",
                folder.display()
            )),
        }
    }

    pub fn in_memory() -> Result<Self, String> {
        let open = || Self::migrate(Connection::open_in_memory()?, MIGRATIONS);
        open().map_err(|why| why.to_string())
    }

    fn migrate(mut database: Connection, migrations: &[&str]) -> Result<Self, Box<dyn std::error::Error>> {
        // A commit is on the disk before anyone is told of it, and what is deleted is overwritten.
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
        )?;
        // An operator's command may be writing too, and only such a transaction waits for it.
        database.set_transaction_behavior(TransactionBehavior::Immediate);
        let change = database.transaction()?;
        let (found, known) = (
            change.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))?,
            migrations.len() as u32,
        );
        let due = migrations.get(found as usize..).ok_or_else(|| {
            format!("it is in format {found}, from a newer server; this one reads up to format {known}")
        })?;
        due.iter().try_for_each(|migration| change.execute_batch(migration))?;
        change.pragma_update(None, "user_version", known)?;
        change.commit()?;
        Ok(Self(database))
    }

    /// Makes all of `change` or none of it.
    fn atomically<T>(&self, change: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction = self.0.unchecked_transaction()?;
        let done = change()?;
        transaction.commit()?;
        Ok(done)
    }

    /// Deletes expired attempts, old days, and players who came once and left nothing.
    pub fn tidy(&self, now: Moment) -> Result<()> {
        let first_day = now / DAY - KEPT_DAYS;
        self.atomically(|| {
            self.0.execute("DELETE FROM attempts WHERE given_at < ?", [now - ATTEMPT_SECONDS])?;
            for table in ["days", "openings", "entries"] {
                self.0.execute(&format!("DELETE FROM {table} WHERE day > 0 AND day < ?"), [first_day])?;
            }
            self.0.execute(
                "DELETE FROM players
                 WHERE games = 0 AND NOT is_banned AND seen_at < ? AND id NOT IN (SELECT player FROM entries)",
                [first_day * DAY],
            )?;
            Ok(())
        })
    }

    /// The copy is whole even while the server is writing.
    pub fn back_up(&self, to: &Path) -> Result<(), String> {
        let write = || {
            let path = std::path::absolute(to)
                .ok()
                .filter(|path| !files::is_taken(path))
                .ok_or("it exists already")?;
            // Being absolute, it cannot be taken for one of SQLite's special names.
            self.0
                .execute("VACUUM INTO ?", [path.to_str().ok_or("its name is not Unicode")?])
                .map_err(|why| why.to_string())
        };
        write().map(drop).map_err(|why: String| format!("cannot write {}: {why}", to.display()))
    }
}
