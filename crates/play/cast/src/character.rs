//! One character, and the file that describes it.

use std::collections::BTreeMap;

use chainfall_art::{Look, Venue};
use chainfall_bot::{Dial, Habit};
use chainfall_rules::{Style, text::excerpt};
use chainfall_seats::Persona;
use serde::Deserialize;

use crate::Voice;

const VERSION: u32 = 1;

/// Someone to play as, or against.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Character {
    /// Its name in files and on the command line, and how it plays.
    pub persona: Persona,
    /// The style that it prefers. It can play either.
    pub style: Style,
    /// Where matches against it are held.
    pub home: Venue,
    /// How it sounds.
    pub voice: Voice,
    /// How it is drawn.
    pub look: Look,
    /// By language. There is at least one.
    words: BTreeMap<String, Words>,
}

/// One of the texts of a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line {
    /// What players call it.
    Name,
    /// Who it is and how it plays.
    About,
    /// Said as a match opens.
    Greet,
    /// Said in a cut-in.
    Attack,
    /// Said after a win.
    Win,
    /// Said after a loss.
    Lose,
}

impl Line {
    /// Each of them.
    pub const ALL: &[Self] = &[Self::Name, Self::About, Self::Greet, Self::Attack, Self::Win, Self::Lose];

    /// Its key in a file, and the most letters that there is room for.
    const fn key_and_room(self) -> (&'static str, usize) {
        match self {
            Self::Name => ("name", 16),
            Self::About => ("about", 160),
            Self::Greet => ("greet", 48),
            Self::Attack => ("attack", 20),
            Self::Win => ("win", 48),
            Self::Lose => ("lose", 48),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Words {
    name: String,
    about: String,
    greet: String,
    attack: String,
    win: String,
    lose: String,
}

impl Words {
    fn get(&self, line: Line) -> &str {
        match line {
            Line::Name => &self.name,
            Line::About => &self.about,
            Line::Greet => &self.greet,
            Line::Attack => &self.attack,
            Line::Win => &self.win,
            Line::Lose => &self.lose,
        }
    }

    fn check(&self, language: &str) -> Result<(), String> {
        Line::ALL.iter().try_for_each(|&line| {
            let ((key, room), text) = (line.key_and_room(), self.get(line));
            let fault = match text.chars().count() {
                _ if line == Line::Name && text.trim().is_empty() => "is missing".into(),
                _ if text.contains(char::is_control) => "must be a single line".into(),
                letters if letters > room => format!("has {letters} letters, and there is room for {room}"),
                _ => return Ok(()),
            };
            Err(format!("`words.{}.{key}` {fault}", excerpt(language)))
        })
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<u32>,
    style: Style,
    #[serde(default)]
    habit: Habit,
    level: f32,
    #[serde(default)]
    home: Venue,
    #[serde(default)]
    options: BTreeMap<String, String>,
    voice: Voice,
    words: BTreeMap<String, Words>,
    look: Look,
}

fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let why: String = error.message().chars().filter(|letter| !letter.is_control()).take(300).collect();
        let before = error.span().filter(|span| span.end > 0).and_then(|span| text.get(..span.start));
        before.map_or(why.clone(), |before| format!("line {}: {why}", before.matches('\n').count() + 1))
    })
}

impl Character {
    /// Reads the file of the character called `name`, or says what is wrong with it.
    pub fn from_toml(name: &str, text: &str) -> Result<Self, String> {
        if let Some(version) = parse::<Versioned>(text)?.version.filter(|&version| version > VERSION) {
            return Err(format!("it is of version {version}, and this build reads version {VERSION}"));
        }
        let File { style, habit, level, home, options, voice, words, look, .. } = parse(text)?;
        let strongest = f32::from(Dial::MAX.hundredths()) / 100.0;
        chainfall_store::within("`level`", level, 0.0..=strongest)?;
        if habit.style().is_some_and(|needed| needed != style) {
            return Err(format!("the habit `{}` is not one of the {style} style", habit.name()));
        }
        if words.is_empty() {
            return Err("it needs words in at least one language, as in [words.en]".into());
        }
        words.iter().try_for_each(|(language, words)| words.check(language))?;
        let mut persona = Persona::new(name, habit, Dial::new((level * 100.0).round() as u16));
        persona.options = options;
        Ok(Self { persona, style, home, voice, look, words })
    }

    /// Its name in files and on the command line.
    pub fn name(&self) -> &str {
        &self.persona.name
    }

    /// The key of a line among the translations.
    pub fn key(&self, line: Line) -> String {
        match line {
            Line::Name => format!("character-{}", self.name()),
            _ => format!("character-{}-{}", self.name(), line.key_and_room().0),
        }
    }

    /// A line in each language that the character speaks, after that language's tag.
    pub fn texts(&self, line: Line) -> impl Iterator<Item = (&str, &str)> {
        self.words.iter().map(move |(language, words)| (language.as_str(), words.get(line)))
    }
}
