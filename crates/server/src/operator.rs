//! What an operator can do to the records, whether or not the server is running.

use std::{
    error::Error,
    path::{Path, PathBuf},
};

use chainfall_relay::Contest;
use clap::Subcommand;

use crate::records::{Records, now};

/// A job that is done in place of serving.
#[derive(Subcommand, Clone, Debug)]
#[non_exhaustive]
pub enum Chore {
    /// Take a player off every list, and refuse their key. Their name stays taken
    Ban {
        /// As the leaderboards show it
        name: String,
    },
    /// Undo a ban
    Unban {
        /// The name that they had
        name: String,
    },
    /// Delete a player's entry from a solo leaderboard
    Remove {
        /// daily, sprint, score-puyo or score-mino
        leaderboard: Contest,
        /// Whose entry
        name: String,
    },
    /// Write a copy of the records to a new file
    Backup {
        /// It must not exist yet
        file: PathBuf,
    },
}

impl Chore {
    /// Does it to the records in the folder `data`, and says what was done.
    pub fn carry_out(self, data: &Path) -> Result<String, Box<dyn Error>> {
        let records = Records::open_existing(data)?;
        let find = |name: &str| -> Result<_, Box<dyn Error>> {
            Ok(records.player_named(name)?.ok_or_else(|| format!("no player is called {name:?}"))?)
        };
        Ok(match self {
            Self::Ban { name } => {
                let player = find(&name)?;
                records.set_banned(player.id, true)?;
                format!("{} is banned", player.standing.name)
            }
            Self::Unban { name } => {
                let player = find(&name)?;
                records.set_banned(player.id, false)?;
                format!("{} is not banned", player.standing.name)
            }
            Self::Remove { leaderboard, name } => {
                let player = find(&name)?;
                if !records.remove_entry(player.id, leaderboard, now())? {
                    return Err(format!("{} has no entry in {leaderboard}", player.standing.name).into());
                }
                format!("removed {} from {leaderboard}", player.standing.name)
            }
            Self::Backup { file } => {
                records.back_up(&file)?;
                format!("wrote {}", file.display())
            }
        })
    }
}
