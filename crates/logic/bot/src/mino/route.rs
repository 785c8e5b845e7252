//! The quickest presses to each landing, found by running the real ticks of a piece.

use std::{cmp::Reverse, collections::BinaryHeap, ops::ControlFlow};

use chainfall_rules::{
    Button, Buttons, Controller, Style,
    mino::{Landing, MovingPiece, Stack, WIDTH},
};

use super::judge::Move;
use crate::{MinoSight, Sight};

/// The buttons of one tick, with the piece as it should be before that tick.
pub(super) type Cue = (MovingPiece, Buttons);

const PRESSES: [Button; 6] = [
    Button::Clockwise,
    Button::Anticlockwise,
    Button::Left,
    Button::Right,
    Button::SoftDrop,
    Button::HalfTurn,
];

/// The piece after one more press.
#[derive(Clone, Copy)]
struct Stop {
    moving: MovingPiece,
    held: Buttons,
    dropping: bool,
    /// The round's clock, on which gravity may depend.
    clock: u64,
    /// The stop before, and what was pressed there.
    from: Option<(usize, Button)>,
}

pub(super) struct Router<'a> {
    pub(super) sight: &'a Sight,
    pub(super) stack: &'a Stack,
    /// Ticks to wait after each tap.
    pub(super) tap_gap: u32,
}

/// Every move that the buttons can still make before the piece locks by itself, in order.
pub(super) fn moves_in_time(sight: &Sight, own: &MinoSight) -> Vec<Move> {
    let router = Router { sight, stack: own.field.stack(), tap_gap: 0 };
    let in_play = own.moving.map(|moving| moving.placement.piece);
    let brought = own.brought_by_hold(&sight.rules).filter(|&piece| Some(piece) != in_play);
    let movement = own.streak.movement(&sight.rules.mino);
    let after_hold = brought.and_then(|piece| MovingPiece::spawn_by(piece, router.stack, movement));
    let mut moves = Vec::new();
    for (hold, moving) in [(false, own.moving), (true, after_hold)] {
        let landings = moving.into_iter().flat_map(|moving| router.landings(moving));
        moves.extend(landings.map(|landing| Move { hold, landing }));
    }
    moves
}

impl Router<'_> {
    fn landings(&self, moving: MovingPiece) -> Vec<Landing> {
        let mut landings = Vec::new();
        self.explore(moving, Buttons::NONE, |landing| {
            landings.push(landing);
            ControlFlow::Continue(())
        });
        landings.sort_unstable();
        landings.dedup();
        landings
    }

    /// The ticks that lock the piece at `goal`, last first. `held` is what the last tick held.
    pub(super) fn route(&self, moving: MovingPiece, held: Buttons, goal: Landing) -> Option<Vec<Cue>> {
        let arrived =
            |landing| if landing == goal { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let (stops, mut place) = self.explore(moving, held, arrived)?;
        let (mut script, mut button) = (Vec::new(), Button::HardDrop);
        loop {
            let mut cues = Vec::new();
            self.press(stops[place], button, |cue| cues.push(cue));
            script.extend(cues.into_iter().rev());
            match stops[place].from {
                Some(from) => (place, button) = from,
                None => return Some(script),
            }
        }
    }

    /// Visits the hard drop from each stop, soonest first, and returns the stop that ended the visit.
    fn explore(
        &self,
        moving: MovingPiece,
        held: Buttons,
        mut visit: impl FnMut(Landing) -> ControlFlow<()>,
    ) -> Option<(Vec<Stop>, usize)> {
        // By facing, spin and column, a bit for each row. A piece's position may be just off the field.
        let mut seen = [[[0u64; WIDTH + 2]; 3]; 4];
        let is_seen = |seen: &[[[u64; WIDTH + 2]; 3]; 4], MovingPiece { placement: at, spin, .. }| {
            seen[at.facing as usize][spin as usize][(at.x + 1) as usize] >> (at.y + 1) & 1 == 1
        };
        let mut stops = vec![Stop { moving, held, dropping: false, clock: self.sight.ticks, from: None }];
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        let top = self.stack.top() as i8;
        while let Some(Reverse((ticks, place))) = open.pop() {
            let stop = stops[place];
            if is_seen(&seen, stop.moving) {
                continue;
            }
            let MovingPiece { placement: at, spin, .. } = stop.moving;
            seen[at.facing as usize][spin as usize][(at.x + 1) as usize] |= 1 << (at.y + 1);
            // In open air, whatever can be done on the way down could have been done at the top.
            let in_transit = stop.dropping && at.lowest_row() > top + 1;
            if !in_transit {
                let (dropped, _) = self.press(stop, Button::HardDrop, |_| {});
                if visit(Landing::new(dropped.moving.placement, dropped.moving.spin)).is_break() {
                    return Some((stops, place));
                }
            }
            let is_of_use = |button: &Button| match button {
                Button::SoftDrop => true,
                Button::HalfTurn => !in_transit && self.sight.rules.mino.half_turn,
                _ => !in_transit,
            };
            for button in PRESSES.into_iter().filter(is_of_use) {
                let mut spent = 0;
                let (next, locked) = self.press(stop, button, |_| spent += 1);
                if !locked && !is_seen(&seen, next.moving) {
                    // Of two ways that take as long, the one that shifts before it drops looks natural.
                    let late = u32::from(stop.dropping && button != Button::SoftDrop);
                    open.push(Reverse((ticks + 2 * spent + late, stops.len())));
                    stops.push(Stop { from: Some((place, button)), ..next });
                }
            }
        }
        None
    }

    /// Taps `button`, or holds soft drop until the piece has fallen. True if the piece locks meanwhile.
    fn press(&self, mut stop: Stop, button: Button, mut note: impl FnMut(Cue)) -> (Stop, bool) {
        let (own, rules) = (&self.sight.own, &*self.sight.rules);
        let mut controller = Controller::default();
        controller.read(stop.held, true, Style::Mino, &own.handling, rules);
        let mut tick = |stop: &mut Stop, buttons: Buttons| {
            note((stop.moving, buttons));
            stop.held = buttons;
            let actions = controller.read(buttons, true, Style::Mino, &own.handling, rules);
            stop.clock = stop.clock.saturating_add(1);
            stop.moving.keep_time(stop.clock, &rules.mino);
            stop.moving.tick(&actions, self.stack, own.gravity, &own.handling, &rules.mino).locked
        };
        if button == Button::SoftDrop {
            let from = stop.moving.placement;
            stop.dropping = true;
            if from.moved(0, -1, self.stack).is_none() {
                return (stop, false);
            }
            // A press always moves a row, so a slow soft drop is tapped instead of held.
            for down in [true, true, true, false, true] {
                let locked = tick(&mut stop, if down { button.into() } else { Buttons::NONE });
                if locked || stop.moving.placement != from {
                    return (stop, locked);
                }
            }
            return (stop, false);
        }
        let locked = stop.held.contains(button) && tick(&mut stop, Buttons::NONE)
            || tick(&mut stop, button.into())
            || (0..self.tap_gap).any(|_| tick(&mut stop, Buttons::NONE));
        (stop, locked)
    }
}
