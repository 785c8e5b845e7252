use bevy::prelude::*;
use chainfall_rules::{Handling, Style, TICKS_PER_SECOND};
use chainfall_ui::prelude::*;

use crate::handling::{HandlingSettings, MOST_TICKS};

const SCREEN: &str = "handling";
const SOFT_DROP_FACTORS: [u8; 9] = [2, 4, 6, 8, 12, 16, 20, 30, 40];

/// Whose handling is being shown.
#[derive(Resource, Clone, Copy)]
struct Page {
    person: usize,
    style: Style,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Page { person: 0, style: Style::Puyo }).add_screen(SCREEN, describe).add_entry(
        Place::Settings,
        11,
        Item::link("handling", SCREEN).help("handling-about"),
    );
}

fn describe(page: Res<Page>, settings: Res<HandlingSettings>) -> Menu {
    let now = settings.get(page.person, page.style);
    let players =
        [0, 1].map(|person: usize| (person, Phrase::new("controls-player").arg("player", person + 1)));
    let styles = Style::ALL.map(|style| (style, style));

    let by_rule = || [(None, Phrase::new("handling-by-rule"))].into_iter();
    let instant = || [(Some(0), Phrase::new("handling-instant"))];
    let durations = || (1..=MOST_TICKS).map(|ticks| (Some(ticks), duration(ticks)));
    // A factor typed into the settings file is offered too, or the row would show another.
    let typed = now.soft_drop_factor.filter(|factor| *factor != 0 && !SOFT_DROP_FACTORS.contains(factor));
    let factors = typed
        .into_iter()
        .chain(SOFT_DROP_FACTORS)
        .map(|factor| (Some(factor), Phrase::literal(format!("×{factor}"))));
    let guard = if now.drop_guard_ticks == 0 { "ui-off".into() } else { duration(now.drop_guard_ticks) };

    Menu::new("handling")
        .item(Item::choice("handling-player", players, page.person, |world, person| {
            world.resource_mut::<Page>().person = person
        }))
        .item(Item::choice("handling-style", styles, page.style, |world, style| {
            world.resource_mut::<Page>().style = style
        }))
        .item(
            Item::choice(
                "handling-delay",
                by_rule().chain(durations()),
                now.shift_delay,
                set(|handling| &mut handling.shift_delay),
            )
            .help("handling-delay-about"),
        )
        .item(
            Item::choice(
                "handling-repeat",
                by_rule().chain(instant()).chain(durations()),
                now.shift_repeat,
                set(|handling| &mut handling.shift_repeat),
            )
            .help("handling-repeat-about"),
        )
        .item(
            Item::choice(
                "handling-soft-drop",
                by_rule().chain(factors).chain(instant()),
                now.soft_drop_factor,
                set(|handling| &mut handling.soft_drop_factor),
            )
            .help("handling-soft-drop-about"),
        )
        .item(
            Item::slider(
                "handling-guard",
                now.drop_guard_ticks,
                0..=MOST_TICKS,
                1,
                set(|handling| &mut handling.drop_guard_ticks),
            )
            .value(guard)
            .help("handling-guard-about"),
        )
        .items((page.style == Style::Mino).then(|| {
            Item::toggle("handling-buffer", now.buffer, set(|handling| &mut handling.buffer))
                .help("handling-buffer-about")
        }))
        .item(Item::button("controls-reset", |world| set(|handling| handling)(world, Handling::default())))
}

fn duration(ticks: u8) -> Phrase {
    let milliseconds = (u32::from(ticks) * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    Phrase::new("handling-ticks").arg("ticks", ticks).arg("ms", milliseconds)
}

/// A setter for one part of the handling that the page shows.
fn set<T>(part: fn(&mut Handling) -> &mut T) -> impl Fn(&mut World, T) {
    move |world, value| {
        let page = *world.resource::<Page>();
        *part(world.resource_mut::<HandlingSettings>().get_mut(page.person, page.style)) = value;
    }
}
