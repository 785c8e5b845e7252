//! Fingers in, placed pieces out, at a fast frame rate and a slow one.

use std::time::Duration;

use bevy::{
    input::{keyboard::KeyboardFocusLost, touch::TouchPhase},
    prelude::*,
};
use chainfall_core::{
    Board, Boards, HeldButtons, HoldSlot, MatchSetup, MinoField, MinoPiece, PuyoField, Tally, start_round,
    swap_boards,
};
use chainfall_driver::{Pace, People};
use chainfall_rules::{
    Button, Buttons, Rules, Style,
    mino::{self, Facing, Placement},
};

use super::{Scheme, TouchButtons, TouchControls, TouchSettings, TouchSurface};
use crate::{
    ControlMessage,
    tests::{FRAME, Rig, SPAWN},
};

const SLOW_FRAME: Duration = Duration::from_millis(100);
const PHONE: Vec2 = vec2(390.0, 844.0);
const COLUMN: f32 = 22.0;
const START: Vec2 = vec2(200.0, 300.0);
const PAUSE: Vec2 = vec2(360.0, 30.0);

/// A phone whose screen reports a finger 60 times a second, whatever its frame rate.
struct Phone {
    rig: Rig,
    frame: Duration,
    since_frame: Duration,
    finger: u64,
    at: Vec2,
}

fn phones(style: Style, change: fn(&mut Rules)) -> [Phone; 2] {
    [FRAME, SLOW_FRAME].map(|frame| {
        let mut rig = Rig::playing(&[style], change);
        rig.0.insert_resource(TouchSurface {
            area: Rect::from_corners(Vec2::ZERO, PHONE),
            middle: 135.0,
            column: COLUMN,
            pause: Some(Rect::from_center_size(PAUSE, Vec2::splat(44.0))),
            is_taken: false,
        });
        Phone { rig, frame, since_frame: Duration::ZERO, finger: 0, at: START }
    })
}

fn minos() -> [Phone; 2] {
    phones(Style::Mino, |_| {})
}

fn minos_with_buttons() -> [Phone; 2] {
    minos().map(|mut phone| {
        phone.world().resource_mut::<TouchSettings>().scheme = Scheme::Buttons;
        phone.world().resource_mut::<TouchControls>().buttons =
            Some(TouchButtons::lay_out(PHONE, false, |_| true));
        phone
    })
}

fn spot(button: Button) -> Vec2 {
    let buttons = TouchButtons::lay_out(PHONE, false, |_| true);
    buttons.all.iter().find(|key| key.button == button).unwrap().area.center()
}

impl Phone {
    fn world(&mut self) -> &mut World {
        self.rig.0.world_mut()
    }

    fn send(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id: self.finger };
        self.world().write_message(touch);
        self.at = position;
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.since_frame += FRAME * ticks;
        while let Some(rest) = self.since_frame.checked_sub(self.frame) {
            self.rig.frames(1, self.frame);
            self.since_frame = rest;
        }
        self
    }

    fn land(&mut self, at: Vec2) -> &mut Self {
        self.send(TouchPhase::Started, at).wait(1)
    }

    fn drag(&mut self, x: f32, y: f32, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.send(TouchPhase::Moved, self.at + vec2(x, y) / ticks as f32).wait(1);
        }
        self
    }

    fn lift(&mut self) -> &mut Self {
        self.send(TouchPhase::Ended, self.at).wait(30)
    }

    fn flick(&mut self) -> &mut Self {
        self.land(START).drag(15.0, 110.0, 5).lift()
    }

    fn board<T: Component>(&self) -> &T {
        Boards::component(self.rig.0.world(), 0).unwrap()
    }

    fn piece(&self) -> Placement {
        self.board::<MinoPiece>().unwrap().placement
    }

    fn locked(&self) -> u32 {
        self.board::<Tally>().pieces
    }

    fn held(&self) -> Buttons {
        self.board::<HeldButtons>().0
    }
}

#[test]
fn a_piece_follows_the_finger_column_by_column_at_any_speed() {
    for ticks in [1, 4, 40] {
        for mut phone in minos() {
            // However eager the auto-shift, a drag never sets it off.
            let mut board = Boards::component_mut::<Board>(phone.world(), 0).unwrap();
            (board.handling.shift_delay, board.handling.shift_repeat) = (Some(1), Some(0));
            assert_eq!(phone.land(START).drag(3.0 * COLUMN, 9.0, ticks).wait(30).piece().x, SPAWN + 3);
            assert_eq!(phone.drag(-5.0 * COLUMN, 0.0, ticks).lift().piece().x, SPAWN - 2);
            assert_eq!((phone.piece().facing, phone.locked()), (Facing::North, 0));
        }
    }
}

#[test]
fn sensitivity_scales_a_drag_and_a_wild_one_queues_no_more_than_a_field_of_shifts() {
    for mut phone in minos() {
        phone.world().resource_mut::<TouchSettings>().sensitivity = 200;
        assert_eq!(phone.land(START).drag(-COLUMN, 0.0, 5).lift().piece().x, SPAWN - 2);
        phone.land(START).drag(900.0, 0.0, 1).lift();
        assert_eq!(phone.world().resource::<People>().0[0].queue.presses_queued(), 2 + 9);
    }
}

