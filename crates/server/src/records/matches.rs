//! Ratings, and the matches that made them.

use chainfall_net::Decision;
use chainfall_relay::{Career, Pass, PastMatch, Refusal, Standing};
use rusqlite::params;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::{Moment, Player, PlayerId, Records, Result, players::RANKED};
use crate::limits::{DAY, REMEMBERED_MATCHES};

/// A rating grows less sure for each of these that passes with no match.
const PERIOD: Moment = 2 * DAY;

/// By then any rating is as unsure as a new one.
const MOST_PERIODS: Moment = 2000;

impl Player {
    fn skill_at(&self, now: Moment) -> Glicko2Rating {
        let idle = ((now - self.rated_at) / PERIOD).min(MOST_PERIODS);
        (0..idle).fold(self.skill, |skill, _| decay_deviation(&skill))
    }
}

impl Records {
    /// Rates a match between the players in these seats, and gives where they stand now.
    pub fn record_match(
        &self,
        seats: [PlayerId; 2],
        decision: Decision,
        now: Moment,
    ) -> Result<[Standing; 2]> {
        let find = |seat: usize| -> Result<Player> {
            Ok(self.player_by("id", seats[seat])?.ok_or(Refusal::Storage)?)
        };
        self.atomically(|| {
            let before = [find(0)?, find(1)?];
            let outcome = decision.winner.map_or(Outcomes::DRAW, |seat| [Outcomes::WIN, Outcomes::LOSS][seat]);
            let after = glicko2(&before[0].skill_at(now), &before[1].skill_at(now), &outcome, &Glicko2Config::new());
            let update = |seat: usize, skill: Glicko2Rating| -> Result<Standing> {
                let (own, other) = (seats[seat], seats[1 - seat]);
                self.0.execute(
                    "UPDATE players SET rating = ?, deviation = ?, volatility = ?, games = games + 1, rated_at = ?
                     WHERE id = ?",
                    params![skill.rating, skill.deviation, skill.volatility, now, own],
                )?;
                let (standing, won) = (find(seat)?.standing, decision.winner.map(|winner| winner == seat));
                let change = standing.rating - before[seat].standing.rating;
                self.0.execute(
                    "INSERT INTO results (player, opponent, at, won, rounds_won, rounds_lost, rating, change)
                     VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    params![own, other, now, won, decision.wins[seat], decision.wins[1 - seat], standing.rating, change],
                )?;
                self.0.execute(
                    "DELETE FROM results WHERE id IN (SELECT id FROM results WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                    params![own, REMEMBERED_MATCHES],
                )?;
                Ok(standing)
            };
            Ok([update(0, after.0)?, update(1, after.1)?])
        })
    }

    pub fn career(&self, pass: &Pass) -> Result<Option<Career>> {
        let Some(player) = self.player(pass)? else { return Ok(None) };
        let above: u32 = self.0.query_row(
            &format!(
                "SELECT count(*) FROM players WHERE {RANKED} AND (rating > ?1 OR rating = ?1 AND id < ?2)"
            ),
            params![player.skill.rating, player.id],
            |row| row.get(0),
        )?;
        let mut latest = self.0.prepare(
            "SELECT at, name, won, rounds_won, rounds_lost, results.rating, change
             FROM results LEFT JOIN players ON players.id = opponent AND NOT is_banned
             WHERE player = ? ORDER BY results.id DESC",
        )?;
        let history = latest.query_map([player.id], |row| {
            let mut past = PastMatch::default();
            (past.at, past.opponent, past.won) =
                (row.get::<_, Moment>(0)?.unsigned_abs(), row.get(1)?, row.get(2)?);
            (past.rounds, past.rating, past.change) = ([row.get(3)?, row.get(4)?], row.get(5)?, row.get(6)?);
            Ok(past)
        })?;
        let mut career = Career::default();
        career.history = history.collect::<Result<_, _>>()?;
        career.rank = (player.standing.games > 0).then_some(above + 1);
        career.standing = player.standing;
        Ok(Some(career))
    }
}
