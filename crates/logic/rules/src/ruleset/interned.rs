//! Reading back the static texts of a mod's keys. Each distinct one is kept for good, once.

use std::{collections::BTreeSet, sync::Mutex};

use chainfall_platform::work::lock;
use serde::{Deserialize, Deserializer};

/// Under this name, `serde` does not try to borrow it from the input.
pub(super) type Text = &'static str;

pub(super) fn text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Text, D::Error> {
    String::deserialize(deserializer).map(keep_text)
}

pub(super) fn texts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'static [Text], D::Error> {
    static KEPT: Mutex<BTreeSet<&[Text]>> = Mutex::new(BTreeSet::new());
    Ok(keep(&KEPT, Vec::deserialize(deserializer)?.into_iter().map(keep_text).collect()))
}

fn keep_text(text: String) -> Text {
    static KEPT: Mutex<BTreeSet<Text>> = Mutex::new(BTreeSet::new());
    keep(&KEPT, text.into_boxed_str())
}

fn keep<T: Ord + ?Sized>(kept: &Mutex<BTreeSet<&'static T>>, value: Box<T>) -> &'static T {
    let mut kept = lock(kept);
    kept.get(&*value).copied().unwrap_or_else(|| {
        let leaked = &*Box::leak(value);
        kept.insert(leaked);
        leaked
    })
}
