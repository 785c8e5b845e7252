use std::{os::unix::process::parent_id, process::Command};

/// The Finder and the Dock have `launchd` start a program.
const LAUNCHD: u32 = 1;

pub(super) fn alert(message: &str) {
    let in_bundle = std::env::current_exe()
        .is_ok_and(|program| program.parent().is_some_and(|folder| folder.ends_with("Contents/MacOS")));
    if in_bundle && parent_id() == LAUNCHD {
        // By another process, as this one may be in the middle of a panic on any thread.
        let script = "on run given_texts\n\
            display alert \"Chainfall\" message (item 1 of given_texts) as critical\n\
            end run";
        _ = Command::new("/usr/bin/osascript").args(["-e", script, "--", message]).status();
    }
}
