use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_core::{
    BoardEvent, Boards, MatchSetup, MinoField, MinoQueue, PuyoField, PuyoQueue, TickEvents, start_round, step,
};
use chainfall_gameplay::headless_app;
use chainfall_rules::{Buttons, Queue, Rules, Style, mino, puyo};

/// A round that is stepped by hand.
pub struct Rig(pub App);

/// `classic` with no countdown, and these overrides.
pub fn setup(styles: &[Style], overrides: &[&str]) -> MatchSetup {
    let mut rules = Rules::classic();
    rules.round.countdown_ticks = 0;
    overrides.iter().for_each(|assignment| rules.assign(assignment).unwrap());
    MatchSetup::new(rules, 1, styles)
}

impl Rig {
    pub fn new(styles: &[Style], overrides: &[&str]) -> Self {
        Self::start(headless_app(|_| {}), setup(styles, overrides))
    }

    pub fn start(mut app: App, setup: MatchSetup) -> Self {
        start_round(app.world_mut(), setup);
        Self(app)
    }

    pub fn world(&mut self) -> &mut World {
        self.0.world_mut()
    }

    /// Gives a board this field and these pieces, separated by spaces.
    pub fn lay(&mut self, seat: usize, rows: &[&str], pieces: &str) -> &mut Self {
        let board = self.world().resource::<Boards>()[seat];
        let mut board = self.world().entity_mut(board);
        if board.contains::<PuyoField>() {
            let queue = Queue::fixed(pieces.split_whitespace().map(|pair| pair.parse().unwrap()));
            board.insert((PuyoField(puyo::Field::from_rows(rows).unwrap()), PuyoQueue(queue)));
        } else {
            let queue = Queue::fixed(pieces.split_whitespace().map(|piece| piece.parse().unwrap()));
            board.insert((MinoField(mino::Field::from_rows(rows).unwrap()), MinoQueue(queue)));
        }
        self
    }

    pub fn step(&mut self, buttons: &[Buttons]) -> &mut Self {
        step(self.world(), buttons);
        self
    }

    /// Steps until the seat has an event that is `wanted`, and returns how many ticks that took.
    pub fn ticks_until(
        &mut self,
        seat: usize,
        buttons: &[Buttons],
        wanted: impl Fn(&BoardEvent) -> bool,
    ) -> u32 {
        (1..5000)
            .find(|_| self.step(buttons).get::<TickEvents>(seat).iter().any(&wanted))
            .expect("the event never came")
    }

    pub fn get<T: Component>(&self, seat: usize) -> &T {
        Boards::component(self.0.world(), seat).unwrap()
    }
}
