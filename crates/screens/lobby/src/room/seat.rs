//! What a player chooses for their own seat.

use bevy::prelude::*;
use chainfall_core::{Catalog, MatchSetup, SeatOption};
use chainfall_menus::kit;
use chainfall_net::{MAX_INPUT_DELAY, Room};
use chainfall_rules::{Style, TICKS_PER_SECOND};
use chainfall_seats::Occupant;
use chainfall_ui::prelude::*;

use crate::{OnlinePreferences, words};

/// Turns "ready" on and off. Its help says what the round is waiting for.
pub(crate) fn ready_item(room: &Room, label: &'static str) -> Item {
    let ready = room.is_ready();
    let label =
        if ready { Phrase::new("lobby-ticked").arg("what", Phrase::new(label)) } else { label.into() };
    Item::button(label, move |world| world.resource_mut::<Room>().set_ready(!ready)).help(words::holdup(room))
}

pub(super) fn rows(world: &World, room: &Room, setup: &MatchSetup) -> Vec<Item> {
    let (catalog, entrant) = (world.resource::<Catalog>(), room.entrant());
    let (styles, style) = (styles(catalog, setup), entrant.profile.style);
    let choose_style = |world: &mut World, style| {
        world.resource_mut::<Room>().entrant_mut().profile.style = style;
        world.resource_mut::<OnlinePreferences>().style = style;
    };
    let names = styles.iter().map(|&style| (style, Phrase::from(style)));
    let style_row = Item::choice("menus-style", names, style, choose_style)
        .enabled(styles.len() > 1 && has_free_style(room))
        .help(format!("menus-style-{style}-help"));

    let options = catalog.mods_of(setup).into_iter().flat_map(|info| &info.seat_options);
    let option_rows = options.map(|option| option_row(world.resource(), room, option));
    let delay_row = (entrant.occupant == Occupant::Person).then(|| delay_row(entrant.input_delay));
    [style_row].into_iter().chain(option_rows).chain(delay_row).collect()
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
    let choices = option.choices.iter().map(|&choice| (choice.to_owned(), kit::named(&kind, choice, locale)));
    let choose = move |world: &mut World, choice| {
        world.resource_mut::<Room>().entrant_mut().profile.options.insert(name.into(), choice);
    };
    Item::choice(kit::named("option", name, locale), choices, current.to_owned(), choose)
        .help(kit::about(&kind, current, locale))
}

fn delay_row(current: u8) -> Item {
    let name = |ticks| {
        Phrase::new("lobby-delay-ticks")
            .arg("ticks", ticks)
            .arg("ms", u32::from(ticks) * 1000 / TICKS_PER_SECOND)
    };
    let choose = |world: &mut World, ticks| {
        world.resource_mut::<Room>().entrant_mut().input_delay = ticks;
        world.resource_mut::<OnlinePreferences>().input_delay = ticks;
    };
    Item::choice("lobby-delay", (0..=MAX_INPUT_DELAY).map(|ticks| (ticks, name(ticks))), current, choose)
        .help("lobby-delay-help")
}
