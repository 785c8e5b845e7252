//! Forms that are built from random pairs, in whatever colours come.

mod file;
mod hints;
mod merit;
mod plan;
mod standing;
mod template;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use chainfall_rules::{
    Rules,
    puyo::{Cell, Colour, Field},
};
pub use hints::{FormEffect, FormHint};
pub use standing::{FormGroup, Standing};
use template::Template;

/// One step of learning a form: a chain that may be built in several ways, and in any colours.
#[derive(Debug)]
pub struct Form {
    /// Its name in the player's progress, which never changes.
    pub id: String,
    /// The chain that it fires.
    pub links: u32,
    /// Never empty.
    templates: Vec<Template>,
}

impl Form {
    /// Every form, each first storey followed by its second.
    pub fn built_in() -> &'static [Self] {
        static ALL: LazyLock<Vec<Form>> =
            LazyLock::new(|| file::read(file::BUILT_IN).expect("a test holds the forms valid"));
        &ALL
    }

    /// The built-in form with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        Self::built_in().iter().find(|form| form.id == id)
    }

    /// Its usual shape, ready to be fired, with the colours as evenly spread as they can be.
    pub fn example(&self, rules: &Rules) -> Field {
        let unevenness = |field: &Field| {
            Colour::ALL.iter().map(|&colour| field.cells_of(Cell::Colour(colour)).count().pow(2)).sum::<u32>()
        };
        let plans = self.templates[0].plans(&Field::default(), rules);
        plans.iter().map(|plan| plan.finished).min_by_key(unevenness).unwrap_or_default()
    }

    /// Whether a chain of so many `links` was this form's. `landed` is the field just before its first pop.
    pub fn is_fired(&self, landed: &Field, links: u32) -> bool {
        links >= self.links && self.templates.iter().any(|template| template.is_built(landed))
    }
}
