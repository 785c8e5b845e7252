//! Going back to a moment of the reviewed game.

use bevy::prelude::*;
use chainfall_coach::Mistake;
use chainfall_ui::prelude::*;

use super::work::Review;
use crate::{
    practice::{Source, open_or_complain},
    words,
};

/// Opens the moment with the better move as a ghost.
pub(crate) fn open_in_lab(world: &mut World, mistake: Mistake) {
    let review = world.resource::<Review>();
    let mut page = review.survey.bookmarks[mistake.turn].page.clone();
    page.shown = Some(mistake.better.step);
    let note = Phrase::new("lab-review-comment")
        .arg("number", mistake.turn + 1)
        .arg("better", words::prospect(mistake.better.prospect));
    page.conditions.comment = Some(world.resource::<Locale>().say(&note));
    open_or_complain(world, Source { rules: Some(review.rules.clone()), ..Source::of_page(page) });
}

/// Carries on with the whole game from the moment.
pub(crate) fn play_on(world: &mut World, mistake: Mistake) {
    let review = world.resource::<Review>();
    let (replay, seat, tick) =
        (review.replay.clone(), review.seat, review.survey.bookmarks[mistake.turn].tick);
    if let Err(error) = chainfall_theatre::play_on(world, replay, tick, seat) {
        world.write_message(Toast(words::not_opened(Phrase::literal(error))));
    }
}
