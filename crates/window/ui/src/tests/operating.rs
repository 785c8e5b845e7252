use bevy::{
    input::{
        gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::KeyCode::{
            ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, End, Enter, Escape, KeyA, Space,
        },
    },
    prelude::*,
};

use super::rig::Rig;
use crate::prelude::*;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
struct Form {
    on: bool,
    letter: char,
    amount: u32,
    name: String,
}

fn describe_form(form: Res<Form>) -> Menu {
    let letters = [('a', "first"), ('b', "second"), ('c', "third")];
    Menu::new("form").items([
        Item::heading("heading"),
        Item::toggle("on", form.on, |world, on| world.resource_mut::<Form>().on = on),
        Item::choice("letter", letters, form.letter, |world, letter| {
            world.resource_mut::<Form>().letter = letter
        }),
        Item::slider("amount", form.amount, 0..=25, 10, |world, amount| {
            world.resource_mut::<Form>().amount = amount
        }),
        Item::field("name", &form.name, |world, name| world.resource_mut::<Form>().name = name),
        Item::link("closed", "more").enabled(false),
        Item::link("open", "more"),
    ])
}

impl Rig {
    fn on_form() -> Self {
        Self::new(&[], |app| {
            app.insert_resource(Form { letter: 'a', ..default() })
                .add_screen("form", describe_form)
                .add_screen("more", || Menu::new("more").entries(Place::Pause))
                .add_entry(Place::Pause, 20, Item::link("later entry", "unregistered"))
                .add_entry(Place::Pause, 10, Item::link("earlier entry", "form"))
                .add_entry_with(Place::Pause, 0, |_| None);
            app.world_mut().resource_mut::<Screens>().push("form");
        })
    }

    fn form(&self) -> Form {
        self.app.world().resource::<Form>().clone()
    }

    fn place(&self) -> (Option<&'static str>, Option<usize>) {
        let screens = self.app.world().resource::<Screens>();
        (screens.top(), screens.focus())
    }
}

#[test]
fn every_key_of_a_slow_frame_acts_on_the_result_of_the_last() {
    let mut rig = Rig::on_form();
    rig.tap(&[
        Enter, ArrowDown, ArrowLeft, ArrowDown, ArrowRight, ArrowRight, ArrowRight, ArrowRight, ArrowLeft,
    ]);
    assert_eq!(rig.form(), Form { on: true, letter: 'c', amount: 20, name: String::new() });
    assert!(rig.shows("third") && !rig.shows("first"));
}

#[test]
fn the_focus_skips_headings_wraps_and_is_kept_for_the_way_back() {
    let mut rig = Rig::on_form();
    assert_eq!(rig.place(), (Some("form"), Some(1)));
    rig.tap(&[ArrowUp, ArrowUp, Enter]);
    assert_eq!(rig.place(), (Some("form"), Some(5)), "a disabled link does nothing");
    rig.tap(&[ArrowDown, Enter]);
    assert!(rig.shows("later entry") && !rig.shows("heading"));
    rig.tap(&[ArrowDown, Enter]);
    assert_eq!(rig.place(), (Some("more"), Some(1)), "an unknown screen closes at once");
    rig.tap(&[Escape]);
    assert_eq!(rig.place(), (Some("form"), Some(6)));
}

#[test]
fn a_field_takes_the_keys_that_elsewhere_confirm_and_go_back() {
    let mut rig = Rig::on_form();
    rig.tap(&[ArrowDown; 3]);
    rig.send(KeyA, Some("れんさ"));
    rig.tap(&[Backspace, Space]);
    assert_eq!((rig.form().name.as_str(), rig.place()), ("れん ", (Some("form"), Some(4))));
}

#[test]
fn the_key_that_ends_a_lock_or_opens_a_screen_does_not_reach_the_menu() {
    let mut rig = Rig::on_form();
    for held in [true, false] {
        rig.app.world_mut().resource_mut::<MenuLock>().set("capture", held);
        rig.tap(&[Escape]);
    }
    rig.app.world_mut().resource_mut::<Screens>().push("more");
    rig.tap(&[Escape]);
    assert_eq!(rig.place().0, Some("more"));
    rig.tap(&[Escape]);
    assert_eq!(rig.place().0, Some("form"));
}

#[test]
fn a_pad_works_the_menu_and_the_hints_name_its_buttons() {
    let mut rig = Rig::on_form();
    let pad = rig.app.world_mut().spawn(Gamepad::default()).id();
    for button in [GamepadButton::South, GamepadButton::DPadDown, GamepadButton::DPadRight] {
        for value in [1.0, 0.0] {
            rig.app.world_mut().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                pad, button, value,
            )));
            rig.app.update();
        }
    }
    assert_eq!((rig.form().on, rig.form().letter, rig.shows("Esc")), (true, 'b', false));
}

#[test]
fn opening_and_closing_screens_leaves_no_entity_behind() {
    let mut rig = Rig::on_form();
    let mut count_after_a_visit = || {
        rig.tap(&[End, Enter]);
        rig.tap(&[Escape]);
        let world = rig.app.world_mut();
        world.query::<&Node>().iter(world).count()
    };
    let first = count_after_a_visit();
    assert!((0..10).all(|_| count_after_a_visit() == first));
}

#[test]
fn other_systems_can_tell_that_a_menu_is_open() {
    let mut rig = Rig::on_form();
    let is_open = |menu: crate::OpenMenu| menu.is_open();
    assert!(rig.app.world_mut().run_system_cached(is_open).unwrap());
    rig.tap(&[Escape]);
    assert!(!rig.app.world_mut().run_system_cached(is_open).unwrap());
}

#[test]
fn the_input_method_is_on_only_in_a_field_and_types_into_it() {
    let mut rig = Rig::on_form();
    let window = rig.app.world_mut().spawn((Window::default(), bevy::window::PrimaryWindow)).id();
    let is_on_after = |rig: &mut Rig, keys: &[KeyCode]| {
        rig.tap(keys);
        rig.app.world().get::<Window>(window).unwrap().ime_enabled
    };
    assert!(!is_on_after(&mut rig, &[ArrowDown; 2]) && is_on_after(&mut rig, &[ArrowDown]));
    rig.app.world_mut().write_message(Ime::Commit { window, value: "連鎖".into() });
    rig.app.update();
    assert_eq!(rig.form().name, "連鎖");
    assert!(!is_on_after(&mut rig, &[KeyCode::ArrowUp]));
}
