//! What an outing adds to the results: its stars or its standing, and the next thing to play.

use bevy::prelude::*;
use chainfall_driver::Role;
use chainfall_ui::{act, number::grouped, prelude::*};

use super::{Outing, Venture};
use crate::{
    progress::Progress,
    screens::{goals, next_stage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_entry_system(Place::Results, 0, standing).add_entry_system(Place::Results, 5, next_thing);
}

fn standing(outing: If<Res<Outing>>, progress: Res<Progress>) -> Option<Item> {
    Some(match outing.venture {
        Venture::Stage(spot) => Item::picture(goals::picture(spot, outing.fresh)),
        Venture::Rival(style, _) => {
            let level = Role::level(progress.rating(style).hundredths());
            Item::paragraph(Phrase::new("journey-rating").arg("level", level))
        }
        Venture::Daily(style, day) => Item::paragraph(
            Phrase::new("journey-daily-standing")
                .arg("best", grouped(progress.daily_best(day, style)?))
                .arg("days", progress.streak(day)),
        ),
    })
}

fn next_thing(outing: If<Res<Outing>>, progress: Res<Progress>) -> Option<Item> {
    match outing.venture {
        Venture::Stage(spot) => outing.has_won.then(|| next_stage(spot)),
        Venture::Rival(style, _) => {
            Some(Item::button("journey-next-rival", act::queue(Venture::rival(style, &progress))))
        }
        Venture::Daily(..) => None,
    }
}
