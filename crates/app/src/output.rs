//! Results go to standard output and messages to standard error. In a browser both go to the console.

use std::{
    error::Error,
    fmt::Display,
    io::{self, ErrorKind, Write},
};

use chainfall_platform::page::Page;

/// How a command ends. An error is printed, and the exit status is 1.
pub(crate) type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// Unlike `println!`, this does not panic when the reader has gone.
pub(crate) fn print_line(line: impl Display) -> io::Result<()> {
    match Page::current() {
        Some(page) => page.print(&line.to_string()),
        None => writeln!(io::stdout().lock(), "{line}")?,
    }
    Ok(())
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> Outcome {
    Ok(print_line(serde_json::to_string(value)?)?)
}

pub(crate) fn tell(message: impl Display) {
    match Page::current() {
        Some(page) => page.tell(&message.to_string()),
        None => _ = writeln!(io::stderr().lock(), "chainfall: {message}"),
    }
}

/// Prints an error and returns the exit status. A closed pipe, as from `head`, is no failure.
pub(crate) fn report(error: &(dyn Error + 'static)) -> i32 {
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return 0;
    }
    tell_failure(error);
    1
}

/// Says why the program has to stop, in a dialog too if it was started from an icon.
pub(crate) fn tell_failure(why: impl Display) {
    if let Some(page) = Page::current() {
        return page.fail(&why.to_string());
    }
    crate::desktop::alert_if_unseen(&why.to_string());
    tell(why);
}
