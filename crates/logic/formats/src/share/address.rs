//! `ADDRESS#lab%20--set%20KEY=VALUE%20WORD`

use chainfall_rules::{
    ruleset::BUILT_IN,
    text::{MAX_BYTES, excerpt},
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::LinkError;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'=');

/// What a link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkCommand {
    /// Positions.
    Lab,
    /// A replay.
    Replay,
}

impl LinkCommand {
    const fn name(self) -> &'static str {
        match self {
            Self::Lab => "lab",
            Self::Replay => "replay",
        }
    }
}

/// The fragment of a link to the browser build. It can name no file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PageLink {
    /// Its first word.
    pub command: LinkCommand,
    /// `--rules`, which is a built-in rule set.
    pub rule_set: Option<String>,
    /// Each `--mod`.
    pub mods: Vec<String>,
    /// Each `--set`.
    pub assignments: Vec<String>,
    /// `--seed`.
    pub seed: Option<u64>,
    /// A [`Word`](super::Word), or for the lab, a fumen or a simulator's link.
    pub subject: String,
}

impl PageLink {
    /// A link with no options.
    pub const fn new(command: LinkCommand, subject: String) -> Self {
        Self { command, rule_set: None, mods: Vec::new(), assignments: Vec::new(), seed: None, subject }
    }

    /// The whole link, for the page at `site`. The subject is last, as it can bear punctuation after it.
    pub fn to_address(&self, site: &str) -> String {
        let seed = self.seed.map(|seed| seed.to_string());
        let options = [
            ("--rules", self.rule_set.as_slice()),
            ("--mod", &self.mods),
            ("--set", &self.assignments),
            ("--seed", seed.as_slice()),
        ];
        let mut words = vec![self.command.name()];
        for (flag, values) in options {
            words.extend(values.iter().flat_map(|value| [flag, value]));
        }
        words.push(&self.subject);
        let quoted = |word: &str| if word.contains(' ') { format!("\"{word}\"") } else { word.into() };
        let line = words.into_iter().map(quoted).collect::<Vec<String>>().join(" ");
        format!("{site}#{}", utf8_percent_encode(&line, ESCAPED))
    }

    /// The link in a pasted text, if there is one.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        // A scenario's comment may quote a link.
        if text.len() > MAX_BYTES || text.contains("\"style\"") {
            return None;
        }
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        // A link inside a redirect's link is encoded twice.
        let text = decoded(&decoded(&text.trim().replace(['\r', '\n', '\\'], "")));
        [LinkCommand::Lab, LinkCommand::Replay].into_iter().find_map(|command| {
            // The last, since a Markdown link's label may be a shortened copy.
            let (site, line) = text.rsplit_once(&format!("#{} ", command.name()))?;
            (!site.ends_with(char::is_whitespace)).then(|| Self::parse(command, line))
        })
    }

    fn parse(command: LinkCommand, line: &str) -> Result<Self, LinkError> {
        let (mut link, mut subject) = (Self::new(command, String::new()), Vec::new());
        let mut words = words(line);
        while let Some(word) = words.next() {
            // Once the subject has begun, the rest may be a sentence round the link.
            let is_option = ["--rules", "--mod", "--set", "--seed"].iter().any(|it| word.starts_with(it));
            if !word.starts_with("--") || !subject.is_empty() && !is_option {
                subject.push(word);
            } else if word != "--verify" {
                match word.split_once('=') {
                    Some((flag, value)) => link.set(flag, value.into())?,
                    None => link.set(&word, words.next().ok_or(LinkError::CutShort)?)?,
                }
            }
        }
        if subject.is_empty() {
            Err(LinkError::CutShort)
        } else {
            Ok(Self { subject: subject.join(" "), ..link })
        }
    }

    fn set(&mut self, flag: &str, value: String) -> Result<(), LinkError> {
        match (flag, value.parse()) {
            ("--rules", _) if BUILT_IN.iter().any(|(name, _)| *name == value) => self.rule_set = Some(value),
            ("--mod", _) => self.mods.push(value),
            ("--set", _) => self.assignments.push(value),
            ("--seed", Ok(seed)) => self.seed = Some(seed),
            _ => return Err(LinkError::Option(excerpt(&format!("{flag} {value}")))),
        }
        Ok(())
    }
}

/// As the page splits a fragment: at spaces, except between double quotes.
fn words(line: &str) -> impl Iterator<Item = String> {
    let mut is_quoted = false;
    let ends_word = move |letter| {
        is_quoted ^= letter == '"';
        letter == ' ' && !is_quoted
    };
    line.split(ends_word).filter(|word| !word.is_empty()).map(|word| word.replace('"', ""))
}
