use std::{
    io::{self, Read},
    path::Path,
};

use chainfall_formats::{LabPages, PageLink, Scenario};
use chainfall_platform::{
    IN_BROWSER, files,
    text::{self, MAX_BYTES},
};
use clap::Args;

use crate::output::{Outcome, print_line, tell};

/// Print a fumen, or a link to the lab or a puyo simulator, as scenarios
#[derive(Args)]
pub(super) struct Import {
    /// The fumen or link, or a file that holds it; - is standard input
    #[arg(required = true)]
    text: Vec<String>,
}

impl Import {
    pub(super) fn run(self) -> Outcome {
        let lines = read_argument(&self.text, |text| {
            let link = PageLink::find(text).transpose()?;
            let text = link.as_ref().map_or(text, |link| &link.subject);
            if let Some(pages) = LabPages::from_word(text).transpose()? {
                let checked = pages.scenarios.lines().map(|line| Ok(Scenario::read_drawn(line)?.to_string()));
                return checked.collect();
            }
            let shared = chainfall_formats::import(text)?;
            shared.omissions().iter().for_each(tell);
            Ok(shared.scenarios().map(|scenario| scenario.to_string()).collect::<Vec<_>>())
        })?;
        Ok(lines.iter().try_for_each(print_line)?)
    }
}

/// Parses what the words stand for: standard input, a file, or themselves. They are several if the
/// shell has split a pasted link at its line breaks. In a browser they come from a link, and are only themselves.
pub(super) fn read_argument<T>(words: &[String], parse: impl Fn(&str) -> Outcome<T>) -> Outcome<T> {
    let argument = words.join(" ");
    let (name, text) = if IN_BROWSER {
        return parse(&argument);
    } else if argument == "-" {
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
