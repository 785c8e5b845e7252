//! Events in words and figures.

use bevy::prelude::*;
use chainfall_core::{Attack, Award, Board, BoardEvent, Boards, Cause, Edit, JammerRate, MatchSetup, Target};
use chainfall_rules::{Motion, Rules, Style, attack::gauge_jammers, mino::Spin};

const DROP: &str = "drop";

/// What the log says of one event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub event: String,
    pub amount: Option<u64>,
    pub unit: &'static str,
    pub arithmetic: String,
}

impl Line {
    fn new(event: impl Into<String>, amount: impl Into<u64>, unit: &'static str) -> Self {
        Self { event: event.into(), amount: Some(amount.into()), unit, arithmetic: String::new() }
    }

    fn bare(event: &str) -> Self {
        Self { amount: None, ..Self::new(event, 0u32, "") }
    }

    fn because(self, arithmetic: impl Into<String>) -> Self {
        Self { arithmetic: arithmetic.into(), ..self }
    }

    pub(crate) fn is_drop(&self) -> bool {
        self.event == DROP
    }
}

/// What earned the points: `link 3` or `T-spin double, REN 2`.
pub(crate) fn cause(cause: &Cause) -> String {
    let clear = match cause {
        Cause::Link(link) => return format!("link {}", link.link),
        Cause::Clear(score) => score.clear,
        _ => return DROP.into(),
    };
    let spin = match clear.spin {
        Spin::None => "",
        Spin::Mini => "mini spin ",
        Spin::Full => "T-spin ",
    };
    let lines = ["", "single", "double", "triple", "four lines"][usize::from(clear.lines).min(4)];
    let extras = [
        (clear.ren > 0).then(|| format!(", REN {}", clear.ren)),
        clear.back_to_back.then(|| format!(", B2B {}", clear.back_to_backs)),
        clear.perfect.then(|| ", perfect".into()),
    ];
    format!("{spin}{lines}").trim_end().to_owned() + &extras.into_iter().flatten().collect::<String>()
}

pub(crate) const fn unit(style: Style) -> &'static str {
    match style {
        Style::Puyo => "jammers",
        Style::Mino => "lines",
    }
}

/// `1 line`, `2 lines`
pub(crate) fn counted(amount: u64, units: &str) -> String {
    format!("{amount} {}", units.strip_suffix('s').filter(|_| amount == 1).unwrap_or(units))
}

