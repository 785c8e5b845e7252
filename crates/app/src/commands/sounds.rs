use std::path::PathBuf;

use chainfall_sound::{check_sound_pack, export_sounds, unused_sound_files};
use clap::Args;

use crate::output::{Outcome, print_line, tell};

/// Write the built-in sounds as WAV files, to start a sound pack from
#[derive(Args)]
pub(super) struct ExportSounds {
    /// A new or empty folder
    folder: PathBuf,
    /// Write nothing, and check the pack that is in the folder
    #[arg(long)]
    check: bool,
}

impl ExportSounds {
    pub(super) fn run(self) -> Outcome {
        let named = |problem: String| format!("{}: {problem}", self.folder.display());
        if self.check {
            let sounds = check_sound_pack(&self.folder).map_err(named)?;
            for unused in unused_sound_files(&self.folder)? {
                tell(format_args!("not used: {unused}"));
            }
            return Ok(print_line(format!("sounds replaced: {sounds}"))?);
        }
        Ok(export_sounds(&self.folder).map_err(|error| named(error.to_string()))?)
    }
}
