//! Three and four seats, teams, and waiting boards.

use chainfall_core::{AllBoards, BoardEvent, MatchSetup, Target, swap_boards};
use chainfall_driver::BoardMessage;
use chainfall_rules::Style;
use chainfall_ui::theme;

use super::*;
use crate::{hud::TRAY_MIDDLE, layout::Glide};

/// A round of people who press nothing, past its countdown.
fn party(home: &TempDir, seats: &[&str], change: impl FnOnce(&mut MatchRequest)) -> App {
    let mut app = app_at(home, true);
    let mut game = LocalGame::new(default(), seats.iter().map(|seat| seat.parse().unwrap()).collect());
    game.request.seed = Some(3);
    change(&mut game.request);
    game.begin(app.world_mut()).unwrap();
    run(&mut app, 45);
    app
}

fn knock_out(app: &mut App, seat: usize) {
    apply_edit(app.world_mut(), Edit::Forfeit { seat });
    run(app, 8);
}

fn count(app: &App, phrase: impl Into<Phrase>) -> usize {
    let phrase = phrase.into();
    app.world().resource::<Frame>().phrases.iter().filter(|it| **it == phrase).count()
}

fn with_benches(request: &mut MatchRequest) {
    request.seats.iter_mut().for_each(|seat| seat.second_style = Some(Style::Mino));
}

#[test]
fn a_seat_that_is_out_is_dimmed_and_placed_while_the_rest_play_on() {
    let home = TempDir::new().unwrap();
    let app = &mut party(&home, &["puyo", "mino", "puyo", "mino"], |_| {});
    knock_out(app, 2);
    assert!(says(app, chainfall_ui::names::place(4)) && !says(app, "view-win") && !says(app, "view-lose"));
    assert_eq!([0, 1, 2, 3].map(|seat| place(app, seat).light < 0.5), [false, false, true, false]);
    assert_eq!(count(app, "view-aim"), 3);

    [0, 3].into_iter().for_each(|seat| knock_out(app, seat));
    assert!((1..=4).all(|place| says(app, chainfall_ui::names::place(place))));
    assert_eq!((count(app, "view-win"), count(app, "view-aim")), (1, 0));
}

#[test]
fn a_team_wins_together_with_its_fallen() {
    let home = TempDir::new().unwrap();
    let teams = |request: &mut MatchRequest| {
        request.seats.iter_mut().zip([1, 2, 1, 2]).for_each(|(seat, team)| seat.team = Some(team));
    };
    let app = &mut party(&home, &["puyo", "mino", "puyo", "mino"], teams);
    assert_eq!(["A", "B"].map(|letter| count(app, Phrase::literal(letter))), [2, 2]);
    knock_out(app, 2);
    assert!(says(app, "view-team-plays-on"));
    [1, 3].into_iter().for_each(|seat| knock_out(app, seat));
    assert_eq!((count(app, "view-win"), count(app, theme::team_name(1))), (2, 2));
    assert!(
        place(app, 2).light == 1.0
            && !says(app, chainfall_ui::names::place(4))
            && !says(app, "view-team-plays-on")
    );
}

#[test]
fn aims_and_threats_follow_the_targets() {
    let home = TempDir::new().unwrap();
    let app = &mut party(&home, &["puyo", "puyo", "puyo"], |_| {});
    let rings = |app: &App| {
        app.world().resource::<Frame>().tiles.iter().filter(|it| it.0 == Tile::Mark(Mark::Ring)).count()
    };
    // Each number is on its own board, on the one that aims at it, and on the one that it threatens.
    assert_eq!(([1, 2, 3].map(|number| count(app, Phrase::literal(number))), rings(app)), ([3, 3, 3], 0));
    Boards::component_mut::<Target>(app.world_mut(), 0).unwrap().seat = Some(2);
    run(app, 1);
    assert_eq!(([1, 2, 3].map(|number| count(app, Phrase::literal(number))), rings(app)), ([3, 2, 4], 2));

    let everyone = |request: &mut MatchRequest| request.assignments.push("versus.targeting=everyone".into());
    assert_eq!(count(&party(&home, &["puyo", "puyo", "puyo"], everyone), "view-aim-everyone"), 3);
}

#[test]
fn an_attack_flies_to_the_tray_of_the_board_that_its_target_is_playing_by_then() {
    let home = TempDir::new().unwrap();
    let app = &mut party(&home, &["puyo", "puyo", "puyo", "puyo"], with_benches);
    app.world_mut().write_message(BoardMessage::new(0, BoardEvent::Sent { to: Some(2), amount: 9 }));
    run(app, 1);
    swap_boards(app.world_mut(), 2);
    run(app, 5);
    let is_struck = |seat| {
        let place = place(app, seat);
        let tray = place.origin + TRAY_MIDDLE * place.unit_pixels();
        let mut tiles = app.world().resource::<Frame>().tiles.iter();
        tiles.any(|&(tile, centre)| tile == Tile::Mark(Mark::Ring) && centre.distance(tray) < 1.0)
    };
    assert_eq!([0, 1, 2, 3].map(is_struck), [false, false, true, false]);
}

#[test]
fn two_boards_change_places_by_the_clock_so_a_snapshot_shows_it_again() {
    let home = TempDir::new().unwrap();
    let app = &mut party(&home, &["puyo", "puyo"], with_benches);
    assert_eq!(app.world().resource::<MatchSetup>().seats[0].second_style, Some(Style::Mino));
    let both = |app: &App| {
        [0, 2]
            .map(|index| *app.world().get::<BoardPlace>(app.world().resource::<AllBoards>()[index]).unwrap())
    };
    let [puyo, mino] = both(app);
    assert!(mino.unit() < puyo.unit() / 2.0 && count(app, "view-score") == 2 && !says(app, "view-hold"));

    swap_boards(app.world_mut(), 0);
    app.world_mut().resource_mut::<Pace>().step_once();
    run(app, 1);
    let (at_the_swap, setting_off) = (Snapshot::take(app.world()), both(app));
    assert!(setting_off[0].glide.zoom > 1.5 && setting_off[1].glide.zoom < 0.7 && says(app, "view-hold"));

    app.world_mut().resource_mut::<Pace>().frozen = false;
    run(app, 6);
    let [puyo, mino] = both(app);
    assert!(puyo.unit() < mino.unit() / 2.0 && [puyo.glide, mino.glide] == [Glide::NONE; 2]);

    app.world_mut().resource_mut::<Pace>().frozen = true;
    at_the_swap.restore(app.world_mut());
    run(app, 1);
    assert_eq!(both(app), setting_off);
}

#[test]
fn a_waiting_boards_effects_are_drawn_on_it() {
    let home = TempDir::new().unwrap();
    let app = &mut party(&home, &["puyo", "puyo"], with_benches);
    let waiting = app.world().resource::<AllBoards>()[2];
    let mut message = BoardMessage::new(0, BoardEvent::Resolved { cleared: 1, all_clear: true });
    message.board = Some(waiting);
    app.world_mut().write_message(message);
    run(app, 1);
    let small = *app.world().get::<BoardPlace>(waiting).unwrap();
    let tiles = app.world().resource::<Frame>().tiles.iter();
    let stars = Vec::from_iter(tiles.filter(|it| it.0 == Tile::Icon(crate::TrayIcon::Star)));
    assert!(!stars.is_empty() && stars.iter().all(|it| small.field().contains(small.screen.to_world(it.1))));
}
