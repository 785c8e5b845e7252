use std::path::{Path, PathBuf};

use chainfall_core::Catalog;
use chainfall_files::{Import, in_english};
use chainfall_platform::files;
use chainfall_store::{Home, Notice, Notices, transfer::Bundle};
use clap::Subcommand;

use crate::{
    launch::Launcher,
    output::{Outcome, print_line, tell},
};

/// Move your settings, records, replays and packs as one zip, or add files to them
#[derive(Subcommand)]
pub(super) enum Folder {
    /// Write everything to a zip, which the browser build opens too
    Export {
        /// The zip, which must not exist yet
        file: PathBuf,
    },
    /// Add what is in such a zip, or replays, positions and packs, to your folder
    Import {
        /// Files, folders or zips
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Take their settings too, keeping yours as a backup
        #[arg(long)]
        replace_settings: bool,
    },
}

impl Folder {
    pub(super) fn run(self, launcher: &Launcher) -> Outcome {
        match self {
            Self::Export { file } => export(&file),
            Self::Import { files, replace_settings } => import(&files, replace_settings, launcher),
        }
    }
}

fn export(file: &Path) -> Outcome {
    let bundle = Home::default().bundle().map_err(|why| in_english([why.into()]).concat())?;
    Ok(files::create_new(file, &bundle.to_zip()?).map_err(|why| format!("{}: {why}", file.display()))?)
}

fn import(files: &[PathBuf], replace_settings: bool, launcher: &Launcher) -> Outcome {
    let (home, mut bundle, mut notices) = (Home::default(), Bundle::default(), Notices::default());
    files.iter().for_each(|file| bundle.add_from_disk(file));
    let import =
        Import::run(bundle.sort(), &home, launcher.headless().world().resource::<Catalog>(), &mut notices);
    in_english(notices.take().into_iter().map(Notice::into)).into_iter().for_each(tell);
    in_english(import.news()).iter().try_for_each(|line| print_line(line.trim_end()))?;
    match &import.settings {
        Some(settings) if replace_settings => {
            let backup =
                settings.apply(&home).map_err(|why| format!("the settings were not replaced: {why}"))?;
            print_line(format!(
                "Replaced the settings. Yours are kept as {}",
                backup.unwrap_or_default().display()
            ))?;
        }
        Some(_) => tell("your settings differ, and were kept; --replace-settings takes the others"),
        None => {}
    }
    let mut refusals = in_english(import.refusals);
    let last = refusals.pop();
    refusals.into_iter().for_each(tell);
    last.map_or(Ok(()), |why| Err(why.into()))
}
