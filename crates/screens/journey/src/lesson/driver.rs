//! Running a lesson's ticks, and judging each piece.

use bevy::prelude::*;
use chainfall_coach::{Layout, Move, Solution, is_reached};
use chainfall_core::{
    BoardData, BoardEvent, Boards, Gravity, Locked, MatchSetup, Outcome, Phase, Round, Snapshot, Stage,
    TickEvents,
};
use chainfall_driver::{Driver, PersonPlayer, Player, advance};
use chainfall_platform::work::Job;
use chainfall_rules::{Button, Buttons, FallSpeed, Style, TICKS_PER_SECOND, mino::Landing};
use chainfall_sound::{Effect, PlaySound};
use chainfall_ui::{Go, Screen};

use super::{
    sitting::{Course, SEAT, Sitting, State, write},
    slip::Slip,
};
use crate::{course::Aim, progress::Progress};

/// Long enough to see where the piece went.
const SLIP_TICKS: u32 = 45;
/// A drill has no last words, so it goes on by itself.
const APPLAUSE_TICKS: u32 = 100;
/// After so many tries, a puzzle shows its answer.
const TRIES: u32 = 3;

#[derive(Default)]
pub(super) struct LessonDriver {
    held: Buttons,
    turn: Turn,
}

/// What has happened since the board was last at rest.
#[derive(Default)]
struct Turn {
    played: Option<Move>,
    fired_gauge: bool,
}

impl Driver for LessonDriver {
    fn drive(&mut self, world: &mut World, ticks_due: u32) {
        for _ in 0..ticks_due {
            let buttons = PersonPlayer(0).buttons(world, SEAT);
            let is_pressed = buttons.without(std::mem::replace(&mut self.held, buttons)) != Buttons::NONE;
            let next = world.try_resource_scope(|world, mut sitting: Mut<Sitting>| {
                if is_pressed {
                    sitting.go_on();
                }
                self.tick(world, &mut sitting, buttons)
            });
            if let Some(course) = next.flatten() {
                return course.apply(world);
            }
        }
    }

    /// A board that tops out is put back, so the game never ends.
    fn outcome(&self, _: &World) -> Option<Outcome> {
        None
    }
}

impl LessonDriver {
    /// Returns the course when its next lesson is due.
    fn tick(&mut self, world: &mut World, sitting: &mut Sitting, buttons: Buttons) -> Option<Course> {
        if sitting.state == State::Playing {
            self.play(world, sitting, buttons);
            return None;
        }
        // Time passes, so that attacks arrive and captions fade, but no piece comes.
        world.entity_mut(world.resource::<Boards>()[SEAT]).insert(Phase::new(Stage::Waiting, 2));
        advance(world, &[]);
        sitting.state = match sitting.state {
            State::Slipped(SLIP_TICKS..) => go_back(world, sitting),
            State::Slipped(ticks) => State::Slipped(ticks + 1),
            State::Passed(APPLAUSE_TICKS..) if sitting.lesson().drill.is_some() => State::Read,
            State::Passed(ticks) => State::Passed(ticks.saturating_add(1)),
            State::Read if sitting.course.step + 1 < sitting.course.lessons.len() => {
                return Some(Course { step: sitting.course.step + 1, ..sitting.course.clone() });
            }
            State::Read => finish(world, &sitting.course),
            other => other,
        };
        None
    }

