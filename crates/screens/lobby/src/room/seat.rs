//! What a player chooses for their own seat.

use bevy::prelude::*;
use chainfall_core::{Catalog, MatchSetup, SeatOption};
use chainfall_net::{MAX_INPUT_DELAY, Name, Room};
use chainfall_rules::{Style, TICKS_PER_SECOND};
use chainfall_seats::Occupant;
use chainfall_ui::{act, prelude::*};

use crate::{OnlinePreferences, entrance::Purpose, form::cut, words};

/// Turns "ready" on and off. Its help says what the round is waiting for.
pub(crate) fn ready_item(room: &Room, label: &'static str) -> Item {
    let ready = room.is_ready();
    let label =
        if ready { Phrase::new("lobby-ticked").arg("what", Phrase::new(label)) } else { label.into() };
    Item::button(label, act::run(move |mut room: ResMut<Room>| room.set_ready(!ready)))
        .help(words::holdup(room))
}

/// Whoever came by a link has passed no other screen that asks for a name.
pub(super) fn name_row(room: &Room, preferences: &OnlinePreferences) -> Item {
    let purpose =
        room.seat().map_or(Purpose::Watch, |seat| if seat == 0 { Purpose::Host } else { Purpose::Play });
    let rename = move |In(text): In<String>,
                       mut room: ResMut<Room>,
                       mut preferences: ResMut<OnlinePreferences>,
                       locale: Res<Locale>| {
        preferences.name = cut(&text, Name::LONGEST);
        room.entrant_mut().profile.name = preferences.name_or(&locale.get(purpose.role())).to_owned().into();
    };
    // The command line may have given another name than the settings have.
    let name = &room.entrant().profile.name;
    let text = if Name::from(preferences.name.clone()) == *name { &preferences.name } else { "" };
    Item::field("lobby-name", text, act::run_with(rename))
        .value(Phrase::literal(name))
        .help("lobby-name-help")
}

pub(super) fn rows(room: &Room, setup: &MatchSetup, catalog: &Catalog, locale: &Locale) -> Vec<Item> {
    let entrant = room.entrant();
    let (styles, style) = (styles(catalog, setup), entrant.profile.style);
    let choose_style = act::run_with(
        |In(style): In<Style>, mut room: ResMut<Room>, mut preferences: ResMut<OnlinePreferences>| {
            room.entrant_mut().profile.style = style;
            preferences.style = style;
        },
    );
    let names = styles.iter().map(|&style| (style, Phrase::from(style)));
    let style_row = Item::choice("menus-style", names, style, choose_style)
        .enabled(styles.len() > 1 && has_free_style(room))
        .help(format!("menus-style-{style}-help"));

    let options = catalog.mods_of(setup).into_iter().flat_map(|info| &info.seat_options);
    let option_rows = options.map(|option| option_row(locale, room, option));
    let delay_row = (entrant.occupant == Occupant::Person).then(|| delay_row(entrant.input_delay));
    let plays_one_style = setup.seats.iter().all(|seat| seat.second_style.is_none());
    plays_one_style.then_some(style_row).into_iter().chain(option_rows).chain(delay_row).collect()
}

/// Moves the player to a style that the host's mode allows.
pub(super) fn fit_style(mut room: If<ResMut<Room>>, catalog: Res<Catalog>) {
    let styles = room.terms().map_or(Vec::new(), |setup| styles(&catalog, setup));
    if let Some(&allowed) = styles.first()
        && !styles.contains(&room.entrant().profile.style)
        && has_free_style(&room)
    {
        room.entrant_mut().profile.style = allowed;
    }
}

/// An outside bot knows only minos.
fn has_free_style(room: &Room) -> bool {
    !matches!(room.entrant().occupant, Occupant::Program(_))
}

fn styles(catalog: &Catalog, setup: &MatchSetup) -> Vec<Style> {
    catalog.mode(&setup.mode).map_or(Vec::new(), |mode| mode.styles_with(&catalog.mods_of(setup)))
}

fn option_row(locale: &Locale, room: &Room, option: &SeatOption) -> Item {
    let (name, kind) = (option.name, format!("option-{}", option.name));
    let current =
        room.entrant().profile.options.get(name).map(String::as_str).or(option.choices.first().copied());
    let current = current.unwrap_or_default();
    let choices = option.choices.iter().map(|&choice| (choice.to_owned(), locale.named(&kind, choice)));
    let choose = act::edit(move |room: &mut Room, choice| {
        _ = room.entrant_mut().profile.options.insert(name.into(), choice)
    });
    Item::choice(locale.named("option", name), choices, current.to_owned(), choose)
        .help(locale.about(&kind, current))
}

fn delay_row(current: u8) -> Item {
    let name = |ticks| {
        Phrase::new("lobby-delay-ticks")
            .arg("ticks", ticks)
            .arg("ms", u32::from(ticks) * 1000 / TICKS_PER_SECOND)
    };
    let choose = act::run_with(
        |In(ticks): In<u8>, mut room: ResMut<Room>, mut preferences: ResMut<OnlinePreferences>| {
            room.entrant_mut().input_delay = ticks;
            preferences.input_delay = ticks;
        },
    );
    Item::choice("lobby-delay", (0..=MAX_INPUT_DELAY).map(|ticks| (ticks, name(ticks))), current, choose)
        .help("lobby-delay-help")
}
