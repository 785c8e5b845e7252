//! The player's own standing: a card, and the matches behind it.

use bevy::prelude::*;
use chainfall_relay::{Career, Inquiry, PastMatch, Standing};
use chainfall_replay::Timestamp;
use chainfall_ui::{MenuRoom, Orientation, Screen, prelude::*};

use super::{badge::Badge, words};
use crate::{
    OnlinePreferences,
    form::has_come_to,
    words::{fault, tidy},
};

const BARS: usize = 20;

/// What the server last said of the player.
#[derive(Resource, Default)]
pub(super) struct Dossier {
    answer: Option<Result<Option<Career>, Phrase>>,
    inquiry: Option<Inquiry<Option<Career>>>,
}

impl Dossier {
    pub(super) fn career(&self) -> Option<&Career> {
        self.answer.as_ref()?.as_ref().ok()?.as_ref()
    }

    pub(super) fn card(&self) -> Picture {
        let answer = self.answer.clone();
        Picture::new(answer.clone(), move |parent| {
            let is_upright = *parent.world().resource::<Orientation>() == Orientation::Portrait;
            let card = Node {
                width: px(if is_upright { 680 } else { 440 }),
                padding: UiRect::axes(px(24), px(16)),
                justify_content: JustifyContent::Center,
                align_items: AlignItems::Center,
                ..theme::column(4.0)
            };
            parent.spawn(theme::panel(card)).with_children(|card| match &answer {
                Some(Ok(Some(career))) => spawn_career(card, career),
                Some(Ok(None)) => spawn_line(card, "ladder-newcomer".into(), theme::BODY_SIZE, theme::TEXT),
                Some(Err(why)) => spawn_line(card, why.clone(), theme::SMALL_SIZE, theme::BAD),
                None => spawn_line(card, "lobby-connecting".into(), theme::BODY_SIZE, theme::MUTED),
            });
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems =
        (ask.run_if(has_come_to(Screen::QuickMatch).or_eager(has_come_to(Screen::Leaderboards))), listen);
    app.init_resource::<Dossier>()
        .add_screen(Screen::MatchHistory, describe_history)
        .on_open(Screen::Online, |mut dossier: ResMut<Dossier>| *dossier = Dossier::default())
        .add_systems(Update, systems.chain().before(MenuSystems));
}

fn ask(mut dossier: ResMut<Dossier>, badge: Badge) {
    match badge.if_any() {
        Ok(Some((server, key))) => dossier.inquiry = Some(Inquiry::career(&server, &key)),
        known => *dossier = Dossier { answer: Some(known.map(|_| None)), inquiry: None },
    }
}

fn listen(mut dossier: ResMut<Dossier>, mut preferences: ResMut<OnlinePreferences>) {
    let Some(answer) = Inquiry::finish(&mut dossier.inquiry) else { return };
    dossier.answer = Some(answer.map_err(|why| fault(&why)));
    // The server has given them one, or they have brought it along with their key.
    if let Some(career) = dossier.career().filter(|_| preferences.name.trim().is_empty()) {
        preferences.name = tidy(&career.standing.name);
    }
}

fn spawn_line(card: &mut ChildSpawner, text: Phrase, size: f32, colour: Color) {
    card.spawn((
        theme::text(text, size, colour),
        TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
    ));
}

fn spawn_career(card: &mut ChildSpawner, Career { standing, rank, history, .. }: &Career) {
    let (tier, colour) = words::tier(standing);
    spawn_line(card, Phrase::literal(tidy(&standing.name)), 28.0, theme::TEXT);
    card.spawn(theme::row(16.0)).with_children(|line| {
        let badge = Node {
            padding: UiRect::axes(px(14), px(2)),
            border_radius: BorderRadius::all(px(12)),
            ..default()
        };
        line.spawn((
            badge,
            BackgroundColor(colour),
            children![theme::text(tier, theme::BODY_SIZE, theme::INK)],
        ));
        line.spawn(theme::text(Phrase::literal(standing.rating), 54.0, theme::TEXT));
    });
    let record = rank.map(|rank| Phrase::new("ladder-rank").arg("rank", rank).arg("games", standing.games));
    let left = Standing::PLACEMENT_GAMES.saturating_sub(standing.games);
    for line in
        record.into_iter().chain((left > 0).then(|| Phrase::new("ladder-placement").arg("left", left)))
    {
        spawn_line(card, line, theme::SMALL_SIZE, theme::MUTED);
    }
    if !history.is_empty() {
        spawn_graph(card, &history[..history.len().min(BARS)]);
    }
}

/// The rating after each match, oldest first, in green where it rose.
fn spawn_graph(card: &mut ChildSpawner, latest: &[PastMatch]) {
    let ratings = latest.iter().map(|past| past.rating as f32);
    let (low, high) = (ratings.clone().fold(f32::MAX, f32::min) - 60.0, ratings.fold(f32::MIN, f32::max));
    let well = Node {
        width: percent(100),
        height: px(if card.world().resource::<MenuRoom>().is_phone() { 56 } else { 96 }),
        margin: UiRect::top(px(8)),
        padding: UiRect::all(px(8)),
        border_radius: BorderRadius::all(px(12)),
        align_items: AlignItems::End,
        ..theme::row(3.0)
    };
    card.spawn((well, BackgroundColor(theme::ROW))).with_children(|plot| {
        for past in latest.iter().rev() {
            let bar = Node {
                width: percent(100.0 / BARS as f32),
                height: percent(100.0 * (past.rating as f32 - low) / (high - low).max(1.0)),
                border_radius: BorderRadius::all(px(3)),
                ..default()
            };
            plot.spawn((bar, BackgroundColor(if past.change < 0 { theme::BAD } else { theme::GOOD })));
        }
    });
}

fn describe_history(dossier: Res<Dossier>) -> Menu {
    let row = |past: &PastMatch| {
        let key =
            past.won.map_or("ladder-drew-with", |won| if won { "ladder-beat" } else { "ladder-lost-to" });
        let name =
            past.opponent.as_deref().map_or("ladder-someone".into(), |name| Phrase::literal(tidy(name)));
        let label = Phrase::new(key).arg("name", name).arg("won", past.rounds[0]).arg("lost", past.rounds[1]);
        Item::info(label, Phrase::literal(words::moved(past.rating, past.change)))
            .help(Phrase::literal(Timestamp(past.at).local_date_and_time()))
    };
    Menu::new("ladder-history")
        .width(760.0)
        .compact()
        .items(dossier.career().into_iter().flat_map(|it| &it.history).map(row))
}
