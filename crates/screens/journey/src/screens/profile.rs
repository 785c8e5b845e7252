//! The player's lifetime figures, and which way each is going.

use bevy::prelude::*;
use chainfall_driver::Role;
use chainfall_menus::kit::Trend;
use chainfall_replay::Timestamp;
use chainfall_rules::{Style, TICKS_PER_SECOND};
use chainfall_ui::{Screen, number::grouped, prelude::*};

use super::style_row;
use crate::progress::{Day, JourneySettings, Progress};

/// A trend sets the latest so many days of play against as many before them, or half against half.
const WEEK: usize = 7;
/// A change by less than this share is none.
const NOTABLE: f64 = 0.02;

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Rounds,
    Wins,
    Minutes,
    Pace,
    Attack,
    BestChain,
}

impl Figure {
    const ALL: [Self; 6] =
        [Self::Wins, Self::Pace, Self::Attack, Self::BestChain, Self::Rounds, Self::Minutes];

    const fn key(self) -> &'static str {
        match self {
            Self::Rounds => "profile-rounds",
            Self::Wins => "profile-wins",
            Self::Minutes => "profile-minutes",
            Self::Pace => "profile-pace",
            Self::Attack => "profile-attack",
            Self::BestChain => "profile-best-chain",
        }
    }

    fn of(self, days: &[Day]) -> Option<f64> {
        let all = days.iter().copied().reduce(Day::and)?;
        let seconds = f64::from(all.ticks) / f64::from(TICKS_PER_SECOND);
        let value = match self {
            Self::Rounds => all.rounds.into(),
            Self::Wins => 100.0 * f64::from(all.wins) / f64::from(all.contests),
            Self::Minutes => seconds / 60.0,
            Self::Pace => f64::from(all.pieces) / seconds,
            Self::Attack => 60.0 * f64::from(all.attack) / seconds,
            Self::BestChain => all.best_chain.into(),
        };
        value.is_finite().then_some(value)
    }

    fn show(self, value: f64) -> String {
        match self {
            Self::Wins => format!("{value:.0}%"),
            Self::Pace => format!("{value:.2}"),
            Self::Attack => format!("{value:.1}"),
            _ => grouped(value.round() as u64),
        }
    }

    fn arrow(self, days: &[Day]) -> Option<&'static str> {
        let mut spans = days.rchunks_exact((days.len() / 2).clamp(1, WEEK));
        let (now, before) = (self.of(spans.next()?)?, self.of(spans.next()?)?);
        ((now - before).abs() > NOTABLE * before).then_some(if now > before { " ▲" } else { " ▼" })
    }

    fn row(self, days: &[Day]) -> (Item, Trend) {
        let value =
            self.of(days).map_or("–".into(), |it| self.show(it) + self.arrow(days).unwrap_or_default());
        let points = days.iter().filter_map(|&day| {
            let value = self.of(&[day])?;
            Some((Timestamp(day.noon()), value, self.show(value)))
        });
        (
            Item::info(self.key(), Phrase::literal(value)).help("profile-trend-help"),
            Trend::new(self.key(), points),
        )
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Profile, describe_profile).add_entry(
        Place::Library,
        70,
        Item::link("profile", Screen::Profile).help("profile-help"),
    );
}

fn describe_profile(settings: Res<JourneySettings>, progress: Res<Progress>, screens: Res<Screens>) -> Menu {
    let (style, days) = (settings.style, progress.days(settings.style));
    let figures = Figure::ALL.into_iter().filter(|&it| it != Figure::BestChain || style == Style::Puyo);
    let mut rows: Vec<_> = figures.map(|figure| figure.row(&days)).collect();

    let bouts = progress.bouts.iter().filter(|bout| bout.style == style);
    let levels = bouts.map(|bout| (Timestamp(bout.at), bout.level.into(), Role::level(bout.level)));
    let level = Phrase::literal(Role::level(progress.rating(style).hundredths()));
    rows.push((
        Item::info("profile-level", level).help("journey-rival-help"),
        Trend::new("profile-level", levels),
    ));

    let shown = rows[screens.focus().unwrap_or(1).saturating_sub(1).min(rows.len() - 1)].1.clone();
    Menu::new("profile")
        .width(520.0)
        .compact()
        .item(style_row(style))
        .items(rows.into_iter().map(|(item, _)| item))
        .item(Item::info("profile-stars", Phrase::literal(progress.star_count(style))).help("journey-help"))
        .focus_first(1)
        .aside(Picture::new(shown.clone(), move |parent| shown.spawn(parent)))
}
