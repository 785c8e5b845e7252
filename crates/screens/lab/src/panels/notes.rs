//! The panel that says what is going on.

use bevy::prelude::*;
use chainfall_coach::{Layout, Move, Potential, Solution, total_so_far};
use chainfall_controls::KeyHints;
use chainfall_rules::Style;
use chainfall_ui::prelude::*;

use super::{
    bar,
    fit::{Fit, Handheld},
    form,
    note::{Note, Tone},
    thumbnail,
    tools::go_on_button,
};
use crate::{
    brush::{Brush, FingerPaints},
    command::LabCommand,
    counsel::{Answer, Counsel},
    keys::LabKeys,
    outline::FormOutline,
    practice::{LogLine, Practice, Session, Status},
    words,
};

const LONGEST_COMMENT: usize = 240;
/// The rows that a chain's links may take, alone and under the hints. Earlier links share the first.
const LOG_ROWS: usize = 10;
const LOG_ROWS_UNDER_HINTS: usize = 4;

pub(super) fn describe(
    (practice, fit): (Practice, Fit),
    (brush, paints): (Res<Brush>, Res<FingerPaints>),
    (counsel, outline): (Res<Counsel>, Res<FormOutline>),
    keys: Res<LabKeys>,
    hints: Res<KeyHints>,
) -> Picture {
    let hand = fit.handheld();
    if let Some(hand) = hand.filter(|_| paints.0) {
        return bar::palette(&practice, *brush, hand);
    }
    let (session, status, layout) = (&practice.session, practice.status(), practice.layout());
    let head = [introduce(session, status, &layout), form::progress(&outline)].concat();
    let mut body = Vec::new();
    if let Layout::Puyo(puyos) = &layout
        && session.is_editable()
        && status != Status::AtLink
    {
        body.extend(weigh_field(&practice, puyos.field));
    }
    // Few lines are in view on a phone, so what was asked for comes first.
    let place = |body: &[Note]| if hand.is_some() { 0 } else { body.len() };
    if status == Status::Playing && outline.spoilt_by.is_none() {
        body.splice(place(&body)..place(&body), advise(&counsel, session, &layout));
    }
    match session.form().filter(|_| !matches!(status, Status::Solved | Status::AtLink)) {
        Some(it) => body.extend(form::explain(it)),
        None => body.extend(list_links(session, layout.style())),
    }

    let button = LabCommand::GoOn
        .is_available(session, practice.stage())
        .then(|| go_on_button(&practice, &keys, &hints, &fit));
    let (above, zoom) = (place(&head), hand.map_or(1.0, Handheld::zoom));
    Picture::new((head.clone(), body.clone(), button.is_some()), move |parent| {
        head[..above].iter().for_each(|note| note.spawn(parent, zoom));
        button.iter().for_each(|button| button.spawn(parent));
        head[above..].iter().chain(&body).for_each(|note| note.spawn(parent, zoom));
    })
}

fn introduce(session: &Session, status: Status, layout: &Layout) -> Vec<Note> {
    let (source, conditions) = (&session.source, &session.page().conditions);
    let mut notes = vec![Note::Title(match (session.drill(), session.goal()) {
        _ if let Some(form) = session.form() => words::form_name(form),
        (Some(drill), _) => words::drill_name(drill),
        _ if source.pages.len() > 1 => {
            Phrase::new("lab-page").arg("page", source.index + 1).arg("pages", source.pages.len())
        }
        (None, Some(_)) => "lab-shared-puzzle".into(),
        (None, None) => "lab-free".into(),
    })];
    if let Some(goal) = session.goal() {
        notes.push(Note::Line(Phrase::new("lab-goal").arg("goal", words::goal(goal)), Tone::Strong));
        let so_far = total_so_far(goal).map(|count| Phrase::new("lab-so-far").arg("count", count));
        notes.extend(so_far.map(|text| Note::Line(text, Tone::Plain)));
        let left = Phrase::new("lab-pieces-left").arg("count", layout.pieces());
        notes.extend((status == Status::Playing).then_some(Note::Line(left, Tone::Quiet)));
    }
    let aim = session.form().map(|form| Phrase::new("lab-goal").arg("goal", words::form_goal(form)));
    notes.extend(aim.map(|text| Note::Line(text, Tone::Strong)));
    let comment = conditions
        .comment
        .as_ref()
        .map(|text| Phrase::literal(String::from_iter(text.chars().take(LONGEST_COMMENT))));
    let about = session.drill().and_then(words::drill_about).or(comment);
    notes.extend(about.map(|text| Note::Line(text, Tone::Plain)));
    notes.extend(match status {
        Status::Solved => Some(Note::Line("lab-solved".into(), Tone::Good)),
        Status::OutOfPieces => Some(Note::Line("lab-out-of-pieces".into(), Tone::Bad)),
        Status::ToppedOut => Some(Note::Line("lab-topped-out".into(), Tone::Bad)),
        Status::Playing | Status::AtLink => None,
    });
    notes
}

