//! The CPU in its seat.

use chainfall_rules::{
    Buttons, Rng,
    mino::{Landing, Spin, Stack},
};
use serde::{Deserialize, Serialize};

use super::{
    Pilot, Position,
    foresight::foresee,
    judge::{Judge, Move},
    network::Network,
    pace,
    route::moves_in_time,
    search::Beam,
    skill::Skill,
    sweep,
};
use crate::{
    BoardSight, Bot, MinoSight, Play, Sight, Temper,
    anytime::{Anytime, Effort},
};

/// The narrowest beam that a lack of time may leave.
const LEAST_WIDTH: u32 = 4;

/// Plays a mino board.
#[derive(Serialize, Deserialize)]
pub struct MinoBot {
    temper: Temper,
    skill: Skill,
    skill_rng: Rng,
    /// In place of the skill's own.
    width: Option<usize>,
    effort: Effort,
    /// In place of those that suit the rules.
    #[serde(with = "super::network::built_in")]
    network: Option<&'static Network>,
    #[serde(skip)]
    beam: Beam,
    pilot: Pilot,
    rng: Rng,
    /// How many pieces had locked when the one in play appeared, and the tick at which it did.
    appeared: Option<(u32, u64)>,
    /// Whether the last piece was a step towards a perfect clear.
    is_sweeping: bool,
    /// Whether it was tucked or spun into place.
    has_tucked: bool,
    /// The lines that it reckons to have sent with earlier pieces, and means to send with this one.
    sent: (u32, u32),
}

impl MinoBot {
    /// A CPU for one game.
    pub fn new(temper: Temper) -> Self {
        let mut skill_rng = Rng::new(temper.seed, "mino skill");
        Self {
            temper,
            skill: Skill::draw(&temper, &mut skill_rng),
            skill_rng,
            width: None,
            effort: Effort::FULL,
            network: None,
            beam: Beam::default(),
            pilot: Pilot::default(),
            rng: Rng::new(temper.seed, "mino cpu"),
            appeared: None,
            is_sweeping: false,
            has_tucked: false,
            sent: (0, 0),
        }
    }

    /// The same CPU with other weights and another beam width, for comparing them.
    #[doc(hidden)]
    #[must_use]
    pub fn with_search(mut self, network: &'static Network, width: Option<usize>) -> Self {
        self.network = Some(network);
        self.with_width(width)
    }

    /// The same with its own weights.
    #[doc(hidden)]
    #[must_use]
    pub fn with_width(mut self, width: Option<usize>) -> Self {
        self.width = width.or(self.width);
        self
    }

    /// The ticks for which it looks at a new piece.
    fn hesitation(&self, sight: &Sight) -> u32 {
        // A perfect clear is a race against the next garbage.
        let own = self.skill.hesitation / if self.is_sweeping { 4 } else { 1 };
        // Rules with no delays invite more spins, whose soft drops take the place of those delays.
        if self.temper.paced || self.has_tucked { own } else { own + pace::missing_delay(&sight.rules.mino) }
    }

    /// The moves that the buttons can still make, and that this level thinks of.
    fn options(&self, sight: &Sight, own: &MinoSight, position: &Position) -> Vec<Move> {
        let mut options = moves_in_time(sight, own);
        let is_plain = |option: &Move| !option.hold && falls_straight(option.landing, &position.stack);
        if !self.skill.nimble && options.iter().any(is_plain) {
            options.retain(is_plain);
        }
        options
    }

    /// Those of its beam, and of its search for a perfect clear.
    fn widths(&self, effort: Effort) -> [usize; 2] {
        let width = self.width.map_or(self.skill.width, |width| width as u32);
        [width, self.skill.sweep_width].map(|width| effort.of(width, LEAST_WIDTH) as usize)
    }

    fn aim(&mut self, sight: &Sight, landing: Landing) {
        self.pilot.set_tap_gap(self.skill.tap_gap);
        self.pilot.aim(sight, landing);
    }

    fn choose(&mut self, sight: &Sight) -> Option<Landing> {
        let (Play::Mino(own), Some(mut position)) = (&sight.own.play, Position::from_sight(sight)) else {
            return None;
        };
        if !self.temper.versus {
            (position.opponent, position.opponent_room, position.gauge) = (None, None, 0);
            position.threat = 0;
            position.incoming.clear();
        }
        position.sent = self.sent.0;
        let network = self.network.unwrap_or_else(|| self.skill.network_for(&position, &sight.rules));
        let mut judge = Judge::with_taste(&position, &sight.rules, network, self.skill.taste);
        if !self.temper.paced {
            judge.set_own_pace();
        }
        judge.naivety = self.skill.naivety_in(&position, &sight.rules);
        judge.last_lock =
            self.temper.piece_limit.map_or(u32::MAX, |limit| limit.saturating_sub(sight.own.pieces).max(1));
        let chosen = self.pick(sight, own, &judge)?;
        self.sent.1 = judge.play(&judge.root(), chosen).node.sent.into();
        self.has_tucked = !falls_straight(chosen.landing, &position.stack);
        Some(chosen.landing)
    }

