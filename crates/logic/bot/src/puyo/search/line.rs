//! One line of play, and what one more pair does to it.

use std::borrow::Borrow;

use chainfall_rules::{
    Rules,
    attack::{LinkAttack, offset},
    puyo::{Cell, Chain, Field, HEIGHT, SPAWN, WIDTH},
};

use super::{Duel, Goal, goal::PAIR_TICKS, placements::Placement};
use crate::puyo::{Weights, dealt::Dealt, timing::chain_ticks, value::Valuer};

/// What finishing the opponent is worth, in points: more than any chain.
const VICTORY: i64 = 400_000;
/// What a line sent to a mino board is worth, in points.
const LINE: i64 = 1000;
/// Only a chain this near is trusted to finish the opponent.
const VICTORY_PAIRS: u32 = 6;
/// With a shorter lock delay, a pair that appears at rest cannot be steered away in time.
const STEERING_TICKS: u32 = 8;
/// Jammers beyond what any field can take.
const SWAMPED: u32 = 60;

/// Where a sequence of placements has led.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    pub field: Field,
    /// The first placements that lead here, one bit each.
    pub roots: u32,
    /// What the way here adds to the field's value.
    pub credit: i32,
    /// What it adds to the worth of the chain that ends the line.
    pub bonus: i32,
    /// When the last pair and its chain were over.
    ticks: u32,
    /// Jammers that are ready, and that will be.
    ready: u32,
    coming: u32,
    all_clear: bool,
}

impl Borrow<Field> for Line {
    fn borrow(&self) -> &Field {
        &self.field
    }
}

/// What placing one pair did.
pub(super) struct Step {
    /// What the line is worth if it ends with its chain.
    pub worth: Option<i32>,
    pub goes_on: bool,
}

/// A [`Step`] while it is being worked out.
struct Turn {
    chain: Chain,
    /// What the chain counts for, if it is worth aiming at.
    points: Option<i64>,
    goes_on: bool,
    /// The ticks until the chain starts.
    wait: u32,
}

/// All that a line is played out under.
#[derive(Clone, Copy)]
pub(in crate::puyo) struct Setting<'a> {
    pub rules: &'a Rules,
    pub weights: &'a Weights,
    pub goal: &'a Goal,
}

impl<'a> Setting<'a> {
    pub(super) fn valuer(self) -> Valuer<'a> {
        Valuer::new(&self.rules.puyo, self.weights)
    }
}

impl Line {
    pub(super) fn start(field: Field, goal: &Goal) -> Self {
        let (ready, coming, all_clear) =
            goal.duel.as_ref().map_or((0, 0, false), |duel| (duel.ready, duel.coming.0, duel.all_clear));
        Self { field, ready, coming, all_clear, ..Self::default() }
    }

    /// Whether the two lines would play out alike from here.
    #[inline(always)]
    pub(super) fn transposes(&self, other: &Self) -> bool {
        (self.field, self.bonus, self.ready, self.coming)
            == (other.field, other.bonus, other.ready, other.coming)
    }

    /// What the jammers on their way take from the field's value.
    #[inline]
    pub(super) fn burden(&self, weights: &Weights) -> i32 {
        self.ready.saturating_add(self.coming).min(SWAMPED) as i32 * i32::from(weights.duel_pending)
    }

    /// Goes on by the placement at `depth`, from 0.
    #[inline(always)]
    pub(super) fn play<P: Dealt>(&mut self, placement: Placement, depth: u32, setting: Setting) -> Step {
        let (Placement { field, chain, split }, Setting { rules, weights, goal }) = (placement, setting);
        self.field = field;
        self.credit +=
            i32::from(split > 0) * i32::from(weights.split) + chain.links as i32 * i32::from(weights.waste);
        let points = (chain.points >= goal.least.max(1)).then_some(i64::from(chain.points.min(goal.enough)));
        let mut turn =
            Turn { chain, points, goes_on: !goal.ends_line(chain.points), wait: depth * PAIR_TICKS };
        if let Some(duel) = &goal.duel {
            self.exchange::<P>(&mut turn, split, depth, duel, setting);
        }
        // A chain that leaves a flood to come is still better than none, but not by much.
        let swamped = self.ready.saturating_add(self.coming) >= SWAMPED;
        let stuck =
            rules.puyo.lock_ticks < STEERING_TICKS && self.field.spawn_height(P::FROM_DROP_SET) >= SPAWN.1;
        let alive = !self.field.has_lost(P::FROM_DROP_SET) && !stuck;
        let worth = turn.points.filter(|_| alive).map(|points| {
            goal.put_off(if swamped { points / 2 } else { points + i64::from(self.bonus) }, turn.wait)
        });
        Step { worth, goes_on: turn.goes_on && alive }
    }

