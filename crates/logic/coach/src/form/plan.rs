//! A template with its colours chosen.

use chainfall_rules::{
    Rules,
    puyo::{Cell, Colour, Field, VISIBLE_HEIGHT},
};

use super::template::Template;

pub(super) struct Plan<'a> {
    pub template: &'a Template,
    /// The finished form, alone in a field.
    pub finished: Field,
    /// The colour that fires it.
    pub key: Colour,
}

impl Template {
    /// Every legal colouring that agrees with what is in `field`.
    pub(super) fn plans(&self, field: &Field, rules: &Rules) -> Vec<Plan<'_>> {
        let mut plans = vec![Plan { template: self, finished: Field::default(), key: Colour::Red }];
        // Last link first, since a group knows only the later ones that it touches.
        for group in self.groups.iter().rev() {
            let touched = self.groups.iter().filter(|other| group.touches.contains(&other.letter));
            let touched: Vec<_> = touched.filter_map(|other| other.cells.cells().next()).collect();
            let colours = Colour::ALL.into_iter().take(rules.puyo.colours as usize);
            let mut longer = Vec::new();
            for key in colours.filter(|&colour| group.admits(colour, field)) {
                let cell = Cell::Colour(key);
                let differs = |plan: &&Plan| touched.iter().all(|&(x, y)| plan.finished.get(x, y) != cell);
                for &Plan { mut finished, .. } in plans.iter().filter(differs) {
                    group.cells.cells().for_each(|(x, y)| finished.set(x, y, cell));
                    longer.push(Plan { template: self, finished, key });
                }
            }
            plans = longer;
        }
        plans
    }
}

impl Plan<'_> {
    /// Whether each of its cells is empty in `field`, or has the right colour.
    pub(super) fn agrees_with(&self, field: &Field) -> bool {
        let (mut wanted, mut found) = (self.finished, *field);
        wanted.remove(!field.filled());
        found.remove(!self.template.body);
        wanted == found
    }

    /// `field` with the rest of the form filled in.
    pub(super) fn complete(&self, mut field: Field) -> Field {
        for (x, y) in (self.template.body & !field.filled()).cells() {
            field.set(x, y, self.finished.get(x, y));
        }
        field
    }

    /// Whether, finished among the spare puyos of `field`, it would wait for its key and then fire in full.
    pub(super) fn works_in(&self, field: &Field, rules: &Rules) -> bool {
        let (mut field, x) = (self.complete(*field), self.template.key_column);
        if field.height(x) >= VISIBLE_HEIGHT || field.find_pop(&rules.puyo).is_some() {
            return false;
        }
        field.set(x, field.height(x), Cell::Colour(self.key));
        field.resolve(&rules.puyo).links >= self.template.links()
    }
}
