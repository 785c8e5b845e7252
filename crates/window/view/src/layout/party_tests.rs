//! Three and four seats, and seats with a waiting board.

use bevy::prelude::*;
use chainfall_art::cabinet::{FOOT, RAIL};
use chainfall_controls::TouchButtons;
use chainfall_rules::Style;

use super::{
    Arrangement, BoardPlace, Edge, FIELD, Form, Header, KeysPlace, ROOF, ReservedEdges, SHELF, Screen,
    plan::Needs,
};

const DESKTOP: Screen = Screen { size: vec2(1280.0, 720.0), scale: 1.0 };
const PHONE: Screen = Screen { size: vec2(1170.0, 2532.0), scale: 3.0 };

fn needs(boards: usize, people: usize, benches: bool, by_touch: bool) -> Needs {
    Needs {
        boards,
        benches,
        people,
        own: (people == 1).then_some(1),
        by_touch,
        pause: by_touch,
        figures: true,
        keys: people > usize::from(by_touch),
        gesture_hints: by_touch && people > 0,
        room_for_mods: benches,
    }
}

fn fit(needs: Needs, screen: Screen) -> (Arrangement, Vec<BoardPlace>) {
    let arrangement = Arrangement::fit(needs, ReservedEdges::default().room(screen), screen);
    (arrangement, (0..needs.boards).map(|seat| arrangement.place(seat, Style::Mino, screen)).collect())
}

/// Windows, each with nothing else in it, with touch buttons, with a debug panel and with a replay's bar.
fn windows() -> impl Iterator<Item = (Screen, ReservedEdges)> {
    let desktops =
        [(640, 360, 1.0), (1280, 720, 1.0), (1367, 769, 1.25), (3440, 1440, 1.0), (1080, 1920, 1.0)];
    let phones = [(390, 844, 3.0), (390, 844, 1.0), (390, 664, 3.0), (844, 390, 3.0), (768, 1024, 2.0)];
    desktops.into_iter().chain(phones).flat_map(|(width, height, scale)| {
        let size = uvec2(width, height).as_vec2();
        let mut edges: [ReservedEdges; 4] = default();
        edges[1].reserve_for_buttons(Some(&TouchButtons::lay_out(size, false, |_| true)));
        edges[2].reserve("side", Edge::Right, 0.31 * size.x);
        edges[2].reserve("dock", Edge::Bottom, 0.32 * size.y);
        edges[3].reserve("bar", Edge::Bottom, 90.0);
        edges.map(|edges| (Screen { size: (size * scale).round(), scale }, edges))
    })
}

fn every_need() -> impl Iterator<Item = Needs> {
    let seats = [(2, true), (3, false), (3, true), (4, false), (4, true)].into_iter();
    seats.flat_map(|(boards, benches)| {
        (0..=2).flat_map(move |people| [false, true].map(|touch| needs(boards, people, benches, touch)))
    })
}

fn pixels(place: &BoardPlace, area: Rect) -> Rect {
    Rect::from_corners(
        place.origin + area.min * place.unit_pixels(),
        place.origin + area.max * place.unit_pixels(),
    )
}

/// Less its margin, and a pixel of rounding.
fn ink(place: &BoardPlace, area: Rect) -> Rect {
    pixels(place, area.inflate(-0.25)).inflate(-1.0)
}

fn frame(place: &BoardPlace) -> Rect {
    pixels(place, Rect::new(-RAIL, -FOOT, FIELD.x + RAIL, ROOF))
}

fn are_apart(areas: &[Rect]) -> bool {
    (0..areas.len()).all(|index| areas[..index].iter().all(|other| other.intersect(areas[index]).is_empty()))
}

