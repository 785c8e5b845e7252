//! The row that begins the game, or says why it cannot.

use bevy::prelude::*;
use chainfall_core::SetupError;
use chainfall_ui::prelude::*;

use super::Rows;
use crate::{
    play::{self, StartGame},
    setup::party::people,
};

impl Rows<'_> {
    pub(in crate::setup) fn start(&self) -> Item {
        let (game, offer) = (self.plan.cast_game(), self.offer);
        let claims = self.plan.claims.clone();
        let start = Item::button("menus-start", move |world| {
            world.insert_resource(claims.clone());
            StartGame(game.clone()).apply(world);
        });
        let stranded = people(&self.plan.game.seats).find(|&seat| self.device(seat) == Some(None));
        let (problem, help): (Phrase, Phrase) =
            match (offer.catalog.prepare(&self.plan.game.request), stranded) {
                (Err(SetupError::OneTeam), _) => ("menus-one-team".into(), "menus-one-team-help".into()),
                (Err(error), _) => return start.enabled(false).help(Phrase::literal(error)),
                _ if self.missing_programs.contains(&true) => {
                    ("menus-no-program".into(), "menus-program-missing".into())
                }
                (_, Some(seat)) => {
                    (Phrase::new("menus-no-device").arg("seat", seat + 1), "menus-no-device-help".into())
                }
                _ => return play::with_hotkeys(start, &offer.hints, &offer.touching),
            };
        start.enabled(false).value(problem).help(help)
    }

    /// If a person has this seat: what they play by, if anything is left for them.
    pub(in crate::setup) fn device(&self, seat: usize) -> Option<Option<Phrase>> {
        let (mut seated, claims) = (people(&self.plan.game.seats), &self.plan.claims);
        let count = seated.clone().count();
        let person = seated.position(|theirs| theirs == seat)?;
        let by_touch = person == 0 && claims.pads[0].is_none() && self.offer.touching.is_in_use();
        Some(if by_touch { Some("touch".into()) } else { self.offer.equipment.of(person, count, claims) })
    }
}
