use std::{
    io::{self, Read},
    path::Path,
};

use chainfall_platform::{
    files,
    text::{self, MAX_BYTES},
};
use clap::Args;

use crate::output::{Outcome, print_line, tell};

/// Print a fumen, or a link to a puyo simulator, as scenarios
#[derive(Args)]
pub(super) struct Import {
    /// The fumen or link, or a file that holds it; - is standard input
    #[arg(required = true)]
    text: Vec<String>,
}

impl Import {
    pub(super) fn run(self) -> Outcome {
        let shared = read_argument(&self.text, |text| Ok(chainfall_formats::import(text)?))?;
        shared.omissions().iter().for_each(tell);
        Ok(shared.scenarios().try_for_each(print_line)?)
    }
}

/// Parses what the words stand for: standard input, a file, or themselves. They are several if the
/// shell has split a pasted link at its line breaks.
pub(super) fn read_argument<T>(words: &[String], parse: impl Fn(&str) -> Outcome<T>) -> Outcome<T> {
    let argument = words.join(" ");
    let (name, text) = if argument == "-" {
        let mut bytes = Vec::new();
        io::stdin().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ("standard input", text::decode(&bytes))
    } else if files::is_taken(Path::new(&argument)) {
        (argument.as_str(), text::read(Path::new(&argument)))
    } else {
        return parse(&argument).map_err(|error| match error.downcast_ref() {
            Some(chainfall_formats::ImportError::Unrecognised(_)) => {
                format!("{error}, and there is no such file").into()
            }
            _ => error,
        });
    };
    text.map_err(Into::into).and_then(|text| parse(&text)).map_err(|error| format!("{name}: {error}").into())
}
