//! The menu that asks which seat to take, and against whom.

use bevy::prelude::*;
use chainfall_bot::Level;
use chainfall_core::Round;
use chainfall_replay::Playback;
use chainfall_ui::prelude::*;

use super::attempt::{Opponent, take_over};
use crate::words;

const SCREEN: &str = "take over";

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, describe_choice);
}

pub(crate) fn offer(world: &mut World) {
    if world.resource::<Round>().is_over() {
        world.write_message(Toast::new("theatre-over"));
    } else if !world.resource::<Screens>().contains(SCREEN) {
        world.insert_resource(Opponent::usual(world.resource::<Playback>().replay()));
        world.resource_mut::<Screens>().push(SCREEN);
    }
}

fn describe_choice(playback: Res<Playback>, opponent: Res<Opponent>) -> Menu {
    let (header, opponent) = (playback.replay().header(), *opponent);
    let seats = (0..header.holders.len()).map(|seat| {
        let label = Phrase::new("theatre-play-board").arg("number", seat + 1);
        let item = Item::button(label, move |world| take_over(world, seat, opponent));
        item.value(words::seat(header, seat)).help("theatre-take-over-help")
    });
    let levels = Level::ALL.map(|level| (Opponent::Cpu(level), words::cpu(level.number())));
    let opponents = levels.into_iter().chain([(Opponent::AsRecorded, "theatre-as-recorded".into())]);
    let choice = Item::choice("theatre-opponent", opponents, opponent, World::insert_resource);
    let help = if opponent == Opponent::AsRecorded { "theatre-as-recorded-help" } else { "theatre-cpu-help" };
    Menu::new("theatre-take-over").items(seats).items((header.holders.len() > 1).then(|| choice.help(help)))
}
