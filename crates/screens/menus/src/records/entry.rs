//! Deciding whether a round sets a record.

use bevy::prelude::*;
use chainfall_core::{Boards, Catalog, Clock, Ending, MatchSetup, Ranking, Score};
use chainfall_driver::{Game, GameKind, Holder};

use chainfall_replay::{Library, Pin, Recording, Timestamp};
use chainfall_store::{Notice, Notices};

use super::{
    Category, Records,
    book::{Measure, Record},
    category::Opponent,
};
use crate::setup::RuleSets;

/// Enters the round that has just ended, and returns its place if it takes one.
pub(crate) fn enter_round(world: &mut World) -> Option<usize> {
    let record = record_of(world)?;
    let replay = record.replay.clone();
    let (place, dropped) = world.resource_mut::<Records>().enter(record);
    pin(world, replay.filter(|_| place.is_some()), true);
    dropped.into_iter().for_each(|record| pin(world, record.replay, false));
    place
}

/// A pinned replay is never pruned.
fn pin(world: &mut World, replay: Option<String>, pinned: bool) {
    if let Some((library, name)) = world.get_resource::<Library>().zip(replay)
        && let Err(error) = library.set_pinned(&name, Pin::Record, pinned)
    {
        let notice = Notice::not_saved(&library.path(&name), error);
        world.resource_mut::<Notices>().push(notice);
    }
}

fn record_of(world: &World) -> Option<Record> {
    let (game, setup, catalog) =
        (world.get_resource::<Game>()?, world.get_resource::<MatchSetup>()?, world.resource::<Catalog>());
    let outcome =
        game.outcome.filter(|_| game.kind == GameKind::Local && !game.assisted && game.people() == 1)?;
    let seat = game.seats.iter().position(|seat| matches!(seat.holder, Holder::Person(_)))?;
    let against = match game.seats.len() {
        1 => None,
        2 if outcome.winner == Some(seat) => match game.seats[1 - seat].holder {
            Holder::Cpu(cpu) => Some(Opponent { cpu, style: setup.seats[1 - seat].style }),
            _ => return None,
        },
        _ => return None,
    };
    let (score, ticks) = (Boards::component::<Score>(world, seat)?.0, world.resource::<Clock>().elapsed);
    let ranked_by = match catalog.mode(&setup.mode).ok()?.ranking {
        Ranking::HighestScore if score > 0 => Measure::Score,
        Ranking::FastestGoal if outcome.ending == Ending::Goal => Measure::Time,
        Ranking::None if against.is_some() => Measure::Time,
        _ => return None,
    };
    Some(Record {
        category: Category::of(setup, seat, against, catalog),
        rules: world.resource::<RuleSets>().name_of(setup, catalog).map(str::to_owned),
        ranked_by,
        score,
        ticks: ticks.max(1),
        set_at: Timestamp::now(),
        replay: world.get_resource::<Recording>().and_then(Recording::name).map(str::to_owned),
    })
}
