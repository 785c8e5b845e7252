//! How lessons, stages and goals are put into words.

use chainfall_cast::{Cast, Line};
use chainfall_driver::Role;
use chainfall_lab::kit;
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_ui::{Phrase, time};
use chainfall_view::speech;

use crate::{
    Duel, Feat, Stage,
    course::{Lesson, STARS},
};

pub(crate) fn lesson_title(lesson: &Lesson) -> Phrase {
    match lesson.drill {
        Some(drill) if drill.is_guide() => kit::drill_name(drill),
        Some(drill) => Phrase::new("lesson-puzzle").arg("goal", kit::goal(drill.goal)),
        None => Phrase::new(format!("lesson-{}", lesson.id)),
    }
}

pub(crate) fn lesson_text(lesson: &Lesson, is_way_shown: bool) -> Phrase {
    let Some(drill) = lesson.drill else { return Phrase::new(format!("lesson-{}-text", lesson.id)) };
    kit::drill_about(drill).unwrap_or_else(|| match is_way_shown {
        true => "lesson-puzzle-shown".into(),
        false => Phrase::new("lesson-puzzle-text").arg("pieces", drill.layout.pieces()),
    })
}

/// The title of a stage, and what it is about.
pub(crate) fn stage(stage: &Stage, cast: &Cast) -> [Phrase; 2] {
    match (&stage.duel, &stage.lessons()[..]) {
        (Some(it), _) => duel(it, cast),
        (_, &[lesson]) if lesson.drill.is_some() => [lesson_title(lesson), lesson_text(lesson, false)],
        _ => ["", "-about"].map(|ending| Phrase::new(format!("stage-{}{ending}", stage.id))),
    }
}

fn duel(duel: &Duel, cast: &Cast) -> [Phrase; 2] {
    let line = |role: &String, line| {
        cast.named(Role::of(role).name).map_or(Phrase::literal(role), |it| speech(it, line))
    };
    let names = duel.rivals.iter().map(|role| line(role, Line::Name));
    let names = names.reduce(|one, other| Phrase::new("journey-both").arg("one", one).arg("other", other));

    let (kind, about) = match (duel.twist, &duel.ally) {
        (Some(twist), _) => (twist.terms().0, Phrase::new(format!("duel-{}-about", twist.terms().0))),
        (None, Some(ally)) => ("teams", Phrase::new("duel-teams-about").arg("ally", line(ally, Line::Name))),
        (None, None) => {
            ("plain", duel.rivals.first().map_or(Phrase::literal(""), |it| line(it, Line::About)))
        }
    };
    let title = Phrase::new("journey-duel").arg("kind", Phrase::new(format!("duel-{kind}")));
    [title.arg("names", names.unwrap_or(Phrase::literal(""))), about]
}

pub(crate) fn goals(stage: &Stage) -> [Phrase; STARS] {
    let Some(duel) = &stage.duel else {
        return ["goal-finish".into(), "goal-no-slip".into(), timed("goal-quick", stage.par())];
    };
    let [second, third] = duel.feats.map(feat);
    ["goal-win".into(), second, third]
}

fn timed(key: &'static str, seconds: u64) -> Phrase {
    Phrase::new(key).arg("time", time::clock(seconds * u64::from(TICKS_PER_SECOND)))
}

fn feat(feat: Feat) -> Phrase {
    match feat {
        Feat::Chain(count) => Phrase::new("goal-chain").arg("count", count),
        Feat::Lines(count) => Phrase::new("goal-lines").arg("count", count),
        Feat::Ren(count) => Phrase::new("goal-ren").arg("count", count),
        Feat::Within(seconds) => timed("goal-within", seconds.into()),
        Feat::TSpin => "goal-t-spin".into(),
        Feat::BackToBack => "goal-back-to-back".into(),
        Feat::Offset => "goal-offset".into(),
        Feat::Calm => "goal-calm".into(),
        Feat::Fever => "goal-fever".into(),
        Feat::Standing => "goal-standing".into(),
    }
}
