//! Plays one lock by the rules, and says what it and its result are worth.

use chainfall_rules::{
    Rules, Style,
    attack::{self, ClearAttack},
    mino::{
        Clear, HEIGHT, Landing, Movement, Piece, Rows, Spin, Stack, Streak, VISIBLE_HEIGHT,
        hold::after_placing,
    },
};

use super::{
    Position,
    lock::lock,
    network::{Hidden, LINE, Network},
    node::Node,
    plan::{par, plan},
    position::headroom,
    runway::{JAMMER, Runway, volley},
    shape::{bumps, cells, covered},
    tactics::Tactics,
    taste::{Leaning, Taste},
    upcoming::{HORIZON, Upcoming},
};

/// The value of having lost.
pub const LOSS: i32 = -30 * LINE;
/// What each lock leaves of the worth of everything after it, in 1024ths.
const PATIENCE: i32 = 1000;
/// No attack counts for more, so that values stay in range under any rules.
const MOST_LINES: u32 = 4000;
/// What a beginner takes one unit of [`disorder`] to cost.
const DISORDER: i32 = 200;
/// What it costs to clear a row of a wall that is still being built.
const SPENT_ROW: i32 = 4 * LINE;

/// A field is in no danger up to this height.
const SAFE_ROWS: i32 = 8;
/// Against puyo, the last cells take the place of the last rows.
const LAST_CELLS: u32 = 18;

/// A landing of the piece in play or, with `hold`, of the one that hold brings out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move {
    pub(super) hold: bool,
    pub(super) landing: Landing,
}

/// What a move did.
pub(super) struct Outcome {
    pub(super) node: Node,
    pub(super) clear: Clear,
    pub(super) attack: u32,
    pub(super) reward: i32,
    pub(super) lost: bool,
}

/// Everything about one search that no move changes.
pub(super) struct Judge<'a> {
    pub(super) position: &'a Position,
    pub(super) rules: &'a Rules,
    network: &'a Network,
    plan: usize,
    par: i32,
    /// How the next piece moves after a lock that clears nothing, and after one that clears.
    movements: [Movement; 2],
    tactics: Tactics,
    /// Whether back-to-backs charge a surge.
    surges: bool,
    /// By the number of pieces taken from the queue.
    contexts: [Hidden; HORIZON + 1],
    /// By the number of locks: the lines of the tray that are ready by then.
    ready: [u8; HORIZON + 1],
    tray: u8,
    most_rise: u8,
    runway: Option<Runway>,
    /// How far, in percent, a beginner's opinion of a field replaces the network's.
    pub(super) naivety: i32,
    /// The game ends with this lock, so nothing is worth saving for later.
    pub(super) last_lock: u32,
    leaning: Option<Leaning>,
}

/// What `value` is worth when it comes after this many locks.
#[inline(always)]
pub(super) const fn discounted(value: i32, locks: u8) -> i32 {
    const SHARES: [i64; HORIZON + 1] = {
        let (mut shares, mut locks) = ([1 << 16; HORIZON + 1], 1);
        while locks <= HORIZON {
            shares[locks] = shares[locks - 1] * PATIENCE as i64 / 1024;
            locks += 1;
        }
        shares
    };
    ((value as i64 * SHARES[locks as usize]) >> 16) as i32
}

impl<'a> Judge<'a> {
    pub(super) fn new(position: &'a Position, rules: &'a Rules, network: &'a Network) -> Self {
        Self::with_taste(position, rules, network, None)
    }

