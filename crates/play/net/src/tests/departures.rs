use bevy_ecs::prelude::*;
use chainfall_core::{Ending, Outcome, Round};
use chainfall_driver::{Game, RoundEnded};

use super::rig::{GUEST, HOST, app, entrant, pair, watching};
use crate::{
    Joining, Problem, Verdict, leave_room,
    trial::{Conditions, Table},
};

#[derive(Resource, Default)]
struct Results(Vec<Outcome>);

fn count_results(table: &mut Table, machine: usize) {
    let world = table.world(machine);
    world.init_resource::<Results>();
    world.add_observer(|ended: On<RoundEnded>, mut results: ResMut<Results>| results.0.push(ended.0));
}

/// Nobody presses anything, so the puyo board tops out by itself, and always at the same tick.
fn idle_round(seed: u64) -> Table {
    let mut table = pair(seed, Conditions::BAD, ["puyo", "mino"]);
    [HOST, GUEST].into_iter().for_each(|machine| count_results(&mut table, machine));
    assert!(table.begin_round());
    table
}

fn only_result(table: &mut Table, machine: usize) -> Outcome {
    assert!(table.run_until(5, |table| !table.world(machine).resource::<Results>().0.is_empty()));
    table.wait(15);
    let results = &table.world(machine).resource::<Results>().0;
    assert_eq!(results.len(), 1);
    results[0]
}

#[test]
fn a_peer_that_quits_or_crashes_gives_one_result_within_five_seconds_at_any_moment() {
    let mut whole = idle_round(1);
    assert!(whole.run_until(600, Table::is_round_over));
    let (knockout, natural) = (whole.clock(HOST), whole.outcome(HOST));

    let mut endings = Vec::new();
    let moments = [0, 60, 400, knockout - 12, knockout - 1, knockout].map(|it| (it, Conditions::BAD));
    // On a bad link it is luck whether the very last input arrives.
    for (moment, conditions) in moments.into_iter().chain([(knockout, Conditions::PERFECT)]) {
        for (goner, quits) in [(HOST, true), (HOST, false), (GUEST, true), (GUEST, false)] {
            let (mut table, stayer) = (idle_round(1), 1 - goner);
            table.network.set_conditions(conditions);
            assert!(table.run_until(600, |table| table.clock(goner) >= moment));
            if quits {
                leave_room(table.world(goner));
                assert_eq!(table.world(goner).resource::<Results>().0.len(), 1);
            }
            table.freeze(goner, true);

            let result = only_result(&mut table, stayer);
            let by_forfeit = (result.ending, result.winner) == (Ending::Forfeit, Some(stayer));
            assert!(by_forfeit || result == natural && moment + 12 >= knockout, "{moment}: {result:?}");
            table.replay(stayer);
            endings.push(result.ending);
        }
    }
    assert!(endings.contains(&Ending::Knockout) && endings.contains(&Ending::Forfeit));
}

#[test]
fn a_knockout_that_is_only_predicted_wins_nothing() {
    let mut whole = idle_round(1);
    assert!(whole.run_until(600, Table::is_round_over));
    let (knockout, loser) = (whole.clock(HOST), 1 - whole.outcome(HOST).winner.unwrap());

    // The winner falls silent just short of the end, and the loser's machine predicts its own defeat.
    let mut table = idle_round(1);
    table.network.set_conditions(Conditions::PERFECT);
    assert!(table.run_until(600, |table| table.clock(1 - loser) >= knockout - 5));
    table.freeze(1 - loser, true);
    table.wait(1);
    assert!(table.world(loser).resource::<Round>().is_over() && table.room(loser).verdict().is_none());
    assert_eq!(only_result(&mut table, loser).winner, Some(loser));
}

#[test]
fn a_machine_that_freezes_and_wakes_knows_that_it_lost() {
    for sleeper in [HOST, GUEST] {
        let mut table = idle_round(2);
        table.wait(5);
        table.freeze(sleeper, true);
        table.wait(6);
        table.freeze(sleeper, false);
        assert_eq!(only_result(&mut table, sleeper).winner, Some(1 - sleeper));
        assert_eq!(only_result(&mut table, 1 - sleeper).winner, Some(1 - sleeper));
    }
}

#[test]
fn a_three_second_outage_is_played_through() {
    let mut table = idle_round(3);
    table.wait(4);
    table.network.set_conditions(Conditions { loss: 100, ..Conditions::BAD });
    table.wait(3);
    assert!(table.room(HOST).waiting().as_secs() >= 2);
    table.network.set_conditions(Conditions::BAD);
    table.mash_to_the_end(3);
    assert_eq!(table.outcome(HOST).ending, Ending::Knockout);
    table.assert_same_game(HOST, GUEST);
}

#[test]
fn the_seat_of_a_guest_who_went_is_free_again_with_no_score() {
    let mut table = idle_round(4);
    leave_room(table.world(GUEST));
    assert_eq!(only_result(&mut table, HOST).winner, Some(HOST));
    let newcomer = table.join(app(), Joining::default(), entrant("puyo"));
    assert!(table.begin_round());
    assert!(table.room(newcomer).lobby().unwrap().players.iter().all(|player| player.wins == 0));
}

#[test]
fn a_spectator_sees_a_forfeit_but_no_result_when_the_host_vanishes() {
    for goner in [GUEST, HOST] {
        let mut table = pair(5, Conditions::BAD, ["puyo", "mino"]);
        let spectator = table.join(app(), watching(), entrant("puyo"));
        table.wait(3);
        assert!(table.begin_round());
        table.wait(4);
        table.freeze(goner, true);
        assert!(table.run_until(5, Table::is_round_over));
        if goner == GUEST {
            table.assert_same_game(HOST, spectator);
            let seen = &table.world(spectator).resource::<Game>().seats[GUEST];
            assert_eq!(seen.forfeit.as_deref(), Some("connection lost"));
        } else {
            assert_eq!(table.room(spectator).verdict(), Some(&Verdict::Unseen));
            assert_eq!(table.room(spectator).problem(), Some(&Problem::ConnectionLost));
        }
    }
}