fn weigh_field(practice: &Practice, field: chainfall_rules::puyo::Field) -> Vec<Note> {
    let fires = practice.preview().map(|preview| preview.chain).filter(|chain| chain.links > 0);
    let fires =
        fires.map(|chain| Phrase::new("lab-chain").arg("links", chain.links).arg("points", chain.points));
    let holds = Potential::of(field, practice.rules()).map(|potential| match potential {
        Potential::Loaded(chain) => Phrase::new("lab-holds-loaded").arg("links", chain.links),
        Potential::Triggered(trigger) => Phrase::new("lab-holds")
            .arg("links", trigger.chain.links)
            .arg("points", trigger.chain.points)
            .arg("count", trigger.puyos)
            .arg("colour", words::colour(trigger.colour))
            .arg("column", trigger.column + 1),
    });
    let line = |text: Option<Phrase>, tone| {
        text.map_or(Note::Line("lab-no-chain".into(), Tone::Quiet), |it| Note::Line(it, tone))
    };
    vec![
        Note::Heading("lab-this-drop".into()),
        line(fires, Tone::Strong),
        Note::Heading("lab-longest".into()),
        line(holds, Tone::Plain),
    ]
}

fn advise(counsel: &Counsel, session: &Session, layout: &Layout) -> Vec<Note> {
    let is_guide = !session.shape().is_empty();
    let hint = |rank, step: Move, text: Phrase| {
        let text =
            if layout.needs_hold(step) { Phrase::new("lab-hold-first").arg("then", text) } else { text };
        Note::Hint(rank, thumbnail::of_move(layout, step).around_picked(), text)
    };
    let notes = match &counsel.answer {
        Some(Answer::Hints(hints)) => hints
            .iter()
            .enumerate()
            .map(|(rank, it)| hint(Some(rank), it.step, words::prospect(it.prospect)))
            .collect(),
        Some(Answer::Form(hints)) if hints.is_empty() => vec![Note::Line("lab-form-stuck".into(), Tone::Bad)],
        Some(Answer::Form(hints)) => hints
            .iter()
            .enumerate()
            .map(|(rank, it)| hint(Some(rank), it.step, words::form_effect(it.effect)))
            .collect(),
        Some(Answer::Solution(Solution::Found(moves))) => {
            let to_go = Phrase::new("lab-moves-to-go").arg("count", moves.len());
            moves.first().map(|&step| hint(None, step, to_go)).into_iter().collect()
        }
        Some(Answer::Solution(Solution::Impossible)) => {
            vec![Note::Line(if is_guide { "lab-off-the-form" } else { "lab-impossible" }.into(), Tone::Bad)]
        }
        Some(Answer::Solution(Solution::Unknown)) => vec![Note::Line("lab-too-deep".into(), Tone::Quiet)],
        None if counsel.is_thinking() => vec![Note::Line("lab-thinking".into(), Tone::Quiet)],
        None if session.hints => Vec::new(),
        None => return Vec::new(),
    };
    [vec![Note::Heading(if is_guide { "lab-next-move" } else { "lab-hints" }.into())], notes].concat()
}

fn list_links(session: &Session, style: Style) -> Vec<Note> {
    let log = session.log();
    let points = |points: u64| Phrase::new("lab-points").arg("points", points);
    match log {
        [] => Vec::new(),
        [line] if let Some(clear) = line.clear => vec![
            Note::Heading("lab-last-clear".into()),
            Note::Line(words::clear(clear), Tone::Plain),
            Note::Columns(
                [points(line.points.into()), Phrase::literal(""), words::attack(style, line.attack)],
                Tone::Plain,
            ),
        ],
        _ => {
            let rows = if session.hints && !session.is_at_link() { LOG_ROWS_UNDER_HINTS } else { LOG_ROWS };
            let lines =
                group_links(log, rows).map(|(name, links)| sum_of(Phrase::literal(name), links, Tone::Plain));
            let head = Note::Columns(
                ["lab-log-link", "lab-log-points", "lab-log-jammers"].map(Phrase::new),
                Tone::Quiet,
            );
            let total = sum_of("lab-log-total".into(), log, Tone::Strong);
            [Note::Heading("lab-last-chain".into()), head].into_iter().chain(lines).chain([total]).collect()
        }
    }
}

/// Every link of a chain, which is not empty, in at most so many `rows`, each with its name.
fn group_links(log: &[LogLine], rows: usize) -> impl Iterator<Item = (String, &[LogLine])> {
    let (earliest, rest) = log.split_at(log.len().saturating_sub(rows) + 1);
    std::iter::once(earliest).chain(rest.chunks(1)).map(|links| match links {
        [first, .., last] => (format!("{}–{}", first.link, last.link), links),
        _ => (links[0].link.to_string(), links),
    })
}

fn sum_of(name: Phrase, links: &[LogLine], tone: Tone) -> Note {
    let points: u64 = links.iter().map(|line| u64::from(line.points)).sum();
    let attack: u64 = links.iter().map(|line| line.attack).sum();
    Note::Columns([name, Phrase::literal(points), Phrase::literal(attack)], tone)
}

#[test]
fn no_link_is_left_out_of_the_table() {
    let names = |links| {
        let log: Vec<_> =
            (1..=links).map(|link| LogLine { link, clear: None, points: 0, attack: 0 }).collect();
        Vec::from_iter(group_links(&log, LOG_ROWS_UNDER_HINTS).map(|row| row.0))
    };
    assert_eq!([names(1), names(4), names(7)], [&["1"][..], &["1", "2", "3", "4"], &["1–4", "5", "6", "7"]]);
}
