use bevy_ecs::prelude::*;
use chainfall_core::{BoardEvent, Boards, Tally};
use chainfall_driver::BoardMessage;

use super::rig::{GUEST, HOST, pair};
use crate::trial::{Conditions, Table};

/// Locks, links and knockouts of one board.
fn count(events: impl Iterator<Item = BoardEvent>) -> [u32; 3] {
    events.fold([0; 3], |mut counts, event| {
        match event {
            BoardEvent::Locked { .. } => counts[0] += 1,
            BoardEvent::Popped { .. } => counts[1] += 1,
            BoardEvent::ToppedOut => counts[2] += 1,
            _ => {}
        }
        counts
    })
}

#[test]
fn through_all_the_rollbacks_each_lock_link_and_knockout_is_announced_once() {
    for (seed, seats) in (1..).zip([["puyo:cpu2", "mino:cpu2"], ["puyo:cpu1", "puyo:cpu3"]]) {
        let mut table = pair(seed, Conditions::BAD, seats);
        assert!(table.begin_round());
        let mut heard = [Vec::new(), Vec::new()];
        assert!(table.run_until(900, |table| {
            for machine in [HOST, GUEST] {
                heard[machine].extend(table.world(machine).resource_mut::<Messages<BoardMessage>>().drain());
            }
            Table::is_round_over(table)
        }));

        let (replay, mut app) = (table.replay(HOST), super::rig::app());
        let mut happened = Vec::new();
        replay.start(app.world_mut()).unwrap();
        while replay.step(app.world_mut()) {
            chainfall_driver::publish_events(app.world_mut());
            happened.extend(app.world_mut().resource_mut::<Messages<BoardMessage>>().drain());
        }
        for seat in [HOST, GUEST] {
            let of_seat = |messages: &[BoardMessage]| {
                count(messages.iter().filter(|it| it.seat == seat).map(|it| it.event))
            };
            assert_eq!(of_seat(&happened)[0], Boards::component::<Tally>(app.world(), seat).unwrap().pieces);
            assert_eq!(
                [of_seat(&heard[HOST]), of_seat(&heard[GUEST])],
                [of_seat(&happened); 2],
                "seat {seat}"
            );
        }
    }
}
