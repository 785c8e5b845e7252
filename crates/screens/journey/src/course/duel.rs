//! A stage that is a match.

use bevy::prelude::*;
use chainfall_cast::Cast;
use chainfall_core::{Catalog, MatchRequest, Mode};
use chainfall_driver::Role;
use chainfall_rules::Style;
use chainfall_seats::{LocalGame, Occupant, SeatSpec};
use serde::Deserialize;

use crate::Deeds;

/// Who is met, under which rules, and what earns the second and third star.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Duel {
    /// Characters with their levels, as `bao@1.2`.
    pub rivals: Vec<String>,
    /// The same, for a team-mate.
    pub ally: Option<String>,
    pub(crate) twist: Option<Twist>,
    /// Each counts only in a win.
    pub feats: [Feat; 2],
}

/// A change to the usual rules.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Twist {
    ThreeColours,
    EarlyMargin,
    Downpour,
    ShortSight,
    NoHold,
    Fever,
    Swap,
}

impl Twist {
    /// What its texts are called, its mode, and the rules that it sets.
    pub(crate) const fn terms(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::ThreeColours => ("three-colours", Mode::VERSUS, &["puyo.colours=3"]),
            Self::EarlyMargin => ("early-margin", Mode::VERSUS, &["jammer.margin_seconds=16"]),
            Self::Downpour => ("downpour", Mode::VERSUS, &["jammer.rate=35"]),
            Self::ShortSight => ("short-sight", Mode::VERSUS, &["puyo.next=1", "mino.next=1"]),
            Self::NoHold => ("no-hold", Mode::VERSUS, &["mino.hold=false"]),
            Self::Fever => ("fever", "fever", &[]),
            Self::Swap => ("swap", "swap", &[]),
        }
    }
}

/// Something to do on the way to a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Feat {
    /// A chain of at least so many links.
    Chain(u32),
    /// So many lines at once.
    Lines(u32),
    /// A REN of at least this.
    Ren(u32),
    /// A win within so many seconds.
    Within(u32),
    /// A T-spin that clears a line.
    TSpin,
    /// A back-to-back.
    BackToBack,
    /// An attack spent on one that was coming.
    Offset,
    /// A field that is never in danger.
    Calm,
    /// Entering Fever.
    Fever,
    /// Being in play at the end of a team fight.
    Standing,
}

impl Feat {
    /// Whether these deeds, of a round that has lasted `seconds`, achieve it.
    pub const fn is_among(self, deeds: &Deeds, seconds: u64) -> bool {
        match self {
            Self::Chain(links) => deeds.links >= links,
            Self::Lines(lines) => deeds.lines >= lines,
            Self::Ren(ren) => deeds.ren >= ren,
            Self::Within(limit) => seconds < limit as u64,
            Self::TSpin => deeds.t_spin,
            Self::BackToBack => deeds.back_to_back,
            Self::Offset => deeds.offset,
            Self::Calm => !deeds.danger,
            Self::Fever => deeds.fever,
            Self::Standing => !deeds.topped_out,
        }
    }
}

impl Duel {
    /// The match, with `player` in the first seat. Fever has only puyo boards, whatever the `style`.
    pub fn game(&self, player: Occupant, style: Style, world: &World) -> LocalGame {
        let (cast, catalog) = (world.resource::<Cast>(), world.resource::<Catalog>());
        let (_, mode, assignments) = self.twist.map_or(("", Mode::VERSUS, &[][..]), Twist::terms);
        let allowed = catalog.mode(mode).map_or(&Style::ALL[..], |mode| mode.styles);
        let fitted = |style| allowed.first().copied().filter(|_| !allowed.contains(&style)).unwrap_or(style);
        let cpus = self.ally.iter().chain(&self.rivals).map(|role| {
            let own = cast.named(Role::of(role).name).map_or(style, |character| character.style);
            SeatSpec::named_cpu(fitted(own), role)
        });

        let mut request = MatchRequest::default();
        request.mode = mode.into();
        request.assignments = assignments.iter().map(|&assignment| assignment.into()).collect();
        let player = SeatSpec { style: fitted(style), occupant: player };
        let mut game = LocalGame::new(request, [player].into_iter().chain(cpus).collect());
        for (index, seat) in game.request.seats.iter_mut().enumerate().filter(|_| self.ally.is_some()) {
            seat.team = Some(1 + u8::from(index > 1));
        }
        game
    }
}
