//! How far a field has got with a form.

use chainfall_rules::{
    Rules,
    puyo::{Colour, Field, Mask},
};

use super::Form;

/// The way that the last hint aimed at is shown unless another is nearer by more than so many puyos.
const LOYALTY: u32 = 4;

/// The nearest way to finish a form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Its links, in the order in which they pop.
    pub groups: Vec<FormGroup>,
    /// The puyos that are in place.
    pub placed: u32,
    /// Those still wanted before it can be fired.
    pub missing: u32,
    /// Where a puyo of the first group's colour will fire it.
    pub key: (usize, usize),
}

/// The puyos of one link of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FormGroup {
    /// Its name.
    pub letter: char,
    /// Its cells, filled or not.
    pub cells: Mask,
    /// Its colour, once no other is possible.
    pub colour: Option<Colour>,
}

impl Form {
    /// How the form stands in `field`, or `None` if it is spoilt: no way of filling it in would fire it.
    ///
    /// `aim`, from a [hint](super::FormHint::aim), is the way to prefer.
    pub fn standing(&self, field: &Field, aim: Option<usize>, rules: &Rules) -> Option<Standing> {
        let mut ways: Vec<_> = self.templates.iter().enumerate().collect();
        ways.sort_by_key(|&(index, template)| match template.missing(field) {
            0 => 0,
            missing if aim == Some(index) => missing,
            missing => missing + LOYALTY + 1,
        });
        ways.into_iter().find_map(|(_, template)| {
            let mut plans = template.plans(field, rules);
            plans.retain(|plan| plan.works_in(field, rules));
            let first = plans.first()?;
            let groups = template.groups.iter().map(|group| {
                let is_forced = |&colour: &Colour| plans.iter().all(|it| group.admits(colour, &it.finished));
                let colour = group.settled(&first.finished).filter(is_forced);
                FormGroup { letter: group.letter, cells: group.cells, colour }
            });
            let (missing, x) = (template.missing(field), template.key_column);
            Some(Standing {
                groups: groups.collect(),
                placed: template.body.count() - missing,
                missing,
                key: (x, first.complete(*field).height(x)),
            })
        })
    }
}
