use bevy_ecs::message::Messages;
use chainfall_core::{Boards, Ending, MatchSetup, MinoPiece, digest};
use chainfall_driver::{BoardMessage, Game, People};
use chainfall_rules::Button;

use super::rig::{GUEST, HOST, app, entrant, hosting, open, pair, watching};
use crate::{Joining, MAX_INPUT_DELAY, Problem, trial::Conditions};

#[test]
fn random_buttons_on_a_bad_link_give_both_the_same_replay_at_any_input_delay() {
    let pairings = [["puyo", "puyo"], ["puyo", "mino"], ["mino", "puyo"], ["mino", "mino"]];
    let delays = [[0, 0], [0, MAX_INPUT_DELAY], [MAX_INPUT_DELAY; 2]];
    for (seed, (seats, delays)) in (0..12).zip(pairings.into_iter().cycle().zip(delays.into_iter().cycle())) {
        let mut table = pair(seed, Conditions::BAD, seats);
        [HOST, GUEST]
            .into_iter()
            .for_each(|machine| table.room(machine).entrant_mut().input_delay = delays[machine]);
        assert!(table.begin_round());
        table.mash_to_the_end(seed);
        assert_eq!(table.outcome(HOST).ending, Ending::Knockout);
        table.assert_same_game(HOST, GUEST);
    }
}

#[test]
fn ones_own_piece_answers_in_the_next_tick_or_after_the_chosen_delay() {
    for delay in [0, 3] {
        let mut table = pair(1, Conditions::BAD, ["mino", "mino"]);
        table.room(GUEST).entrant_mut().input_delay = delay;
        assert!(table.begin_round());
        table.wait(5);
        let column = |table: &mut crate::trial::Table| {
            Boards::component::<MinoPiece>(table.world(GUEST), GUEST).unwrap().0.unwrap().placement.x
        };
        let (start, pressed_at) = (column(&mut table), table.clock(GUEST));
        table.world(GUEST).resource_mut::<People>().0[0].queue.push(Button::Left, true, 1);
        assert!(table.run_until(1, |table| column(table) != start));
        assert_eq!(table.clock(GUEST) - pressed_at, 1 + u64::from(delay));
    }
}

#[test]
fn a_match_runs_to_its_wins_and_a_rematch_starts_from_none() {
    let mut terms = hosting(10);
    terms.first_to = 2;
    let mut table = open(1, Conditions::BAD, terms, "puyo");
    table.join(app(), Joining::default(), entrant("mino"));
    let rounds =
        [(GUEST, [1, 0], None), (HOST, [1, 1], None), (HOST, [1, 2], Some(GUEST)), (GUEST, [1, 0], None)];
    for (seed, (loser, wins, champion)) in (10..).zip(rounds) {
        assert!(table.begin_round());
        table.wait(1);
        table.room(loser).resign();
        assert!(table.run_until(2, |table| table.is_round_over()));
        table.assert_same_game(HOST, GUEST);
        for machine in [HOST, GUEST] {
            assert_eq!(table.world(machine).resource::<MatchSetup>().seed, seed);
            let game = table.world(machine).resource::<Game>();
            assert_eq!(([game.wins(0), game.wins(1)], game.match_winner()), (wins, champion));
            assert_eq!(game.seats[loser].forfeit.as_deref(), Some("gave up"));
        }
    }
}

#[test]
fn a_spectator_who_comes_in_mid_round_catches_up_quietly_and_saves_the_same_game() {
    let mut table = pair(1, Conditions::BAD, ["puyo:cpu1", "mino:cpu1"]);
    assert!(table.begin_round());
    table.wait(40);
    let spectator = table.admit(watching(), "puyo");
    assert!(table.run_until(2, |table| table.room(spectator).is_catching_up()));
    assert!(table.run_until(6, |table| {
        let is_quiet = table.world(spectator).resource::<Messages<BoardMessage>>().is_empty();
        assert!(is_quiet || table.clock(spectator) > 35 * 60);
        table.clock(spectator) + 60 > table.clock(HOST)
    }));
    assert!(table.room(HOST).is_playing());
    table.room(GUEST).resign();
    assert!(table.run_until(5, |table| table.is_round_over()));
    table.assert_same_game(HOST, spectator);
    assert_eq!(digest(table.world(spectator)), digest(table.world(HOST)));
    table.wait(1);
    assert_eq!(table.room(GUEST).lobby().unwrap().spectators.len(), 1);

    assert!(table.begin_round());
    table.room(HOST).resign();
    assert!(table.run_until(5, |table| table.is_round_over()));
    table.assert_same_game(HOST, spectator);
    table.assert_same_game(GUEST, spectator);
}

#[test]
fn a_spectator_that_crashes_holds_nobody_up_and_the_ninth_finds_no_room() {
    let mut table = pair(1, Conditions::PERFECT, ["puyo", "mino"]);
    let spectators = [(); 9].map(|()| table.join(app(), watching(), entrant("puyo")));
    assert!(table.begin_round());
    assert_eq!(table.room(spectators[8]).problem(), Some(&Problem::Full));
    table.freeze(spectators[0], true);
    let before = table.clock(HOST);
    table.wait(12);
    assert!(table.clock(HOST) >= before + 12 * 57);
    table.mash_to_the_end(1);
    table.assert_same_game(GUEST, spectators[1]);
}
