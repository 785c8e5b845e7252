//! Running the board's ticks.

use bevy::prelude::*;
use chainfall_core::{
    BoardEvent, Boards, Clock, Gravity, MatchSetup, Outcome, Phase, PuyoChain, PuyoField, Round, Stage,
    TickEvents, step,
};
use chainfall_driver::{Driver, People, advance};
use chainfall_rules::{Button, Buttons, FallSpeed, Style};

use super::{
    Session,
    board::{self, SEAT},
};
use crate::{agenda, saved::LabSettings};

#[derive(Default)]
pub(super) struct LabDriver {
    held: Buttons,
}

impl Driver for LabDriver {
    fn drive(&mut self, world: &mut World, ticks_due: u32) {
        for _ in 0..ticks_due {
            // One press at a time, since a command may be waiting behind it, and a hold is a step alone.
            let buttons = world.resource_mut::<People>().0[0].queue.take_tick_with(1);
            let pressed = buttons.without(std::mem::replace(&mut self.held, buttons));
            Session::scope(world, |session, world| {
                if pressed.contains(Button::HardDrop) {
                    session.next_link();
                }
                session.tick(world, buttons);
            });
            agenda::run_due(world);
        }
    }

    /// A board that tops out here waits for an undo, so the game never ends.
    fn outcome(&self, _: &World) -> Option<Outcome> {
        None
    }
}

impl Session {
    /// Lets a chain that waits at a link go on.
    pub(crate) fn next_link(&mut self) {
        self.turn.at_link = false;
    }

    /// Plays out, unseen, whatever the last placement set off.
    pub(crate) fn finish_turn(&mut self, world: &mut World) {
        while self.turn.committed {
            step(world, &[]);
            self.follow(world);
        }
    }

    fn tick(&mut self, world: &mut World, buttons: Buttons) {
        if self.turn.at_link || world.resource::<Round>().is_over() {
            return;
        }
        if self.moment().solved {
            // Time passes, so that the captions fade, but no piece comes.
            board::set_phase(world, Phase::new(Stage::Waiting, 2));
        }
        let settings = *world.resource::<LabSettings>();
        set_gravity(world, self.moment().layout.style(), settings.gravity && self.is_editable());
        advance(world, &[buttons]);
        self.follow(world);
        self.turn.at_link = settings.step_links && is_showing_a_link(world);
    }

    fn follow(&mut self, world: &mut World) {
        for &event in
            Boards::component::<TickEvents>(world, SEAT).into_iter().flat_map(|events| events.iter())
        {
            self.turn.note(event);
            if let BoardEvent::Popped { pop, .. } = event
                && let Some(field) = Boards::component::<PuyoField>(world, SEAT)
            {
                self.turn.landed.get_or_insert(field.0);
                self.turn.outcome.add_link(&field.0, &pop);
            }
        }
        // A mod or a tool may have brought the next piece in already; it goes back to the queue.
        if self.turn.committed && board::stage(world) == Stage::Moving {
            board::set_phase(world, Phase::new(Stage::Waiting, 0));
        }
        let at_rest = board::stage(world) == Stage::Waiting || world.resource::<Round>().is_over();
        if self.turn.committed && at_rest {
            self.record_turn(world);
        } else if self.turn.held && !self.turn.committed {
            self.record_hold(world);
        }
    }
}

/// A third of the way into a pop, its caption is up and its puyos have not yet burst.
fn is_showing_a_link(world: &World) -> bool {
    Boards::component::<PuyoChain>(world, SEAT).is_some()
        && Boards::component::<Phase>(world, SEAT)
            .is_some_and(|phase| phase.stage == Stage::Clearing && phase.elapsed == phase.duration / 3)
}

/// The clock runs only while pieces fall.
fn set_gravity(world: &mut World, style: Style, on: bool) {
    let speed = FallSpeed::by_rule(style, &world.resource::<MatchSetup>().rules);
    if let Some(mut gravity) = Boards::component_mut::<Gravity>(world, SEAT) {
        gravity.0 = on.then_some(speed);
    }
    world.resource_mut::<Clock>().held = !on;
}
