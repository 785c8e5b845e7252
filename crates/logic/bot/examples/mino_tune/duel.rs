//! A quick game between two networks at two pieces a second, with no buttons and no opening.

use chainfall_bot::{
    BoardSight, MinoSight, Play, Sight,
    mino::{
        Position, Step,
        training::{Network, best_step},
    },
};
use chainfall_rules::{
    Queue, Rng, Rules, Style,
    attack::ClearAttack,
    jammer::Margin,
    mino::{MovingPiece, Piece, Spin, hold},
    tray::{Incoming, Readiness},
};
use std::sync::Arc;

const PIECE_TICKS: u64 = 30;
/// The presses of a piece, soft drop aside.
const PRESS_TICKS: u64 = 5;
const MOST_TICKS: u64 = 5 * 60 * 60;

struct Side<'a> {
    network: &'a Network,
    board: BoardSight,
    queue: Queue<Piece>,
    holes: Rng,
    /// When it next starts on a piece.
    starts: u64,
    /// The move under way, and when it locks.
    locking: Option<(Step, u64)>,
    /// When the last lock's clear is over, and garbage may rise.
    settling: Option<u64>,
}

/// The wins of each in so many `duels`, with the seats changing.
pub fn series(networks: [&Network; 2], rules: &Arc<Rules>, width: usize, seed: u64, duels: u64) -> [u32; 2] {
    let mut wins = [0; 2];
    for duel in 0..duels {
        let first = duel as usize % 2;
        let seated = [networks[first], networks[1 - first]];
        if let Some(seat) = winner(seated, rules, width, seed.wrapping_add(duel / 2)) {
            wins[seat ^ first] += 1;
        }
    }
    wins
}

/// Which of the two wins, if either does.
pub fn winner(networks: [&Network; 2], rules: &Arc<Rules>, width: usize, seed: u64) -> Option<usize> {
    let mut sides = networks.map(|network| Side::new(network, rules, seed));
    // Out of step and with different pieces, so that like players do not mirror each other.
    (sides[1].starts, sides[1].queue) = (PIECE_TICKS / 2, Queue::dealt(!seed, rules));
    for ticks in 0..MOST_TICKS {
        for seat in 0..2 {
            let [own, other] = sides.get_disjoint_mut([seat, 1 - seat]).ok()?;
            own.board.tray.tick();
            own.board.margin.lateness = rules.mino_attack.lateness(ticks);
            if own.tick(&mut other.board, rules, width, ticks).is_none() {
                return Some(1 - seat);
            }
        }
    }
    None
}

fn mino(play: &mut Play) -> &mut MinoSight {
    let Play::Mino(own) = play else { unreachable!("both boards are made as mino boards") };
    own
}

impl<'a> Side<'a> {
    fn new(network: &'a Network, rules: &Rules, seed: u64) -> Self {
        let board = BoardSight {
            play: Play::mino_at_rest(Default::default(), Vec::new(), None),
            pieces: 0,
            tray: Default::default(),
            rate: rules.jammer.rate,
            rest: 0,
            margin: Margin::NEVER,
            stored: 0,
            gravity: None,
            handling: Default::default(),
            hurried: false,
        };
        let (queue, holes) = (Queue::dealt(seed, rules), Rng::new(seed, "holes"));
        Self { network, board, queue, holes, starts: 0, locking: None, settling: None }
    }

    /// `None` if it loses.
    fn tick(&mut self, other: &mut BoardSight, rules: &Arc<Rules>, width: usize, ticks: u64) -> Option<()> {
        if ticks >= self.starts {
            self.start(other, rules, width, ticks)?;
        }
        if let Some((step, _)) = self.locking.take_if(|(_, at)| ticks >= *at) {
            self.lock(step, other, rules)?;
        }
        if self.settling.take_if(|at| ticks >= *at).is_some() {
            let BoardSight { play, tray, .. } = &mut self.board;
            return tray.raise_into(&mut mino(play).field, &mut self.holes, rules).1.then_some(());
        }
        Some(())
    }

    fn start(&mut self, other: &BoardSight, rules: &Arc<Rules>, width: usize, ticks: u64) -> Option<()> {
        let own = mino(&mut self.board.play);
        let (stack, movement) = (*own.field.stack(), own.streak.movement(&rules.mino));
        own.moving = Some(MovingPiece::spawn_by(self.queue.take(rules)?, &stack, movement)?);
        own.next = self.queue.iter().take(rules.mino.next as usize).collect();
        let sight =
            Sight { rules: rules.clone(), ticks, own: self.board.clone(), opponent: Some(other.clone()) };
        let mut position = Position::from_sight(&sight)?;
        position.locks = u32::MAX;
        let step = best_step(&position, rules, self.network, width)?;

        let at = step.landing.placement;
        let is_covered = at.cells().iter().any(|&(x, y)| stack.height(x as usize) > y as usize);
        let rows = if is_covered || step.landing.spin != Spin::None { movement.spawn_y - at.y } else { 0 };
        let drop_ticks = rows.max(0) as u32 * rules.mino.fall_ticks / rules.mino.soft_drop_factor.max(1);
        let locks = ticks + PRESS_TICKS + u64::from(drop_ticks);
        let clearing =
            usize::from(step.clear.lines).checked_sub(1).map(|index| rules.mino.clear_ticks[index]);
        let settles = locks + u64::from(clearing.unwrap_or(0));
        self.locking = Some((step, locks));
        self.settling = (clearing.is_none() || !rules.clear_holds_back(Style::Mino)).then_some(settles);
        self.starts = (ticks + PIECE_TICKS).max(settles + u64::from(rules.mino.spawn_ticks.max(2)));
        Some(())
    }

    fn lock(&mut self, step: Step, other: &mut BoardSight, rules: &Rules) -> Option<()> {
        let BoardSight { play, tray, pieces, margin, .. } = &mut self.board;
        let (own, Step { clear, landing, .. }) = (mino(play), step);
        let (held, taken) = hold::after_placing(step.hold, own.held, &own.pieces());
        (1..taken).for_each(|_| _ = self.queue.take(rules));
        (own.held, own.moving, *pieces) = (held, None, *pieces + 1);
        own.next = self.queue.iter().take(rules.mino.next as usize).collect();
        own.field.lock(landing.placement);
        own.field.remove_rows(own.field.stack().full_rows());
        own.streak.record_by(clear.lines, landing.spin, clear.perfect, &rules.mino);
        for part in ClearAttack::new(&clear, Style::Mino, margin.lateness, rules).parts().map(u64::from) {
            let ready = Readiness::AfterTicks(rules.garbage.ready_ticks);
            other.tray.push_apart(Incoming::new(part - tray.offset(part), 0, Style::Mino, ready));
        }
        (!rules.mino.loses_by_locking(landing.placement)).then_some(())
    }
}