#[test]
fn nothing_overlaps_or_leaves_its_room_in_any_mix_of_styles() {
    for ((screen, edges), needs) in
        windows().flat_map(|window| every_need().map(move |it| (window.clone(), it)))
    {
        let room = edges.room(screen);
        let arrangement = Arrangement::fit(needs, room, screen);
        for mix in 0..1 << needs.boards {
            let case = format!("{screen:?} {room:?} {needs:?} {mix:b}");
            let place = |seat| arrangement.place(seat, Style::ALL[mix >> seat & 1], screen);
            let places = Vec::from_iter((0..needs.boards).map(place));
            let main = &places[arrangement.main_seat()];
            let mut areas = Vec::from_iter(places.iter().map(|place| ink(place, place.extent())));
            let shelved = places.iter().filter(|it| it.form == Form::Tall && it.header == main.header);
            areas.extend(shelved.filter(|_| arrangement.has_shelf).map(|place| ink(place, SHELF)));
            if arrangement.favoured().is_none() && needs.boards > 2 {
                let steady = arrangement.steady(0, main);
                areas.push(ink(&steady, arrangement.clock(&steady, None)));
            }
            assert!(areas.iter().all(|&area| room.union(area) == room), "{case}");
            assert!(are_apart(&areas), "{case}");

            let mut frames = Vec::from_iter(places.iter().map(frame));
            frames.extend((0..needs.boards).filter_map(|seat| {
                let bench = frame(&arrangement.bench(seat, Style::ALL[!mix >> seat & 1], screen)?);
                let host = pixels(&places[seat], places[seat].extent()).inflate(4.0);
                assert_eq!(host.union(bench), host, "{case}");
                Some(bench.inflate(-2.0))
            }));
            assert!(are_apart(&frames), "{case}");
            let pause = arrangement.pause(main).unwrap_or_default();
            let field = |place| pixels(place, Rect::from_corners(Vec2::ZERO, FIELD));
            assert!(places.iter().all(|place| field(place).intersect(pause).is_empty()), "{case}");
        }
    }
}

#[test]
fn a_lone_persons_board_is_the_large_one_and_otherwise_all_are_equal() {
    for ((screen, edges), needs) in
        windows().flat_map(|window| every_need().map(move |it| (window.clone(), it)))
    {
        let arrangement = Arrangement::fit(needs, edges.room(screen), screen);
        let unit = |seat| arrangement.place(seat, Style::Mino, screen).unit();
        let is_as_wanted = |seat| match needs.own {
            Some(own) => seat == own || unit(seat) <= 0.75 * unit(own),
            None => unit(seat) == unit(0),
        };
        assert!(needs.boards == 2 || (0..needs.boards).all(is_as_wanted), "{screen:?} {edges:?} {needs:?}");
    }
}

#[test]
fn at_1280_by_720_every_board_has_its_panels_and_every_person_their_keys() {
    for needs in every_need().filter(|needs| !needs.by_touch) {
        let (arrangement, places) = fit(needs, DESKTOP);
        for (seat, place) in places.iter().enumerate() {
            let is_rival = needs.own.is_some_and(|own| own != seat);
            let least = if is_rival {
                13.0
            } else if needs.people == 1 {
                25.0
            } else {
                18.0
            };
            assert!(place.unit() >= least && place.form != Form::Bare, "{needs:?} {place:?}");
            assert_eq!(arrangement.bench(seat, Style::Puyo, DESKTOP).is_some(), needs.benches);
            assert_eq!(place.header == Header::None, needs.boards == 2);
            assert!(is_rival || needs.people == 0 || arrangement.keys(place).is_some(), "{needs:?}");
        }
    }
    assert!(fit(needs(4, 1, false, true), DESKTOP).1.iter().all(|place| place.form != Form::Bare));
    let (arrangement, places) = fit(needs(4, 4, true, false), DESKTOP);
    assert_eq!(arrangement.keys(&places[3]), Some(KeysPlace::Shelf));
}

#[test]
fn on_a_phone_ones_own_board_stays_large_and_keeps_its_waiting_board() {
    for needs in every_need().filter(|needs| needs.by_touch && needs.people == 1) {
        let (arrangement, places) = fit(needs, PHONE);
        assert!(places[1].unit() >= 18.0 && places[0].unit() >= 5.0, "{needs:?} {places:?}");
        assert_eq!(arrangement.bench(1, Style::Puyo, PHONE).is_some(), needs.benches);
    }
}

#[test]
fn a_swap_moves_no_field_by_more_than_rounding() {
    for ((screen, edges), needs) in
        windows().flat_map(|window| every_need().map(move |it| (window.clone(), it)))
    {
        let arrangement = Arrangement::fit(needs, edges.room(screen), screen);
        for seat in 0..needs.boards {
            let [one, other] = Style::ALL.map(|style| arrangement.place(seat, style, screen));
            assert_eq!(arrangement.steady(seat, &one), arrangement.steady(seat, &other));
            let moved = (frame(&one).center() - frame(&other).center()).abs();
            assert!(one.form == other.form && moved.max_element() <= 4.0, "{screen:?} {needs:?} {moved}");
        }
    }
}

#[test]
fn with_no_room_at_all_every_place_is_still_finite() {
    for needs in every_need() {
        let arrangement = Arrangement::fit(needs, Rect::default(), DESKTOP);
        let places = (0..needs.boards).map(|seat| arrangement.place(seat, Style::Puyo, DESKTOP));
        assert!(places.into_iter().all(|place| place.origin.is_finite() && place.cell_pixels >= 1.0));
    }
}
