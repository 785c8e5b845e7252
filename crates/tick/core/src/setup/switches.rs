//! The rule keys that mods offer as switches in the menus.

use crate::{Catalog, MatchRequest, MatchSetup};

impl MatchRequest {
    /// Whether one of its assignments sets this rule key.
    pub fn assigns(&self, key: &str) -> bool {
        self.assignments.iter().any(|assignment| sets(assignment, key))
    }

    /// Sets a rule key that holds a flag, in place of any assignment to it.
    pub fn switch(&mut self, key: &str, on: bool) {
        self.assignments.retain(|assignment| !sets(assignment, key));
        self.assignments.push(format!("{key}={on}"));
    }
}

impl Catalog {
    /// Gives a request that a menu has made the [switches](crate::ModInfo::switches) of just its own mods.
    /// Each that it does not set yet goes on, unless it is among `off`.
    pub fn fit_switches(&self, request: &mut MatchRequest, off: &[String]) {
        let Ok(mods) = self.mods_for(request) else { return };
        for info in self.mods() {
            for key in &info.switches {
                if mods.iter().all(|on| on.name != info.name) {
                    request.assignments.retain(|assignment| !sets(assignment, key));
                } else if !request.assigns(key) {
                    request.switch(key, off.iter().all(|name| name != key));
                }
            }
        }
    }

    /// The assignments that take a round's switches from where its mode has them to where they are.
    pub fn flipped_switches(&self, setup: &MatchSetup) -> Vec<String> {
        let Ok(usual) = self.rules_for(&MatchRequest::like(setup)) else { return Vec::new() };
        let keys = self.mods_of(setup).into_iter().flat_map(|info| &info.switches);
        keys.filter(|key| usual.declared(key) != setup.rules.declared(key))
            .filter_map(|key| Some(format!("{key}={}", setup.rules.declared(key)?)))
            .collect()
    }
}

fn sets(assignment: &str, key: &str) -> bool {
    assignment.split_once('=').is_some_and(|(name, _)| name.trim() == key)
}