    pub(super) fn with_taste(
        position: &'a Position,
        rules: &'a Rules,
        network: &'a Network,
        taste: Option<Taste>,
    ) -> Self {
        // The plan against puyo is a habit of its own, so it gives way to any other.
        let plan = plan(position.opponent.map(|style| if taste.is_some() { Style::Mino } else { style }));
        let upcoming = Upcoming { shown: &position.pieces, bag: &position.bag };
        let lines = |amount: u64| amount.min(100) as u8;
        let from_puyo = position.opponent == Some(Style::Puyo);
        let most_rise = if from_puyo { rules.garbage.max_rise_from_puyo } else { u32::MAX };
        // Practice has no real opponent, so the network learns its values under the usual tactics.
        let is_duel = position.opponent == Some(Style::Mino) && position.opponent_room.is_some();
        Self {
            position,
            rules,
            network,
            plan,
            par: par(plan, rules),
            movements: [false, true].map(|after_clear| rules.mino.movement(after_clear)),
            tactics: if is_duel { network.tactics() } else { Tactics::USUAL },
            surges: rules.mino_attack.surge_from > 0 && !from_puyo,
            contexts: std::array::from_fn(|taken| {
                network.context(plan, upcoming.after(taken), position.threat)
            }),
            ready: std::array::from_fn(|locks| lines(position.ready_after(locks.max(1)))),
            tray: position
                .incoming
                .iter()
                .fold(0, |sum, attack| lines(attack.amount.saturating_add(sum.into()))),
            most_rise: lines(most_rise.min(rules.garbage.max_rise).into()),
            runway: (from_puyo && taste.is_none()).then(|| Runway::new(rules)),
            naivety: 0,
            last_lock: u32::MAX,
            leaning: taste.and_then(|taste| taste.leaning(position)),
        }
    }

    pub(super) fn root(&self) -> Node {
        let Position { stack, streak, held, gauge, garbage_rows, .. } = *self.position;
        Node {
            stack,
            garbage: if self.rules.mino_attack.garbage_bonus > 0 { garbage_rows } else { Rows(0) },
            streak,
            charge: self.charge(&streak),
            held,
            gauge: gauge.min(self.rules.cross.max_gauge) as u16,
            ..Node::default()
        }
    }

    #[inline(always)]
    fn charge(&self, streak: &Streak) -> u8 {
        if self.surges { streak.back_to_backs.min(u8::MAX.into()) as u8 } else { 0 }
    }

    /// How the piece after `node` moves.
    #[inline(always)]
    pub(super) fn movement(&self, node: &Node) -> Movement {
        self.movements[usize::from(node.streak.clears > 0)]
    }

