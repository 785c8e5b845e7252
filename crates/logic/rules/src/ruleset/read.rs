//! Laying a rule file or a single assignment over a rule set.

use std::path::Path;

use chainfall_platform::{files, text};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{Allowed, BUILT_IN, FORMAT_VERSION, Key, Rules, Value};
use crate::text::excerpt;

/// What is wrong with a rule file or an assignment, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{source_name}{}: {problem}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct RuleError {
    /// The file, or the assignment.
    pub source_name: String,
    /// The line, from 1.
    pub line: Option<usize>,
    /// The cause, and what is allowed.
    pub problem: String,
}

impl RuleError {
    fn new(source_name: impl ToString, problem: impl ToString) -> Self {
        Self { source_name: source_name.to_string(), line: None, problem: problem.to_string() }
    }
}

/// A problem at a byte offset of the text.
type Fault = (usize, String);

impl Rules {
    /// Applies the built-in rule set of this name, or else the file at this path.
    pub fn apply_named(&mut self, name_or_path: impl AsRef<Path>) -> Result<(), RuleError> {
        let path = name_or_path.as_ref();
        if let Some((name, text)) = BUILT_IN.iter().find(|(name, _)| path.as_os_str() == *name) {
            return self.apply_toml(name, text);
        }
        let text = text::read(path).map_err(|error| {
            let names: Vec<_> = BUILT_IN.iter().map(|(name, _)| *name).collect();
            match files::is_taken(path) {
                true => RuleError::new(path.display(), error),
                false => RuleError::new(
                    path.display(),
                    format!("no such rule file; the built-in rule sets are {}", names.join(", ")),
                ),
            }
        })?;
        self.apply_toml(&path.display().to_string(), &text)
    }

    /// Overrides the keys that `text` gives. On an error nothing changes.
    pub fn apply_toml(&mut self, source_name: &str, text: &str) -> Result<(), RuleError> {
        if text.len() > text::MAX_BYTES {
            return Err(RuleError::new(source_name, text::TextError::TooLarge));
        }
        let changes = self.read_document(text).map_err(|(offset, problem)| RuleError {
            line: Some(text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1),
            ..RuleError::new(source_name, problem)
        })?;
        for (name, value) in changes {
            self.store(&name, value);
        }
        Ok(())
    }

    /// Overrides one key from `section.key=value`.
    pub fn assign(&mut self, assignment: &str) -> Result<(), RuleError> {
        let error = |problem| RuleError::new(format!("`{}`", excerpt(assignment)), problem);
        let (name, text) = assignment
            .split_once('=')
            .ok_or_else(|| error("write KEY=VALUE, such as jammer.rate=120".into()))?;
        let (name, text) = (name.trim(), text.trim());
        let keys = self.keys();
        let key = find_key(&keys, name).map_err(error)?;
        // Shells strip quotes, so a bare word stands for a string.
        let value = DeValue::parse(text).map_or(DeValue::String(text.into()), Spanned::into_inner);
        let value = read_value(key, &value, text).map_err(error)?;
        self.store(name, value);
        Ok(())
    }

    fn keys(&self) -> Vec<Key> {
        self.entries().map(|(key, _)| key).collect()
    }

    fn read_document(&self, text: &str) -> Result<Vec<(String, Value)>, Fault> {
        let document = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let start = text.get(..offset).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
            let line = text[start..].lines().next().unwrap_or_default();
            // Pasted from a web page or typed through an IME, and invisible in the message.
            let odd_space = line.chars().find(|letter| letter.is_whitespace() && !letter.is_ascii());
            let cause = odd_space.map_or(error.message().into(), |space| {
                format!("replace the space U+{:04X} with a plain one", u32::from(space))
            });
            (offset, format!("not valid TOML at `{}`: {cause}", excerpt(line.trim())))
        })?;
        let mut document = document.into_inner();
        // First, because a newer file's unknown keys are not its real problem.
        if let Some(version) = document.remove("version") {
            check_version(version.get_ref()).map_err(|problem| (version.span().start, problem))?;
        }
        let mut changes = Vec::new();
        read_table(&document, "", &self.keys(), text, &mut changes)?;
        Ok(changes)
    }
}

fn check_version(version: &DeValue) -> Result<(), String> {
    match number(version) {
        Some(1..=FORMAT_VERSION) => Ok(()),
        Some(newer @ 1..) => Err(format!(
            "version {newer} is from a newer Chainfall; this one reads up to version {FORMAT_VERSION}"
        )),
        _ => Err(format!("`version` must be a number with no quotes, as in `version = {FORMAT_VERSION}`")),
    }
}

fn read_table(
    table: &DeTable,
    prefix: &str,
    keys: &[Key],
    text: &str,
    changes: &mut Vec<(String, Value)>,
) -> Result<(), Fault> {
    for (name, value) in table {
        let at_key = |problem| (name.span().start, problem);
        let name = format!("{prefix}{}", name.get_ref());
        let section = format!("{name}.");
        match value.get_ref() {
            DeValue::Table(inner) if keys.iter().any(|key| key.name.starts_with(&section)) => {
                read_table(inner, &section, keys, text, changes)?;
            }
            other => {
                let key = find_key(keys, &name).map_err(at_key)?;
                let written = text.get(value.span()).unwrap_or_default();
                changes.push((name, read_value(key, other, written).map_err(at_key)?));
            }
        }
    }
    Ok(())
}

fn find_key<'a>(keys: &'a [Key], name: &str) -> Result<&'a Key, String> {
    if let Some(key) = keys.iter().find(|key| key.name == name) {
        return Ok(key);
    }
    let (section, short) = name.rsplit_once('.').unwrap_or((name, name));
    let list = |pick: &dyn Fn(&'a Key) -> Option<&'a str>| {
        let mut names: Vec<_> = keys.iter().filter_map(pick).collect();
        names.dedup();
        names.join(", ")
    };
    let siblings = list(&|key| (key.split().0 == section).then(|| key.split().1));
    let namesakes = list(&|key| (key.split().1 == short).then_some(&key.name));
    let advice = match (siblings.is_empty(), namesakes.is_empty()) {
        (false, _) => format!("[{section}] has {siblings}"),
        (true, false) => format!("did you mean {namesakes}?"),
        (true, true) => {
            format!("the sections are {} (a mod's keys need that mod on)", list(&|key| Some(key.split().0)))
        }
    };
    Err(format!("unknown key `{}`; {advice}", excerpt(name)))
}

fn read_value(key: &Key, value: &DeValue, written: &str) -> Result<Value, String> {
    let within =
        |value, range: &std::ops::RangeInclusive<u32>| number(value).filter(|number| range.contains(number));
    let read = match (&key.allowed, value) {
        (Allowed::Flag, DeValue::Boolean(flag)) => Some(Value::Flag(*flag)),
        (Allowed::Number(range), _) => within(value, range).map(Value::Number),
        (Allowed::Table(length, range), DeValue::Array(items)) if length.contains(&items.len()) => {
            items.iter().map(|item| within(item.get_ref(), range)).collect::<Option<_>>().map(Value::Table)
        }
        (Allowed::Word(words), DeValue::String(word)) => {
            words.iter().find(|known| *known == word).map(|word| Value::Word(word))
        }
        _ => None,
    };
    read.ok_or_else(|| format!("`{}` must be {}, not `{}`", key.name, key.allowed, excerpt(written)))
}

fn number(value: &DeValue) -> Option<u32> {
    let integer = value.as_integer()?;
    u32::from_str_radix(integer.as_str(), integer.radix()).ok()
}
