//! Playing a scenario's taps as buttons.

use bevy_ecs::prelude::*;
use chainfall_core::{
    Board, BoardEvent, Boards, HoldSlot, MatchSetup, MinoQueue, Phase, PuyoQueue, Round, Stage, TickEvents,
    step,
};
use chainfall_formats::{Input, Position, Scenario, ScenarioError, Tap};
use chainfall_rules::{Button, Buttons, Queue, Style};

use crate::{LockReport, SEAT, load::empty_queue, report::note_event};

/// More ticks than the longest chain takes under the slowest rules.
const PATIENCE: u32 = 4_000_000;

pub(crate) struct Run<'a> {
    world: &'a mut World,
    style: Style,
    /// The board is fed one piece at a time, so that none spawns before a tap needs it.
    unfed: Position,
    locks: Vec<LockReport>,
}

impl<'a> Run<'a> {
    pub(crate) fn new(world: &'a mut World, scenario: &Scenario) -> Result<Self, ScenarioError> {
        let mut unfed = scenario.position()?;
        match &mut unfed {
            Position::Puyo(_, pairs) => pairs.reverse(),
            Position::Mino(_, pieces, _) => pieces.reverse(),
        }
        let mut board = world.entity_mut(world.resource::<Boards>()[SEAT]);
        empty_queue(&mut board);
        let mut run = Self { world, style: scenario.style, unfed, locks: Vec::new() };
        // Works out the rate, which a scenario with no taps reports too.
        run.step(Buttons::NONE);
        Ok(run)
    }

    pub(crate) fn finish(self) -> Vec<LockReport> {
        self.locks
    }

    pub(crate) fn tap(&mut self, input: Input) -> Result<(), &'static str> {
        match input {
            _ if self.is_over() => Ok(()),
            Input::Tap(tap) => self.plain_tap(tap),
            Input::HalfTurn => self.press(Button::HalfTurn).map(drop),
            _ => Err("this tap cannot be played"),
        }
    }

    fn plain_tap(&mut self, tap: Tap) -> Result<(), &'static str> {
        match tap {
            Tap::Left => self.press(Button::Left).map(drop),
            Tap::Right => self.press(Button::Right).map(drop),
            Tap::Clockwise => self.press(Button::Clockwise).map(drop),
            Tap::Anticlockwise => self.press(Button::Anticlockwise).map(drop),
            Tap::Drop => self.press(Button::HardDrop).map(drop),
            Tap::Down => self.down().map(drop),
            Tap::Floor => {
                while self.down()? {}
                Ok(())
            }
            Tap::Hold => self.hold(),
            Tap::Settle => self.settle(),
        }
    }

    /// Presses and releases a button, and tells whether that dropped the piece.
    fn press(&mut self, button: Button) -> Result<bool, &'static str> {
        self.need_piece()?;
        self.step(button.into());
        let dropped = self.events().iter().any(|event| matches!(event, BoardEvent::Dropped(_)));
        self.step(Buttons::NONE);
        self.run_until(|phase| phase.stage == Stage::Moving || phase.has_finished(Stage::Waiting))?;
        Ok(dropped)
    }

    fn down(&mut self) -> Result<bool, &'static str> {
        // A press is worth one row only if soft drop is no faster than a row a tick.
        if let Some(mut board) = Boards::component_mut::<Board>(self.world, SEAT) {
            board.handling.soft_drop_factor = Some(1);
        }
        self.press(Button::SoftDrop)
    }

    fn hold(&mut self) -> Result<(), &'static str> {
        if self.style == Style::Puyo {
            return Ok(());
        }
        self.need_piece()?;
        let rules = &self.world.resource::<MatchSetup>().rules;
        let takes_next = Boards::component::<HoldSlot>(self.world, SEAT)
            .is_some_and(|hold| hold.is_available(rules) && hold.piece.is_none());
        if takes_next && !self.is_over() {
            self.feed()?;
        }
        self.press(Button::Hold).map(drop)
    }

    fn settle(&mut self) -> Result<(), &'static str> {
        if self.phase().stage == Stage::Moving {
            return Err("`settle` cannot come while a pair is in play; `drop` it first");
        }
        self.locks.push(LockReport::new(self.style));
        if let Some(mut phase) = Boards::component_mut::<Phase>(self.world, SEAT) {
            *phase = Phase::new(Stage::Loose, 0);
        }
        self.run_until(|phase| phase.has_finished(Stage::Waiting))
    }

    fn need_piece(&mut self) -> Result<(), &'static str> {
        if self.phase().stage != Stage::Moving && !self.is_over() {
            self.feed()?;
        }
        self.run_until(|phase| phase.stage == Stage::Moving)
    }

    fn feed(&mut self) -> Result<(), &'static str> {
        const EMPTY: &str = "the queue has run out; add a piece to `queue`";
        let mut board = self.world.entity_mut(self.world.resource::<Boards>()[SEAT]);
        match &mut self.unfed {
            Position::Puyo(_, pairs) => board.insert(PuyoQueue(Queue::fixed([pairs.pop().ok_or(EMPTY)?]))),
            Position::Mino(_, pieces, _) => {
                board.insert(MinoQueue(Queue::fixed([pieces.pop().ok_or(EMPTY)?])))
            }
        };
        Ok(())
    }

    fn run_until(&mut self, done: impl Fn(Phase) -> bool) -> Result<(), &'static str> {
        for _ in 0..PATIENCE {
            if self.is_over() || done(self.phase()) {
                return Ok(());
            }
            self.step(Buttons::NONE);
        }
        Err("the board never came to rest; a mod is holding it up")
    }

    fn step(&mut self, buttons: Buttons) {
        step(self.world, &[buttons]);
        for event in self.events().iter() {
            note_event(&mut self.locks, self.style, event);
        }
    }

    fn events(&self) -> TickEvents {
        Boards::component(self.world, SEAT).cloned().unwrap_or_default()
    }

    fn phase(&self) -> Phase {
        Boards::component(self.world, SEAT).copied().unwrap_or(Phase::new(Stage::Out, 0))
    }

    fn is_over(&self) -> bool {
        self.world.resource::<Round>().is_over()
    }
}