    fn play(&mut self, world: &mut World, sitting: &mut Sitting, buttons: Buttons) {
        if let Some(Ok(Solution::Found(moves))) = Job::finish(&mut sitting.search) {
            sitting.course.was_helped |= sitting.lesson().is_puzzle();
            (sitting.way, self.turn) = (moves, default());
            go_back(world, sitting);
        }
        // Nothing falls by itself, but a pair that is pushed down must lock.
        let is_pushed = sitting.layout.style() == Style::Puyo && buttons.contains(Button::SoftDrop);
        let speed = is_pushed.then(|| FallSpeed::by_rule(Style::Puyo, &world.resource::<MatchSetup>().rules));
        world.entity_mut(world.resource::<Boards>()[SEAT]).insert(Gravity(speed));
        advance(world, &[buttons]);
        sitting.course.ticks += 1;

        for event in Boards::component::<TickEvents>(world, SEAT).into_iter().flat_map(|it| it.iter()) {
            match *event {
                BoardEvent::Locked { piece: Locked::Puyo(_, at), .. } => {
                    self.turn.played = Some(Move::Puyo(at))
                }
                BoardEvent::Locked { piece: Locked::Mino(at, spin), .. } => {
                    self.turn.played = Some(Move::Mino(Landing::new(at, spin)));
                }
                BoardEvent::GaugeEmptied { .. } => self.turn.fired_gauge = true,
                _ => {}
            }
        }
        let is_out = world.resource::<Round>().is_over();
        if !is_out && Boards::component::<Phase>(world, SEAT).is_none_or(|it| it.stage != Stage::Waiting) {
            return;
        }
        let rules = world.resource::<MatchSetup>().rules.clone();
        let sight = BoardData::of(world, SEAT).and_then(|board| board.whole(&rules));
        let on_board =
            sight.map(|sight| Layout::of(&sight.play, &rules)).filter(|it| it.pieces() > 0 && !is_out);
        let verdict = match std::mem::take(&mut self.turn) {
            Turn { played: Some(played), fired_gauge } => {
                judge(world, sitting, played, fired_gauge, on_board)
            }
            _ if on_board.is_some() => return,
            _ if is_out => Err(Slip::OutOfPieces),
            _ => Err(Slip::NeedlessHold),
        };
        sitting.slip = verdict.err();
        sitting.state = verdict.unwrap_or(State::Slipped(0));
        sitting.course.slips += u32::from(verdict.is_err());
        if sitting.state == State::Passed(0) {
            world.resource_mut::<Progress>().learn(&sitting.lesson().id);
            world.write_message(PlaySound::new(Effect::Star));
        }
    }
}

/// `on_board` is what is left to play with, if anything is.
fn judge(
    world: &mut World,
    sitting: &mut Sitting,
    played: Move,
    fired_gauge: bool,
    on_board: Option<Layout>,
) -> Result<State, Slip> {
    let mut after = sitting.layout.clone();
    let outcome = after.play(played, &world.resource::<MatchSetup>().rules);
    let slip = sitting.way.first().and_then(|&wanted| Slip::of(played, wanted, &sitting.layout));
    let is_passed = match sitting.lesson().aim {
        Aim::Follow => slip.is_none() && sitting.way.len() == 1,
        Aim::Goal(goal) => is_reached(goal, outcome, &after),
        Aim::Lines(lines) => outcome.cleared >= lines,
        Aim::FireGauge => fired_gauge,
    };
    if is_passed {
        return Ok(State::Passed(0));
    }
    slip.map_or(Ok(()), Err)?;
    match sitting.way.len() {
        0 => sitting.layout = on_board.ok_or(Slip::OutOfPieces)?,
        1 => return Err(Slip::OutOfPieces),
        _ => {
            // A hold that changed nothing would still have used up a piece.
            write(world, &after);
            sitting.way.remove(0);
            (sitting.checkpoint, sitting.layout) = ((Snapshot::take(world), after.clone()), after);
        }
    }
    Ok(State::Playing)
}

fn go_back(world: &mut World, sitting: &mut Sitting) -> State {
    sitting.checkpoint.0.restore(world);
    sitting.layout = sitting.checkpoint.1.clone();
    if sitting.course.slips >= TRIES && sitting.keeps_its_answer() {
        sitting.look_for_way();
    }
    State::Playing
}

fn finish(world: &mut World, course: &Course) -> State {
    let fresh = course.spot.map(|spot| {
        let is_quick = course.ticks <= spot.stage().par() * u64::from(TICKS_PER_SECOND);
        let earned = [true, course.slips == 0 && !course.was_helped, is_quick && !course.was_helped];
        world.resource_mut::<Progress>().award(spot, earned)
    });
    Go::to(Screen::LessonEnd).apply(world);
    State::Finished(fresh.unwrap_or_default())
}
