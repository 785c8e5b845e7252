//! After a win against CPUs, the first choice is the same match a step harder.

use bevy::prelude::*;
use chainfall_bot::{Dial, Level};
use chainfall_core::MatchSetup;
use chainfall_driver::{Game, GameKind, Role, RoundEnded};
use chainfall_seats::{Cpus, LocalGame, Occupant};
use chainfall_ui::{act, prelude::*};

use super::StartGame;

/// Past the last level, each step multiplies the CPUs' rate by this many percent, so that they hit harder.
const HANDICAP_PERCENT: u32 = 80;
const LOWEST_RATE: u32 = 10;

#[derive(Resource, Default)]
struct Harder(Option<(LocalGame, Phrase)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Harder>()
        .add_observer(|_: On<RoundEnded>, mut commands: Commands| commands.queue(find_next_step))
        .add_entry_system(Place::Results, 5, |harder: Res<Harder>| {
            let (game, label) = harder.0.clone()?;
            Some(Item::button(label, act::queue(StartGame(game))).help("results-harder-help"))
        });
}

fn find_next_step(world: &mut World) {
    if world.get_resource::<Game>().is_some_and(|game| game.kind == GameKind::Local) {
        let step = next_step(world);
        world.insert_resource(Harder(step));
    }
}

fn next_step(world: &World) -> Option<(LocalGame, Phrase)> {
    let (game, setup) = (world.get_resource::<Game>()?, world.get_resource::<MatchSetup>()?);
    let person = game.lone_person().filter(|&seat| game.has_won(seat) && game.match_winner().is_some())?;
    let mut next =
        world.get_resource::<LocalGame>().filter(|_| !game.assisted && !game.is_unranked)?.after(game);
    let opponents = (0..setup.seats.len()).filter(|&seat| setup.team(seat) != setup.team(person));
    let dials = opponents.map(|seat| Some((seat, Cpus::dial_of(world, next.seats.get(seat)?)?)));
    let dials: Vec<_> = dials.collect::<Option<_>>()?;
    let weakest = dials.iter().map(|&(_, dial)| dial).min()?;

    if let Some(level) = Level::ALL.into_iter().find(|&level| Dial::from(level) > weakest) {
        for &(seat, _) in dials.iter().filter(|&&(_, dial)| dial < level.into()) {
            let occupant = &mut next.seats[seat].occupant;
            *occupant = match &*occupant {
                Occupant::NamedCpu(role) => Occupant::NamedCpu(
                    Role::at(Role::of(role).name, Dial::from(level).hundredths()).to_string(),
                ),
                _ => Occupant::Cpu(level),
            };
        }
        return Some((next, Phrase::new("results-next-level").arg("level", level.number())));
    }
    let usual = setup.rules.jammer.rate;
    let lowest = dials.iter().map(|&(seat, _)| setup.seats[seat].rate.unwrap_or(usual)).min()?;
    let rate = Some(lowest / 100 * HANDICAP_PERCENT + lowest % 100 * HANDICAP_PERCENT / 100)
        .filter(|&rate| rate >= LOWEST_RATE)?;
    dials.iter().for_each(|&(seat, _)| next.request.seats[seat].rate = Some(rate));
    Some((
        next,
        Phrase::new("results-next-handicap").arg("percent", u64::from(usual) * 100 / u64::from(rate)),
    ))
}
