use bevy::{ecs::message::MessageCursor, prelude::*};
use chainfall_core::{AllBoards, Board, BoardEvent, Boards, Clock, Edit, JammerRate, TickEvents};
use chainfall_driver::{AfterTick, BoardMessage, Game, GameKind, GameStarted};
use chainfall_replay::TickSurveyed;

use super::describe::{self, Line};

/// Hours of fast play. Beyond it the older half goes.
const MOST_ENTRIES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub tick: u64,
    /// The round's clock, in ticks.
    pub elapsed: u64,
    /// `None` for an edit of the whole round.
    pub seat: Option<usize>,
    pub line: Line,
}

#[derive(Resource, Default)]
pub(crate) struct EventLog {
    entries: Vec<Entry>,
    /// Each board's initial rate in the latest tick, since a mod changes it with no event.
    initial_rates: Vec<Option<u32>>,
    latest_tick: u64,
}

impl EventLog {
    /// The entries up to the present, which a rewind may have moved.
    pub(crate) fn of(world: &World) -> &[Entry] {
        let (entries, tick) = (&world.resource::<Self>().entries, world.resource::<Clock>().tick);
        &entries[..entries.partition_point(|entry| entry.tick <= tick)]
    }

    fn forget_from(&mut self, tick: u64) {
        self.entries.truncate(self.entries.partition_point(|entry| entry.tick < tick));
    }

    fn push(&mut self, clock: &Clock, seat: Option<usize>, line: Line) {
        if self.entries.len() >= MOST_ENTRIES {
            self.entries.drain(..MOST_ENTRIES / 2);
        }
        // A rollback can set the clock back a little.
        let tick = clock.tick.max(self.entries.last().map_or(0, |last| last.tick));
        self.entries.push(Entry { tick, elapsed: clock.elapsed, seat, line });
    }

    /// Of the board at `index` in [`AllBoards`].
    fn note_events(&mut self, world: &World, index: usize, events: &[BoardEvent]) {
        let entity = world.resource::<AllBoards>()[index];
        let (Some(board), rate) = (world.get::<Board>(entity), world.get::<JammerRate>(entity)) else {
            return;
        };
        self.initial_rates.resize(self.initial_rates.len().max(index + 1), None);
        let before = std::mem::replace(&mut self.initial_rates[index], rate.map(|rate| rate.initial));
        let switch = rate.zip(before).filter(|(rate, before)| rate.initial != *before);
        let switch = switch.map(|(rate, before)| describe::rate_switch(before, rate));
        for line in describe::events(world, (entity, board), events).chain(switch) {
            self.push(world.resource(), Some(board.seat), line);
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let game_is = |kind| move |game: Option<Res<Game>>| game.is_some_and(|game| game.kind == kind);
    app.init_resource::<EventLog>()
        .add_observer(|_: On<GameStarted>, mut log: ResMut<EventLog>| *log = EventLog::default())
        .add_observer(log_surveyed_tick)
        .add_systems(
            AfterTick,
            log_tick.run_if(not(game_is(GameKind::Online))).run_if(not(game_is(GameKind::Replay))),
        )
        .add_systems(FixedPostUpdate, log_messages.run_if(game_is(GameKind::Online)));
}

fn log_tick(world: &mut World) {
    world.resource_scope(|world, mut log: Mut<EventLog>| {
        let tick = world.resource::<Clock>().tick;
        if std::mem::replace(&mut log.latest_tick, tick) + 1 != tick {
            log.initial_rates.clear();
        }
        log.forget_from(tick);
        for (index, &board) in world.resource::<AllBoards>().iter().enumerate() {
            if let Some(events) = world.get::<TickEvents>(board) {
                log.note_events(world, index, events);
            }
        }
    });
}

/// A replay is logged as it is surveyed, so that seeking leaves no gaps.
fn log_surveyed_tick(surveyed: On<TickSurveyed>, mut commands: Commands) {
    let edits = surveyed.edits.clone();
    commands.queue(|world: &mut World| {
        log_tick(world);
        edits.into_iter().for_each(|edit| note_edit(world, edit));
    });
}

/// Online a tick may be played several times, and only the messages tell of each event once.
fn log_messages(world: &mut World, mut cursor: Local<MessageCursor<BoardMessage>>) {
    let messages: Vec<_> = cursor.read(world.resource()).copied().collect();
    world.resource_scope(|world, mut log: Mut<EventLog>| {
        let board_of =
            |message: &BoardMessage| message.board.or(world.resource::<Boards>().get(message.seat).copied());
        for (index, &board) in world.resource::<AllBoards>().iter().enumerate() {
            let own = messages.iter().filter(|message| board_of(message) == Some(board));
            log.note_events(world, index, &own.map(|message| message.event).collect::<Vec<_>>());
        }
    });
}

pub(crate) fn note_edit(world: &mut World, edit: Edit) {
    let (clock, (seat, line)) = (*world.resource::<Clock>(), describe::edit(edit));
    let mut log = world.resource_mut::<EventLog>();
    log.forget_from(clock.tick + 1);
    log.push(&clock, seat, line);
}
