//! The list of solo modes, and the set-up screens.

use bevy::prelude::*;
use chainfall_core::Catalog;
use chainfall_store::StoreAppExt;
use chainfall_ui::prelude::*;

use super::{
    RuleSets, cards,
    choices::{Choices, Company, Plan},
    rows,
    rule_sets::{check_first_choice, find_rule_sets},
};
use crate::words;

const VERSUS: &str = "versus";
const MODES: &str = "solo-modes";
const SOLO: &str = "solo";

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<Choices>("setup")
        .init_resource::<RuleSets>()
        .add_systems(Update, (find_rule_sets, check_first_choice).chain().run_if(run_once))
        .add_screen(VERSUS, |world: &World| describe_setup(world, Company::Versus))
        .add_screen(SOLO, |world: &World| describe_setup(world, Company::Solo))
        .add_screen(MODES, describe_modes)
        .add_entry(
            Place::Title,
            10,
            Item::button("menus-versus", |world| open(world, VERSUS)).help("menus-versus-help"),
        )
        .add_entry(
            Place::Title,
            20,
            Item::button("menus-solo", |world| open(world, MODES)).help("menus-solo-help"),
        );
}

fn open(world: &mut World, screen: &'static str) {
    _ = world.run_system_cached(find_rule_sets);
    world.resource_mut::<Screens>().push(screen);
}

fn describe_modes(world: &World) -> Menu {
    let locale = world.resource::<Locale>();
    let modes: Vec<_> = Company::Solo.modes(world.resource::<Catalog>()).map(|mode| mode.name).collect();
    let last = modes.iter().position(|name| *name == world.resource::<Choices>().solo_mode).unwrap_or(0);
    let button = |name: &'static str| {
        Item::button(words::named("mode", name, locale), move |world| {
            world.resource_mut::<Choices>().solo_mode = name.into();
            world.resource_mut::<Screens>().push(SOLO);
        })
    };
    let menu =
        Menu::new("menus-solo").width(420.0).focus_first(last).items(modes.iter().copied().map(button));
    let focused = modes.get(world.resource::<Screens>().focus().unwrap_or(last)).copied();
    match Plan::new(world, Company::Solo, focused) {
        Some(plan) => menu.aside(cards::solo(world, &plan)),
        None => menu,
    }
}

fn describe_setup(world: &World, company: Company) -> Menu {
    let Some(plan) = Plan::new(world, company, None) else { return Menu::new("menus-solo") };
    let menu = match company {
        Company::Versus => Menu::new("menus-versus").compact().aside(cards::versus(&plan)),
        Company::Solo => {
            let title = words::named("mode", plan.mode.name, world.resource::<Locale>());
            Menu::new(title).width(580.0).aside(cards::solo(world, &plan))
        }
    };
    menu.items(rows::all(world, &plan))
}
