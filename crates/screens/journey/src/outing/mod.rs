//! The local games that this crate begins: duels, matches with the rival, and the daily challenge.

mod deeds;
mod results;

use bevy::prelude::*;
use chainfall_bot::Dial;
use chainfall_cast::{Cast, Picks};
use chainfall_core::{Catalog, Clock, MatchRequest, Score};
use chainfall_driver::{Game, GameKind, GameStarted, Role, RoundEnded};
use chainfall_menus::StartGame;
use chainfall_replay::Timestamp;
use chainfall_rules::{Rng, Style};
use chainfall_seats::{LocalGame, Occupant, SeatSpec};

pub use deeds::{Deeds, DeedsPlugin};

use crate::{
    Bout,
    course::{STARS, Spot},
    lesson::Course,
    progress::{Progress, today},
};

/// Something to play. As a command, it begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Venture {
    Stage(Spot),
    Rival(Style, Dial),
    /// With its day.
    Daily(Style, u32),
}

/// The venture whose game is the latest local one, or is about to be.
#[derive(Resource)]
pub(crate) struct Outing {
    venture: Venture,
    game: LocalGame,
    /// The stars that its latest round was the first to earn.
    fresh: [bool; STARS],
    has_won: bool,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((DeedsPlugin, results::plugin)).add_observer(follow_start).add_observer(keep_result);
}

impl Venture {
    pub(crate) fn rival(style: Style, progress: &Progress) -> Self {
        Self::Rival(style, progress.rating(style))
    }

    pub(crate) fn daily(style: Style) -> Self {
        Self::Daily(style, today())
    }

    /// `None` for a stage that is no match.
    pub(crate) fn game(self, world: &World) -> Option<LocalGame> {
        let (cast, catalog) = (world.resource::<Cast>(), world.resource::<Catalog>());
        let mut request = MatchRequest::default();
        let mut game = match self {
            Self::Stage(spot) => spot.stage().duel.as_ref()?.game(Occupant::Person, spot.style, world),
            Self::Rival(style, dial) => {
                let rival = SeatSpec::named_cpu(style, &rival_role(style, dial, cast));
                LocalGame::new(request, vec![SeatSpec::person(style), rival])
            }
            Self::Daily(style, day) => {
                request.mode = "score-attack".into();
                request.seed = Some(Rng::new(day.into(), "daily challenge").next_u32().into());
                LocalGame::new(request, vec![SeatSpec::person(style)])
            }
        };
        let own = world.resource::<Picks>().of(0, game.seats[0].style, cast);
        let mods = catalog.mods_for(&game.request).unwrap_or_default();
        own.persona.choose_options(&mut game.request.seats[0], &mods);
        Some(game)
    }
}

pub(crate) fn rival_role(style: Style, dial: Dial, cast: &Cast) -> String {
    Role::at(cast.stand_in(style, dial).name(), dial.hundredths()).to_string()
}

impl Command for Venture {
    type Out = ();

    fn apply(self, world: &mut World) {
        match (self.game(world), self) {
            (Some(game), _) => {
                world.insert_resource(Outing {
                    venture: self,
                    game: game.clone(),
                    fresh: default(),
                    has_won: false,
                });
                StartGame(game).apply(world);
            }
            (None, Self::Stage(spot)) => Course::new(spot.stage().lessons(), Some(spot)).apply(world),
            (None, _) => {}
        }
    }
}

/// A retry is the same game begun again. Any other ends the outing.
fn follow_start(
    _: On<GameStarted>,
    mut commands: Commands,
    mut game: ResMut<Game>,
    (outing, recipe): (If<Res<Outing>>, Option<Res<LocalGame>>),
) {
    if game.kind == GameKind::Local {
        game.is_unranked =
            recipe.is_some_and(|it| (&it.request, &it.seats) == (&outing.game.request, &outing.game.seats));
        if !game.is_unranked {
            commands.remove_resource::<Outing>();
        }
    }
}

fn keep_result(
    ended: On<RoundEnded>,
    (game, clock, deeds): (Res<Game>, Res<Clock>, Res<Deeds>),
    boards: Query<&Score>,
    (mut outing, mut progress): (If<ResMut<Outing>>, ResMut<Progress>),
) {
    if game.kind != GameKind::Local {
        return;
    }
    (outing.fresh, outing.has_won) = (default(), game.has_won(0) && !game.assisted);
    match outing.venture {
        _ if game.assisted => {}
        Venture::Stage(spot) => {
            if let Some(duel) = spot.stage().duel.as_ref().filter(|_| outing.has_won) {
                let [second, third] = duel.feats.map(|feat| feat.is_among(&deeds, clock.seconds()));
                outing.fresh = progress.award(spot, [true, second, third]);
            }
        }
        Venture::Rival(style, dial) if ended.0.winner.is_some() => {
            let (level, won) = (dial.hundredths(), outing.has_won);
            progress.bouts.push(Bout { style, level, won, at: Timestamp::now().0 });
        }
        Venture::Rival(..) => {}
        Venture::Daily(style, day) => progress.enter_daily(day, style, boards.iter().map(|it| it.0).sum()),
    }
}
