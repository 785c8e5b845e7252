use std::{
    io::{self, BufRead},
    path::PathBuf,
};

use bevy::ecs::world::World;
use chainfall_core::{Catalog, MatchRequest};
use chainfall_formats::ScenarioError;
use chainfall_platform::{
    files,
    text::{Lines, TextError},
};
use chainfall_sim::Report;
use clap::Args;

use crate::{
    launch::Launcher,
    options::GameOptions,
    output::{Outcome, print_json, tell},
};

/// Run scenarios with no window: one JSON object a line in, one result a line out
#[derive(Args)]
pub(super) struct Sim {
    /// The scenarios; - is standard input
    file: PathBuf,
    #[command(flatten)]
    options: GameOptions,
}

impl Sim {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        let (mut app, request) = (launcher.headless(), launcher.request(&self.options));
        app.world().resource::<Catalog>().rules_for(&request)?;
        let from_stdin = self.file.as_os_str() == "-";
        let name = if from_stdin { "standard input".into() } else { self.file.display().to_string() };
        let unreadable = |error: io::Error| format!("{name}: {}", TextError::Io(error));
        let reader: Box<dyn BufRead> = match from_stdin {
            true => Box::new(io::stdin().lock()),
            false => Box::new(files::open(&self.file).map_err(unreadable)?),
        };

        let mut failures = 0;
        for (number, line) in Lines::new(reader).map_err(unreadable)? {
            let opens_array = line.as_deref().is_ok_and(opens_array);
            match run_line(app.world_mut(), &request, line) {
                Ok(None) => {}
                Ok(Some(report)) => print_json(&report)?,
                Err(problem) => {
                    failures += 1;
                    tell(format!("{name}, line {number}: {problem}"));
                    print_json(&serde_json::json!({ "error": format!("line {number}: {problem}") }))?;
                }
            }
            if opens_array {
                break;
            }
        }
        if failures == 0 {
            Ok(())
        } else {
            Err(format!("{name}: {failures} line(s) could not be run").into())
        }
    }
}

/// Whether a JSON array goes on past this line, when each of its others would get an error that helps nobody.
fn opens_array(line: &str) -> bool {
    ScenarioError::for_array(line).is_some() && !line.trim_end().ends_with(']')
}

/// `None` for a blank line.
fn run_line(
    world: &mut World,
    request: &MatchRequest,
    line: Result<String, TextError>,
) -> Outcome<Option<Report>> {
    match line?.trim() {
        "" => Ok(None),
        line => Ok(Some(chainfall_sim::run(world, request, &line.parse()?)?)),
    }
}