    /// The versus side of a turn: time passes, the chain attacks, and what is ready lands.
    #[inline(always)]
    fn exchange<P: Dealt>(&mut self, turn: &mut Turn, split: u32, depth: u32, duel: &Duel, setting: Setting) {
        let (Setting { rules, weights, goal }, chain, before) = (setting, turn.chain, self.ticks);
        self.ticks += duel.pace + rules.puyo.free_fall(split);
        turn.wait = self.ticks;
        if chain.links > 0 {
            let rate = duel.rate_at(self.ticks + chain_ticks(chain.links, &rules.puyo) * 3 / 4);
            let lines = duel.lines.get(chain.links as usize - 1).map(|&lines| LINE * i64::from(lines));
            turn.points =
                turn.points.map(|points| lines.unwrap_or(points * i64::from(duel.rate) / i64::from(rate)));
            let sent = self.attack(chain, rate, duel, setting);
            if depth < VICTORY_PAIRS && sent.saturating_sub(duel.answer_by(self.ticks)) > duel.room {
                (turn.points, turn.goes_on) =
                    (Some(VICTORY + i64::from(chain.points.min(goal.enough) / 4)), false);
            } else if turn.goes_on && depth < duel.harass_pairs {
                self.harass(sent, weights);
            }
        }
        self.receive(chain, duel, setting);
        if turn.goes_on {
            if depth == 0 {
                let exposed = self.field.spawn_height(P::FROM_DROP_SET).saturating_sub(SPAWN.1 - 2);
                self.bonus += exposed as i32 * i32::from(weights.duel_exposed);
            }
            // Guessed attacks are ready from the pair after, so the pair in play meets only real ones.
            let (jammers, every) = duel.drizzle;
            if jammers > 0 {
                self.ready =
                    self.ready.saturating_add(jammers.saturating_mul(self.ticks / every - before / every));
            }
        }
    }

    /// Lets a chain run and offset, and returns the jammers that it sends.
    fn attack(
        &mut self,
        chain: Chain,
        rate: u32,
        duel: &Duel,
        Setting { rules, weights, .. }: Setting,
    ) -> u32 {
        self.ticks += chain_ticks(chain.links, &rules.puyo);
        // Thanks to the carry, the whole chain converts to the same as its links would one by one.
        let made = LinkAttack::new(chain.points.into(), duel.rest, rate, &mut self.all_clear, &rules.puyo);
        let mut jammers = made.jammers().min(u64::from(u32::MAX / 2)) as u32;
        self.all_clear = self.field.is_empty();
        if self.all_clear {
            self.harass(rules.puyo.all_clear_jammers, weights);
        }
        for waiting in [&mut self.ready, &mut self.coming] {
            offset(&mut jammers, waiting);
        }
        jammers
    }

    fn harass(&mut self, jammers: u32, weights: &Weights) {
        let [fewest, most] = weights.duel_harass_range.map(i32::from);
        if jammers as i32 >= fewest {
            self.credit += (jammers as i32).min(most) * i32::from(weights.duel_harass[0]);
            self.bonus += (jammers as i32).min(most) * i32::from(weights.duel_harass[1]);
        }
    }

    /// Lands what is ready.
    #[inline(always)]
    fn receive(&mut self, chain: Chain, duel: &Duel, Setting { rules, weights, .. }: Setting) {
        if self.ticks >= duel.coming.1 {
            self.ready = self.ready.saturating_add(std::mem::take(&mut self.coming));
        }
        if self.ready == 0 || chain.links > 0 && rules.jammer.clear_holds_back {
            return;
        }
        let landing = self.ready.min(rules.jammer.max_fall);
        self.field = under_jammers(self.field, landing);
        self.ready -= landing;
        self.bonus += landing.min(SWAMPED) as i32 * i32::from(weights.duel_landed);
        self.ticks += rules.puyo.free_fall(HEIGHT as u32 / 2);
    }
}

/// Odd jammers go where they are likeliest to hurt: the middle first.
#[inline(never)]
fn under_jammers(mut field: Field, count: u32) -> Field {
    for (place, x) in [2, 3, 1, 4, 0, 5].into_iter().enumerate() {
        let (floor, rows) = (field.height(x), (count as usize + WIDTH - 1 - place) / WIDTH);
        (floor..HEIGHT.min(floor + rows)).for_each(|y| field.set(x, y, Cell::Jammer));
    }
    field
}
