//! The built-in CPU under other names, each with a way of its own.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use chainfall_bot::{Dial, Habit};
use chainfall_core::{ModInfo, SeatSetup};
use chainfall_driver::Role;

/// How a character plays, as `STYLE:cpu=NAME` or `STYLE:cpu=NAME@LEVEL`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Persona {
    /// What `cpu=` takes.
    pub name: String,
    /// What it goes for.
    pub habit: Habit,
    /// Its strength, where a seat gives none.
    pub dial: Dial,
    /// Its choices among the mods' seat options, such as Fever's `profile`.
    pub options: BTreeMap<String, String>,
}

impl Persona {
    /// One that leaves every option alone.
    pub fn new(name: &str, habit: Habit, dial: Dial) -> Self {
        Self { name: name.into(), habit, dial, options: BTreeMap::new() }
    }

    /// Makes those of its choices that `mods` offer and the seat has left open.
    pub fn choose_options(&self, seat: &mut SeatSetup, mods: &[&ModInfo]) {
        for option in mods.iter().flat_map(|info| &info.seat_options) {
            let choice = self.options.get(option.name).filter(|it| option.choices.contains(&it.as_str()));
            if let Some(choice) = choice {
                seat.options.entry(option.name.into()).or_insert_with(|| choice.clone());
            }
        }
    }
}

/// Every persona that can take a seat. A mod's CPU of the same name goes first.
#[derive(Resource, Clone, Debug, Default)]
#[non_exhaustive]
pub struct Personas {
    /// Those that can.
    pub usable: Vec<Persona>,
    /// Why each of the others cannot, by its name.
    pub broken: BTreeMap<String, String>,
}

impl Personas {
    pub(crate) fn all(world: &World) -> &[Persona] {
        world.get_resource::<Self>().map_or(&[], |personas| &personas.usable)
    }

    pub(crate) fn fault<'w>(world: &'w World, role: Role) -> Option<&'w String> {
        world.get_resource::<Self>()?.broken.get(role.name)
    }

    pub(crate) fn find<'w>(world: &'w World, role: Role) -> Option<&'w Persona> {
        Self::all(world).iter().find(|persona| persona.name == role.name)
    }
}
