//! How goals, prospects and errors are put into words.

use chainfall_coach::{Drill, Form, FormEffect, PageError, Prospect};
use chainfall_formats::{Count, ExportError, Fumen, Goal, ImportError, Omission, Target};
use chainfall_rules::{
    Style,
    mino::{Clear, Spin},
    puyo::Colour,
};
use chainfall_ui::Phrase;

use crate::PositionsError;

pub(crate) fn colour(colour: Colour) -> Phrase {
    Phrase::new("lab-colour").arg("letter", colour.letter().to_string())
}

/// An amount of attack in a style's own unit.
pub(crate) fn attack(style: Style, amount: impl Into<chainfall_ui::Argument>) -> Phrase {
    Phrase::new(format!("lab-attack-{style}")).arg("amount", amount)
}

/// A guide's name, or a puzzle's number.
pub fn drill_name(drill: &Drill) -> Phrase {
    if drill.is_guide() {
        return Phrase::new(format!("lab-{}", drill.id));
    }
    let puzzles = Drill::built_in(drill.layout.style()).filter(|other| !other.is_guide());
    Phrase::new("lab-puzzle").arg("number", puzzles.take_while(|other| other.id != drill.id).count() + 1)
}

/// What a guide teaches.
pub fn drill_about(drill: &Drill) -> Option<Phrase> {
    drill.is_guide().then(|| Phrase::new(format!("lab-{}-about", drill.id)))
}

pub(crate) fn form_name(form: &Form) -> Phrase {
    Phrase::new(format!("lab-{}", form.id))
}

pub(crate) fn form_about(form: &Form) -> Phrase {
    Phrase::new(format!("lab-{}-about", form.id))
}

pub(crate) fn form_goal(form: &Form) -> Phrase {
    Phrase::new("lab-goal-chain-or-more").arg("links", form.links)
}

pub(crate) fn form_effect(effect: FormEffect) -> Phrase {
    match effect {
        FormEffect::Fires => "lab-form-fires".into(),
        FormEffect::Adds(count) => Phrase::new("lab-form-adds").arg("count", count),
        _ => "lab-form-tidies".into(),
    }
}

/// A goal in a few words.
pub fn goal(goal: Goal) -> Phrase {
    match goal {
        Goal::Chain { links, or_more, clear } => {
            let chain = Phrase::new(if or_more { "lab-goal-chain-or-more" } else { "lab-goal-chain" })
                .arg("links", links);
            match clear {
                Some(it) => Phrase::new("lab-goal-both").arg("chain", chain).arg("clear", target(it)),
                None => chain,
            }
        }
        Goal::Clear { target: it } => target(it),
        Goal::TSpin { lines } => Phrase::new("lab-spin").arg("lines", lines),
        Goal::Pop { count, target, number, or_more, .. } => {
            let amount =
                Phrase::new(if or_more { "lab-at-least" } else { "lab-exactly" }).arg("number", number);
            let key = match count {
                Count::Colours => "lab-goal-pop-colours",
                Count::Groups => "lab-goal-pop-groups",
                Count::GroupSize => "lab-goal-pop-group-size",
                Count::TotalColours => "lab-goal-pop-total-colours",
                Count::TotalPuyos => "lab-goal-pop-total-puyos",
                _ => "lab-goal-pop-puyos",
            };
            Phrase::new(key).arg("amount", amount).arg("what", kind_of_puyo(target))
        }
        _ => "lab-perfect".into(),
    }
}

fn kind_of_puyo(target: Target) -> Phrase {
    match target {
        Target::Jammers => "lab-kind-jammers".into(),
        Target::Colours => "lab-kind-colours".into(),
        Target::Colour(it) => Phrase::new("lab-kind-colour").arg("colour", colour(it)),
        _ => "lab-kind-all".into(),
    }
}

