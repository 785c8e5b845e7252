//! Every message of every language.

use std::collections::BTreeMap;

use bevy::prelude::*;
use chainfall_platform::IN_BROWSER;
use chainfall_rules::text::excerpt;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use super::{Argument, Phrase, number};

const FALLBACK: &str = "en";

/// Turns phrases into text in the player's language. It counts as changed when the language does.
#[derive(Resource, Default)]
pub struct Locale {
    bundles: BTreeMap<String, FluentBundle<FluentResource>>,
    /// Texts that are no Fluent, by key and then by language.
    plain: BTreeMap<String, BTreeMap<String, String>>,
    current: Option<String>,
}

impl Locale {
    /// The text of a phrase. A browser takes the message `KEY-in-browser`, where there is one.
    pub fn say(&self, phrase: &Phrase) -> String {
        let Some(given) = &phrase.args else { return phrase.text.to_string() };
        let mut args = FluentArgs::new();
        for (name, value) in given {
            match value {
                Argument::Number(number) => args.set(*name, *number),
                Argument::Phrase(inner) => args.set(*name, self.say(inner)),
            }
        }
        let in_browser = IN_BROWSER.then(|| format!("{}-in-browser", phrase.text));
        let mut keys = in_browser.as_deref().into_iter().chain([&*phrase.text]);
        let found = keys.find_map(|key| self.fallbacks().find_map(|tag| self.format(tag, key, &args)));
        // Words in some other language are better than their key.
        let foreign = || self.plain.get(&*phrase.text)?.values().next().cloned();
        found.or_else(foreign).unwrap_or_else(|| phrase.text.to_string())
    }

    /// The text of a message that has no arguments.
    pub fn get(&self, key: &str) -> String {
        self.say(&Phrase::new(key.to_owned()))
    }

    /// Whether there is a message with this key, for texts that are optional.
    pub fn has(&self, key: &str) -> bool {
        self.fallbacks().filter_map(|tag| self.bundles.get(tag)).any(|bundle| bundle.has_message(key))
            || self.plain.contains_key(key)
    }

    /// The message with this key, if there is one.
    pub fn optional(&self, key: String) -> Option<Phrase> {
        self.has(&key).then(|| Phrase::new(key))
    }

    /// The message `KIND-NAME`, or the bare name if a mod or a pack brought no translation.
    pub fn named(&self, kind: &str, name: &str) -> Phrase {
        self.optional(format!("{kind}-{name}")).unwrap_or_else(|| Phrase::literal(excerpt(name)))
    }

    /// The message `KIND-NAME-about`, or nothing.
    pub fn about(&self, kind: &str, name: &str) -> Phrase {
        self.optional(format!("{kind}-{name}-about")).unwrap_or_else(|| Phrase::literal(""))
    }

    /// The tag of the language in use, such as `ja`.
    pub fn language(&self) -> &str {
        self.current.as_deref().unwrap_or(FALLBACK)
    }

    /// The tag of every language, with the name that it gives itself in `language-name`.
    pub fn languages(&self) -> impl Iterator<Item = (&str, String)> {
        let name = |tag: &str| self.format(tag, "language-name", &FluentArgs::new());
        self.bundles.keys().map(move |tag| (tag.as_str(), name(tag).unwrap_or_else(|| tag.clone())))
    }

    /// Gives `key` a text, shown just as it is, in each of some languages. A Fluent message goes first.
    pub fn set_plain<'a>(&mut self, key: String, texts: impl IntoIterator<Item = (&'a str, &'a str)>) {
        self.plain.insert(key, texts.into_iter().map(|(tag, text)| (tag.into(), text.into())).collect());
    }

    /// Says why a language pack with this tag and text would be skipped, if it would.
    pub fn check_pack(tag: &str, fluent: &str) -> Result<(), String> {
        Self::default().add(tag, fluent).map(drop)
    }

    /// Adds a Fluent file's messages: all of them, or on an error none. Returns the tag as it is known.
    pub(crate) fn add(&mut self, tag: &str, fluent: &str) -> Result<String, String> {
        let language: LanguageIdentifier = tag
            .parse()
            .map_err(|_| format!("`{}` is not a language tag such as de or pt-BR", excerpt(tag)))?;
        let resource = FluentResource::try_new(fluent.to_owned()).map_err(|(_, errors)| {
            let describe = |offset, why| {
                let line = fluent.bytes().take(offset).filter(|&byte| byte == b'\n').count();
                format!(
                    "line {}, `{}`: {why}",
                    line + 1,
                    excerpt(fluent.lines().nth(line).unwrap_or_default())
                )
            };
            errors.first().map(|error| describe(error.pos.start, &error.kind)).unwrap_or_default()
        })?;
        if resource.entries().next().is_none() {
            return Err("it has no messages".into());
        }
        let tag = language.to_string();
        let bundle = self.bundles.entry(tag.clone()).or_insert_with(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![language]);
            // The font has no glyphs for the marks that isolate right-to-left arguments.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(number::pad));
            // It fails only for a name that is taken.
            _ = bundle.add_function("NUMBER", number::number);
            bundle
        });
        bundle.add_resource_overriding(resource);
        Ok(tag)
    }

    /// Switches to the first of these tags that has a translation, or else to English.
    pub(super) fn choose(&mut self, wanted: impl IntoIterator<Item = String>) {
        self.current = wanted.into_iter().find_map(|tag| self.closest(&tag).map(str::to_owned));
    }

    /// The translation for a tag as systems write it, such as `ja-JP` or `pt_BR.UTF-8`.
    pub(super) fn closest(&self, tag: &str) -> Option<&str> {
        let tag = tag.split(['.', '@']).next()?.parse::<LanguageIdentifier>().ok()?.to_string();
        let known = || self.bundles.keys().map(String::as_str);
        known().find(|known| *known == tag).or_else(|| known().find(|known| base(known) == base(&tag)))
    }

    fn fallbacks(&self) -> impl Iterator<Item = &str> {
        [self.language(), base(self.language()), FALLBACK].into_iter()
    }

    fn format(&self, tag: &str, key: &str, args: &FluentArgs) -> Option<String> {
        let Some(bundle) = self.bundles.get(tag).filter(|bundle| bundle.has_message(key)) else {
            return self.plain.get(key)?.get(tag).cloned();
        };
        let pattern = bundle.get_message(key)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(args), &mut errors);
        (errors.is_empty() || tag == FALLBACK).then(|| text.into_owned())
    }
}

fn base(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(language, _)| language)
}
