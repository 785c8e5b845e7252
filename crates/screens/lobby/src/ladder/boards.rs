//! A server's leaderboards.

use bevy::prelude::*;
use chainfall_relay::{Contest, Entry, Fault, Inquiry, Standing};
use chainfall_replay::{Replay, Timestamp};
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{attempt::Attempts, badge::Badge, career::Dossier, words};
use crate::{
    form::{has_come_to, link, move_on, warning},
    words::{fault, tidy},
};

const MOST_ROWS: usize = 100;

/// Enough to fill the window, so that the arrows stay under the pointer from one board to the next.
const LEAST_ROWS: usize = 12;

#[derive(Resource, Default)]
struct Boards {
    /// `None` for the ratings.
    contest: Option<Contest>,
    table: Option<Result<Table, Fault>>,
    ratings: Option<Inquiry<Vec<Standing>>>,
    entries: Option<Inquiry<Vec<Entry>>>,
    replay: Option<Inquiry<String>>,
}

enum Table {
    Ratings(Vec<Standing>),
    Entries(Contest, Vec<Entry>),
}

pub(super) fn plugin(app: &mut App) {
    let systems =
        (ask.run_if(has_come_to(Screen::Leaderboards)), listen.run_if(on_screen(Screen::Leaderboards)));
    app.init_resource::<Boards>()
        .add_screen(Screen::Leaderboards, describe_boards)
        .on_open(Screen::Leaderboards, |mut boards: ResMut<Boards>| boards.table = None)
        .add_systems(Update, systems.chain().before(MenuSystems));
}

/// The table stays meanwhile, so that the cursor keeps its row after a look at a replay.
fn ask(mut boards: ResMut<Boards>, badge: Badge) {
    let Ok(server) = badge.server() else { return };
    boards.ratings = boards.contest.is_none().then(|| Inquiry::ratings(&server));
    boards.entries = boards.contest.map(|contest| Inquiry::entries(&server, contest));
    boards.replay = None;
}

fn listen(mut commands: Commands, mut boards: ResMut<Boards>, mut toasts: MessageWriter<Toast>) {
    let Boards { contest, table, ratings, entries, replay } = &mut *boards;
    if let Some(answer) = Inquiry::finish(ratings) {
        *table = Some(answer.map(Table::Ratings));
    }
    if let Some((answer, contest)) = Inquiry::finish(entries).zip(*contest) {
        *table = Some(answer.map(|entries| Table::Entries(contest, entries)));
    }
    let read = |word: String| Replay::from_link(&word).and_then(Result::ok).ok_or("ladder-bad-replay".into());
    match Inquiry::finish(replay).map(|answer| answer.map_err(|why| fault(&why)).and_then(read)) {
        Some(Ok(replay)) => commands.queue(|world: &mut World| chainfall_theatre::show(world, replay)),
        Some(Err(why)) => _ = toasts.write(Toast(why)),
        None => {}
    }
}

fn describe_boards(boards: Res<Boards>, dossier: Res<Dossier>, attempts: Res<Attempts>) -> Menu {
    let choose = |In(contest): In<Option<Contest>>, mut boards: ResMut<Boards>, badge: Badge| {
        (boards.contest, boards.table) = (contest, None);
        ask(boards, badge);
    };
    let contests = Contest::ALL.iter().map(|&contest| (Some(contest), words::contest(contest)));
    let names = [(None, Phrase::new("ladder-ratings"))].into_iter().chain(contests);
    let about =
        boards.contest.map_or("ladder-ratings-help".into(), |contest| format!("contest-{contest}-help"));
    let own = dossier.career().map(|career| &career.standing.name);
    let place = |index: usize, name: &String| {
        Phrase::literal(format!(
            "{}.  {}{}",
            index + 1,
            tidy(name),
            if own == Some(name) { " ★" } else { "" }
        ))
    };
    let mut rows: Vec<_> = match &boards.table {
        None => Vec::new(),
        Some(Err(why)) => vec![warning(fault(why))],
        Some(Ok(Table::Ratings(best))) => best
            .iter()
            .take(MOST_ROWS)
            .enumerate()
            .map(|(index, it)| rating_row(place(index, &it.name), it))
            .collect(),
        Some(Ok(Table::Entries(contest, best))) => {
            let rows = best.iter().take(MOST_ROWS).enumerate();
            rows.map(|(index, it)| entry_row(place(index, &it.name), *contest, it)).collect()
        }
    };
    let vacant = if boards.table.is_some() { "–" } else { "..." };
    let empty_row =
        |index: usize| Item::info(Phrase::literal(format!("{}.", index + 1)), Phrase::literal(vacant));
    rows.extend((rows.len()..LEAST_ROWS).map(|index| empty_row(index).enabled(false)));
    let way_in = match boards.contest {
        Some(contest) => attempts.item("ladder-attempt", contest).help("ladder-attempt-help"),
        None => link("ladder-quick", Screen::QuickMatch),
    };
    Menu::new("ladder-boards")
        .width(760.0)
        .compact()
        .item(Item::choice("ladder-board", names, boards.contest, act::run_with(choose)).help(about))
        .item(way_in)
        .items(rows)
        .on_back(move_on(Go::BACK))
}

fn rating_row(label: Phrase, standing: &Standing) -> Item {
    Item::info(label, words::tier_and_rating(standing))
        .help(Phrase::new("ladder-games").arg("games", standing.games))
}

fn entry_row(label: Phrase, contest: Contest, &Entry { id, result, at, .. }: &Entry) -> Item {
    let watch = move |mut boards: ResMut<Boards>, badge: Badge| {
        boards.replay = badge.server().ok().map(|server| Inquiry::replay(&server, id));
    };
    Item::button(label, act::run(watch))
        .value(Phrase::literal(words::result(contest, result)))
        .help(Phrase::new("ladder-entry-help").arg("date", Timestamp(at).local_date()))
}
