//! Seating the player, and doing so again for another try from the same moment.

use bevy::prelude::*;
use chainfall_bot::Level;
use chainfall_controls::ControlMessage;
use chainfall_core::{AllBoards, Board, Boards, Clock, Edit, MatchSetup};
use chainfall_driver::{Game, GameKind, GameStarted, Holder, Journal, People, Player, apply_edit};
use chainfall_replay::{Playback, Replay, ReplayError};
use chainfall_rules::Buttons;
use chainfall_seats::{Occupant, SeatSpec, Seating};
use chainfall_ui::{OpenMenu, act, prelude::*};

use super::countdown;
use crate::words;

/// Who plays the seats that are not taken over. A replay names programs only as labels, so an outside
/// bot is never among them.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) enum Opponent {
    Cpu(Level),
    AsRecorded,
}

impl Opponent {
    /// The CPU that played, or else one of the middle level.
    pub(super) fn usual(replay: &Replay) -> Self {
        let played = replay.header().holders.iter().rev().find_map(|holder| match holder {
            Holder::Cpu(level) => Level::new(*level),
            _ => None,
        });
        Self::Cpu(played.unwrap_or(Level::ALL[Level::ALL.len() / 2]))
    }
}

/// Where the latest local game was taken over, if it was.
#[derive(Resource, Clone)]
struct Attempt {
    replay: Replay,
    tick: u64,
    seat: usize,
    opponent: Opponent,
}

impl Attempt {
    fn begin(self, world: &mut World) -> Result<(), ReplayError> {
        Playback::begin(world, self.replay)?;
        Playback::seek(world, self.tick);
        TakeOver { seat: self.seat, opponent: self.opponent }.apply(world);
        Ok(())
    }
}

/// Tries again from the same moment.
impl Command for Attempt {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(error) = self.begin(world) {
            world.write_message(Toast(words::refusal(&error)));
        }
    }
}

/// Presses what a seat pressed in the replay, whatever has become of its board.
struct Echo(Journal);

impl Player for Echo {
    fn buttons(&mut self, world: &mut World, seat: usize) -> Buttons {
        let recorded = self.0.buttons(world.resource::<Clock>().tick);
        recorded.and_then(|all| all.get(seat).copied()).unwrap_or_default()
    }
}

pub(super) fn plugin(app: &mut App) {
    let retry = |mut commands: Commands, attempt: Res<Attempt>| commands.queue(attempt.clone());
    let item = move |_: Res<Attempt>| {
        Some(Item::button("theatre-retry", act::run(retry)).help("theatre-retry-help"))
    };
    app.add_message::<ControlMessage>()
        .add_entry_system(Place::Pause, 20, item)
        .add_entry_system(Place::Results, 10, item)
        .add_systems(Update, retry_on_key)
        .add_observer(|_: On<GameStarted>, game: Res<Game>, mut commands: Commands| {
            if matches!(game.kind, GameKind::Local | GameKind::Online) {
                commands.remove_resource::<Attempt>();
            }
        });
}

/// Begins a local game from `tick` of a replay, with the player in `seat` and a CPU in every other.
/// On an error, whatever game there was goes on.
pub fn play_on(world: &mut World, replay: Replay, tick: u64, seat: usize) -> Result<(), ReplayError> {
    Attempt { opponent: Opponent::usual(&replay), replay, tick, seat }.begin(world)
}

/// A command that gives the player a seat of the replay being watched, at the tick shown.
#[derive(Clone, Copy)]
pub(super) struct TakeOver {
    pub seat: usize,
    pub opponent: Opponent,
}

impl Command for TakeOver {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self { seat: taken, opponent } = self;
        let (setup, replay) = (world.resource::<MatchSetup>(), world.resource::<Playback>().replay().clone());
        let fill = |seat: usize| -> (Holder, Box<dyn Player>) {
            let occupant = match opponent {
                _ if seat == taken => Occupant::Person,
                Opponent::Cpu(level) => Occupant::Cpu(level),
                Opponent::AsRecorded => {
                    let name = world.resource::<Locale>().get("theatre-recording");
                    return (Holder::Named(name), Box::new(Echo(replay.journal().clone())));
                }
            };
            Seating::default().seat(&SeatSpec { style: setup.seats[seat].style, occupant }, 0, setup)
        };
        let seats = (0..setup.seats.len()).map(fill).collect();
        if Playback::take_over(world, seats) {
            own_handling(world, taken).into_iter().for_each(|edit| apply_edit(world, edit));
            world.insert_resource(Attempt {
                replay,
                tick: world.resource::<Clock>().tick,
                seat: taken,
                opponent,
            });
            countdown::start(world, taken);
        }
    }
}

/// The edits that give each board of a seat the first person's handling.
fn own_handling(world: &World, seat: usize) -> Vec<Edit> {
    let edit = |board: &Board| {
        let handling = world.resource::<People>().0[0].handling(board.style);
        match Boards::component(world, seat) == Some(board) {
            true => Edit::Handling { seat, handling },
            false => Edit::BenchHandling { seat, handling },
        }
    };
    AllBoards::of_seat(world, seat).map(edit).collect()
}

fn retry_on_key(
    mut commands: Commands,
    mut controls: MessageReader<ControlMessage>,
    game: Option<Res<Game>>,
    attempt: Option<Res<Attempt>>,
    menu: OpenMenu,
) {
    let pressed = controls.read().any(|control| matches!(control, ControlMessage::Retry));
    let playing =
        |game: Res<Game>| game.kind == GameKind::Local && (game.outcome.is_some() || !menu.is_open());
    if let Some(attempt) = attempt.filter(|_| pressed && game.is_some_and(playing)) {
        commands.queue(attempt.clone());
    }
}
