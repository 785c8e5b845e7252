use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy::prelude::*;
use chainfall_core::MAX_SEATS;
use chainfall_driver::Game;
use chainfall_rules::{Carry, Handling, Rules, Style, TICKS_PER_SECOND};
use chainfall_ui::{Screen, act, prelude::*};

use crate::handling::{DELAYS_MS, HandlingSettings, MOST_TICKS, PAUSES_MS, TryHandling};

const SOFT_DROP_FACTORS: [u8; 9] = [2, 4, 6, 8, 12, 16, 20, 30, 40];
/// The sliders end here, so that they can be dragged finely, unless the settings file goes further.
const LONGEST_USUAL_DELAY: u16 = 300;
const LONGEST_USUAL_PAUSE: u16 = 100;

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

fn describe(page: Res<Page>, settings: Res<HandlingSettings>, game: Option<Res<Game>>) -> Menu {
    let (handling, style, rules) = (settings.get(page.person, page.style), page.style, Rules::classic());
    let players =
        (0..MAX_SEATS).map(|person| (person, Phrase::new("controls-player").arg("player", person + 1)));
    let styles = Style::ALL.map(|style| (style, style));
    let try_it = act::run(move |mut commands: Commands| commands.trigger(TryHandling { style, handling }));
    let try_help = if game.is_some() { "handling-try-later" } else { "handling-try-about" };

    Menu::new("handling")
        .width(760.0)
        .compact()
        .item(Item::choice(
            "handling-player",
            players,
            page.person,
            act::edit(|page: &mut Page, person| page.person = person),
        ))
        .item(Item::choice(
            "handling-style",
            styles,
            style,
            act::edit(|page: &mut Page, style| page.style = style),
        ))
        .items(page.auto_shift(&handling, &rules))
        .item(Item::button("handling-try", try_it).enabled(game.is_none()).help(try_help))
        .items([page.soft_drop(&handling, &rules), page.guard(&handling)])
        .items(page.buffer(&handling).into_iter().filter(|_| style == Style::Mino))
        .item(Item::button("controls-reset", act::run(reset)))
}

fn milliseconds(ms: u16) -> Phrase {
    Phrase::new("handling-ms").arg("ms", u32::from(ms))
}

fn by_rule(value: Phrase) -> Phrase {
    Phrase::new("handling-by-rule").arg("value", value)
}

fn ms_slider(
    key: &'static str,
    ms: u16,
    (allowed, usual_end): (RangeInclusive<u16>, u16),
    set: impl Fn(&mut World, u16) + Send + Sync + 'static,
) -> Item {
    Item::slider(key, ms, *allowed.start()..=usual_end.max(ms), 1, set).help(format!("{key}-about"))
}

impl Page {
    fn auto_shift(self, now: &Handling, rules: &Rules) -> [Item; 3] {
        let times = |handling: &Handling| {
            let (delay, repeat) = handling.auto_shift_ms(self.style, rules);
            (delay as u16, repeat as u16)
        };
        let ((delay, repeat), (usual_delay, usual_repeat)) = (times(now), times(&Handling::default()));
        let name = |ms, is_own| match ms {
            0 => "handling-instant".into(),
            _ if is_own => milliseconds(ms),
            _ => by_rule(milliseconds(ms)),
        };
        let set_delay = self.editor(move |handling, ms| {
            (handling.shift_delay, handling.shift_delay_ms) = (None, (ms != usual_delay).then_some(ms));
        });
        let set_repeat = self.editor(move |handling, ms| {
            (handling.shift_repeat, handling.shift_repeat_ms) = (None, (ms != usual_repeat).then_some(ms));
        });
        let set_cut = self.editor(|handling, ms| handling.shift_cut_ms = ms);
        [
            ms_slider("handling-delay", delay, (DELAYS_MS, LONGEST_USUAL_DELAY), set_delay)
                .value(name(delay, now.shift_delay.is_some() || now.shift_delay_ms.is_some())),
            ms_slider("handling-repeat", repeat, (PAUSES_MS, LONGEST_USUAL_PAUSE), set_repeat)
                .value(name(repeat, now.shift_repeat.is_some() || now.shift_repeat_ms.is_some())),
            ms_slider("handling-cut", now.shift_cut_ms, (PAUSES_MS, LONGEST_USUAL_PAUSE), set_cut)
                .value(if now.shift_cut_ms == 0 { "ui-off".into() } else { milliseconds(now.shift_cut_ms) }),
        ]
    }

    /// "As the rules" stands where their factor would, so that a step is a small change.
    fn soft_drop(self, now: &Handling, rules: &Rules) -> Item {
        let usual = match self.style {
            Style::Puyo => rules.puyo.fall_ticks / rules.puyo.soft_drop_ticks.max(1),
            Style::Mino => rules.mino.soft_drop_factor,
        };
        let times = |factor: u32| Phrase::literal(format!("×{factor}"));
        // A factor typed into the settings file is offered too, or the row would show another.
        let typed = now.soft_drop_factor.filter(|&factor| factor != 0);
        let factors: BTreeSet<_> = typed.into_iter().chain(SOFT_DROP_FACTORS).collect();
        let mut choices: Vec<_> =
            factors.iter().map(|&factor| (Some(factor), times(factor.into()))).collect();
        let place = factors.iter().filter(|&&factor| u32::from(factor) < usual).count();
        choices.insert(place, (None, by_rule(times(usual))));
        choices.push((Some(0), "handling-instant".into()));
        let set = self.editor(|handling, factor| handling.soft_drop_factor = factor);
        Item::choice("handling-soft-drop", choices, now.soft_drop_factor, set)
            .help("handling-soft-drop-about")
    }

    fn guard(self, now: &Handling) -> Item {
        let value = match u32::from(now.drop_guard_ticks) {
            0 => "ui-off".into(),
            ticks => milliseconds(((ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND) as u16),
        };
        let set = self.editor(|handling, ticks| handling.drop_guard_ticks = ticks);
        Item::slider("handling-guard", now.drop_guard_ticks, 0..=MOST_TICKS, 1, set)
            .value(value)
            .help("handling-guard-about")
    }

    fn buffer(self, now: &Handling) -> [Item; 3] {
        let carry = |key: &'static str, current, part: fn(&mut Handling) -> &mut Carry| {
            let ways = [(Carry::Tapped, "handling-tapped"), (Carry::Held, "handling-held")];
            let help = if current == Carry::Held { "handling-held-about" } else { "handling-tapped-about" };
            let set = self.editor(move |handling, way| *part(handling) = way);
            Item::choice(key, ways, current, set).enabled(now.buffer).help(help)
        };
        [
            Item::toggle("handling-buffer", now.buffer, self.editor(|handling, on| handling.buffer = on))
                .help("handling-buffer-about"),
            carry("handling-turn-carry", now.turn_carry, |handling| &mut handling.turn_carry),
            carry("handling-hold-carry", now.hold_carry, |handling| &mut handling.hold_carry),
        ]
    }

    /// A setter that changes the handling that it shows.
    fn editor<T: 'static>(
        self,
        change: impl Fn(&mut Handling, T) + Send + Sync + 'static,
    ) -> impl Fn(&mut World, T) + Send + Sync + 'static {
        act::edit(move |settings: &mut HandlingSettings, value| {
            change(settings.get_mut(self.person, self.style), value)
        })
    }
}

fn reset(page: Res<Page>, mut settings: ResMut<HandlingSettings>) {
    *settings.get_mut(page.person, page.style) = Handling::default();
}
