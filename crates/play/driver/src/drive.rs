//! The life of a game, and the calls that drivers share.

use bevy_ecs::{prelude::*, schedule::ScheduleLabel};
use chainfall_core::{
    AllBoards, Board, BoardEvent, MAX_SEATS, MatchSetup, Outcome, Round, TickEvents, clear_round,
    start_round, step,
};
use chainfall_rules::Buttons;

use crate::{Game, Journal, Pace, Person};

/// Decides when a game steps and with which buttons.
pub trait Driver: Send + Sync + 'static {
    /// Called 60 times a second. `ticks_due` is how many ticks the [`Pace`] asks for: usually 1, and
    /// 0 while paused.
    fn drive(&mut self, world: &mut World, ticks_due: u32);

    /// How the round ended, once no rollback can change that.
    fn outcome(&self, world: &World) -> Option<Outcome> {
        world.resource::<Round>().outcome()
    }
}

#[derive(Resource, Default)]
pub(crate) struct ActiveDriver(Option<Box<dyn Driver>>);

/// A board's event, for sound and effects. None is sent while seeking, and none twice.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BoardMessage {
    /// Whose it is.
    pub seat: usize,
    /// What happened.
    pub event: BoardEvent,
    /// Which of the seat's boards it happened on; `None` for the one in play.
    pub board: Option<Entity>,
}

impl BoardMessage {
    /// A message for a driver that chooses which events to publish.
    pub const fn new(seat: usize, event: BoardEvent) -> Self {
        Self { seat, event, board: None }
    }

    /// One for each event of the latest tick, board by board.
    pub fn of_tick(world: &World) -> Vec<Self> {
        let read = |&entity: &Entity| {
            let (&Board { seat, .. }, events) =
                world.entity(entity).get_components::<(&Board, &TickEvents)>().ok()?;
            Some(events.iter().map(move |&event| Self { seat, event, board: Some(entity) }))
        };
        world.resource::<AllBoards>().iter().filter_map(read).flatten().collect()
    }
}

/// Runs after each tick that goes through [`advance`], with that tick's events still on the boards.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AfterTick;

/// Triggered when a round's boards exist and before its first tick.
#[derive(Event, Clone, Copy, Debug)]
pub struct GameStarted;

/// Triggered when the round is over; again if it is rewound and played out anew.
#[derive(Event, Clone, Copy, Debug)]
pub struct RoundEnded(pub Outcome);

/// Triggered just before a game is closed or replaced, with its state still in place.
#[derive(Event, Clone, Copy, Debug)]
pub struct GameClosing;

/// Starts a round, closing any game before it.
pub fn begin_game(world: &mut World, setup: MatchSetup, mut game: Game, driver: impl Driver) {
    close_game(world);
    world.insert_resource(Journal::new(setup.seats.len()));
    for place in 0..MAX_SEATS {
        if let Some(person) = Person::at_mut(world, place) {
            person.queue.restart();
        }
    }
    game.seats.iter_mut().enumerate().for_each(|(index, seat)| seat.team = setup.team(index));
    start_round(world, setup);
    world.insert_resource(game);
    replace_driver(world, driver);
    announce(world, GameStarted);
}

/// Hands the present game to another driver.
pub fn replace_driver(world: &mut World, driver: impl Driver) {
    world.resource_mut::<ActiveDriver>().0 = Some(Box::new(driver));
}

/// Ends the game, if there is one, and removes its boards.
pub fn close_game(world: &mut World) {
    if world.contains_resource::<Game>() {
        announce(world, GameClosing);
        world.remove_resource::<Game>();
        world.insert_resource(ActiveDriver::default());
        world.insert_resource(Pace::default());
        world.resource_mut::<Messages<BoardMessage>>().clear();
        clear_round(world);
    }
}

/// Plays one tick for real: steps, notes it in the [`Journal`], publishes its events and runs
/// [`AfterTick`]. It does nothing once the round is over. Seeking and rollback call `step` instead.
pub fn advance(world: &mut World, buttons: &[Buttons]) {
    if !world.resource::<Round>().is_over() {
        step(world, buttons);
        world.resource_mut::<Journal>().push(buttons);
        publish_events(world);
        world.run_schedule(AfterTick);
    }
}

/// Sends the latest tick's events as [`BoardMessage`]s.
pub fn publish_events(world: &mut World) {
    let messages = BoardMessage::of_tick(world);
    world.write_message_batch(messages);
}

/// Gives the driver one turn. In a window this happens by itself.
pub fn run_driver(world: &mut World) {
    let Some(mut driver) = world.resource_mut::<ActiveDriver>().0.take() else { return };
    let ticks_due = world.resource_mut::<Pace>().take_ticks();
    driver.drive(world, ticks_due);

    // The driver may have closed the game, or begun another.
    if !world.contains_resource::<Game>() || world.resource::<ActiveDriver>().0.is_some() {
        return;
    }
    let outcome = driver.outcome(world);
    world.resource_mut::<ActiveDriver>().0 = Some(driver);
    if world.resource::<Game>().outcome != outcome {
        world.resource_mut::<Game>().outcome = outcome;
        outcome.inspect(|&outcome| announce(world, RoundEnded(outcome)));
    }
}

/// Runs the game to its end as fast as it goes, with no window.
pub fn play_to_end(world: &mut World) {
    // No frame ever ends here, so the notes of earlier games' despawned boards would pile up.
    world.clear_trackers();
    while world.get_resource::<Game>().is_some_and(|game| game.outcome.is_none()) {
        run_driver(world);
        world.resource_mut::<Messages<BoardMessage>>().clear();
    }
}

fn announce<'a>(world: &mut World, event: impl Event<Trigger<'a>: Default>) {
    world.trigger(event);
    // So that an observer's commands see the state that it was told about.
    world.flush();
}
