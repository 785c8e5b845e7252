//! Rooms for three and four: seats, teams and the score.

use chainfall_core::{Catalog, CatalogAppExt, Ending, MatchSetup, ModInfo, SetupError};
use chainfall_driver::People;
use chainfall_rules::Style;

use super::rig::{GUEST, HOST, app, app_with, entrant, hosting, open, party, party_round, watching};
use crate::{
    Hosting, Joining, Lineup, MAX_INPUT_DELAY, Problem, leave_room,
    trial::{Conditions, Table},
};

impl Table {
    fn arrange(&mut self, lineup: &Lineup) -> Result<(), SetupError> {
        let catalog = self.world(HOST).resource::<Catalog>().clone();
        self.room(HOST).arrange(&catalog, lineup)
    }

    /// Plays a round that these machines give up, one after another.
    fn round_lost_by(&mut self, losers: &[usize]) {
        assert!(self.begin_round());
        for &loser in losers {
            self.room(loser).resign();
            self.wait(2);
        }
        assert!(self.is_round_over());
    }

    /// Each player's team and wins, as a machine's lobby shows them.
    fn scores(&mut self, machine: usize) -> Vec<(Option<u8>, u32)> {
        let room = self.room(machine);
        let seats = room.terms().unwrap().seats.iter().zip(&room.lobby().unwrap().players);
        seats.map(|(seat, player)| (seat.team, player.wins)).collect()
    }
}

#[test]
fn three_and_four_players_at_any_input_delay_and_a_spectator_see_one_game() {
    let lineups = [Lineup::free_for_all(3), Lineup::free_for_all(4), Lineup::in_teams(&[1, 2, 2, 1])];
    for (seed, lineup) in (1..).zip(lineups) {
        let (seats, mut table) = (lineup.seats(), party(seed, Conditions::BAD, lineup));
        table.room(seed as usize - 1).entrant_mut().input_delay = MAX_INPUT_DELAY;
        assert!(table.begin_round());
        table.mash_to_the_end(seed);
        assert_eq!(table.outcome(HOST).ending, Ending::Knockout);
        assert!(table.standings(HOST).iter().all(|(place, forfeit)| place.is_some() && forfeit.is_none()));
        (1..=seats).for_each(|machine| table.assert_same_game(HOST, machine));
    }
}

#[test]
fn a_spectator_who_comes_at_any_moment_sees_the_whole_round_or_none_of_it() {
    for ticks in (0..120).step_by(20) {
        let mut table = party_round(ticks);
        [1, 2].into_iter().for_each(|machine| table.room(machine).resign());
        let late = table.join(app(), watching(), entrant("puyo"));
        (0..ticks).for_each(|_| table.tick());
        table.room(HOST).resign();
        table.wait(5);
        assert!(table.is_round_over() && table.room(HOST).is_in_step(), "{ticks}");
        if table.room(late).verdict().is_some() || ticks == 100 {
            table.assert_same_game(3, late);
        }
    }
}

#[test]
fn a_team_wins_together_and_a_newcomer_takes_over_the_place_of_one_who_left() {
    let mut table = party(1, Conditions::BAD, Lineup::in_teams(&[1, 1, 2, 2]));
    table.round_lost_by(&[1, 2, 3]);
    assert_eq!(table.scores(3), [(Some(1), 1), (Some(1), 1), (Some(2), 0), (Some(2), 0)]);

    leave_room(table.world(GUEST));
    table.wait(11);
    assert_eq!(
        (table.scores(3), table.room(3).seat()),
        (vec![(Some(1), 1), (Some(2), 0), (Some(2), 0)], Some(2))
    );
    let newcomer = table.admit(Joining::default(), "puyo");
    table.round_lost_by(&[HOST, newcomer]);
    assert_eq!(table.scores(newcomer), [(Some(1), 1), (Some(2), 1), (Some(2), 1), (Some(1), 1)]);
}

