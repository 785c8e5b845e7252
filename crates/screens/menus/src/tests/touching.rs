use bevy::{input::touch::TouchPhase, prelude::*};
use chainfall_core::Ending;
use chainfall_ui::{Language, Screen, Target, Touching, act, prelude::*};
use tempfile::TempDir;

use super::{party::with_twins, rig::Rig};

const UPRIGHT: UVec2 = uvec2(390, 844);
const PHONES: [UVec2; 5] = [UPRIGHT, uvec2(360, 640), uvec2(390, 664), uvec2(844, 390), uvec2(640, 360)];
const TABLET: UVec2 = uvec2(768, 950);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
struct Form {
    amount: u32,
    letter: usize,
    pressed: Option<usize>,
}

const SLIDER: usize = 0;
const CHOICE: usize = 1;

fn describe_form(form: Res<Form>) -> Menu {
    let button = |row: usize| {
        let press = act::run(move |mut form: ResMut<Form>| form.pressed = Some(row));
        Item::button(Phrase::literal(row), press).help(Phrase::literal(format!("about {row}.")))
    };
    let (set_amount, set_letter) = (
        act::edit(|form: &mut Form, amount| form.amount = amount),
        act::edit(|form: &mut Form, letter| form.letter = letter),
    );
    let wide = Picture::new((), |parent| {
        let caption = theme::text(Phrase::literal("end"), 30.0, theme::TEXT);
        let layout = Node { min_width: px(680), justify_content: JustifyContent::End, ..default() };
        parent.spawn((layout, children![caption]));
    });
    Menu::new("form")
        .aside(wide)
        .item(Item::slider("amount", form.amount, 0..=100, 10, set_amount))
        .item(Item::choice("letter", ["a", "b", "c"].into_iter().enumerate(), form.letter, set_letter))
        .items((2..60).map(button))
}

/// A mod's screen, which knows nothing of fingers.
fn on_form() -> (Rig, TempDir) {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::on_phone(home.path(), UPRIGHT, |app| {
        app.init_resource::<Form>().add_screen("form", describe_form);
    });
    rig.open("form");
    (rig, home)
}

impl Rig {
    fn open(&mut self, screen: impl chainfall_ui::IntoScreenId) {
        self.0.world_mut().resource_mut::<Screens>().push(screen);
        self.wait(0.3);
    }

    fn form(&self) -> Form {
        *self.0.world().resource()
    }

    fn assert_suits_a_finger(&mut self, window: UVec2) {
        let language = self.0.world().resource::<Locale>().language().to_owned();
        let place = format!("{} at {window} in {language}", self.screen());
        let is_inside = |area: Rect| area.min.x >= 0.0 && area.max.x <= window.x as f32;
        let targets = self.targets();
        assert!(!targets.is_empty(), "{place}");
        for (target, area) in targets {
            assert!(
                area.size().min_element() >= theme::TARGET_SIZE,
                "{place}: {target:?} is {}",
                area.size()
            );
            assert!(is_inside(area), "{place}: {target:?} is at {area:?}");
        }
        for (text, area, size) in self.texts() {
            assert!(size >= 12.0 && is_inside(area), "{place}: {text:?} is {size} px, at {area:?}");
        }
        if self.screen() != Screen::Title.id() {
            assert!(self.area(Target::Back).min.y >= 0.0, "{place}");
        }
    }
}

#[test]
fn every_screen_has_large_targets_legible_text_and_a_way_back() {
    use Screen::{Controls, Guide, Handling, Pause, Records, Settings, Solo, SoloModes, Versus};
    for (window, language) in PHONES.into_iter().chain([TABLET]).flat_map(|size| [(size, "en"), (size, "ja")])
    {
        let home = tempfile::tempdir().unwrap();
        let mut rig = Rig::on_phone(home.path(), window, |app| {
            app.world_mut().resource_mut::<Language>().choice = language.into();
        });
        rig.assert_suits_a_finger(window);
        for (mode, seats) in [("versus", &["puyo", "mino:cpu1"][..]), ("endless", &["puyo"])] {
            rig.play(mode, seats, &[]);
            rig.open(Pause);
            rig.assert_suits_a_finger(window);
            rig.touch_target(Target::Back);
            rig.end_round(Some(0), Ending::Knockout);
            rig.assert_suits_a_finger(window);
            rig.touch_target(Target::Back);
        }
        for screen in [Versus, SoloModes, Solo, Guide, Records, Settings, Controls, Handling] {
            rig.open(screen);
            rig.assert_suits_a_finger(window);
            rig.touch_target(Target::Back);
            assert_eq!(rig.screen(), Screen::Title.id());
        }
    }
}

