//! The history on screen: the averages of one kind of game, a graph of the one in focus, and the latest games.

use bevy::prelude::*;
use chainfall_core::{Catalog, Ranking};
use chainfall_files::Download;
use chainfall_replay::{Library, Timestamp, WatchReplay};
use chainfall_rules::Style;
use chainfall_store::{Home, Notices, Saves};
use chainfall_ui::{Screen, act, prelude::*};

use super::{
    csv, log,
    played::{Played, Verdict},
};
use crate::{statistics::Figure, trend::Trend};

/// The games of the recent average, and those that are listed.
const RECENT: usize = 10;
const LISTED: usize = 30;
/// The rows before the figures: the kind, the export, the count and a heading.
const FIRST_FIGURE: usize = 4;

/// Games that can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Kind {
    mode: String,
    style: Style,
    rules: Option<String>,
    player: usize,
}

/// What the screen read as it opened.
#[derive(Resource, Default)]
struct Book {
    games: Vec<Played>,
    kinds: Vec<Kind>,
    replays: Vec<String>,
    page: Option<Page>,
}

/// One kind's games, worked out when it is chosen.
struct Page {
    kind: Kind,
    ranking: Ranking,
    count: usize,
    wins: Option<usize>,
    /// Each with its recent and its whole average.
    figures: Vec<(Figure, [Option<f64>; 2], Trend)>,
    latest: Vec<Played>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Book>()
        .add_screen(Screen::History, describe)
        .on_open(Screen::History, read_book)
        .add_entry(Place::Library, 75, Item::link("history", Screen::History).help("history-help"));
}

impl Kind {
    fn of(game: &Played) -> Self {
        Self { mode: game.mode.clone(), style: game.style, rules: game.rules.clone(), player: game.player }
    }

    fn name(&self, locale: &Locale) -> Phrase {
        let rules = self.rules.as_ref().map_or("records-custom".into(), |name| locale.named("rules", name));
        Phrase::new(if self.player == 1 { "history-kind" } else { "history-kind-of" })
            .arg("mode", locale.named("mode", &self.mode))
            .arg("style", Phrase::from(self.style))
            .arg("rules", rules)
            .arg("player", self.player)
    }
}

/// The figures that fit, the one that the mode goes by first.
fn figures(ranking: Ranking, style: Style) -> Vec<Figure> {
    use Figure::{
        AttackAMinute, AttackAPiece, Finesse, GarbageCleared, KeysAPiece, Pace, Pieces, Score, Time,
    };
    let own: &[Figure] = match ranking {
        Ranking::FastestGoal => &[Time, Pieces],
        Ranking::LongestTime => &[Time, GarbageCleared],
        Ranking::HighestScore => &[Score],
        _ => &[AttackAMinute, AttackAPiece, GarbageCleared],
    };
    own.iter().copied().chain([Pace, KeysAPiece]).chain((style == Style::Mino).then_some(Finesse)).collect()
}

fn mean(values: &[(Timestamp, f64)]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().map(|(_, value)| value).sum::<f64>() / values.len() as f64)
}

impl Page {
    fn new(kind: Kind, all: &[Played], catalog: &Catalog) -> Self {
        let ranking = catalog.mode(&kind.mode).map_or(Ranking::None, |mode| mode.ranking);
        let games: Vec<_> = all.iter().filter(|game| Kind::of(game) == kind).collect();
        // A race that was lost early has no time to speak of.
        let counts = |game: &&&Played| {
            !game.assisted && (ranking != Ranking::FastestGoal || game.verdict == Verdict::Goal)
        };
        let work_out = |figure: Figure| {
            let value = |game: &&Played| Some((Timestamp(game.ended), figure.of(&game.counts)?));
            let values: Vec<_> = games.iter().filter(counts).filter_map(value).collect();
            let points = values.iter().map(|&(at, value)| (at, value, figure.write(Some(value))));
            let means = [mean(&values[values.len().saturating_sub(RECENT)..]), mean(&values)];
            (figure, means, Trend::new(figure.label(), points))
        };
        let is_versus = games.iter().any(|game| !game.others.is_empty());
        Self {
            ranking,
            count: games.len(),
            wins: is_versus.then(|| games.iter().filter(|game| game.verdict == Verdict::Won).count()),
            figures: figures(ranking, kind.style).into_iter().map(work_out).collect(),
            latest: games.iter().rev().take(LISTED).map(|&game| game.clone()).collect(),
            kind,
        }
    }

