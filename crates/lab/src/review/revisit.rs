//! Going back to a moment of the reviewed game.

use bevy::prelude::*;
use chainfall_coach::Mistake;
use chainfall_core::{Boards, MinoStreak};
use chainfall_driver::{Holder, Pace};
use chainfall_replay::Playback;
use chainfall_seats::{Occupant, SeatSpec, Seating};
use chainfall_ui::prelude::*;
use chainfall_view::{BoardPlace, Layer, Painter};

use super::work::Review;
use crate::practice::{Session, Source, board::SEAT, open_or_complain};

/// Stands in for a person or an outside bot in another seat.
const STAND_IN: u8 = 3;
const BREATHER_SECONDS: f32 = 2.0;

/// The seconds until a game that was taken up starts to run.
#[derive(Resource)]
pub(super) struct Breather(f32);

/// Opens the moment with the better move as a ghost.
pub(crate) fn open_in_lab(world: &mut World, mistake: Mistake) {
    let review = world.resource::<Review>();
    let mut page = review.survey.bookmarks[mistake.turn].page.clone();
    page.shown = Some(mistake.better.step);
    let note = Phrase::new("lab-review-comment")
        .arg("number", mistake.turn + 1)
        .arg("better", crate::words::prospect(mistake.better.prospect));
    page.conditions.comment = Some(world.resource::<Locale>().say(&note));
    let streak = review.survey.turns[mistake.turn].situation.streak;
    open_or_complain(world, Source { rules: Some(review.rules.clone()), ..Source::of_page(page) });
    Session::scope(world, |session, world| {
        session.amend_start(world, |world| {
            if let Some(mut own) = Boards::component_mut::<MinoStreak>(world, SEAT) {
                own.0 = streak;
            }
        });
    });
}

/// Carries on with the whole game from the moment, with a CPU in every other seat.
pub(crate) fn play_on(world: &mut World, mistake: Mistake) {
    let review = world.resource::<Review>();
    let (replay, own, tick) =
        (review.replay.clone(), review.seat, review.survey.bookmarks[mistake.turn].tick);
    let Ok(setup) = replay.setup(world) else { return };
    let seats = setup.seats.iter().enumerate().map(|(seat, board)| {
        let level = match replay.header().holders.get(seat) {
            Some(&Holder::Cpu(level)) => level,
            _ => STAND_IN,
        };
        let cpu = format!("{}:cpu{level}", board.style).parse().ok().filter(|_| seat != own);
        Seating::default().seat(
            &cpu.unwrap_or(SeatSpec { style: board.style, occupant: Occupant::Person }),
            0,
            &setup,
        )
    });
    let seats = seats.collect();
    if Playback::begin(world, replay).is_ok() {
        Playback::seek(world, tick);
        if Playback::take_over(world, seats) {
            world.resource_mut::<Pace>().frozen = true;
            world.insert_resource(Breather(BREATHER_SECONDS));
        }
    }
}

/// Holds a game that has just been taken up, so that the player can read the board first.
pub(super) fn count_down(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut breather: ResMut<Breather>,
    mut pace: ResMut<Pace>,
    mut painter: ResMut<Painter>,
    boards: Query<&BoardPlace>,
) {
    if !pace.paused {
        breather.0 -= time.delta_secs();
    }
    // Any new game has a pace of its own.
    if breather.0 <= 0.0 || !pace.frozen {
        pace.frozen = false;
        commands.remove_resource::<Breather>();
        return;
    }
    for place in boards {
        let number = Phrase::literal(breather.0.ceil());
        painter.on(place, Layer::Banner).title(number, vec2(5.0, 11.5), 6.0, 9.0, theme::ACCENT);
    }
}