#[test]
fn every_page_of_the_guide_fits_the_narrowest_phone() {
    let (home, window) = (tempfile::tempdir().unwrap(), uvec2(360, 640));
    let mut rig = Rig::on_phone(home.path(), window, with_twins);
    rig.open(Screen::Guide);
    for page in 1..=9 {
        assert!(rig.shows(&format!("{page} / 9")));
        rig.assert_suits_a_finger(window);
        rig.touch_target(Target::More(0));
    }
}

#[test]
fn a_card_is_as_tall_as_what_it_holds() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::on_phone(home.path(), UPRIGHT, |_| {});
    rig.open(Screen::Guide);
    // The same word is in a row, which is below the card.
    let shown = rig.texts().into_iter().filter(|(text, ..)| text == "Chains");
    let on_card = shown.map(|(_, area, _)| area.center().y).fold(f32::MAX, f32::min);
    assert!((120.0..700.0).contains(&on_card), "{on_card}");
}

#[test]
fn four_seats_in_teams_suit_a_finger_from_the_cards_to_the_results() {
    for (window, language) in PHONES.into_iter().chain([TABLET]).flat_map(|size| [(size, "en"), (size, "ja")])
    {
        let home = tempfile::tempdir().unwrap();
        let settings = "[setup]\nseats = 4\nteams = true\nfirst_to = 1\nversus_mode = 'twins'";
        chainfall_store::write_atomically(&home.path().join("settings.toml"), settings.as_bytes()).unwrap();
        let mut rig = Rig::on_phone(home.path(), window, |app| {
            app.add_plugins(with_twins).world_mut().resource_mut::<Language>().choice = language.into();
        });
        rig.open(Screen::Versus);
        rig.assert_suits_a_finger(window);
        rig.touch_target(Target::Row(0));
        rig.end_round(Some(2), Ending::Knockout);
        assert_eq!(rig.screen(), Screen::Results.id());
        rig.assert_suits_a_finger(window);
    }
}

#[test]
fn taps_in_one_place_fill_the_third_seat_and_raise_its_level() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::on_phone(home.path(), UPRIGHT, |_| {});
    rig.open(Screen::Versus);
    let empty =
        rig.texts().into_iter().filter(|(text, ..)| text == "Empty").map(|(_, area, _)| area.center());
    let third = empty.min_by_key(|at| at.y as i32).unwrap();
    rig.touch(third);
    rig.touch(third);
    rig.touch_target(Target::Row(0));
    assert_eq!(rig.holders()[2..], [chainfall_driver::Holder::Cpu(2)]);
}

#[test]
fn a_tap_acts_as_the_finger_lifts_and_a_cancelled_one_never() {
    let (mut rig, _home) = on_form();
    let point = rig.area(Target::Row(3)).center();
    for (end, pressed) in [(TouchPhase::Canceled, None), (TouchPhase::Ended, Some(3))] {
        rig.finger(TouchPhase::Started, point);
        rig.wait(0.2);
        assert_eq!(rig.form().pressed, None);
        rig.finger(end, point + 4.0);
        rig.wait(0.1);
        assert_eq!(rig.form().pressed, pressed);
    }
}

#[test]
fn each_tap_of_a_slow_frame_counts_but_not_on_the_next_screen() {
    let (mut rig, _home) = on_form();
    let tap_twice = |rig: &mut Rig, target| {
        let point = rig.area(target).center();
        rig.finger(TouchPhase::Started, point);
        rig.finger(TouchPhase::Ended, point);
        rig.touch(point);
    };
    tap_twice(&mut rig, Target::Less(CHOICE));
    assert_eq!(rig.form().letter, 1);
    rig.touch_target(Target::Back);
    tap_twice(&mut rig, Target::Row(0));
    assert_eq!(rig.screen(), Screen::Versus.id());
}

