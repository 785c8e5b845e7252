//! What characters make of a game. The greater the deed, the greater the cry.

use std::sync::Arc;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use chainfall_core::{Benched, Board, BoardEvent, Cause, Ending, Hud, MAX_SEATS, MatchSetup};
use chainfall_driver::{BoardMessage, Game, GameStarted, RoundEnded};
use chainfall_rules::{
    Style,
    mino::{Clear, Spin},
    puyo,
};

use crate::{Character, Cry, Lineup};

/// The links, RENs and back-to-backs in a row from which a character attacks, attacks hard, and cuts in.
const LINKS: [u32; 3] = [2, 5, 8];
const RENS: [u32; 3] = [3, 6, 9];
const BACK_TO_BACKS: [u32; 3] = [1, 1, 3];

/// A character has something to show and to say.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Reaction {
    /// Who.
    pub character: Arc<Character>,
    /// What.
    pub cry: Cry,
    /// By which board; `None` in a menu.
    pub seat: Option<usize>,
}

impl Reaction {
    /// One away from the boards.
    pub fn in_menu(character: &Arc<Character>, cry: Cry) -> Self {
        Self { character: character.clone(), cry, seat: None }
    }
}

/// Where in `Update` the [`Reaction`]s to a frame's ticks are sent.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReactionSystems;

#[derive(Resource, Default)]
struct Moods([Mood; MAX_SEATS]);

#[derive(Clone, Copy, Default)]
pub(crate) struct Mood {
    back_to_backs: u32,
    is_in_danger: bool,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Reaction>()
        .init_resource::<Moods>()
        .add_observer(|_: On<GameStarted>, mut moods: ResMut<Moods>| *moods = Moods::default())
        .add_observer(react_to_outcome)
        .add_systems(Update, react.in_set(ReactionSystems));
}

fn reaction(lineup: &Lineup, seat: usize, cry: Cry) -> Option<Reaction> {
    Some(Reaction { character: lineup.of(seat)?.clone(), cry, seat: Some(seat) })
}

fn react(
    mut messages: MessageReader<BoardMessage>,
    lineup: Res<Lineup>,
    mut moods: ResMut<Moods>,
    boards: Query<(&Board, &Hud), Without<Benched>>,
    mut reactions: MessageWriter<Reaction>,
) {
    let messages: Vec<_> = messages.read().collect();
    for (&Board { seat, style, .. }, hud) in boards {
        let Some(mood) = moods.0.get_mut(seat) else { continue };
        let frets = !std::mem::replace(&mut mood.is_in_danger, hud.danger) && hud.danger;
        let own = messages.iter().filter(|message| message.seat == seat);
        let latest = own.filter_map(|message| mood.cry_for(message.event, style)).last();
        if let Some(reaction) =
            latest.or(frets.then_some(Cry::Fret)).and_then(|it| reaction(&lineup, seat, it))
        {
            reactions.write(reaction);
        }
    }
}

fn react_to_outcome(
    ended: On<RoundEnded>,
    (game, setup, lineup): (Res<Game>, Res<MatchSetup>, Res<Lineup>),
    mut reactions: MessageWriter<Reaction>,
) {
    let is_finished = setup.seats.len() == 1 && matches!(ended.0.ending, Ending::Goal | Ending::Limit);
    let cry = |seat| if is_finished || game.has_won(seat) { Cry::Win } else { Cry::Lose };
    reactions.write_batch((0..setup.seats.len()).filter_map(|seat| reaction(&lineup, seat, cry(seat))));
}

impl Mood {
    pub(crate) fn cry_for(&mut self, event: BoardEvent, style: Style) -> Option<Cry> {
        let rank = match event {
            BoardEvent::Popped { link, .. } => rank_among(LINKS, link),
            BoardEvent::Resolved { all_clear: true, .. } if style == Style::Puyo => 2,
            BoardEvent::Scored(award) => match award.cause {
                Cause::Clear(score) if score.clear.lines > 0 => self.rank_of(score.clear),
                _ => 0,
            },
            BoardEvent::Custom { name: "power_up", .. } => 3,
            BoardEvent::Landed(amount) => {
                let hurts = if style == Style::Puyo { puyo::WIDTH as u32 } else { 2 };
                return (amount >= hurts).then_some(Cry::Flinch);
            }
            _ => 0,
        };
        [Cry::Attack, Cry::BigAttack, Cry::Finisher].get(rank.checked_sub(1)?).copied()
    }

    fn rank_of(&mut self, clear: Clear) -> usize {
        self.back_to_backs = if clear.back_to_back { self.back_to_backs + 1 } else { 0 };
        let is_difficult = clear.lines >= 4 || clear.spin != Spin::None;
        let streaks = rank_among(RENS, clear.ren).max(rank_among(BACK_TO_BACKS, self.back_to_backs));
        if clear.perfect { 3 } else { streaks.max(is_difficult.into()) }
    }
}

fn rank_among(steps: [u32; 3], count: u32) -> usize {
    steps.iter().filter(|&&step| count >= step).count()
}
