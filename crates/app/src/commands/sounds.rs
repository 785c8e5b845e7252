use std::path::PathBuf;

use clap::Args;

use crate::output::Outcome;

/// Write the built-in sounds as WAV files, to start a sound pack from
#[derive(Args)]
pub(super) struct ExportSounds {
    /// A new or empty folder
    folder: PathBuf,
}

impl ExportSounds {
    pub(super) fn run(self) -> Outcome {
        let named = |error| format!("{}: {error}", self.folder.display());
        Ok(chainfall_sound::export_sounds(&self.folder).map_err(named)?)
    }
}