#[test]
fn a_tap_turns_towards_its_side_and_a_resting_thumb_does_not() {
    for mut phone in minos() {
        assert_eq!(phone.land(vec2(300.0, 500.0)).drag(5.0, 6.0, 2).lift().piece().facing, Facing::East);
        phone.land(vec2(60.0, 500.0)).lift().land(vec2(60.0, 500.0)).lift();
        assert_eq!(phone.land(START).wait(60).lift().piece().facing, Facing::West);
        assert_eq!(phone.piece().x, SPAWN);
    }
}

#[test]
fn a_drag_a_tap_and_a_flick_place_a_piece() {
    for mut phone in minos() {
        let wanted = Placement { x: SPAWN - 2, facing: Facing::East, ..phone.piece() };
        let mut field = mino::Field::default();
        field.lock(wanted.dropped(field.stack()));
        phone.land(START).lift().land(START).drag(-2.0 * COLUMN, 0.0, 8).lift().flick();
        assert_eq!((phone.board::<MinoField>().0, phone.locked()), (field, 1));
    }
}

#[test]
fn a_flick_counts_when_each_of_its_events_has_a_slow_frame_to_itself() {
    let [_, mut phone] = minos();
    phone.land(START).wait(5);
    (0..4).for_each(|_| _ = phone.drag(0.0, 40.0, 1).wait(5));
    assert_eq!(phone.lift().locked(), 1);
}

#[test]
fn dragging_down_soft_drops_until_the_finger_lifts_or_goes_back() {
    for mut phone in minos() {
        let top = phone.piece().y;
        assert!(phone.land(START).drag(0.0, 60.0, 18).wait(6).held().contains(Button::SoftDrop));
        assert_eq!(phone.drag(0.0, -60.0, 6).wait(6).held(), Buttons::NONE);
        assert_eq!(phone.drag(0.0, 45.0, 12).lift().held(), Buttons::NONE);
        assert!(
            phone.locked() == 0 && phone.piece().y < top - 4 && phone.board::<HoldSlot>().piece.is_none()
        );
    }
}

#[test]
fn neither_the_curl_of_a_sideways_drag_nor_a_drag_that_stops_is_a_flick() {
    for mut phone in minos() {
        phone.land(START).drag(3.0 * COLUMN, 10.0, 4).drag(12.0, 60.0, 2).lift();
        assert_eq!((phone.locked(), phone.piece().x), (0, SPAWN + 3));
        assert_eq!(phone.land(START).drag(0.0, 120.0, 4).wait(18).lift().locked(), 0);
    }
}

#[test]
fn a_swipe_up_holds_once() {
    for mut phone in minos() {
        let first = phone.piece().piece;
        phone.land(START).drag(20.0, -200.0, 8).lift();
        assert_eq!((phone.board::<HoldSlot>().piece, phone.piece().x), (Some(first), SPAWN));
    }
}

#[test]
fn a_drag_leaves_the_next_piece_alone_until_it_has_stopped() {
    for mut phone in minos() {
        phone.land(vec2(20.0, 300.0)).drag(COLUMN, 0.0, 6);
        for pressed in [true, false] {
            phone.world().resource_mut::<People>().0[0].queue.push(Button::HardDrop, pressed, 0);
        }
        phone.drag(300.0, 0.0, 60).drag(0.0, 200.0, 6).wait(24);
        assert_eq!((phone.locked(), phone.piece().x, phone.held()), (1, SPAWN, Buttons::NONE));
        assert_eq!(phone.drag(-COLUMN, 0.0, 4).lift().piece().x, SPAWN - 1);
    }
}

#[test]
fn with_no_hard_drop_a_flick_takes_one_pair_down() {
    for mut phone in phones(Style::Puyo, |rules| rules.puyo.hard_drop = false) {
        phone.flick().wait(60);
        assert_eq!(
            (phone.board::<PuyoField>().height(2), phone.locked(), phone.held()),
            (2, 1, Buttons::NONE)
        );
    }
}

#[test]
fn a_flick_does_not_outlast_a_swap() {
    for mut phone in phones(Style::Puyo, |rules| rules.puyo.hard_drop = false) {
        let mut setup = phone.world().resource::<MatchSetup>().clone();
        setup.seats[0].second_style = Some(Style::Mino);
        start_round(phone.world(), setup);
        let end = phone.wait(18).land(START).drag(15.0, 110.0, 5).at;
        assert!(phone.send(TouchPhase::Ended, end).wait(6).held().contains(Button::SoftDrop));
        swap_boards(phone.world(), 0);
        assert_eq!((phone.wait(18).held(), phone.locked()), (Buttons::NONE, 0));
    }
}

