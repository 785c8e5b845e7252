//! The records on screen.

use bevy::prelude::*;
use chainfall_core::Catalog;
use chainfall_replay::WatchReplay;
use chainfall_store::StoreAppExt;
use chainfall_ui::{Go, Screen, act, names, number::grouped, prelude::*, time::stopwatch};

use super::{
    Category, Records,
    book::{FILE, Measure, PLACES, Record, VERSION},
};
use crate::words;

/// The category whose table is open.
#[derive(Resource)]
struct Opened(Category);

pub(crate) fn plugin(app: &mut App) {
    app.add_saved_file::<Records>(FILE, VERSION)
        .add_plugins(super::to_beat::plugin)
        .add_screen(Screen::Records, describe_tables)
        .add_screen(Screen::RecordTable, describe_table)
        .add_entry(Place::Library, 60, Item::link("records", Screen::Records).help("records-help"));
}

fn describe_tables(records: Res<Records>, locale: Res<Locale>, catalog: Res<Catalog>) -> Menu {
    let (mut menu, mut mode) = (Menu::new("records").width(860.0).compact(), None);
    for category in records.categories() {
        let best = records.ranking(category)[0];
        if mode.replace(&category.mode) != Some(&category.mode) {
            menu = menu.item(Item::heading(locale.named("mode", &category.mode)));
        }
        let opened = category.clone();
        let open = act::run(move |mut commands: Commands| {
            commands.insert_resource(Opened(opened.clone()));
            commands.queue(Go::to(Screen::RecordTable));
        });
        let changes = chainfall_rules::text::excerpt(&category.changes.join(", "));
        let help = if best.rules.is_some() && category.changes.is_empty() {
            Phrase::new("records-open-help")
        } else {
            Phrase::literal(changes)
        };
        menu = menu.item(
            Item::button(conditions(best, &locale, &catalog), open)
                .value(Phrase::literal(best.result()))
                .help(help),
        );
    }
    menu.items(mode.is_none().then(|| Item::paragraph("records-none")))
}

fn describe_table(
    opened: Res<Opened>,
    records: Res<Records>,
    locale: Res<Locale>,
    catalog: Res<Catalog>,
) -> Menu {
    let table = records.ranking(&opened.0);
    let row = |(place, record): (usize, &&Record)| {
        let label = Phrase::literal(format!("{}.   {}", place + 1, record.result()));
        let date = Phrase::literal(record.date());
        match record.replay.clone() {
            Some(name) => Item::button(
                label,
                act::run(move |mut commands: Commands| commands.trigger(WatchReplay(name.clone()))),
            )
            .value(date)
            .help("records-watch-help"),
            None => Item::info(label, date),
        }
    };
    Menu::new(locale.named("mode", &opened.0.mode))
        .items(table.first().map(|best| Item::heading(conditions(best, &locale, &catalog))))
        .items(table.iter().take(PLACES).enumerate().map(row))
}

/// Such as "Puyo against Mino CPU 3 · Classic".
fn conditions(record: &Record, locale: &Locale, catalog: &Catalog) -> Phrase {
    let category = &record.category;
    let rules = record
        .rules
        .as_ref()
        .filter(|_| !category.has_own_terms())
        .map_or(Phrase::new("records-custom"), |name| locale.named("rules", name));
    let rules = category.switches(catalog).into_iter().fold(rules, |rules, (key, on)| {
        Phrase::new(if on { "records-switch-on" } else { "records-switch-off" })
            .arg("rules", rules)
            .arg("switch", locale.named("switch", &words::switch_name(key)))
    });
    let phrase = category.against.as_ref().map_or(Phrase::new("records-solo"), |first| {
        let cpu = first.name.as_ref().map_or(names::cpu(first.cpu), |name| names::named_cpu(name, locale));
        let cpu = match category.further_seats() {
            0 => cpu,
            more => {
                let key = if category.has_teams() { "records-teams" } else { "records-party" };
                Phrase::new(key).arg("cpu", cpu).arg("more", more)
            }
        };
        let key = if category.has_both_styles(catalog) { "records-both-styles" } else { "records-versus" };
        Phrase::new(key).arg("cpu", cpu).arg("other", Phrase::from(first.style))
    });
    phrase.arg("style", Phrase::from(category.style)).arg("rules", rules)
}

/// A table with its empty places, for a card.
pub(crate) fn spawn_ranking(card: &mut ChildSpawner, table: &[Record]) {
    card.spawn(theme::column(4.0)).with_children(|list| {
        list.spawn(theme::text("records", theme::SMALL_SIZE, theme::MUTED));
        for place in 0..PLACES {
            let (result, date) = table
                .get(place)
                .map_or(("–".into(), String::new()), |record| (record.result(), record.date()));
            let colour = if place == 0 && !table.is_empty() { theme::ACCENT } else { theme::TEXT };
            let line = Node {
                height: px(38),
                padding: UiRect::horizontal(px(16)),
                border_radius: BorderRadius::all(px(10)),
                ..theme::row(20.0)
            };
            list.spawn((
                line,
                BackgroundColor(theme::ROW),
                children![
                    theme::text(Phrase::literal(place + 1), theme::SMALL_SIZE, theme::MUTED),
                    (
                        theme::text(Phrase::literal(result), theme::BODY_SIZE, colour),
                        Node { flex_grow: 1.0, ..default() }
                    ),
                    theme::text(Phrase::literal(date), theme::SMALL_SIZE, theme::MUTED),
                ],
            ));
        }
    });
}

impl Record {
    pub(crate) fn result(&self) -> String {
        match self.ranked_by {
            Measure::Score => grouped(self.score),
            Measure::Time | Measure::Lasting => stopwatch(self.ticks),
        }
    }

    pub(crate) fn date(&self) -> String {
        self.set_at.local_date()
    }
}
