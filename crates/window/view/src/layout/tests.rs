use bevy::prelude::*;
use chainfall_controls::TouchButtons;
use chainfall_rules::Style;

use super::{Arrangement, BoardPlace, Edge, Form, ReservedEdges, Screen, plan::Needs};

fn places(screen: Screen, edges: &ReservedEdges, count: usize) -> Vec<BoardPlace> {
    let arrangement = Arrangement::fit(Needs { boards: count, ..default() }, edges.room(screen), screen);
    (0..count).map(|seat| arrangement.place(seat, Style::ALL[seat % 2], screen)).collect()
}

#[test]
fn boards_are_whole_and_apart_in_every_window() {
    let sizes = [(640, 360), (1280, 720), (1367, 769), (3840, 2160), (360, 640), (1080, 1920), (3440, 1440)];
    for (size, scale) in sizes.into_iter().flat_map(|size| [1.0, 1.25, 2.0].map(|scale| (size, scale))) {
        let screen = Screen { size: UVec2::from(size).as_vec2(), scale };
        let window = Rect::from_center_size(Vec2::ZERO, screen.size / scale).inflate(0.6);
        for count in 1..=4 {
            let places = places(screen, &ReservedEdges::default(), count);
            for (seat, place) in places.iter().enumerate() {
                let inner = place.bounds().inflate(-0.2 * place.unit());
                assert_eq!(window.union(inner), window, "{size:?} x{scale}, {seat} of {count}");
                assert_eq!((place.origin.fract(), place.cell_pixels.fract()), (Vec2::ZERO, 0.0));
                assert!(places[..seat].iter().all(|other| {
                    other.bounds().inflate(-0.2 * other.unit()).intersect(inner).is_empty()
                }));
            }
        }
    }
}

#[test]
fn a_portrait_window_stacks_two_boards() {
    let places = places(Screen { size: vec2(720.0, 1280.0), scale: 1.0 }, &ReservedEdges::default(), 2);
    assert!(places[0].field().min.y > places[1].field().max.y);
}

#[test]
fn reserved_edges_add_up_and_stay_clear() {
    let mut edges = ReservedEdges::default();
    edges.reserve("panel", Edge::Right, 900.0);
    edges.reserve("panel", Edge::Right, 300.0);
    edges.reserve("lab", Edge::Right, 100.0);
    edges.reserve("timeline", Edge::Bottom, 200.0);
    for place in places(Screen { size: vec2(2560.0, 1440.0), scale: 2.0 }, &edges, 2) {
        assert!(place.bounds().max.x <= 243.0 && place.bounds().min.y >= -163.0);
        assert!(place.unit() > 18.0);
    }
    edges.reserve("panel", Edge::Right, f32::INFINITY);
    assert!(places(Screen::default(), &edges, 2).iter().all(|place| place.origin.is_finite()));
}

#[test]
fn the_cursor_finds_the_cell_drawn_under_it() {
    let screen = Screen { size: vec2(1921.0, 1080.0), scale: 1.5 };
    for place in places(screen, &ReservedEdges::default(), 2) {
        let cursor = |world: Vec2| screen.size / screen.scale / 2.0 + world * vec2(1.0, -1.0);
        for (x, y) in [(0, 0), (5, 11), (2, 12)] {
            assert_eq!(place.cursor_to_cell(cursor(place.cell_to_world(x, y))), Some((x, y)));
        }
        assert_eq!(place.cursor_to_cell(cursor(place.field().min - 1.0)), None);
        assert_eq!(place.cursor_to_cell(cursor(place.field().max + 2.0)), None);
    }
}

const PHONES: [Vec2; 5] =
    [vec2(390.0, 844.0), vec2(390.0, 664.0), vec2(360.0, 640.0), vec2(844.0, 390.0), vec2(768.0, 1024.0)];

fn by_touch(boards: usize, own: Option<usize>) -> Needs {
    Needs {
        boards,
        own,
        people: own.iter().len(),
        by_touch: true,
        pause: true,
        figures: true,
        gesture_hints: true,
        ..default()
    }
}

fn on_phone(size: Vec2, needs: Needs, edges: &ReservedEdges) -> (Vec<BoardPlace>, Rect) {
    let screen = Screen { size: size * 3.0, scale: 3.0 };
    let arrangement = Arrangement::fit(needs, edges.room(screen), screen);
    let places =
        Vec::from_iter((0..needs.boards).map(|seat| arrangement.place(seat, Style::ALL[seat % 2], screen)));
    let pause = arrangement.pause(&places[arrangement.main_seat()]).unwrap();
    (places, Rect::from_corners(screen.to_world(pause.min), screen.to_world(pause.max)))
}

#[test]
fn on_an_upright_phone_ones_own_board_is_large_and_others_are_even() {
    for (size, own) in PHONES[..3].iter().flat_map(|&size| [(size, 0), (size, 1)]) {
        let (places, _) = on_phone(size, by_touch(2, Some(own)), &default());
        assert!(places[own].unit() >= 20.0 && places[1 - own].unit() < places[own].unit() / 2.0, "{size}");
        let (places, _) = on_phone(size, by_touch(2, None), &default());
        assert!((places[0].unit() - places[1].unit()).abs() < 0.3);
    }
}

#[test]
fn no_button_or_other_board_covers_a_field() {
    for (size, with_buttons) in PHONES.into_iter().flat_map(|size| [(size, false), (size, true)]) {
        let (mut edges, buttons) = (ReservedEdges::default(), TouchButtons::lay_out(size, false, |_| true));
        edges.reserve_for_buttons(with_buttons.then_some(&buttons));
        let world = |point: Vec2| (point - size / 2.0) * vec2(1.0, -1.0);
        let keys = buttons.all.iter().map(|key| Rect::from_corners(world(key.area.min), world(key.area.max)));
        for needs in [by_touch(1, Some(0)), by_touch(2, Some(0)), by_touch(2, Some(1)), by_touch(2, None)] {
            let (places, pause) = on_phone(size, needs, &edges);
            let mut areas = Vec::from_iter(places.iter().map(BoardPlace::field).chain([pause]));
            areas.extend(keys.clone().filter(|_| with_buttons));
            assert!(pause.size().min_element() >= 43.99);
            let window = Rect::from_center_size(Vec2::ZERO, size);
            for (index, area) in areas.iter().enumerate() {
                assert_eq!(window.union(*area), window, "{size} {needs:?}");
                assert!(areas[..index].iter().all(|it| it.intersect(*area).is_empty()), "{size} {needs:?}");
            }
        }
    }
}

#[test]
fn a_desktop_window_keeps_both_boards_in_full() {
    for size in [vec2(1280.0, 720.0), vec2(640.0, 360.0), vec2(1080.0, 1920.0)] {
        let (screen, needs) = (Screen { size, scale: 1.0 }, Needs { boards: 2, own: Some(0), ..default() });
        let arrangement = Arrangement::fit(needs, ReservedEdges::default().room(screen), screen);
        assert_eq!([0, 1].map(|seat| arrangement.place(seat, Style::Mino, screen).form), [Form::Full; 2]);
    }
}
