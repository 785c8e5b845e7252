use chainfall_core::{Boards, Tally, Tray};
use chainfall_rules::{Button::*, Style, TICKS_PER_SECOND};
use chainfall_ui::Locale;
use tempfile::TempDir;

use super::rig::Rig;
use crate::{
    course::{Lesson, Spot},
    lesson::{Course, Slip, State},
    outing::Venture,
    words,
};

fn open(rig: &mut Rig, id: &str) {
    rig.run(Course::new(vec![Lesson::named(id).unwrap()], None));
    rig.settle();
}

#[test]
fn every_step_of_the_tutorial_is_done_with_the_buttons_in_under_a_minute() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::new(home.path());
    for lesson in Style::ALL.into_iter().flat_map(Lesson::tutorial) {
        open(&mut rig, &lesson.id);
        rig.pass_lesson();
        assert!(rig.sitting().course.ticks < 30 * u64::from(TICKS_PER_SECOND), "{}", lesson.id);
        assert!(rig.progress().has_learnt(&lesson.id));
        let has = |ending| rig.0.world().resource::<Locale>().has(&format!("lesson-{}{ending}", lesson.id));
        assert_eq!(["", "-text", "-done"].map(has), [true; 3], "{}", lesson.id);
    }
}

#[test]
fn every_stage_of_lessons_or_a_puzzle_gives_three_stars_to_the_buttons() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::new(home.path());
    for spot in Style::ALL.into_iter().flat_map(Spot::all).filter(|spot| spot.stage().duel.is_none()) {
        assert_eq!(spot.stage().lessons().len(), spot.stage().lessons.len());
        rig.run(Venture::Stage(spot));
        rig.pass_course();
        assert_eq!(rig.progress().stars(spot), [true; 3], "{spot:?}");
        assert_eq!(rig.screen(), "journey-lesson-end");
    }
}

#[test]
fn the_numbers_that_lessons_quote_are_true() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::new(home.path());
    for (id, attack, in_rivals_tray) in [
        ("puyo-chain", 5, 0),
        ("puyo-tray", 14, 14),
        ("puyo-offset", 14, 2),
        ("puyo-margin", 21, 21),
        ("mino-four", 4, 4),
        ("mino-offset", 4, 0),
        ("mino-t-spin", 4, 4),
        ("mino-back-to-back", 9, 9),
    ] {
        open(&mut rig, id);
        rig.pass_lesson();
        let tray = |seat| Boards::component::<Tray>(rig.0.world(), seat).map_or(0, |tray| tray.total());
        let made = Tally::of_seat(rig.0.world(), 0).attack;
        assert_eq!((made, tray(0), tray(1)), (attack, 0, in_rivals_tray), "{id}");
    }
}

#[test]
fn each_kind_of_mistake_is_named_and_the_piece_is_played_again() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::new(home.path());
    for (id, taps, slip) in [
        ("puyo-move", &[][..], Slip::TooFarRight(2)),
        ("puyo-offset", &[Left], Slip::TooFarLeft(4)),
        ("puyo-turn", &[], Slip::Unturned),
        ("puyo-turn", &[Anticlockwise, Right], Slip::ColoursSwapped),
        ("mino-turn", &[], Slip::Unturned),
        ("mino-turn", &[Hold], Slip::NeedlessHold),
        ("mino-hold", &[], Slip::NeedsHold),
        ("mino-t-spin", &[Clockwise, Clockwise], Slip::OnTheRoof),
    ] {
        open(&mut rig, id);
        rig.tap(taps);
        rig.tap(&[HardDrop]);
        rig.settle();
        rig.tick(60);
        assert_eq!((rig.sitting().slip, rig.sitting().state), (Some(slip), State::Playing), "{id}");
        rig.0.world_mut().resource_mut::<crate::lesson::Sitting>().slip = None;
        rig.pass_lesson();
    }
}

#[test]
fn a_puzzle_shows_its_answer_after_three_tries_and_then_earns_one_star() {
    let home = TempDir::new().unwrap();
    let (mut rig, spot) = (Rig::new(home.path()), Spot { style: Style::Puyo, index: 7 });
    rig.run(Venture::Stage(spot));
    for _ in 0..3 {
        rig.settle();
        assert!(rig.sitting().way.is_empty());
        rig.tap(&[Left, Left, HardDrop]);
        rig.settle();
        assert_eq!(rig.sitting().slip, Some(Slip::OutOfPieces));
        rig.tick(60);
    }
    rig.wait_for_search();
    let step = rig.sitting().way[0];
    rig.make(step);
    rig.tick(120);
    assert_eq!(rig.progress().stars(spot), [true, false, false]);
}

#[test]
fn no_mashing_leaves_a_lesson_stuck() {
    let home = TempDir::new().unwrap();
    let (mut rig, mut rng) = (Rig::new(home.path()), chainfall_rules::Rng::new(1, "mashing"));
    for lesson in Style::ALL.into_iter().flat_map(Lesson::tutorial).chain(Lesson::named("mino-04")) {
        open(&mut rig, &lesson.id);
        for _ in 0..60 {
            rig.tap(&[
                chainfall_rules::Button::ALL[rng.below(chainfall_rules::Button::ALL.len() as u32) as usize]
            ]);
        }
        rig.tick(60);
        rig.settle();
        assert!(rig.sitting().state != State::Playing || rig.sitting().layout.pieces() > 0, "{}", lesson.id);
    }
}

#[test]
fn every_stage_has_its_words() {
    let home = TempDir::new().unwrap();
    let rig = Rig::new(home.path());
    let (locale, cast) = (rig.0.world().resource::<Locale>(), rig.0.world().resource());
    for stage in Style::ALL.into_iter().flat_map(Spot::all).map(Spot::stage) {
        for text in words::stage(stage, cast).iter().chain(&words::goals(stage)).map(|it| locale.say(it)) {
            let is_a_key = ["stage-", "duel-", "goal-", "lab-", "character-", "{", "@"]
                .iter()
                .any(|it| text.contains(it));
            assert!(!is_a_key && !text.is_empty(), "{}: {text}", stage.id);
        }
    }
}