    fn pick(&mut self, sight: &Sight, own: &MinoSight, judge: &Judge) -> Option<Move> {
        let mut options = self.options(sight, own, judge.position);
        let depth = self.skill.depth.min(judge.last_lock) as usize;
        let [width, sweep_width] = self.widths(self.effort);

        if self.skill.blunders > 0 && self.rng.chance(self.skill.blunders) {
            return options.get(self.rng.below(options.len() as u32) as usize).copied();
        }
        let sweep = sweep::first_move(judge, &options, sweep_width);
        self.is_sweeping = sweep.is_some();
        if sweep.is_some() {
            return sweep;
        }

        // First moves are worth much the same, and varying them keeps two CPUs from mirroring each other.
        let varies = sight.own.pieces == 0 && sight.opponent.is_some() || is_mirrored(sight, own);
        let slips = self.rng.chance(if varies { 75 } else { self.skill.slips });
        let overlooked = if slips { 1 + self.rng.below(2) } else { 0 };
        let mut best = None;
        for _ in 0..=overlooked {
            options.retain(|&option| Some(option) != best);
            self.beam.search(judge, &options, width, depth);
            best = self.beam.line(0).first().copied().or(best);
        }
        best
    }
}

/// Whether the opponent has built the very same field for a whole bag, as a twin would for ever.
fn is_mirrored(sight: &Sight, own: &MinoSight) -> bool {
    let is_twin = |other: &BoardSight| matches!(&other.play, Play::Mino(other) if other.field == own.field);
    sight.own.pieces >= 7 && !own.field.stack().is_empty() && sight.opponent.as_ref().is_some_and(is_twin)
}

fn falls_straight(landing: Landing, stack: &Stack) -> bool {
    let uncovered = |(x, y): (i8, i8)| stack.height(x as usize) <= y as usize;
    landing.spin == Spin::None && landing.placement.cells().into_iter().all(uncovered)
}

impl Bot for MinoBot {
    fn needs_thought(&mut self, sight: &Sight) -> bool {
        let Play::Mino(MinoSight { moving: Some(moving), .. }) = &sight.own.play else {
            return false;
        };
        let appeared =
            self.appeared.filter(|&(pieces, tick)| pieces == sight.own.pieces && tick <= sight.ticks);
        if appeared.is_none() {
            self.skill = Skill::draw(&self.temper, &mut self.skill_rng);
            self.sent = (self.sent.0.saturating_add(self.sent.1), 0);
        }
        let (_, since) = *self.appeared.insert(appeared.unwrap_or((sight.own.pieces, sight.ticks)));
        let (waited, hesitation) = (sight.ticks - since, u64::from(self.hesitation(sight)));
        let has_looked = waited >= hesitation || pace::cannot_wait(sight, *moving, waited);
        let needs_thought = has_looked && self.pilot.needs_goal(sight);
        if needs_thought {
            // Rising gravity makes it steer sooner, but not play faster.
            let owed = if pace::is_in_haste(sight, *moving) { hesitation.saturating_sub(waited) } else { 0 };
            self.pilot.linger(owed as u32);
        }
        needs_thought
    }

    fn think(&mut self, sight: &Sight) {
        if let Some(landing) = self.choose(sight) {
            self.aim(sight, landing);
        }
    }

    fn buttons(&mut self, sight: &Sight) -> Buttons {
        self.pilot.buttons(sight)
    }
}

impl Anytime for MinoBot {
    fn twin(&self, effort: Effort) -> Self {
        let (rng, skill_rng) = (self.rng.clone(), self.skill_rng.clone());
        Self { effort, rng, skill_rng, beam: Beam::default(), pilot: Pilot::default(), ..*self }
    }

    fn is_brief(&self) -> bool {
        self.widths(Effort::LEAST) == self.widths(Effort::FULL)
    }

    /// It has hesitated before it asks for a move.
    fn patience(&self, _: &Sight) -> u64 {
        0
    }

    fn foresee(&self, sight: &Sight) -> Option<Sight> {
        foresee(sight, self.pilot.goal_in(sight))
    }

    fn follow(&mut self, twin: Self, sight: &Sight) -> bool {
        let (Play::Mino(own), Some(landing)) = (&sight.own.play, twin.pilot.goal_in(sight)) else {
            return false;
        };
        let is_in_reach = moves_in_time(sight, own).iter().any(|option| option.landing == landing);
        if is_in_reach {
            (self.rng, self.sent.1) = (twin.rng, twin.sent.1);
            (self.is_sweeping, self.has_tucked) = (twin.is_sweeping, twin.has_tucked);
            self.aim(sight, landing);
        }
        is_in_reach
    }
}