/// The arithmetic of an attack.
pub(crate) fn attack(attack: &Attack) -> String {
    let table = attack.table_lines.map(|lines| match attack.terms {
        Some(terms) => terms.to_string(),
        None => format!("{} by the table", counted(lines.into(), "lines")),
    });
    let converted = attack.conversion.map(|conversion| conversion.jammers);
    let by_rule = converted.or(attack.table_lines.map(u64::from)).map(|made| made + u64::from(attack.bonus));
    let parts = [
        table,
        attack.conversion.map(|conversion| conversion.to_string()),
        (attack.bonus > 0).then(|| format!("+ {} for the all clear", attack.bonus)),
        (by_rule != Some(attack.amount)).then(|| format!("modded to {}", attack.amount)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

fn drop_terms(motion: &Motion, style: Style, rules: &Rules) -> String {
    let (soft, hard) = match style {
        Style::Puyo => (rules.puyo.drop_points, rules.puyo.drop_points),
        Style::Mino => (rules.mino.soft_drop_points, rules.mino.hard_drop_points),
    };
    let hard_rows = motion.hard_rows.map(|rows| match style {
        Style::Puyo => format!("{hard} × {rows} rows"),
        Style::Mino => format!("{hard} × ({rows} rows + {})", rules.mino.hard_drop_extra_rows),
    });
    let soft_rows = (motion.soft_rows > 0).then(|| format!("{soft} × {} soft", motion.soft_rows));
    soft_rows.into_iter().chain(hard_rows).collect::<Vec<_>>().join(" + ")
}

fn rate_terms(rate: &JammerRate) -> String {
    format!("{} × {} = {}", rate.initial, rate.margin.multiplier, rate.margin.multiplier.apply(rate.initial))
}

pub(super) fn rate_switch(before: u32, rate: &JammerRate) -> Line {
    Line::new("initial rate", rate.initial, "points").because(format!("was {before}; {}", rate_terms(rate)))
}

/// The lines for one board's events of one tick. Mere movement has none.
pub(super) fn events<'a>(
    world: &'a World,
    (entity, &Board { style, .. }): (Entity, &Board),
    events: &'a [BoardEvent],
) -> impl Iterator<Item = Line> + use<'a> {
    let rules = &*world.resource::<MatchSetup>().rules;
    let target = world.get::<Target>(entity).map_or(style, |target| target.style);
    // A board may have taken another target by the end of the tick in which it sent something.
    let style_of = move |seat: Option<usize>| {
        seat.and_then(|seat| Boards::component::<Board>(world, seat)).map_or(target, |board| board.style)
    };
    let mut motion = None;
    events.iter().filter_map(move |event| {
        Some(match event {
            BoardEvent::Dropped(dropped) => {
                motion = Some(dropped);
                return None;
            }
            BoardEvent::Scored(award) => {
                let drop = motion.filter(|_| award.cause == Cause::Drop);
                return scored(award, drop.map(|motion| drop_terms(motion, style, rules)));
            }
            BoardEvent::Attacked(made) => Line::new("attack", made.amount, unit(style)).because(attack(made)),
            BoardEvent::Offset(amount) => Line::new("offset", *amount, unit(style)),
            BoardEvent::GaugeEmptied { lines, conversion } => {
                let worth = gauge_jammers(*lines, &rules.cross);
                Line::new("gauge emptied", conversion.jammers, unit(Style::Puyo)).because(format!(
                    "{lines} lines give {worth} × {} points; {conversion}",
                    rules.jammer.rate
                ))
            }
            BoardEvent::Sent { to, amount } => Line::new("sent", *amount, unit(style_of(*to)))
                .because(to.map(|to| format!("to P{}", to + 1)).unwrap_or_default()),
            BoardEvent::Received { from, amount } => {
                Line::new("received", *amount, unit(style)).because(format!("from P{}", from + 1))
            }
            BoardEvent::Landed(amount) => Line::new("landed", *amount, unit(style)),
            BoardEvent::MarginStep => {
                let rate = world.get::<JammerRate>(entity)?;
                Line::new("margin step", rate.in_force, "points").because(rate_terms(rate))
            }
            BoardEvent::ToppedOut => Line::bare("topped out"),
            BoardEvent::Custom { name, value } => Line::new(*name, *value, ""),
            _ => return None,
        })
    })
}

fn scored(award: &Award, drop_terms: Option<String>) -> Option<Line> {
    let arithmetic =
        drop_terms.map_or_else(|| award.formula(), |terms| format!("{terms} = {}", award.points));
    (award.points > 0).then(|| Line::new(cause(&award.cause), award.points, "points").because(arithmetic))
}

/// The seat that an edit is of, and its line.
pub(super) fn edit(edit: Edit) -> (Option<usize>, Line) {
    match edit {
        Edit::Margin { seconds } => (None, Line::new("edit: margin time", seconds, "seconds")),
        Edit::Clock { seconds } => (None, Line::new("edit: clock", seconds, "seconds")),
        Edit::Rate { seat, rate } => (Some(seat), Line::new("edit: initial rate", rate, "points")),
        Edit::Incoming { seat, amount } => (Some(seat), Line::new("edit: incoming", amount, "")),
        Edit::Forfeit { seat } => (Some(seat), Line::bare("forfeit")),
        Edit::Handling { seat, .. } | Edit::BenchHandling { seat, .. } => {
            (Some(seat), Line::bare("taken over"))
        }
        other => (None, Line::bare("edit").because(format!("{other:?}"))),
    }
}