    /// The pieces that the search may take.
    #[inline(always)]
    pub(super) fn pieces(&self) -> &'a [Piece] {
        &self.position.pieces[..self.position.pieces.len().min(HORIZON)]
    }

    /// The lines still in the tray at `node`.
    #[inline(always)]
    pub(super) const fn tray_at(&self, node: &Node) -> u8 {
        self.tray - node.settled
    }

    /// The part of a node's value that is worked out, and that the network does not learn.
    #[inline(always)]
    pub(super) fn promise(&self, node: &Node) -> i32 {
        match &self.runway {
            Some(runway) => runway.promise(node),
            None => self.rules.mino_attack.surge(node.charge.into()) as i32 * self.tactics.charge,
        }
    }

    /// The rewards to be expected after `outcome`.
    #[inline(always)]
    pub(super) fn value(&self, outcome: &Outcome) -> i32 {
        if outcome.lost {
            return LOSS;
        }
        let node = &outcome.node;
        if u32::from(node.locks) >= self.last_lock {
            return 0;
        }
        let value = match &self.leaning {
            None => self.opinion(node),
            Some(Leaning::Likes(taste)) => self.opinion(node) + taste.of_stack(&node.stack),
            Some(Leaning::Builds(well)) => well.value(&node.stack),
        };
        // However bad a field looks, it is better than having lost.
        value.max(LOSS * 3 / 4 + value / 64)
    }

    /// What the network and the beginner make of `node`.
    #[inline(always)]
    fn opinion(&self, node: &Node) -> i32 {
        let context = &self.contexts[usize::from(node.taken)];
        let value = self.network.value(self.plan, context, node, self.tray_at(node).into());
        let value = value * self.tactics.trust / 100 + self.promise(node) - self.burden(node);
        match self.naivety {
            0 => value,
            naivety => (value * (100 - naivety) - disorder(&node.stack) * DISORDER * naivety) / 100,
        }
    }

    /// What the tactics make of a high field and of garbage.
    #[inline(always)]
    fn burden(&self, node: &Node) -> i32 {
        let Tactics { danger, garbage, .. } = self.tactics;
        if (danger, garbage) == (0, 0) {
            return 0;
        }
        let coming = i32::from(node.buried) + i32::from(self.tray_at(node));
        let unsafe_rows = (node.stack.top() as i32 + coming - SAFE_ROWS).clamp(0, HEIGHT as i32);
        danger * unsafe_rows * unsafe_rows + garbage * (coming + i32::from(node.garbage.count()))
    }

    #[inline(always)]
    pub(super) fn play(&self, from: &Node, Move { hold, landing }: Move) -> Outcome {
        let mut node = *from;
        let pieces = self.pieces().get(usize::from(from.taken)..).unwrap_or_default();
        let (held, taken) = after_placing(hold, from.held, pieces);
        node.held = held;
        node.taken += taken as u8;
        node.locks += 1;

        let (mut lowest, mut tucked) = (i8::MAX, landing.spin != Spin::None);
        for (x, y) in landing.placement.cells() {
            lowest = lowest.min(y);
            tucked |= from.stack.columns[x as usize] >> y != 0;
        }
        let board = (&mut node.stack, &mut node.garbage, &mut node.streak);
        let clear = lock(landing, board, from.buried > 0, &self.rules.mino);
        let (mut attack, mut reward) = (0, -self.par);
        if clear.lines > 0 {
            node.charge = self.charge(&node.streak);
            let target = self.position.opponent.unwrap_or(Style::Mino);
            let terms = ClearAttack::new(&clear, target, self.position.lateness, self.rules);
            attack = terms.total();
            if attack > 0 {
                reward += self.spend_clear(&mut node, &terms);
            }
        } else if node.gauge > 0 {
            reward += self.empty_gauge(&mut node);
        }
        reward += match &self.leaning {
            None => 0,
            Some(Leaning::Likes(taste)) => taste.of_lock(landing.placement.piece, &clear),
            Some(Leaning::Builds(_)) => -SPENT_ROW * i32::from(clear.lines),
        };
        let row = i32::from(lowest) + i32::from(node.buried);
        if self.position.opponent.is_some() {
            let fall = i32::from(self.movements[0].spawn_y) + 1 - row;
            reward -=
                self.tactics.tick * self.delay(clear.lines, if tucked { fall.max(0) as u32 } else { 0 });
        }

        if clear.lines == 0 || !self.rules.clear_holds_back(Style::Mino) {
            let rising = self.ready[usize::from(node.locks)].saturating_sub(node.settled).min(self.most_rise);
            (node.buried, node.settled) = (node.buried + rising, node.settled + rising);
        }
        let [.., a, b, c, d, _, _, _] = node.stack.columns;
        let under_spawn = u64::BITS - (a | b | c | d).leading_zeros() + u32::from(node.buried);
        let is_too_high = match self.rules.mino.lock_out {
            true => row >= VISIBLE_HEIGHT as i32,
            false => node.stack.top() + u32::from(node.buried) > HEIGHT as u32,
        };
        let lost = is_too_high || under_spawn > headroom(self.movement(&node));
        Outcome { node, clear, attack, reward, lost }
    }

    /// Offsets the tray, then sends the surplus or puts it in the gauge.
    fn spend_clear(&self, node: &mut Node, terms: &ClearAttack) -> i32 {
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

    fn empty_gauge(&self, node: &mut Node) -> i32 {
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
        let Tactics { hole, last_rows, .. } = self.tactics;
        self.send(node, lines, LINE, last_rows.max(0) as u32) + if lines > 0 { hole } else { 0 }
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

    /// The ticks that a lock loses to its clear and to `soft_rows` of soft drop.
    #[inline(always)]
    fn delay(&self, lines: u8, soft_rows: u32) -> i32 {
        /// Slow rules would otherwise make every clear look worse than losing.
        const MOST: u32 = 60;
        let rules = &self.rules.mino;
        let clearing = rules.clear_ticks.get(usize::from(lines).wrapping_sub(1)).copied().unwrap_or(0);
        let dropping = match soft_rows {
            0 => 0,
            _ => (soft_rows * rules.fall_ticks).checked_div(rules.soft_drop_factor).unwrap_or(0),
        };
        (clearing.min(MOST) + dropping.min(MOST)) as i32
    }
}

/// Height, covered cells and bumps, which is how a beginner judges a field.
fn disorder(stack: &Stack) -> i32 {
    cells(&stack.columns) + 7 * covered(&stack.columns) + bumps(&stack.columns)
}
