//! A seat is not a board: teams, places and second boards.

use bevy_ecs::prelude::*;
use chainfall_core::{
    AllBoards, Board, Boards, Edit, MatchSetup, Round, Snapshot, Tally, Target, start_round, state_hash,
    step, swap_boards,
};
use chainfall_gameplay::headless_app;
use chainfall_rules::{Button, Buttons, Rules, Style};

fn begin(seats: usize, arrange: impl FnOnce(&mut MatchSetup)) -> World {
    let mut rules = Rules::classic();
    rules.assign("round.countdown_ticks=0").unwrap();
    let mut setup = MatchSetup::new(rules, 1, &vec![Style::Puyo; seats]);
    arrange(&mut setup);
    let mut world = std::mem::take(headless_app(|_| {}).world_mut());
    start_round(&mut world, setup);
    world
}

fn places(world: &World) -> Vec<Option<u8>> {
    let setup = world.resource::<MatchSetup>();
    (0..setup.seats.len()).map(|seat| world.resource::<Round>().place(seat, setup)).collect()
}

fn tap_drop(world: &mut World, ticks: u32) {
    (0..ticks)
        .for_each(|tick| step(world, &[if tick % 2 == 0 { Button::HardDrop.into() } else { Buttons::NONE }]));
}

#[test]
fn places_go_by_the_order_of_knockouts() {
    let mut world = begin(4, |_| {});
    for seat in [2, 0] {
        Edit::Forfeit { seat }.apply(&mut world);
    }
    assert_eq!(places(&world), [Some(3), None, Some(4), None]);
    Edit::Forfeit { seat: 1 }.apply(&mut world);
    assert_eq!(places(&world), [Some(3), Some(2), Some(4), Some(1)]);
}

#[test]
fn a_team_aims_past_itself_and_wins_together() {
    let mut world = begin(4, |setup| {
        setup.seats.iter_mut().zip([7, 7, 2, 2]).for_each(|(seat, team)| seat.team = Some(team))
    });
    let targets = [0, 1, 2, 3].map(|seat| Boards::component::<Target>(&world, seat).unwrap().seat.unwrap());
    assert_eq!(targets, [2, 2, 0, 0]);
    for seat in [2, 0, 1] {
        assert!(!world.resource::<Round>().is_over());
        Edit::Forfeit { seat }.apply(&mut world);
    }
    assert_eq!(world.resource::<Round>().outcome().unwrap().winner, Some(2));
    assert_eq!(places(&world), [Some(3), Some(2), Some(1), Some(1)]);
}

#[test]
fn a_seat_plays_one_of_its_two_boards_at_a_time_and_a_snapshot_knows_which() {
    let mut world = begin(2, |setup| setup.seats[0].second_style = Some(Style::Mino));
    let pieces = |world: &World| {
        [0, 2].map(|index| world.get::<Tally>(world.resource::<AllBoards>()[index]).unwrap().pieces)
    };
    let seen = |world: &World| {
        (
            Boards::component::<Board>(world, 0).unwrap().style,
            Boards::component::<Target>(world, 1).unwrap().style,
        )
    };
    tap_drop(&mut world, 60);
    let [puyos @ (1..), 0] = pieces(&world) else { panic!("{:?}", pieces(&world)) };
    let (before, hash) = (Snapshot::take(&world), state_hash(&world));

    swap_boards(&mut world, 0);
    tap_drop(&mut world, 30);
    assert_eq!(seen(&world), (Style::Mino, Style::Mino));
    assert!(matches!(pieces(&world), [same, (1..)] if same == puyos));

    before.restore(&mut world);
    assert_eq!((seen(&world), state_hash(&world)), ((Style::Puyo, Style::Puyo), hash));
}