#[test]
fn a_drag_scrolls_and_glides_and_presses_nothing() {
    let (mut rig, _home) = on_form();
    let top = |rig: &mut Rig| rig.area(Target::Row(8)).center().y;
    let from = rig.area(Target::Row(8)).center();
    rig.stroke(&[0.0, 40.0, 80.0, 120.0].map(|up| from - Vec2::Y * up));
    assert!((top(&mut rig) - (from.y - 120.0)).abs() <= 1.0, "the list follows the finger");
    rig.wait(0.1);
    assert!(top(&mut rig) < from.y - 140.0, "and glides on");
    rig.touch(from);
    let caught = top(&mut rig);
    rig.wait(0.5);
    assert_eq!((top(&mut rig), rig.form()), (caught, Form::default()), "a tap only stops it");
    rig.touch_target(Target::Row(12));
    assert_eq!((top(&mut rig), rig.form().pressed), (caught, Some(12)));
}

#[test]
fn a_slider_follows_a_finger_along_it_but_not_one_that_scrolls() {
    let (mut rig, _home) = on_form();
    let bar = rig.area(Target::Bar(SLIDER));
    let at = |share: f32| vec2(bar.min.x.lerp(bar.max.x, share), bar.center().y);
    rig.stroke(&[at(0.5), at(0.5) + Vec2::Y * 60.0]);
    assert_eq!(rig.form().amount, 0);
    rig.stroke(&[at(0.1), at(0.4), at(0.8) + Vec2::Y * 90.0]);
    assert_eq!(rig.form().amount, 80);
    rig.touch(at(0.3));
    rig.touch_target(Target::More(SLIDER));
    assert_eq!(rig.form().amount, 40);
    let less = rig.area(Target::Less(SLIDER)).center();
    rig.stroke(&[less; 30]);
    assert_eq!(rig.form().amount, 0, "a held arrow repeats");
}

#[test]
fn a_long_press_shows_a_rows_help_and_does_not_press_it() {
    let (mut rig, _home) = on_form();
    assert!(rig.shows("Touch and hold") && !rig.shows("Esc"));
    let point = rig.area(Target::Row(4)).center();
    rig.stroke(&[point; 16]);
    assert!(rig.shows("about 4.") && rig.form().pressed.is_none());
}

#[test]
fn a_long_label_wraps_before_a_figure_does_and_a_long_value_still_fits() {
    let (mut rig, _home) = on_form();
    let long = Phrase::literal("many words ".repeat(12));
    rig.0.add_screen("table", move || {
        let rows = [(long.clone(), Phrase::literal("1:26.83")), (Phrase::literal("why"), long.clone())];
        Menu::new("table").items(rows.map(|(label, value)| Item::info(label, value)))
    });
    rig.open("table");
    rig.assert_suits_a_finger(UPRIGHT);
    let (_, area, size) = rig.texts().into_iter().find(|(text, ..)| text == "1:26.83").unwrap();
    assert!(area.height() < 2.0 * size, "{area:?}");
}

#[test]
fn a_picture_that_is_too_wide_is_scaled_to_fit() {
    let (mut rig, _home) = on_form();
    rig.assert_suits_a_finger(UPRIGHT);
}

#[test]
fn a_tap_ends_the_wait_for_a_key_and_does_nothing_else() {
    let (mut rig, _home) = on_form();
    rig.open(Screen::Controls);
    rig.touch_target(Target::Row(3));
    assert!(rig.shows("Press now"));
    rig.touch_target(Target::Back);
    assert!(!rig.shows("Press now") && rig.screen() == Screen::Controls.id());
}

#[test]
fn a_key_ends_the_use_of_touch_but_not_under_a_finger() {
    let (mut rig, _home) = on_form();
    let is_in_use = |rig: &Rig| rig.0.world().resource::<Touching>().is_in_use();
    rig.finger(TouchPhase::Started, Vec2::ONE);
    rig.wait(0.1);
    rig.tap(&[KeyCode::ArrowDown]);
    assert!(is_in_use(&rig));
    rig.touch(Vec2::ONE);
    rig.tap(&[KeyCode::ArrowDown]);
    assert!(!is_in_use(&rig));
}