pub(crate) fn omission(omission: &Omission) -> Phrase {
    match omission {
        Omission::Goal(what) => Phrase::new("lab-omitted-goal").arg("what", what.clone()),
        Omission::JammerSteps => "lab-omitted-jammers".into(),
        _ => Phrase::literal(omission),
    }
}

fn target(target: Target) -> Phrase {
    match target {
        Target::Jammers => "lab-goal-jammers".into(),
        Target::Colours => "lab-goal-colours".into(),
        Target::Colour(it) => Phrase::new("lab-goal-colour").arg("colour", colour(it)),
        _ => "lab-goal-all".into(),
    }
}

pub(crate) fn clear(clear: Clear) -> Phrase {
    let key = match clear.spin {
        _ if clear.perfect => "lab-perfect",
        Spin::Full => "lab-spin",
        Spin::Mini => "lab-mini",
        Spin::None => "lab-lines",
    };
    Phrase::new(key).arg("lines", clear.lines)
}

pub(crate) fn prospect(prospect: Prospect) -> Phrase {
    match prospect {
        Prospect::Chain { links, pairs } => {
            Phrase::new("lab-leads-to-chain").arg("links", links).arg("pairs", pairs)
        }
        Prospect::LikelyChain { links, pairs } => {
            Phrase::new("lab-leads-to-likely").arg("links", links).arg("pairs", pairs)
        }
        Prospect::Clear { clear: it, pieces } => {
            Phrase::new("lab-leads-to-clear").arg("clear", clear(it)).arg("pieces", pieces)
        }
        Prospect::Builds => "lab-leads-to-building".into(),
        Prospect::Loses => "lab-leads-to-loss".into(),
    }
}

pub(crate) fn not_opened(why: Phrase) -> Phrase {
    Phrase::new("lab-not-opened").arg("why", why)
}

pub(crate) fn positions_error(error: &PositionsError) -> Phrase {
    match error {
        PositionsError::Page(error) => page_error(error),
        PositionsError::Link(error) => chainfall_files::link_error(error),
        other => Phrase::literal(other),
    }
}

fn page_error(error: &PageError) -> Phrase {
    let error = match error {
        PageError::Import(error) => error,
        PageError::Scenario(line, why) => {
            return Phrase::new("lab-error-scenario").arg("line", *line).arg("why", why.to_string());
        }
    };
    let (key, what) = match error {
        ImportError::Empty => ("empty", String::new()),
        ImportError::TooLarge => ("too-large", String::new()),
        ImportError::Unrecognised(text) => ("unrecognised", text.clone()),
        ImportError::Character(letter) => ("character", letter.escape_debug().to_string()),
        ImportError::CutShort => ("cut-short", String::new()),
        ImportError::FumenVersion(version) => ("fumen-version", version.clone()),
        ImportError::Page(number) => ("page", number.to_string()),
        ImportError::TooManyPages => ("too-many-pages", Fumen::MAX_PAGES.to_string()),
        ImportError::FieldTooLarge => ("field-too-large", String::new()),
        ImportError::FieldSize(size) => ("field-size", size.clone()),
        ImportError::CellKind(kind) => ("cell-kind", kind.to_string()),
        ImportError::PuyopLayout => ("puyop-layout", String::new()),
        ImportError::JammerRecord(number) => ("jammer-record", number.to_string()),
        ImportError::Move(number) => ("move", number.to_string()),
        ImportError::Goal(digits) => ("goal", digits.clone()),
        ImportError::DatabaseLink => ("database-link", String::new()),
        other => return Phrase::literal(other),
    };
    Phrase::new(format!("lab-error-{key}")).arg("what", what)
}

pub(crate) fn export_error(error: &ExportError) -> Phrase {
    match error {
        ExportError::TooHigh => Phrase::new("lab-error-too-high").arg("rows", Fumen::ROWS),
        ExportError::TooLong => "lab-error-too-long".into(),
        other => Phrase::literal(other),
    }
}
