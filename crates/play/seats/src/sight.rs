use bevy_ecs::prelude::*;
use chainfall_bot::{BoardSight, MinoSight, Play, PuyoSight, Sight};
use chainfall_core::{
    AllClearBonus, AttackLedger, Board, Boards, Clock, Gravity, HoldSlot, JammerRate, MatchSetup, MinoField,
    MinoPiece, MinoQueue, MinoStreak, PuyoChain, PuyoField, PuyoPair, PuyoQueue, Tally, Target, Tray,
};
use chainfall_rules::{Rules, Style};

/// What a person in `seat` can see, and no more: the queues stop where the screen does.
pub fn sight(world: &World, seat: usize) -> Option<Sight> {
    let rules = &world.get_resource::<MatchSetup>()?.rules;
    let look = |seat: usize| board_sight(world.entity(*world.resource::<Boards>().get(seat)?), rules);
    Some(Sight {
        rules: rules.clone(),
        ticks: world.resource::<Clock>().elapsed,
        own: look(seat)?,
        opponent: Boards::component::<Target>(world, seat)?.seat.and_then(look),
    })
}

fn board_sight(entity: EntityRef, rules: &Rules) -> Option<BoardSight> {
    let (board, rate) = (entity.get::<Board>()?, entity.get::<JammerRate>()?);
    Some(BoardSight {
        play: match board.style {
            Style::Puyo => Play::Puyo(puyo_sight(entity, rules)?),
            Style::Mino => Play::Mino(mino_sight(entity, rules)?),
        },
        pieces: entity.get::<Tally>()?.pieces,
        tray: entity.get::<Tray>()?.0.clone(),
        rate: rate.in_force,
        rest: rate.rest,
        margin: rate.margin,
        stored: entity.get::<AttackLedger>()?.stored,
        gravity: entity.get::<Gravity>()?.0,
        handling: board.handling,
        hurried: entity.get::<PuyoChain>().is_some_and(|chain| chain.hurried),
    })
}

fn puyo_sight(entity: EntityRef, rules: &Rules) -> Option<PuyoSight> {
    let chain = entity.get::<PuyoChain>()?;
    Some(PuyoSight {
        field: entity.get::<PuyoField>()?.0,
        moving: entity.get::<PuyoPair>()?.0,
        next: entity.get::<PuyoQueue>()?.iter().take(rules.puyo.next as usize).collect(),
        links: chain.links,
        popping: chain.popping.is_some(),
        all_clear: entity.get::<AllClearBonus>()?.0,
    })
}

fn mino_sight(entity: EntityRef, rules: &Rules) -> Option<MinoSight> {
    let hold = entity.get::<HoldSlot>()?;
    Some(MinoSight {
        field: entity.get::<MinoField>()?.0,
        moving: entity.get::<MinoPiece>()?.0,
        next: entity.get::<MinoQueue>()?.iter().take(rules.mino.next as usize).collect(),
        held: hold.piece,
        can_hold: hold.is_available(rules),
        streak: entity.get::<MinoStreak>()?.0,
    })
}
