//! What other screens borrow, and released names whose homes are now in the layers below.

use std::path::PathBuf;

pub use crate::{lettering::lettering, trend::Trend};
use bevy::prelude::*;
use chainfall_core::{Catalog, ModInfo};
use chainfall_store::{RuleSets, find_rule_sets};
use chainfall_ui::{Locale, Menu, Phrase};
pub use chainfall_view::{emblem, seat_colour};

use crate::results::{Summary, frame};

pub fn named(kind: &str, name: &str, locale: &Locale) -> Phrase {
    locale.named(kind, name)
}

pub fn about(kind: &str, name: &str, locale: &Locale) -> Phrase {
    locale.about(kind, name)
}

pub fn optional_mods(catalog: &Catalog) -> impl Iterator<Item = &ModInfo> {
    catalog.optional_mods()
}

pub fn rule_sets(world: &mut World) -> Vec<(String, PathBuf)> {
    _ = world.run_system_cached(find_rule_sets);
    let sets = world.get_resource_or_init::<RuleSets>();
    sets.all().iter().map(|set| (set.name.clone(), set.source.clone())).collect()
}

pub fn results_menu(world: &World) -> Option<Menu> {
    Some(frame(&world.get_resource_ref::<Summary>()?, *world.resource()))
}
