use std::collections::BTreeSet;

use bevy::prelude::*;
use chainfall_core::MAX_SEATS;
use chainfall_rules::{Handling, Rules, Style, TICKS_PER_SECOND};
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

    let rules = Rules::classic();
    let (delay, repeat) = Handling::default().auto_shift(page.style, &rules);
    let factor = match page.style {
        Style::Puyo => rules.puyo.fall_ticks / rules.puyo.soft_drop_ticks.max(1),
        Style::Mino => rules.mino.soft_drop_factor,
    };
    let instant = || [(Some(0), Phrase::new("handling-instant"))].into_iter();
    let durations = |usual| {
        let label = Phrase::new("handling-bare-ticks").arg("ticks", usual);
        with_rule_among((1..=MOST_TICKS).collect(), duration, usual, label)
    };
    // A factor typed into the settings file is offered too, or the row would show another.
    let typed = now.soft_drop_factor.filter(|&factor| factor != 0);
    let times = |factor: u32| Phrase::literal(format!("×{factor}"));
    let factors = typed.into_iter().chain(SOFT_DROP_FACTORS).collect();
    let factors = with_rule_among(factors, |factor| times(factor.into()), factor, times(factor));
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
                durations(delay),
                now.shift_delay,
                page.setter(|handling| &mut handling.shift_delay),
            )
            .help("handling-delay-about"),
        )
        .item(
            Item::choice(
                "handling-repeat",
                instant().chain(durations(repeat)),
                now.shift_repeat,
                page.setter(|handling| &mut handling.shift_repeat),
            )
            .help("handling-repeat-about"),
        )
        .item(
            Item::choice(
                "handling-soft-drop",
                factors.into_iter().chain(instant()),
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

/// The `values` in order, with "as the rules" where the `usual` one stands, so that a step is a small change.
fn with_rule_among(
    values: BTreeSet<u8>,
    label: impl Fn(u8) -> Phrase,
    usual: u32,
    usual_label: Phrase,
) -> Vec<(Option<u8>, Phrase)> {
    let mut choices: Vec<_> = values.iter().map(|&value| (Some(value), label(value))).collect();
    let place = values.iter().filter(|&&value| u32::from(value) < usual).count();
    choices.insert(place, (None, Phrase::new("handling-by-rule").arg("value", usual_label)));
    choices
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
