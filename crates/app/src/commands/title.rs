use chainfall_core::Catalog;

use crate::{launch::Launcher, options::GameOptions, output::Outcome};

pub(super) fn run(launcher: &Launcher) -> Outcome {
    let request = launcher.request(&GameOptions::default());
    // A mistake on the command line is reported there, before any window opens.
    launcher.headless().world().resource::<Catalog>().rules_for(&request)?;
    launcher.window(|app| _ = app.insert_resource(request))
}
