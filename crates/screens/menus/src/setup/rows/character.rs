//! The row that says whom a person plays as, or which character a CPU is.

use std::sync::Arc;

use bevy::prelude::*;
use chainfall_cast::{Cast, Character, Cry, Line, Picks, Reaction};
use chainfall_seats::Occupant;
use chainfall_ui::{act, prelude::*};
use chainfall_view::speech;

use super::Rows;
use crate::setup::{choices::Choices, party::people};

impl Rows<'_> {
    pub(super) fn character(&self, seat: usize) -> Option<Item> {
        let (cast, seats, company) = (self.offer.cast.as_ref()?, &self.plan.game.seats, self.plan.company);
        let person = people(seats).position(|theirs| theirs == seat);
        let is_cpu = matches!(seats[seat].occupant, Occupant::Cpu(_));
        // A CPU's habit needs its own style.
        let styles = self.plan.styles_of(seats[seat].style);
        let current = self.plan.characters[seat];
        let fits = |it: &&Arc<Character>| !is_cpu || styles.contains(&it.style) || Some(*it) == current;
        let named =
            cast.all().iter().filter(fits).map(|it| (Some(it.name().to_owned()), speech(it, Line::Name)));
        let options = is_cpu.then(|| (None, "menus-no-habit".into())).into_iter().chain(named);

        let choose = move |In(name): In<Option<String>>,
                           (mut choices, mut picks): (ResMut<Choices>, ResMut<Picks>),
                           cast: Res<Cast>,
                           mut reactions: MessageWriter<Reaction>| {
            let choice = choices.seat_mut(company, seat);
            if let Some(character) = name.as_deref().and_then(|name| cast.named(name)) {
                choice.options.retain(|option, _| !character.persona.options.contains_key(option));
                reactions.write(Reaction::in_menu(character, Cry::Greet));
            }
            match (person, name) {
                (Some(person), Some(name)) => picks.choose(person, &name),
                (_, name) => choice.character = name,
            }
        };
        let help = match current {
            Some(character) if is_cpu => speech(character, Line::About),
            Some(_) => "menus-character-help".into(),
            None => "menus-no-habit-help".into(),
        };
        let current = current.map(|character| character.name().to_owned());
        (is_cpu || person.is_some())
            .then(|| Item::choice(Phrase::literal(""), options, current, act::run_with(choose)).help(help))
    }

    /// Who stands at the head of a seat's card.
    pub(in crate::setup) fn face(&self, seat: usize) -> Option<&Arc<Character>> {
        let spec = self.plan.game.seats.get(seat)?;
        self.plan.characters[seat].or_else(|| match spec.occupant {
            Occupant::Cpu(level) => Some(self.offer.cast.as_ref()?.stand_in(spec.style, level.into())),
            _ => None,
        })
    }
}