#[test]
fn one_finger_turns_while_another_drags() {
    for mut phone in minos() {
        let dragged_to = phone.land(START).drag(COLUMN, 0.0, 4).at;
        phone.finger = 1;
        phone.land(vec2(40.0, 600.0)).lift();
        (phone.finger, phone.at) = (0, dragged_to);
        let piece = phone.drag(COLUMN, 0.0, 4).lift().piece();
        assert_eq!((piece.x, piece.facing), (SPAWN + 2, Facing::West));
    }
}

#[test]
fn no_interruption_leaves_a_button_held() {
    let interruptions: [fn(&mut Phone); 4] = [
        |phone| _ = phone.send(TouchPhase::Canceled, phone.at),
        |phone| _ = phone.world().write_message(KeyboardFocusLost),
        |phone| phone.world().resource_mut::<TouchSurface>().is_taken = true,
        |phone| {
            phone.world().resource_mut::<Pace>().paused = true;
            phone.wait(12).world().resource_mut::<Pace>().paused = false;
        },
    ];
    for interrupt in interruptions {
        for mut phone in minos().into_iter().chain(minos_with_buttons()) {
            phone.land(spot(Button::SoftDrop) - Vec2::Y * 15.0).drag(0.0, 30.0, 2).wait(10);
            assert!(phone.held().contains(Button::SoftDrop));
            interrupt(&mut phone);
            assert_eq!(phone.wait(12).drag(0.0, 9.0, 1).wait(12).held(), Buttons::NONE);
            assert_eq!(phone.lift().locked(), 0);
        }
    }
}

#[test]
fn the_pause_button_acts_on_lifting_and_turns_nothing() {
    for mut phone in minos() {
        let pauses =
            |phone: &mut Phone| phone.world().resource_mut::<Messages<ControlMessage>>().drain().count();
        phone.send(TouchPhase::Started, PAUSE).rig.frames(1, FRAME);
        assert_eq!(pauses(&mut phone), 0);
        phone.send(TouchPhase::Ended, PAUSE).rig.frames(1, FRAME);
        assert_eq!((pauses(&mut phone), phone.wait(12).piece().facing), (1, Facing::North));
    }
}

#[test]
fn a_thumb_slides_between_buttons_but_not_onto_the_hard_drop() {
    for mut phone in minos_with_buttons() {
        assert_eq!(phone.land(spot(Button::Left)).lift().piece().x, SPAWN - 1);
        phone.land(spot(Button::Left)).wait(6).send(TouchPhase::Moved, spot(Button::Right)).wait(42);
        assert_eq!(phone.world().resource::<TouchControls>().held, Buttons::from_iter([Button::Right]));
        assert_eq!(phone.lift().piece().cells().iter().map(|cell| cell.0).max(), Some(9));
        phone.land(spot(Button::Clockwise)).send(TouchPhase::Moved, spot(Button::HardDrop)).lift();
        assert_eq!((phone.piece().facing, phone.locked()), (Facing::East, 0));
        assert_eq!(phone.land(spot(Button::HardDrop)).lift().locked(), 1);
    }
}

#[test]
fn buttons_suit_a_thumb_and_keep_to_their_strips() {
    for window in [PHONE, vec2(320.0, 568.0), vec2(390.0, 664.0), vec2(844.0, 390.0), vec2(1024.0, 768.0)] {
        for (left_handed, missing) in [(false, &[][..]), (true, &[Button::Hold, Button::HardDrop])] {
            let buttons = TouchButtons::lay_out(window, left_handed, |button| !missing.contains(&button));
            let boards = Rect { min: buttons.strips * Vec2::X, max: window - buttons.strips };
            assert_eq!(buttons.all.len(), Button::ALL.len() - missing.len());
            assert_eq!(buttons.all[0].area.min.x > window.x / 2.0, left_handed);
            for key in &buttons.all {
                assert!(key.area.size().min_element() >= 56.0 && key.area.intersect(boards).is_empty());
                assert!(key.area.min.min_element() > 0.0 && key.area.max.cmplt(window).all());
                assert_eq!(
                    buttons.all.iter().filter(|it| !it.area.intersect(key.area).is_empty()).count(),
                    1
                );
            }
        }
    }
}

#[test]
fn the_half_turn_is_a_tap_of_two_fingers_or_of_the_middle_where_the_rules_have_one() {
    let two_fingers = |phone: &mut Phone| {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            for (finger, x) in [(0, 250.0), (1, 320.0)] {
                phone.finger = finger;
                phone.send(phase, vec2(x, 400.0));
            }
            phone.wait(6);
        }
        phone.wait(30).world().resource::<People>().0[0].queue.presses_queued()
    };
    for mut phone in minos() {
        assert_eq!(two_fingers(&mut phone), 2);
    }
    for mut phone in phones(Style::Mino, |rules| rules.mino.half_turn = true) {
        assert_eq!((two_fingers(&mut phone), phone.piece().facing), (1, Facing::South));
        phone.world().resource_mut::<TouchSettings>().half_turn = super::HalfTurnBy::Middle;
        assert_eq!(phone.land(vec2(140.0, 400.0)).lift().piece().facing, Facing::North);
        assert_eq!(phone.land(vec2(200.0, 400.0)).lift().piece().facing, Facing::East);
    }
}
