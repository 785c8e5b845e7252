//! CPUs that mods add.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_bot::{Bot, Temper};
use chainfall_rules::{Style, text::excerpt};
use serde::{Serialize, de::DeserializeOwned};

use crate::{BotPlayer, Occupant, SeatSpec, Seating};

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

    pub(crate) fn make(&self, style: Style, temper: Temper, seating: Seating) -> BotPlayer {
        (self.make)(style, temper, seating)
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

    pub(crate) fn find<'w>(world: &'w World, name: &str, style: Style) -> Result<&'w CpuInfo, String> {
        let offered = || world.get_resource::<Self>().into_iter().flat_map(|cpus| cpus.for_style(style));
        offered().find(|info| info.name == name).ok_or_else(|| {
            let others: String = offered().map(|info| format!(", cpu={}", info.name)).collect();
            format!("there is no {style} CPU named `{}`; this build has cpu1 to cpu5{others}", excerpt(name))
        })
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
