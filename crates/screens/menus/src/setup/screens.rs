//! The list of solo modes, and the set-up screens.

use bevy::prelude::*;
use chainfall_seats::Cpus;
use chainfall_store::{RuleSets, StoreAppExt, find_rule_sets};
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{
    adopt,
    choices::{Choices, Company},
    joining,
    plan::Offer,
    rows::Rows,
    rule_choice::{AskedRules, check_first_choice},
    seat_cards, solo_card,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<Choices>("setup")
        .init_resource::<RuleSets>()
        .init_resource::<AskedRules>()
        .init_resource::<Cpus>()
        .add_plugins((joining::plugin, adopt::plugin))
        .add_systems(Update, (find_rule_sets, check_first_choice).chain().run_if(run_once))
        .add_screen(Screen::Versus, describe_versus)
        .add_screen(Screen::Solo, describe_solo)
        .add_screen(Screen::SoloModes, describe_modes)
        .on_open(Screen::Versus, find_rule_sets)
        .on_open(Screen::SoloModes, find_rule_sets)
        .add_entry(Place::Title, 10, Item::link("menus-versus", Screen::Versus).help("menus-versus-help"))
        .add_entry(Place::Title, 20, Item::link("menus-solo", Screen::SoloModes).help("menus-solo-help"));
}

fn describe_modes(offer: Offer, screens: Res<Screens>) -> Menu {
    // A race is listed once, at the length that was played last.
    let chosen = offer.catalog.mode(&offer.choices.solo_mode).ok();
    let listed = Company::Solo.modes(&offer.catalog).filter(|mode| mode.family == mode.name);
    let modes: Vec<_> =
        listed.map(|mode| chosen.filter(|chosen| chosen.family == mode.name).unwrap_or(mode).name).collect();
    let last = modes.iter().position(|name| *name == offer.choices.solo_mode).unwrap_or(0);
    let button = |name: &'static str| {
        let choose = move |mut commands: Commands, mut choices: ResMut<Choices>| {
            choices.solo_mode = name.into();
            commands.queue(Go::to(Screen::Solo));
        };
        let family = offer.catalog.mode(name).map_or(name, |mode| mode.family);
        Item::button(offer.locale.named("mode", family), act::run(choose))
    };
    let menu =
        Menu::new("menus-solo").width(420.0).focus_first(last).items(modes.iter().copied().map(button));
    let focused = modes.get(screens.focus().unwrap_or(last)).copied();
    match offer.plan(Company::Solo, focused) {
        Some(plan) => menu.aside(solo_card::picture(&plan, &offer)),
        None => menu,
    }
}

fn describe_versus(offer: Offer) -> Menu {
    let menu = Menu::new("menus-versus").width(1160.0).compact();
    let Some(plan) = offer.plan(Company::Versus, None) else { return menu };
    let rows = Rows::new(&plan, &offer);
    menu.with_guests(offer.party.host)
        .item(rows.start())
        .columns(rows.mode().into_iter().chain([rows.sides()]))
        .cards(seat_cards::all(&plan, &offer, &rows))
        .columns(rows.of_match())
}

fn describe_solo(offer: Offer) -> Menu {
    let Some(plan) = offer.plan(Company::Solo, None) else { return Menu::new("menus-solo") };
    let menu = Menu::new(offer.locale.named("mode", plan.mode.name)).width(580.0);
    menu.aside(solo_card::picture(&plan, &offer)).items(Rows::new(&plan, &offer).of_solo())
}
