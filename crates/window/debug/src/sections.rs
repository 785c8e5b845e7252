//! The parts of the panel that mods add.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use chainfall_core::MatchSetup;

type Draw = Box<dyn Fn(&World, &mut Ui) + Send + Sync>;

/// A titled part of the panel, shown beside the log.
pub struct PanelSection {
    pub(crate) title: &'static str,
    pub(crate) draw: Draw,
    needs_mod: Option<&'static str>,
}

impl PanelSection {
    /// A section for every game. `draw` is called only while there is a round, perhaps twice a frame.
    pub fn new(title: &'static str, draw: impl Fn(&World, &mut Ui) + Send + Sync + 'static) -> Self {
        Self { title, draw: Box::new(draw), needs_mod: None }
    }

    /// Shows it only in rounds that have this mod on.
    #[must_use]
    pub fn for_mod(self, name: &'static str) -> Self {
        Self { needs_mod: Some(name), ..self }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Sections(Vec<PanelSection>);

impl Sections {
    pub(crate) fn of_round(world: &World) -> Vec<&PanelSection> {
        let setup = world.resource::<MatchSetup>();
        let all = world.resource::<Self>().0.iter();
        all.filter(|section| section.needs_mod.is_none_or(|name| setup.has_mod(name))).collect()
    }
}

/// Extends the debug panel, harmlessly in an app that has none.
pub trait PanelAppExt {
    /// Adds a section below those added before it.
    fn add_panel_section(&mut self, section: PanelSection) -> &mut Self;
}

impl PanelAppExt for App {
    fn add_panel_section(&mut self, section: PanelSection) -> &mut Self {
        self.world_mut().get_resource_or_init::<Sections>().0.push(section);
        self
    }
}
