//! Where the lines of a clear go, and what they earn there.

use chainfall_rules::{
    Style,
    attack::{self, ClearAttack},
};

use super::Judge;
use crate::mino::{
    Position,
    network::LINE,
    node::Node,
    runway::{JAMMER, volley},
    tactics::Tactics,
};

/// No attack counts for more, so that values stay in range under any rules.
const MOST_LINES: u32 = 4000;
/// Against puyo, the last cells take the place of the last rows.
const LAST_CELLS: u32 = 18;
/// A longer run adds no more to the worth of a line.
const MOST_REN: u32 = 8;

impl Judge<'_> {
    /// Offsets the tray, then sends the surplus or puts it in the gauge.
    pub(super) fn spend_clear(&self, node: &mut Node, terms: &ClearAttack) -> i32 {
        let Position { opponent, locks, sent, .. } = *self.position;
        let mut surplus = terms.total().min(MOST_LINES);
        if opponent == Some(Style::Puyo) {
            let reward = self.offset(node, &mut surplus);
            node.gauge += attack::room_in_gauge(node.gauge.into(), surplus.into(), &self.rules.cross) as u16;
            return reward;
        }
        let (mut left, mut reward) = (surplus, 0);
        let earlier_locks = locks.saturating_add(u32::from(node.locks) - 1);
        for part in terms.parts().into_iter().filter(|&part| part > 0) {
            let (sent, waiting) = (u64::from(sent) + u64::from(node.sent), self.tray_at(node).into());
            let part = part.min(left);
            (left, surplus) = (left - part, part);
            reward += self.offset(node, &mut surplus);
            if self.rules.mino_attack.cancels_double(earlier_locks, sent, waiting) {
                reward += self.offset(node, &mut { part });
            }
            reward += self.send_lines(node, surplus);
        }
        reward
    }

    pub(super) fn empty_gauge(&self, node: &mut Node) -> i32 {
        let mut surplus = std::mem::take(&mut node.gauge).into();
        let reward = self.offset(node, &mut surplus);
        match self.position.opponent {
            Some(Style::Puyo) => reward + self.send(node, volley(surplus, self.rules), JAMMER, LAST_CELLS),
            _ => reward + self.send_lines(node, surplus),
        }
    }

    #[inline(always)]
    fn offset(&self, node: &mut Node, lines: &mut u32) -> i32 {
        let offset = attack::offset(lines, &mut self.tray_at(node).into());
        node.settled += offset as u8;
        offset as i32 * self.tactics.offset
    }

    #[inline(always)]
    fn send_lines(&self, node: &mut Node, lines: u32) -> i32 {
        let Tactics { hole, last_rows, burst, .. } = self.tactics;
        let for_burst = lines as i32 * burst * node.streak.clears.saturating_sub(1).min(MOST_REN) as i32;
        for_burst + self.send(node, lines, LINE, last_rows.max(0) as u32) + if lines > 0 { hole } else { 0 }
    }

    /// Sends so many units, each of this `worth`, and more in the `last` that the opponent has room for.
    #[inline(always)]
    fn send(&self, node: &mut Node, sent: u32, worth: i32, last: u32) -> i32 {
        let before = u32::from(node.sent);
        node.sent += sent as u16;
        let pressing = self.position.opponent_room.map_or(0, |room| {
            let into_the_last = |sent: u32| (sent + last).saturating_sub(room).min(2 * last);
            into_the_last(before + sent) - into_the_last(before)
        });
        sent as i32 * worth + pressing as i32 * worth * self.tactics.pressing / 100
    }
}
