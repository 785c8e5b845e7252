//! Rounds of four that lose a player, or their host.

use chainfall_core::{Boards, Phase, Round, Stage};
use chainfall_driver::People;
use chainfall_rules::Button;

use super::rig::{GUEST, HOST, party_round};
use crate::{
    Problem, Verdict, leave_room,
    trial::{Conditions, Table},
};

const WATCHER: usize = 4;

fn lost(place: u8, why: &str) -> (Option<u8>, Option<String>) {
    (Some(place), Some(why.into()))
}

impl Table {
    /// Has a person drop every piece at once, until their machine knows that they are out.
    fn top_out(&mut self, machine: usize) {
        let mut pressed = false;
        assert!(self.run_until(90, |table| {
            pressed = !pressed;
            let queue = &mut table.world(machine).resource_mut::<People>().into_inner().0[0].queue;
            queue.push(Button::HardDrop, pressed, 1);
            queue.push(Button::SoftDrop, true, 1);
            table.room(machine).is_out()
        }));
        self.wait(1);
    }

    /// How many ticks a machine plays while `happen` runs.
    fn ticks_during(&mut self, machine: usize, happen: impl FnOnce(&mut Self)) -> u64 {
        let before = self.clock(machine);
        happen(self);
        self.clock(machine) - before
    }
}

#[test]
fn one_who_leaves_or_crashes_is_knocked_out_and_the_others_agree_on_the_rest() {
    for (seed, (goner, says_goodbye)) in (1..).zip([(1, true), (2, false), (3, true), (1, false)]) {
        let mut table = party_round(seed);
        if says_goodbye {
            leave_room(table.world(goner));
        }
        table.freeze(goner, true);
        let is_out = |table: &mut Table| table.standings(HOST)[goner].0.is_some();
        assert!(table.run_until(if says_goodbye { 1 } else { 5 }, is_out));
        table.mash_to_the_end(seed);
        assert_eq!(
            table.standings(HOST)[goner],
            lost(4, if says_goodbye { "left" } else { "connection lost" })
        );
        (1..=WATCHER).filter(|&it| it != goner).for_each(|machine| table.assert_same_game(HOST, machine));
    }
}

#[test]
fn two_who_crash_together_cost_one_wait() {
    let mut table = party_round(1);
    [1, 2].into_iter().for_each(|machine| table.freeze(machine, true));
    table.wait(2);
    assert!(matches!(table.room(3).awaited(), Some(1 | 2)));
    table.wait(3);
    assert!(table.ticks_during(3, |table| table.wait(2)) > 90);
    table.mash_to_the_end(1);
    table.assert_same_game(HOST, 3);
}

#[test]
fn one_who_is_back_too_late_is_out_but_sees_the_same_game_and_plays_the_next() {
    // Closely around the limit too, where its own machine has played ticks that the host never got.
    for ticks in [120, 235, 240, 243, 245, 400] {
        let mut table = party_round(ticks);
        table.network.unplug(Table::address(GUEST), true);
        let mut rng = chainfall_rules::Rng::new(ticks, "fingers");
        for _ in 0..ticks {
            table.mash(GUEST, &mut rng);
            table.tick();
        }
        table.network.unplug(Table::address(GUEST), false);
        table.mash_to_the_end(ticks);
        (1..=WATCHER).for_each(|machine| table.assert_same_game(HOST, machine));
        let dropped = table.standings(HOST)[GUEST] == lost(4, "connection lost");
        assert!(dropped == (ticks == 400) || (235..=245).contains(&ticks), "{ticks}");
        assert!(table.begin_round() && table.room(GUEST).is_playing());
    }
}

#[test]
fn one_whose_window_stands_still_is_the_only_one_blamed() {
    let mut table = party_round(1);
    table.network.set_conditions(Conditions { loss: 0, ..Conditions::BAD });
    table.hide(2, 6 * 60);
    table.mash_to_the_end(1);
    let forfeits: Vec<_> = table.standings(HOST).into_iter().map(|(_, why)| why.is_some()).collect();
    assert_eq!(forfeits, [false, false, true, false]);
    (1..=WATCHER).for_each(|machine| table.assert_same_game(HOST, machine));
}

#[test]
fn one_who_is_knocked_out_can_vanish_and_nobody_waits() {
    let mut table = party_round(1);
    table.top_out(GUEST);
    table.freeze(GUEST, true);
    assert!(table.ticks_during(2, |table| table.wait(5)) > 5 * 50);
    table.mash_to_the_end(1);
    assert_eq!(table.standings(HOST)[GUEST], (Some(4), None));
    (2..=WATCHER).for_each(|machine| table.assert_same_game(HOST, machine));
}

#[test]
fn the_round_goes_on_through_a_host_who_is_out_and_whose_window_stands_still() {
    for gives_up_first in [true, false] {
        let mut table = party_round(1);
        if gives_up_first {
            table.room(HOST).resign();
            table.wait(1);
        }
        let played = table.ticks_during(GUEST, |table| table.hide(HOST, 15 * 60));
        assert!(played > if gives_up_first { 15 * 50 } else { 10 * 50 }, "{played}");
        assert_eq!(Boards::component::<Phase>(table.world(GUEST), HOST).unwrap().stage, Stage::Out);
        table.mash_to_the_end(1);
        assert_eq!(
            table.standings(GUEST)[HOST],
            lost(4, if gives_up_first { "gave up" } else { "connection lost" })
        );
        (1..=WATCHER).for_each(|machine| table.assert_same_game(HOST, machine));
    }
}

#[test]
fn an_outage_at_the_host_holds_everyone_up_and_knocks_nobody_out() {
    let mut table = party_round(1);
    table.network.unplug(Table::address(HOST), true);
    table.wait(7);
    assert_eq!(table.room(2).awaited(), Some(HOST));
    table.network.unplug(Table::address(HOST), false);
    table.mash_to_the_end(1);
    assert!(table.standings(HOST).iter().all(|(_, forfeit)| forfeit.is_none()));
    (1..=WATCHER).for_each(|machine| table.assert_same_game(HOST, machine));
}

#[test]
fn without_the_host_the_round_counts_for_nobody() {
    for (says_goodbye, told) in [(true, Problem::HostLeft), (false, Problem::ConnectionLost)] {
        let mut table = party_round(1);
        table.network.set_conditions(Conditions { loss: 0, ..Conditions::BAD });
        if says_goodbye {
            leave_room(table.world(HOST));
        }
        table.freeze(HOST, true);
        assert!(table.run_until(if says_goodbye { 1 } else { 11 }, Table::is_round_over));
        for machine in 1..=WATCHER {
            assert!(!table.world(machine).resource::<Round>().is_over());
            let room = table.room(machine);
            assert_eq!((room.verdict(), room.problem()), (Some(&Verdict::Unseen), Some(&told)));
        }
    }
}
