use bevy_ecs::prelude::*;
use chainfall_core::{
    AllClearBonus, Boards, Clock, Edit, Gravity, JammerRate, MatchSetup, MinoQueue, MinoStreak, Phase,
    PuyoQueue, Score, Stage, lay_out,
};
use chainfall_formats::{Scenario, ScenarioError};
use chainfall_rules::Queue;

use crate::SEAT;

/// Puts a scenario's position on the first board of a round that has just started.
///
/// The countdown is skipped, the clock held and gravity off. Other boards get no pieces.
pub fn load(world: &mut World, scenario: &Scenario) -> Result<(), ScenarioError> {
    let position = scenario.position()?;
    let max_score = world.resource::<MatchSetup>().rules.round.max_score;
    if scenario.score > max_score {
        return Err(ScenarioError::in_key(
            "score",
            format!("must be at most {max_score}, not {}", scenario.score),
        ));
    }

    let boards = world.resource::<Boards>().clone();
    for &board in boards.iter() {
        let mut board = world.entity_mut(board);
        board.insert((Gravity(None), Phase::new(Stage::Waiting, 0)));
        empty_queue(&mut board);
    }

    lay_out(world, SEAT, position.into());
    let mut board = world.entity_mut(boards[SEAT]);
    board.insert(Score(scenario.score));
    if let Some(mut rate) = board.get_mut::<JammerRate>() {
        rate.rest = scenario.rest;
    }
    if let Some(mut streak) = board.get_mut::<MinoStreak>() {
        (streak.clears, streak.difficult) = (scenario.clears_in_a_row, scenario.back_to_back_ready);
        streak.back_to_backs = scenario.back_to_backs;
    }
    if let Some(mut bonus) = board.get_mut::<AllClearBonus>() {
        bonus.0 = scenario.all_clear_ready;
    }

    let mut clock = world.resource_mut::<Clock>();
    (clock.countdown, clock.held) = (0, true);
    let edits = [
        Some(Edit::Clock { seconds: scenario.seconds }),
        Some(Edit::Incoming { seat: SEAT, amount: scenario.incoming }),
        scenario.margin.map(|seconds| Edit::Margin { seconds }),
        scenario.rate.map(|rate| Edit::Rate { seat: SEAT, rate }),
    ];
    edits.into_iter().flatten().for_each(|edit| edit.apply(world));
    Ok(())
}

pub(crate) fn empty_queue(board: &mut EntityWorldMut) {
    if let Some(mut queue) = board.get_mut::<PuyoQueue>() {
        queue.0 = Queue::fixed([]);
    }
    if let Some(mut queue) = board.get_mut::<MinoQueue>() {
        queue.0 = Queue::fixed([]);
    }
}
