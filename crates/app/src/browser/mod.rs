//! Being started by a web page: its address is the command line, and its console the terminal.

#[cfg(feature = "window")]
mod frame;

use std::{iter, panic};

use chainfall_platform::page::Page;
use clap::Parser;
#[cfg(feature = "window")]
pub(crate) use frame::plugin;

use crate::{commands::Cli, output::Outcome};

/// Has `carry_out` do what the fragment asks: here if that opens a window, and otherwise in a worker.
pub(crate) fn run(page: Page, carry_out: impl FnOnce(Cli) -> Outcome) -> ! {
    panic::set_hook(Box::new(move |panic| page.crash(&panic.to_string())));
    let Some(words) = page.arguments() else { page.leave() };
    match Cli::try_parse_from(iter::once("chainfall".into()).chain(words)) {
        Err(mistake) if mistake.use_stderr() => page.fail(&mistake.to_string()),
        Err(_) if !page.is_worker() => page.run_in_worker(),
        Err(help) => page.print(&help.to_string()),
        Ok(cli) if !cli.opens_window() && !page.is_worker() => page.run_in_worker(),
        Ok(cli) => carry_out(cli).unwrap_or_else(|error| page.fail(&error.to_string())),
    }
    page.leave()
}
