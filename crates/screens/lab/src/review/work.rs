//! A review's progress from a replay to a list of mistakes.

use std::{ops::ControlFlow, sync::Arc, task::Poll};

use bevy::prelude::*;
use chainfall_coach::{Mistake, Turn, review};
use chainfall_driver::{Holder, close_game};
use chainfall_platform::work::{Errand, Feed};
use chainfall_replay::Replay;
use chainfall_rules::{Rules, Style};
use chainfall_ui::{Go, Screen, prelude::*};
use serde::{Deserialize, Serialize};

use super::survey::Survey;
use crate::words;

/// A few milliseconds of work.
const TICKS_A_FRAME: u32 = 600;
/// The share of the progress bar, in percent, that running the replay takes.
const SURVEY_SHARE: usize = 10;

#[derive(Resource)]
pub(crate) struct Review {
    pub replay: Replay,
    pub rules: Arc<Rules>,
    pub seat: usize,
    /// Of a seat with two boards, one is reviewed at a time.
    pub style: Style,
    pub survey: Survey,
    pub stage: Stage,
}

pub(crate) enum Stage {
    Surveying,
    /// With the percent done.
    Judging(Feed<Report>, usize),
    Done(Vec<Mistake>),
}

impl Review {
    pub(crate) fn percent(&self) -> usize {
        match &self.stage {
            Stage::Surveying => {
                (self.survey.ticks * SURVEY_SHARE as u64 / self.replay.ticks().max(1)) as usize
            }
            Stage::Judging(_, percent) => SURVEY_SHARE + percent * (100 - SURVEY_SHARE) / 100,
            Stage::Done(_) => 100,
        }
    }

    fn start_judging(&mut self) {
        let judging = Judging { turns: self.survey.turns.clone(), rules: self.rules.clone() };
        self.stage = Stage::Judging(Feed::of("review", judging), 0);
    }
}

#[derive(Serialize, Deserialize)]
struct Judging {
    turns: Vec<Turn>,
    rules: Arc<Rules>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) enum Report {
    Percent(usize),
    Mistakes(Vec<Mistake>),
}

impl Errand for Judging {
    type Output = Report;

    fn run(self, send: &mut dyn FnMut(Report) -> bool) {
        let progress = |done: usize, total: usize| match send(Report::Percent(100 * done / total)) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        if let Some(mistakes) = review(&self.turns, &self.rules, progress) {
            send(Report::Mistakes(mistakes));
        }
    }
}

/// A command that starts on one seat of a replay and shows the work, in place of any game or earlier review.
pub(crate) struct BeginReview {
    pub replay: Replay,
    pub seat: usize,
    pub style: Style,
}

impl BeginReview {
    /// Of the first seat that a person played.
    pub(super) fn of_person(replay: &Replay) -> Self {
        let person = replay.header().holders.iter().position(|holder| matches!(holder, Holder::Person(_)));
        let seat = person.filter(|&seat| seat < replay.header().setup.seats.len()).unwrap_or(0);
        let style = replay.header().setup.seats.get(seat).map_or(Style::Puyo, |seat| seat.style);
        Self { replay: replay.clone(), seat, style }
    }
}

impl Command for BeginReview {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self { replay, seat, style } = self;
        let rules = match replay.setup(world) {
            Ok(setup) => setup.rules,
            Err(error) => {
                world.write_message(Toast(words::not_opened(Phrase::literal(error))));
                return;
            }
        };
        close_game(world);
        world.insert_resource(Review {
            replay,
            rules,
            seat,
            style,
            survey: Survey::default(),
            stage: Stage::Surveying,
        });
        if !world.resource::<Screens>().is_on(Screen::Review) {
            Go::to(Screen::Review).apply(world);
        }
    }
}

/// It runs ticks, and so needs the whole world.
pub(crate) fn survey(world: &mut World) {
    world.try_resource_scope(|world, review: Mut<Review>| {
        let review = review.into_inner();
        if matches!(review.stage, Stage::Surveying)
            && !review
                .survey
                .advance(world, &review.replay, (review.seat, review.style), TICKS_A_FRAME)
                .unwrap_or(false)
        {
            review.start_judging();
        }
    });
}

pub(crate) fn collect_mistakes(mut review: If<ResMut<Review>>) {
    while let Stage::Judging(reports, percent) = &mut review.stage
        && let Poll::Ready(report) = reports.poll()
    {
        match report {
            Some(Report::Percent(done)) => *percent = done,
            Some(Report::Mistakes(mistakes)) => review.stage = Stage::Done(mistakes),
            None => review.stage = Stage::Done(Vec::new()),
        }
    }
}

#[cfg(test)]
mod tests {
    use chainfall_coach::{Layout, MinoLayout, Move, Situation};
    use chainfall_rules::mino::{Field, Piece};

    use super::*;
    use crate::counsel::tests::results_both_ways;

    #[test]
    fn a_worker_gives_the_same_progress_and_mistakes() {
        let field = Field::from_rows(&["#########."; 5]).unwrap();
        let mut landings = Vec::new();
        field.stack().landings(Piece::O, &mut landings);
        let over_the_well = landings.into_iter().max_by_key(|landing| landing.placement.x).unwrap();
        let layout =
            Layout::Mino(MinoLayout { field, queue: vec![Piece::O, Piece::I, Piece::T], ..default() });
        let turn = Turn { situation: Situation::new(layout), played: Move::Mino(over_the_well) };

        let reports = results_both_ways(Judging { turns: vec![turn], rules: default() });
        assert!(
            matches!(&reports[..], [Report::Percent(0), .., Report::Mistakes(found)] if found.len() == 1)
        );
    }
}
