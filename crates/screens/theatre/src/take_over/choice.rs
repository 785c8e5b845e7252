//! The menu that asks which seat to take, and against whom.

use bevy::prelude::*;
use chainfall_bot::Level;
use chainfall_core::{MatchSetup, Round};
use chainfall_replay::Playback;
use chainfall_ui::{Screen, act, names, prelude::*};

use super::attempt::{Opponent, TakeOver};
use crate::words;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::TakeOver, describe_choice).on_open(Screen::TakeOver, suggest_opponent);
}

fn suggest_opponent(mut commands: Commands, playback: Res<Playback>) {
    commands.insert_resource(Opponent::usual(playback.replay()));
}

fn describe_choice(
    playback: Res<Playback>,
    opponent: Res<Opponent>,
    locale: Res<Locale>,
    (round, setup): (Res<Round>, Res<MatchSetup>),
) -> Menu {
    let (header, opponent) = (playback.replay().header(), *opponent);
    let seats = (0..header.holders.len()).map(|seat| {
        let label = Phrase::new("theatre-play-board").arg("number", seat + 1);
        let item = Item::button(label, act::queue(TakeOver { seat, opponent }));
        let is_in = round.place(seat, &setup).is_none();
        let help = if is_in { "theatre-take-over-help" } else { "theatre-seat-is-out" };
        item.value(words::seat(header, seat, &locale)).help(help).enabled(is_in)
    });
    let levels = Level::ALL.map(|level| (Opponent::Cpu(level), names::cpu(level.number())));
    let opponents = levels.into_iter().chain([(Opponent::AsRecorded, "theatre-as-recorded".into())]);
    let choice = Item::choice(
        if header.holders.len() > 2 { "theatre-other-seats" } else { "theatre-opponent" },
        opponents,
        opponent,
        act::edit(|chosen: &mut Opponent, it| *chosen = it),
    );
    let help = if opponent == Opponent::AsRecorded { "theatre-as-recorded-help" } else { "theatre-cpu-help" };
    Menu::new("theatre-take-over").items(seats).items((header.holders.len() > 1).then(|| choice.help(help)))
}
