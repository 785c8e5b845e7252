//! CPUs that mods add.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_bot::Dial;
use chainfall_bot::{Bot, Temper};
use chainfall_driver::Role;
use chainfall_rules::Rng;
use chainfall_rules::{Style, text::excerpt};
use serde::{Serialize, de::DeserializeOwned};

use crate::{BotPlayer, Occupant, SeatSpec, Seating};
use crate::{Persona, Personas};

/// A CPU of a mod's own, offered in the menus and as `STYLE:cpu=NAME`.
#[derive(Clone)]
#[non_exhaustive]
pub struct CpuInfo {
    /// What `cpu=` takes. Menus show the translations `cpu-NAME` and `cpu-NAME-about`.
    pub name: &'static str,
    /// The styles that it can play.
    pub styles: &'static [Style],
    make: Arc<dyn Fn(Style, Temper, Seating) -> BotPlayer + Send + Sync>,
}

impl CpuInfo {
    /// A CPU for both styles. `make` is called for each round. The temper has the highest level, and a
    /// seed for any chance that the CPU needs.
    pub fn new<B: Bot + 'static>(
        name: &'static str,
        make: impl Fn(Style, Temper) -> B + Send + Sync + 'static,
    ) -> Self {
        let make = move |style, temper, seating: Seating| seating.run(Box::new(make(style, temper)));
        Self { name, styles: &Style::ALL, make: Arc::new(make) }
    }

    /// As [`new`](Self::new), for a CPU that is all data. In a browser it then thinks in a web worker,
    /// where any other holds up the page. It travels there and back by `postcard` for each search.
    pub fn portable<B: Bot + Serialize + DeserializeOwned + 'static>(
        name: &'static str,
        make: impl Fn(Style, Temper) -> B + Send + Sync + 'static,
    ) -> Self {
        let make = move |style, temper, seating: Seating| seating.run_portable(make(style, temper));
        Self { name, styles: &Style::ALL, make: Arc::new(make) }
    }

    /// Limits it to these styles.
    #[must_use]
    pub fn with_styles(self, styles: &'static [Style]) -> Self {
        Self { styles, ..self }
    }
}

/// What a name stands for.
pub(crate) enum Named<'w> {
    Added(&'w CpuInfo),
    Persona(&'w Persona, Dial),
}

impl Named<'_> {
    pub(crate) fn make(&self, style: Style, mut temper: Temper, seating: Seating) -> BotPlayer {
        match *self {
            Self::Added(info) => (info.make)(style, temper, seating),
            Self::Persona(persona, dial) => {
                (temper.habit, temper.dial) = (persona.habit, Some(dial));
                // Two that are nearly alike would otherwise make the same slips.
                let role = Role::at(&persona.name, dial.hundredths()).to_string();
                temper.seed ^= u64::from(Rng::new(0, &role).next_u32());
                seating.run_built_in(style, temper)
            }
        }
    }
}

/// The CPUs that mods have added. The resource is absent until one has.
#[derive(Resource, Clone, Default)]
pub struct Cpus(Vec<CpuInfo>);

impl Cpus {
    /// Those that can play `style`, in the order of registration.
    pub fn for_style(&self, style: Style) -> impl Iterator<Item = &CpuInfo> {
        self.0.iter().filter(move |info| info.styles.contains(&style))
    }

    pub(crate) fn find<'w>(world: &'w World, name: &str, style: Style) -> Result<Named<'w>, String> {
        let offered = || world.get_resource::<Self>().into_iter().flat_map(|cpus| cpus.for_style(style));
        if let Some(info) = offered().find(|info| info.name == name) {
            return Ok(Named::Added(info));
        }
        let role = Role::of(name);
        let Some(persona) = Personas::find(world, role) else {
            if let Some(why) = Personas::fault(world, role) {
                return Err(format!("the character `{}` cannot be used: {why}", excerpt(role.name)));
            }
            let personas = Personas::all(world).iter().map(|persona| persona.name.as_str());
            let names = offered().map(|info| -> &str { info.name }).chain(personas);
            let others: String = names.map(|name| format!(", cpu={name}")).collect();
            return Err(format!(
                "there is no {style} CPU named `{}`; this build has cpu1 to cpu5{others}",
                excerpt(name)
            ));
        };
        match role.strength.filter(|&strength| strength > Dial::MAX.hundredths()) {
            Some(_) => Err(format!("the level of `{}` must be from 0 to 5", excerpt(name))),
            None => Ok(Named::Persona(persona, role.strength.map_or(persona.dial, Dial::new))),
        }
    }

    /// The strength of a level or a character. A person or a mod's CPU has none.
    pub fn dial_of(world: &World, spec: &SeatSpec) -> Option<Dial> {
        match &spec.occupant {
            Occupant::Cpu(level) => Some((*level).into()),
            Occupant::NamedCpu(name) => match Self::find(world, name, spec.style).ok()? {
                Named::Persona(_, dial) => Some(dial),
                Named::Added(_) => None,
            },
            _ => None,
        }
    }

    /// Refuses a seat whose CPU this build does not have, or whose bot cannot play its style.
    pub fn check(world: &World, spec: &SeatSpec) -> Result<(), String> {
        match &spec.occupant {
            Occupant::NamedCpu(name) => Self::find(world, name, spec.style).map(drop),
            Occupant::Program(_) if spec.style != Style::Mino => {
                Err(format!("an outside bot cannot play a {} board", spec.style))
            }
            _ => Ok(()),
        }
    }
}

/// Adds to the [`Cpus`].
pub trait CpuAppExt {
    /// Offers a CPU. It replaces an earlier one of the same name.
    fn add_cpu(&mut self, info: CpuInfo) -> &mut Self;
}

impl CpuAppExt for App {
    fn add_cpu(&mut self, info: CpuInfo) -> &mut Self {
        let mut cpus = self.world_mut().get_resource_or_init::<Cpus>();
        cpus.0.retain(|known| known.name != info.name);
        cpus.0.push(info);
        self
    }
}
