//! Fever's section of the debug panel.

use chainfall_app::prelude::*;

use crate::{keys, profile::Profile, state::Fever};

pub(crate) fn show_section(world: &World, ui: &mut egui::Ui) {
    let full = world.resource::<MatchSetup>().rules.number(keys::GAUGE);
    let fever = |seat| Boards::component::<Fever>(world, seat);
    let profile = |seat| Boards::component::<Profile>(world, seat);
    board_table(world, ui, |table| {
        table.row("Profile", |seat| Some(profile(seat)?.name.clone()));
        table.row("Rate [in use]", |seat| {
            let rate = Boards::component::<JammerRate>(world, seat)?.initial;
            Some(match &fever(seat)?.running {
                Some(running) => format!("{} > [{rate}]", running.aside.initial_rate),
                None => format!("[{rate}] > {}", profile(seat)?.fever_rate(rate)),
            })
        });
        table.row("Gauge", |seat| Some(format!("{} of {full}", fever(seat)?.gauge)));
        table.row("Seconds", |seat| {
            Some(match &fever(seat)?.running {
                Some(running) => format!("{:.1} left", running.seconds_left()),
                None => format!("{} next", fever(seat)?.seconds),
            })
        });
        table.row("Chain length", |seat| Some(fever(seat)?.links));
    });
}
