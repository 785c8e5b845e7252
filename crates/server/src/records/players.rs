//! Who is who.

use chainfall_net::Name;
use chainfall_relay::{Pass, Refusal, Standing, printable};
use rusqlite::{OptionalExtension, Row, ToSql, params};
use skillratings::glicko2::Glicko2Rating;

use super::{Moment, Records, Result, names::likeness};
use crate::{draw, limits::LISTED};

pub(crate) type PlayerId = i64;

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub id: PlayerId,
    pub standing: Standing,
    pub(super) skill: Glicko2Rating,
    pub(super) rated_at: Moment,
    is_banned: bool,
}

/// Those who are on the ladder.
pub(super) const RANKED: &str = "games > 0 AND NOT is_banned";

impl Player {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let skill = Glicko2Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        };
        let mut standing = Standing::default();
        (standing.name, standing.rating, standing.games) =
            (row.get("name")?, skill.rating.round() as i32, row.get("games")?);
        Ok(Self {
            id: row.get("id")?,
            standing,
            skill,
            rated_at: row.get("rated_at")?,
            is_banned: row.get("is_banned")?,
        })
    }
}

/// A pass is as random as a key, so it needs no salt or stretching.
fn hash(pass: &Pass) -> [u8; 32] {
    blake3::hash(pass.0.as_bytes()).into()
}

impl Records {
    pub(super) fn player_by(&self, column: &'static str, value: impl ToSql) -> Result<Option<Player>> {
        Ok(self
            .0
            .query_row(&format!("SELECT * FROM players WHERE {column} = ?"), [value], Player::read)
            .optional()?)
    }

    /// Whose pass it is. One who is banned is refused.
    pub fn player(&self, pass: &Pass) -> Result<Option<Player>> {
        match self.player_by("pass_hash", hash(pass))? {
            Some(player) if player.is_banned => Err(Refusal::Banned.into()),
            found => Ok(found),
        }
    }

    pub fn player_named(&self, name: &str) -> Result<Option<Player>> {
        self.player_by("likeness", likeness(name))
    }

    /// Finds or makes the player, under `name` unless that is blank. `may_add` is asked before making one.
    pub fn sign_in(
        &self,
        pass: &Pass,
        name: &str,
        now: Moment,
        may_add: impl FnOnce() -> bool,
    ) -> Result<Player> {
        self.atomically(|| {
            let known = self.player(pass)?;
            let name = match (printable(name, Name::LONGEST), &known) {
                (name, _) if !name.is_empty() => name,
                (_, Some(player)) => player.standing.name.clone(),
                (_, None) => self.spare_name()?,
            };
            let alike = Some(likeness(&name)).filter(|it| !it.is_empty()).ok_or(Refusal::BadName)?;
            if self.player_by("likeness", &alike)?.is_some_and(|owner| Some(owner.id) != known.as_ref().map(|it| it.id)) {
                return Err(Refusal::NameInUse.into());
            }
            if known.is_none() && !may_add() {
                return Err(Refusal::TooMany.into());
            }
            let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
            Ok(self.0.query_row(
                "INSERT INTO players (pass_hash, name, likeness, rating, deviation, volatility, rated_at, seen_at)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7)
                 ON CONFLICT (pass_hash) DO UPDATE SET name = ?2, likeness = ?3, seen_at = ?7 RETURNING *",
                params![hash(pass), name, alike, rating, deviation, volatility, now],
                Player::read,
            )?)
        })
    }

    fn spare_name(&self) -> Result<String> {
        for digits in 4..=9 {
            let name = format!("Player {}", draw::random()? % 10_u64.pow(digits));
            if self.player_named(&name)?.is_none() {
                return Ok(name);
            }
        }
        Err(Refusal::NameInUse.into())
    }

    /// Their results, entries and attempts go too.
    pub fn forget(&self, player: PlayerId) -> Result<()> {
        self.0.execute("DELETE FROM players WHERE id = ?", [player])?;
        Ok(())
    }

    pub fn set_banned(&self, player: PlayerId, is_banned: bool) -> Result<()> {
        self.0.execute("UPDATE players SET is_banned = ? WHERE id = ?", params![is_banned, player])?;
        Ok(())
    }

    pub fn ratings(&self) -> Result<Vec<Standing>> {
        let mut best = self
            .0
            .prepare(&format!("SELECT * FROM players WHERE {RANKED} ORDER BY rating DESC, id LIMIT ?"))?;
        let rows = best.query_map([LISTED], |row| Player::read(row).map(|player| player.standing))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }
}
