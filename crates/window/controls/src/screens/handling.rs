use bevy::prelude::*;
use chainfall_core::MAX_SEATS;
use chainfall_rules::{Handling, Style, TICKS_PER_SECOND};
use chainfall_ui::{Screen, act, prelude::*};

use crate::handling::{HandlingSettings, MOST_TICKS};

const SOFT_DROP_FACTORS: [u8; 9] = [2, 4, 6, 8, 12, 16, 20, 30, 40];

/// Whose handling is being shown.
#[derive(Resource, Clone, Copy)]
struct Page {
    person: usize,
    style: Style,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Page { person: 0, style: Style::Puyo })
        .add_screen(Screen::Handling, describe)
        .add_entry(Place::Settings, 11, Item::link("handling", Screen::Handling).help("handling-about"));
}

fn describe(page: Res<Page>, settings: Res<HandlingSettings>) -> Menu {
    let now = settings.get(page.person, page.style);
    let players =
        (0..MAX_SEATS).map(|person| (person, Phrase::new("controls-player").arg("player", person + 1)));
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
        .item(Item::choice(
            "handling-player",
            players,
            page.person,
            act::edit(|page: &mut Page, person| page.person = person),
        ))
        .item(Item::choice(
            "handling-style",
            styles,
            page.style,
            act::edit(|page: &mut Page, style| page.style = style),
        ))
        .item(
            Item::choice(
                "handling-delay",
                by_rule().chain(durations()),
                now.shift_delay,
                page.setter(|handling| &mut handling.shift_delay),
            )
            .help("handling-delay-about"),
        )
        .item(
            Item::choice(
                "handling-repeat",
                by_rule().chain(instant()).chain(durations()),
                now.shift_repeat,
                page.setter(|handling| &mut handling.shift_repeat),
            )
            .help("handling-repeat-about"),
        )
        .item(
            Item::choice(
                "handling-soft-drop",
                by_rule().chain(factors).chain(instant()),
                now.soft_drop_factor,
                page.setter(|handling| &mut handling.soft_drop_factor),
            )
            .help("handling-soft-drop-about"),
        )
        .item(
            Item::slider(
                "handling-guard",
                now.drop_guard_ticks,
                0..=MOST_TICKS,
                1,
                page.setter(|handling| &mut handling.drop_guard_ticks),
            )
            .value(guard)
            .help("handling-guard-about"),
        )
        .items((page.style == Style::Mino).then(|| {
            Item::toggle("handling-buffer", now.buffer, page.setter(|handling| &mut handling.buffer))
                .help("handling-buffer-about")
        }))
        .item(Item::button("controls-reset", act::run(reset)))
}

fn duration(ticks: u8) -> Phrase {
    let milliseconds = (u32::from(ticks) * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    Phrase::new("handling-ticks").arg("ticks", ticks).arg("ms", milliseconds)
}

impl Page {
    /// A setter for one part of the handling that it shows.
    fn setter<T: 'static>(self, part: fn(&mut Handling) -> &mut T) -> impl Fn(&mut World, T) {
        act::edit(move |settings: &mut HandlingSettings, value| {
            *part(settings.get_mut(self.person, self.style)) = value
        })
    }
}

fn reset(page: Res<Page>, mut settings: ResMut<HandlingSettings>) {
    *settings.get_mut(page.person, page.style) = Handling::default();
}
