//! Which character stands by each board, and where they meet.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_art::Venue;
use chainfall_bot::{Dial, Level};
use chainfall_core::{MAX_SEATS, MatchSetup};
use chainfall_driver::{Game, GameClosing, GameKind, GameStarted, Holder, Role};
use chainfall_rules::{Rng, Style};
use chainfall_store::{Saved, StoreAppExt};
use serde::{Deserialize, Serialize};

use crate::{Cast, Character};

/// The `[characters]` section of the settings: whom each person at this machine plays as.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picks {
    /// By the person's place; empty for one who has not chosen. A name that the cast lacks is kept.
    people: Vec<String>,
}

impl Saved for Picks {}

impl Picks {
    /// The character of the person at this place. Until they choose, it is one that plays their `style`.
    pub fn of<'a>(&self, person: usize, style: Style, cast: &'a Cast) -> &'a Arc<Character> {
        self.chosen(person, cast).unwrap_or(cast.usual(style, person))
    }

    fn chosen<'a>(&self, person: usize, cast: &'a Cast) -> Option<&'a Arc<Character>> {
        cast.named(self.people.get(person)?)
    }

    /// Chooses for the person at this place.
    pub fn choose(&mut self, person: usize, name: &str) {
        if person < MAX_SEATS {
            self.people.resize(self.people.len().max(person + 1), String::new());
            self.people[person] = name.into();
        }
    }
}

/// The characters of the game on screen, by seat. It is empty in the lab and between games.
#[derive(Resource, Clone, Debug, Default)]
pub struct Lineup(Vec<Arc<Character>>);

impl Lineup {
    /// Who stands by this seat.
    pub fn of(&self, seat: usize) -> Option<&Arc<Character>> {
        self.0.get(seat)
    }

    /// Whether an earlier seat has the same character.
    pub fn is_twin(&self, seat: usize) -> bool {
        self.of(seat).is_some_and(|own| self.0[..seat].iter().any(|other| other.name() == own.name()))
    }
}

/// The home stage that is seen and heard, if any. A game sets it as it starts, and a screen may too.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShownVenue(pub Option<Venue>);

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<Picks>("characters")
        .init_resource::<Lineup>()
        .init_resource::<ShownVenue>()
        .add_observer(line_up)
        .add_observer(|_: On<GameClosing>, mut lineup: ResMut<Lineup>, mut venue: ResMut<ShownVenue>| {
            (*lineup, *venue) = Default::default();
        });
}

fn line_up(
    _: On<GameStarted>,
    (game, setup): (Res<Game>, Res<MatchSetup>),
    (cast, picks): (Res<Cast>, Res<Picks>),
    (mut lineup, mut venue): (ResMut<Lineup>, ResMut<ShownVenue>),
) {
    let seats = game.seats.iter().zip(&setup.seats).filter(|_| game.kind != GameKind::Lab);
    let character = |holder: &Holder, style| match holder {
        Holder::Person(person) => picks.of(*person, style, &cast),
        Holder::Cpu(level) => cast.stand_in(style, Level::new(*level).map_or(Dial::MAX, Dial::from)),
        Holder::NamedCpu(name) | Holder::Named(name) => {
            let own = cast.named(Role::of(name).name).filter(|_| matches!(holder, Holder::NamedCpu(_)));
            own.unwrap_or_else(|| face_for(name, style, &cast))
        }
        _ => cast.stand_in(style, Dial::MIN),
    };
    lineup.0 = seats.map(|(seat, board)| character(&seat.holder, board.style).clone()).collect();
    // Someone who has not chosen gives way, rather than meet their own double.
    for (seat, board) in setup.seats.iter().enumerate().take(lineup.0.len()) {
        let is_taken =
            |character, by| lineup.0.iter().filter(|other| Arc::ptr_eq(other, character)).count() > by;
        if let Some(&Holder::Person(person)) = game.seats.get(seat).map(|seat| &seat.holder)
            && picks.chosen(person, &cast).is_none()
            && is_taken(&lineup.0[seat], 1)
            && let Some(free) =
                (0..MAX_SEATS).map(|nth| cast.usual(board.style, nth)).find(|it| !is_taken(it, 0))
        {
            lineup.0[seat] = free.clone();
        }
    }
    // The first seat is the visitor.
    let host = (1..lineup.0.len()).find(|&seat| setup.team(seat) != setup.team(0)).unwrap_or(0);
    venue.0 = lineup.of(host).map(|character| character.home);
}

/// A stranger always has the same face.
fn face_for<'a>(name: &str, style: Style, cast: &'a Cast) -> &'a Arc<Character> {
    let fitting: Vec<_> = cast.all().iter().filter(|character| character.style == style).collect();
    let nth = Rng::new(0, name).below(fitting.len().max(1) as u32);
    fitting.get(nth as usize).copied().unwrap_or(&cast.all()[0])
}
