//! Steering a pair with real buttons, by running the game's own movement code ahead of time.

use std::collections::VecDeque;

use chainfall_rules::{
    Button, Buttons, Controller, FallSpeed, Handling, Rules, Style,
    puyo::{Field, MovingPair, Position},
};

use super::spot::Spot;

/// A way to bring a pair over one spot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    pub spot: Spot,
    /// Where the pair comes to rest when it is dropped from there.
    pub position: Position,
    /// The buttons of the first tap; none if the pair is there already.
    pub first_tap: Buttons,
    /// How many taps it takes.
    pub taps: u32,
}

/// How one player's taps move a pair over one field.
pub(super) struct Hands<'a> {
    pub field: &'a Field,
    pub rules: &'a Rules,
    pub gravity: Option<FallSpeed>,
    pub handling: Handling,
    /// Ticks from one tap to the next: at least 2, as a button must come up again.
    pub tap_ticks: u32,
    /// Whether one tap may both turn and shift.
    pub chords: bool,
}

impl Hands<'_> {
    /// The shortest route to every spot that the pair can reach before it locks.
    pub(super) fn routes(&self, start: MovingPair) -> Vec<Route> {
        let taps = self.taps();
        let mut routes: Vec<Route> = Vec::new();
        let pose = |pair: &MovingPair| (pair.position, pair.swap_armed, pair.pair.pivot);
        let mut seen = vec![pose(&start)];
        let mut open = VecDeque::from([(start, Buttons::NONE, 0, false)]);
        while let Some((pair, first_tap, count, locked)) = open.pop_front() {
            let spot = Spot::under(&pair);
            if routes.iter().all(|route| route.spot != spot) {
                let position = pair.piece().dropped(pair.position, self.field);
                routes.push(Route { spot, position, first_tap, taps: count });
            }
            for &tap in taps.iter().filter(|_| !locked) {
                let mut moved = pair;
                let locked = self.press(&mut moved, tap, self.tap_ticks);
                if !seen.contains(&pose(&moved)) {
                    seen.push(pose(&moved));
                    open.push_back((moved, if count == 0 { tap } else { first_tap }, count + 1, locked));
                }
            }
        }
        routes
    }

    /// Taps `buttons` in the first of `ticks` ticks, and tells whether the pair locked in them.
    pub(super) fn press(&self, pair: &mut MovingPair, mut buttons: Buttons, ticks: u32) -> bool {
        let mut controller = Controller::default();
        (0..ticks).any(|_| {
            let held = std::mem::take(&mut buttons);
            let actions = controller.read(held, true, Style::Puyo, &self.handling, self.rules);
            pair.tick(&actions, self.field, self.gravity, &self.handling, &self.rules.puyo).locked
        })
    }

    fn taps(&self) -> Vec<Buttons> {
        let (turns, shifts) = ([Button::Clockwise, Button::Anticlockwise], [Button::Left, Button::Right]);
        let chords = turns.into_iter().flat_map(|turn| shifts.map(|shift| Buttons::from(turn).with(shift)));
        turns.into_iter().chain(shifts).map(Buttons::from).chain(chords.filter(|_| self.chords)).collect()
    }
}
