//! Plays one lock by the rules, and says what it and its result are worth.

mod attack;
mod danger;

use chainfall_rules::{
    Rules, Style,
    attack::ClearAttack,
    mino::{
        Clear, HEIGHT, Landing, Movement, Piece, Rows, Spin, Stack, Streak, VISIBLE_HEIGHT,
        hold::after_placing,
    },
};
use fearless_simd::Simd;

use super::{
    Position,
    lock::lock,
    network::{Hidden, LINE, Network},
    node::Node,
    plan::{par, plan},
    position::headroom,
    rival::foresee,
    runway::Runway,
    shape::{bumps, cells, covered},
    sieve::MARKS,
    tactics::Tactics,
    taste::{Leaning, Taste},
    tempo::{Arrivals, Tempo},
    upcoming::{HORIZON, Upcoming},
};

/// The value of having lost.
pub const LOSS: i32 = -30 * LINE;
/// What each lock leaves of the worth of everything after it, in 1024ths.
const PATIENCE: i32 = 1000;
/// What a beginner takes one unit of [`disorder`] to cost.
const DISORDER: i32 = 200;
/// What it costs to clear a row of a wall that is still being built.
const SPENT_ROW: i32 = 4 * LINE;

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
    pub(super) tactics: Tactics,
    /// Whether back-to-backs charge a surge.
    surges: bool,
    /// By the number of pieces taken from the queue.
    contexts: [Hidden; HORIZON + 1],
    tempo: Tempo,
    arrivals: Arrivals,
    pub(super) sieve: Option<&'a [i16; MARKS]>,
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
        let from_puyo = position.opponent == Some(Style::Puyo);
        let most_rise = if from_puyo { rules.garbage.max_rise_from_puyo } else { u32::MAX };
        let tactics = if position.is_duel() { network.tactics() } else { Tactics::USUAL };
        let rival = position.rival.as_ref().filter(|_| tactics.vigilance > 0);
        let foreseen = rival.and_then(|rival| foresee(rival, rules, network, tactics.vigilance as usize));
        Self {
            position,
            rules,
            network,
            plan,
            par: par(plan, rules) - tactics.living,
            movements: [false, true].map(|after_clear| rules.mino.movement(after_clear)),
            tactics,
            surges: rules.mino_attack.surge_from > 0 && !from_puyo,
            contexts: std::array::from_fn(|taken| {
                network.context(plan, upcoming.after(taken), position.threat)
            }),
            tempo: if tactics.beat > 0 { Tempo::Beat(tactics.beat as u32) } else { Tempo::Even },
            arrivals: Arrivals::of(position.incoming.iter().chain(&foreseen)),
            sieve: network.sieve().filter(|_| position.is_duel()),
            most_rise: most_rise.min(rules.garbage.max_rise).min(u8::MAX.into()) as u8,
            runway: (from_puyo && taste.is_none()).then(|| Runway::new(rules)),
            naivety: 0,
            last_lock: u32::MAX,
            leaning: taste.and_then(|taste| taste.leaning(position)),
        }
    }

    /// For a player who waits for no beat, so that every delay is time lost.
    pub(super) const fn set_own_pace(&mut self) {
        if let Tempo::Beat(beat) = &mut self.tempo {
            *beat = 0;
        }
    }

    /// For lessons, which take the best score at the width that they ask for. Undue trust would feed on itself.
    pub(super) const fn for_practice(mut self) -> Self {
        let Tactics { trust, breadth, doubt, .. } = Tactics::USUAL;
        self.tactics = Tactics { trust, breadth, doubt, ..self.tactics };
        self
    }

    /// The nodes that a search keeps when it is given the time of this `width`.
    pub(super) fn widened(&self, width: usize) -> usize {
        width.saturating_mul(self.tactics.breadth.max(0) as usize) / 100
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
        self.arrivals.total - node.settled
    }

    /// The part of a node's value that is worked out, and that the network does not learn.
    #[inline(always)]
    pub(super) fn promise(&self, node: &Node) -> i32 {
        let saved = match &self.runway {
            Some(runway) => runway.promise(node),
            None => self.surge(node) * self.tactics.charge,
        };
        saved - self.burden(node)
    }

    #[inline(always)]
    fn surge(&self, node: &Node) -> i32 {
        if node.charge == 0 { 0 } else { self.rules.mino_attack.surge(node.charge.into()) as i32 }
    }

    /// The rewards to be expected after `outcome`.
    #[inline(always)]
    pub(super) fn value<S: Simd>(&self, simd: S, outcome: &Outcome) -> i32 {
        if outcome.lost {
            return LOSS;
        }
        let node = &outcome.node;
        if u32::from(node.locks) >= self.last_lock {
            return 0;
        }
        let mut value = match &self.leaning {
            Some(Leaning::Builds(well)) => well.value(&node.stack),
            Some(Leaning::Likes(taste)) => taste.of_stack(&node.stack),
            None => 0,
        };
        if !matches!(self.leaning, Some(Leaning::Builds(_))) {
            value += self.opinion(simd, node);
        }
        // However bad a field looks, it is better than having lost.
        value.max(LOSS * 3 / 4 + value / 64)
    }

    /// What the network and the beginner make of `node`.
    #[inline(always)]
    fn opinion<S: Simd>(&self, simd: S, node: &Node) -> i32 {
        let context = &self.contexts[usize::from(node.taken)];
        let value = self.network.value(simd, self.plan, context, node, self.tray_at(node).into());
        let value = value * self.tactics.trust / 100 + self.promise(node);
        match self.naivety {
            0 => value,
            naivety => (value * (100 - naivety) - disorder(&node.stack) * DISORDER * naivety) / 100,
        }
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
        let fall = i32::from(self.movements[0].spawn_y) + 1 - row;
        let soft_rows = if tucked { fall.max(0) as u32 } else { 0 };
        let timing = self.tempo.timing(clear.lines, soft_rows, &self.rules.mino);
        node.clock = from.clock.saturating_add(timing.ends as u16);
        if self.position.opponent.is_some() {
            reward -= self.tactics.tick * timing.lost as i32;
        }

        if clear.lines == 0 || !self.rules.clear_holds_back(Style::Mino) {
            let ready = self.arrivals.by(u32::from(from.clock) + timing.settles);
            let rising = ready.saturating_sub(node.settled).min(self.most_rise);
            (node.buried, node.settled) = (node.buried + rising, node.settled + rising);
        }
        let [.., a, b, c, d, _, _, _] = node.stack.columns;
        let under_spawn = u64::BITS - (a | b | c | d).leading_zeros() + u32::from(node.buried);
        let is_too_high = match self.rules.mino.lock_out {
            true => row >= VISIBLE_HEIGHT as i32,
            false => node.stack.top() + u32::from(node.buried) > HEIGHT as u32,
        };
        let lost = is_too_high || under_spawn > headroom(self.movement(&node));
        if self.tactics.risk != 0 {
            reward -= self.risk(&node, under_spawn);
        }
        Outcome { node, clear, attack, reward, lost }
    }
}

/// Height, covered cells and bumps, which is how a beginner judges a field.
fn disorder(stack: &Stack) -> i32 {
    cells(&stack.columns) + 7 * covered(&stack.columns) + bumps(&stack.columns)
}
