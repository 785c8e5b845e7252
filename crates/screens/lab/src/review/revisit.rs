//! Going back to a moment of the reviewed game.

use bevy::prelude::*;
use chainfall_coach::Mistake;
use chainfall_ui::prelude::*;

use super::work::Review;
use crate::{
    practice::{Open, Source},
    words,
};

/// Opens the moment with the better move as a ghost.
pub(crate) fn open_in_lab(
    In(mistake): In<Mistake>,
    mut commands: Commands,
    review: Res<Review>,
    locale: Res<Locale>,
) {
    let mut page = review.survey.bookmarks[mistake.turn].page.clone();
    page.shown = Some(mistake.better.step);
    let note = Phrase::new("lab-review-comment")
        .arg("number", mistake.turn + 1)
        .arg("better", words::prospect(mistake.better.prospect));
    page.conditions.comment = Some(locale.say(&note));
    commands.queue(Open(Source { rules: Some(review.rules.clone()), ..Source::of_page(page) }));
}

/// A command that carries on with the whole game from the moment.
#[derive(Clone, Copy)]
pub(crate) struct PlayOn(pub Mistake);

impl Command for PlayOn {
    type Out = ();

    fn apply(self, world: &mut World) {
        let review = world.resource::<Review>();
        let (replay, seat, tick) =
            (review.replay.clone(), review.seat, review.survey.bookmarks[self.0.turn].tick);
        if let Err(error) = chainfall_theatre::play_on(world, replay, tick, seat) {
            world.write_message(Toast(words::not_opened(Phrase::literal(error))));
        }
    }
}
