//! The solo leaderboards, and the seeds that are played for them.

use chainfall_relay::{Attempt, Contest, Entry, Placing, Refusal};
use chainfall_rules::Style;
use rusqlite::{OptionalExtension, params};

use super::{Moment, PlayerId, Records, Result};
use crate::{
    draw,
    limits::{ATTEMPT_SECONDS, DAY, LISTED},
};

/// One leaderboard's entries, best first. Of two equal ones, the older is ahead.
const IN_ORDER: &str = "FROM entries JOIN players ON players.id = player
    WHERE contest = ?1 AND day = ?2 AND NOT is_banned ORDER BY merit DESC, entries.id";

/// An attempt that has yet to be handed in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sitting {
    id: i64,
    player: PlayerId,
    pub contest: Contest,
    day: i64,
    seed: u32,
}

/// What re-running a game has shown.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    /// As in an [`Entry`].
    pub result: u32,
    /// The server's own recording of it, as the word of a link.
    pub replay: String,
    /// A hash of how it began, unless it was too short to tell from another.
    pub opening: Option<[u8; 32]>,
}

impl Sitting {
    pub fn attempt(&self) -> Attempt {
        let (mode, style) = match self.contest {
            Contest::Sprint => ("sprint", Style::Mino),
            Contest::ScoreMino => ("score-attack", Style::Mino),
            Contest::Daily if self.day % 2 == 1 => ("score-attack", Style::Mino),
            _ => ("score-attack", Style::Puyo),
        };
        Attempt::new(mode, style, self.seed.into())
    }
}

fn day_of(contest: Contest, now: Moment) -> i64 {
    if contest == Contest::Daily { now / DAY } else { 0 }
}

impl Records {
    pub fn give_attempt(&self, player: PlayerId, contest: Contest, now: Moment) -> Result<Sitting> {
        let (day, mut seed) = (day_of(contest, now), draw::random()? as u32);
        self.atomically(|| {
            if contest == Contest::Daily {
                self.0.execute("INSERT OR IGNORE INTO days VALUES (?, ?)", params![day, seed])?;
                seed = self.0.query_row("SELECT seed FROM days WHERE day = ?", [day], |row| row.get(0))?;
            }
            self.0.execute(
                "INSERT INTO attempts (player, contest, day, seed, given_at) VALUES (?, ?, ?, ?, ?)",
                params![player, contest.to_string(), day, seed, now],
            )?;
            Ok(Sitting { id: self.0.last_insert_rowid(), player, contest, day, seed })
        })
    }

    pub fn find_attempt(&self, player: PlayerId, seed: u64, now: Moment) -> Result<Sitting> {
        let seed = u32::try_from(seed).or(Err(Refusal::NoAttempt))?;
        let found = self.0.query_row(
            "SELECT id, contest, day FROM attempts WHERE player = ? AND seed = ? AND given_at >= ? ORDER BY id",
            params![player, seed, now - ATTEMPT_SECONDS],
            |row| Ok((row.get(0)?, row.get::<_, String>(1)?, row.get(2)?)),
        );
        let (id, contest, day) = found.optional()?.ok_or(Refusal::NoAttempt)?;
        Ok(Sitting { id, player, contest: contest.parse().or(Err(Refusal::NoAttempt))?, day, seed })
    }

    /// Uses up the attempt, and keeps its game if that is the player's best and makes the list.
    pub fn enter(&self, sitting: Sitting, proof: &Proof, now: Moment) -> Result<Placing> {
        let Sitting { id, player, contest, day, .. } = sitting;
        let (name, merit) =
            (contest.to_string(), i64::from(proof.result) * if contest.is_timed() { -1 } else { 1 });
        self.atomically(|| {
            if self.0.execute("DELETE FROM attempts WHERE id = ?", [id])? == 0 {
                return Err(Refusal::NoAttempt.into());
            }
            if let Some(opening) = proof.opening.filter(|_| contest == Contest::Daily) {
                self.claim_opening(day, opening, player)?;
            }
            self.0.execute(
                "DELETE FROM entries WHERE contest = ? AND day = ? AND player = ? AND merit < ?",
                params![name, day, player, merit],
            )?;
            let added = self.0.execute(
                "INSERT OR IGNORE INTO entries (contest, day, player, merit, at, replay) VALUES (?, ?, ?, ?, ?, ?)",
                params![name, day, player, merit, now, proof.replay],
            )?;
            self.0.execute(
                &format!("DELETE FROM entries WHERE id IN (SELECT entries.id {IN_ORDER} LIMIT -1 OFFSET ?3)"),
                params![name, day, LISTED],
            )?;
            let mut holders = self.0.prepare(&format!("SELECT player {IN_ORDER}"))?;
            let holders: Vec<PlayerId> = holders.query_map(params![name, day], |row| row.get(0))?.collect::<Result<_, _>>()?;
            Ok(match (1..).zip(holders).find(|&(_, holder)| holder == player) {
                Some((place, _)) if added > 0 => Placing::Entered(place),
                Some((place, _)) => Placing::NotTheirBest(place),
                None => Placing::TooLow,
            })
        })
    }

    /// Everyone has the day's seed, so anyone could hand in the buttons of an entry that they have watched.
    fn claim_opening(&self, day: i64, opening: [u8; 32], player: PlayerId) -> Result<()> {
        let owner: Option<PlayerId> = self.0.query_row(
            "INSERT INTO openings VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET player = player RETURNING player",
            params![day, opening, player],
            |row| row.get(0),
        )?;
        if owner == Some(player) { Ok(()) } else { Err(Refusal::Copied.into()) }
    }

    pub fn entries(&self, contest: Contest, now: Moment) -> Result<Vec<Entry>> {
        let mut best = self.0.prepare(&format!("SELECT entries.id, name, merit, at {IN_ORDER} LIMIT ?3"))?;
        let rows = best.query_map(params![contest.to_string(), day_of(contest, now), LISTED], |row| {
            let (mut entry, number) =
                (Entry::default(), |column: usize| row.get(column).map(i64::unsigned_abs));
            (entry.id, entry.name, entry.result, entry.at) =
                (number(0)?, row.get(1)?, number(2)?, number(3)?);
            Ok(entry)
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn replay(&self, entry: u64) -> Result<String> {
        let found = self.0.query_row(
            "SELECT replay FROM entries JOIN players ON players.id = player WHERE entries.id = ? AND NOT is_banned",
            [entry.cast_signed()],
            |row| row.get(0),
        );
        Ok(found.optional()?.ok_or(Refusal::NoSuchEntry)?)
    }

    /// Whether there was one.
    pub fn remove_entry(&self, player: PlayerId, contest: Contest, now: Moment) -> Result<bool> {
        let removed = self.0.execute(
            "DELETE FROM entries WHERE player = ? AND contest = ? AND day = ?",
            params![player, contest.to_string(), day_of(contest, now)],
        )?;
        Ok(removed > 0)
    }
}