    fn game_row(&self, game: &Played, replays: &[String]) -> Item {
        let result = match (self.ranking, game.verdict) {
            (Ranking::HighestScore, _) => Phrase::literal(Figure::Score.text(&game.counts)),
            (Ranking::LongestTime, _) | (_, Verdict::Goal) => {
                Phrase::literal(Figure::Time.text(&game.counts))
            }
            (_, Verdict::Won) => "history-won".into(),
            (_, Verdict::Lost) => "history-lost".into(),
            (_, Verdict::Drew) => "history-drew".into(),
            _ => "history-unfinished".into(),
        };
        let when = Phrase::literal(Timestamp(game.ended).local_date_and_time());
        let Some(name) = game.replay.clone().filter(|name| replays.contains(name)) else {
            return Item::info(when, result);
        };
        let watch = act::run(move |mut commands: Commands| commands.trigger(WatchReplay(name.clone())));
        Item::button(when, watch).value(result).help("records-watch-help")
    }
}

fn read_book(
    mut book: ResMut<Book>,
    (home, saves, catalog): (Res<Home>, Res<Saves>, Res<Catalog>),
    library: Option<Res<Library>>,
    mut notices: ResMut<Notices>,
) {
    saves.finish();
    let games = log::read(&home, &mut notices);
    let kinds: std::collections::BTreeSet<_> = games.iter().map(Kind::of).collect();
    let page = games.last().map(|latest| Page::new(Kind::of(latest), &games, &catalog));
    let replays = library.map(|library| library.names()).unwrap_or_default();
    *book = Book { games, kinds: kinds.into_iter().collect(), replays, page };
}

fn turn_to(In(kind): In<Kind>, mut book: ResMut<Book>, catalog: Res<Catalog>) {
    book.page = Some(Page::new(kind, &book.games, &catalog));
}

fn export(mut commands: Commands, book: Res<Book>, mut toasts: MessageWriter<Toast>) {
    match csv::write(&book.games) {
        Ok(table) => commands.queue(Download::new("chainfall-history.csv", table)),
        Err(why) => _ = toasts.write(Toast(Phrase::literal(why))),
    }
}

fn describe(book: Res<Book>, screens: Res<Screens>, locale: Res<Locale>) -> Menu {
    let menu = Menu::new("history").width(580.0).compact();
    let Some(page) = &book.page else { return menu.item(Item::paragraph("history-empty")) };
    let kinds = book.kinds.iter().map(|kind| (kind.clone(), kind.name(&locale)));
    let count = match page.wins {
        Some(wins) => Phrase::new("history-wins").arg("games", page.count).arg("wins", wins),
        None => Phrase::literal(page.count),
    };
    let average = |&(figure, means, _): &(Figure, [Option<f64>; 2], Trend)| {
        let [recent, all] = means.map(|mean| figure.write(mean));
        Item::info(figure.label(), Phrase::literal(format!("{recent}  /  {all}")))
            .help("history-average-help")
    };
    let focused = screens.focus().and_then(|row| page.figures.get(row.checked_sub(FIRST_FIGURE)?));
    let trend = focused.unwrap_or(&page.figures[0]).2.clone();
    menu.item(
        Item::choice(Phrase::literal(""), kinds, page.kind.clone(), act::run_with(turn_to))
            .help("history-kind-help"),
    )
    .item(Item::button("history-export", act::run(export)).help("history-export-help"))
    .item(Item::info("history-games", count))
    .item(Item::heading(Phrase::new("history-averages").arg("count", RECENT)))
    .items(page.figures.iter().map(average))
    .item(Item::heading("history-latest"))
    .items(page.latest.iter().map(|game| page.game_row(game, &book.replays)))
    .aside(Picture::new(trend.clone(), move |parent| trend.spawn(parent)))
}
