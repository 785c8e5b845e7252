use chainfall_core::Catalog;
use clap::Args;

use crate::{
    launch::Launcher,
    options::GameOptions,
    output::{Outcome, print_line},
};

/// Print the rules in force as commented TOML, which --rules accepts
#[derive(Args)]
pub(super) struct PrintRules {
    #[command(flatten)]
    options: GameOptions,
}

impl PrintRules {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        let rules =
            launcher.headless().world().resource::<Catalog>().rules_for(&launcher.request(&self.options))?;
        Ok(print_line(rules.to_commented_toml().trim_end())?)
    }
}