#[test]
fn a_room_goes_on_with_fewer_and_keeps_its_score_until_the_teams_change() {
    let mut table = party(1, Conditions::BAD, Lineup::free_for_all(4));
    table.round_lost_by(&[0, 1, 2]);
    assert!(table.arrange(&Lineup::free_for_all(3)).unwrap_err().to_string().contains("taken"));
    leave_room(table.world(GUEST));
    table.wait(11);
    assert!(!table.begin_round());
    table.arrange(&Lineup::free_for_all(3)).unwrap();
    table.round_lost_by(&[0, 2]);
    assert_eq!(table.scores(2), [(None, 0), (None, 0), (None, 2)]);
    assert_eq!(table.world(2).resource::<MatchSetup>().seed, 2);

    assert_eq!(table.arrange(&Lineup::in_teams(&[1, 1, 1])), Err(SetupError::OneTeam));
    assert!(table.arrange(&Lineup::free_for_all(5)).unwrap_err().to_string().contains("2 to 4"));
    table.arrange(&Lineup::in_teams(&[1, 2, 2])).unwrap();
    assert_eq!(table.scores(HOST), [(Some(1), 0), (Some(2), 0), (Some(2), 0)]);
}

#[test]
fn a_guest_who_comes_in_mid_round_waits_for_a_seat_that_was_left() {
    let mut table = party_round(1);
    let fifth = table.join(app(), Joining::default(), entrant("mino"));
    table.wait(3);
    assert_eq!(table.room(fifth).problem(), Some(&Problem::Full));
    leave_room(table.world(GUEST));
    table.wait(1);
    let late = table.join(app(), Joining::default(), entrant("mino"));
    assert!(table.run_until(3, |table| table.room(late).is_queued()));
    table.mash_to_the_end(1);
    assert!(table.begin_round() && table.room(late).is_playing());
}

#[test]
fn a_line_up_keeps_its_teams_through_a_change_of_size_while_they_make_sense() {
    let (teams, free) = (Lineup::in_teams, Lineup::free_for_all);
    assert_eq!(teams(&[1, 1, 2]).resized(4), teams(&[1, 1, 2, 2]));
    assert_eq!(teams(&[1, 2, 2, 1]).resized(3), teams(&[1, 2, 2]));
    assert_eq!([teams(&[1, 1, 1, 2]).resized(3), teams(&[1, 2, 2]).resized(2)], [free(3), free(2)]);
    assert_eq!(free(2).resized(4), free(4));
}

#[test]
fn an_attack_on_everyone_waits_until_all_have_one_style() {
    let mut terms = Hosting { lineup: Lineup::free_for_all(3), ..hosting(1) };
    terms.request.assignments.push("versus.targeting=everyone".into());
    let mut table = open(1, Conditions::PERFECT, terms, "puyo");
    let [_, odd] = ["puyo", "mino"].map(|seat| table.admit(Joining::default(), seat));
    assert!(!table.begin_round());
    assert_eq!(table.room(GUEST).obstacle(), Some(&SetupError::EveryoneInMixedStyles));
    table.room(odd).entrant_mut().profile.style = Style::Puyo;
    assert!(table.begin_round());
}

#[test]
fn with_both_styles_each_board_has_its_players_own_handling() {
    let build = || app_with(|app| _ = app.add_mod(ModInfo::new("both", 1).with_both_styles().always_on()));
    let mut table = Table::new(1, Conditions::BAD);
    table.host(build(), hosting(1), entrant("puyo")).unwrap();
    table.join(build(), Joining::default(), entrant("mino"));
    for (machine, delay) in [(HOST, 3), (GUEST, 5)] {
        let person = &mut table.world(machine).resource_mut::<People>().into_inner().0[0];
        (person.puyo.shift_delay, person.mino.shift_delay) = (Some(delay), Some(delay + 1));
    }
    assert!(table.begin_round());
    for machine in [HOST, GUEST] {
        let seats = table.world(machine).resource::<MatchSetup>().seats.iter();
        let delays: Vec<_> =
            seats.map(|it| [it.handling.shift_delay, it.second_handling.unwrap().shift_delay]).collect();
        assert_eq!(delays, [[Some(3), Some(4)], [Some(5), Some(6)]]);
    }
}
