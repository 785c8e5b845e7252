//! How many play, in which teams, and whom they attack.

use bevy::prelude::*;
use chainfall_core::{Catalog, MAX_SEATS, MatchSetup};
use chainfall_net::{Lineup, Lobby, MIN_PLAYERS, Room};
use chainfall_rules::aim::Targeting;
use chainfall_ui::{act, prelude::*};

use super::terms::Terms;

pub(super) const TARGETING_KEY: &str = "versus.targeting";

pub(super) fn rows(
    room: &Room,
    lobby: &Lobby,
    setup: &MatchSetup,
    catalog: &Catalog,
    locale: &Locale,
) -> Vec<Item> {
    let (lineup, targeting) = (Lineup::of(&setup.seats), setup.rules.versus.targeting);
    let is_host = room.request().is_some();
    let mut rows = Vec::new();
    if is_host {
        rows.push(players_row(&lineup, lobby.players.len(), setup, catalog));
    }
    if lineup.seats() > MIN_PLAYERS {
        let (teams, aim) = match is_host {
            true => (teams_row(&lineup, locale), targeting_row(targeting, locale)),
            false => (
                Item::info("menus-teams", sides(&lineup, locale)),
                Item::info("menus-aim", locale.named("aim", targeting.word())),
            ),
        };
        rows.extend([teams.help("lobby-teams-help"), aim.help(locale.about("aim", targeting.word()))]);
    }
    rows
}

/// For a host who would rather not wait for a seat to be filled again.
pub(crate) fn go_on_item(room: &Room) -> Option<Item> {
    let (lineup, present) = (Lineup::of(&room.terms()?.seats), room.lobby()?.players.len());
    (room.request().is_some() && (MIN_PLAYERS..lineup.seats()).contains(&present)).then(|| {
        let go_on = move |mut terms: Terms| terms.arrange(&lineup.resized(present));
        Item::button(Phrase::new("lobby-go-on").arg("players", present), act::run(go_on))
            .help("lobby-go-on-help")
    })
}

fn players_row(lineup: &Lineup, present: usize, setup: &MatchSetup, catalog: &Catalog) -> Item {
    let fits = |seats: &usize| catalog.mode(&setup.mode).is_ok_and(|mode| mode.seats.contains(seats));
    let counts = (present.max(MIN_PLAYERS)..=MAX_SEATS).filter(fits);
    let names = counts.map(|seats| (lineup.resized(seats), Phrase::literal(seats)));
    lineup_row("lobby-players", names, lineup, Lineup::seats).help("lobby-players-help")
}

fn teams_row(lineup: &Lineup, locale: &Locale) -> Item {
    let ways: &[&[u8]] = match lineup.seats() {
        3 => &[&[1, 1, 2], &[1, 2, 1], &[1, 2, 2]],
        _ => &[
            &[1, 1, 2, 2],
            &[1, 2, 1, 2],
            &[1, 2, 2, 1],
            &[1, 2, 2, 2],
            &[1, 2, 1, 1],
            &[1, 1, 2, 1],
            &[1, 1, 1, 2],
        ],
    };
    let mut lineups = vec![Lineup::free_for_all(lineup.seats())];
    lineups.extend(ways.iter().map(|teams| Lineup::in_teams(teams)));
    // The command line can ask for others, such as three teams.
    if lineups.iter().all(|offered| offered.sides() != lineup.sides()) {
        lineups.push(lineup.clone());
    }
    let names = lineups.into_iter().map(|offered| (offered.clone(), sides(&offered, locale)));
    lineup_row("menus-teams", names, lineup, Lineup::sides)
}

/// A choice of line-ups, showing the one that is like `current` in its `aspect`.
fn lineup_row<T: PartialEq>(
    label: &'static str,
    options: impl Iterator<Item = (Lineup, Phrase)>,
    current: &Lineup,
    aspect: impl Fn(&Lineup) -> T,
) -> Item {
    let options = options.map(|(offered, name)| {
        (if aspect(&offered) == aspect(current) { current.clone() } else { offered }, name)
    });
    let choose = |In(lineup): In<Lineup>, mut terms: Terms| terms.arrange(&lineup);
    Item::choice(label, options, current.clone(), act::run_with(choose))
}

fn targeting_row(current: Targeting, locale: &Locale) -> Item {
    let names = Targeting::ALL.iter().map(|&way| (way, locale.named("aim", way.word())));
    let choose = |In(way): In<Targeting>, mut terms: Terms| {
        terms.propose(|request, _| {
            request.assignments.retain(|assignment| !assignment.starts_with(TARGETING_KEY));
            request.assignments.push(format!("{TARGETING_KEY}={}", way.word()));
        });
    };
    Item::choice("menus-aim", names, current, act::run_with(choose))
}

/// Such as "1+2 vs 3+4".
fn sides(lineup: &Lineup, locale: &Locale) -> Phrase {
    let side =
        |seats: &Vec<usize>| seats.iter().map(|seat| (seat + 1).to_string()).collect::<Vec<_>>().join("+");
    match lineup.sides() {
        sides if sides.len() == lineup.seats() => "menus-free-for-all".into(),
        sides => Phrase::literal(
            sides.iter().map(side).collect::<Vec<_>>().join(&format!(" {} ", locale.get("lobby-against"))),
        ),
    }
}
