//! The description of one rule key, from which reading, checking and printing all follow.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::interned::{self, Text};
use crate::aim::Targeting;

/// The value of a rule key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Flag(bool),
    /// A whole number.
    Number(u32),
    /// A list of whole numbers.
    Table(Vec<u32>),
    /// One word of a fixed few.
    Word(#[serde(deserialize_with = "interned::text")] Text),
}

impl Value {
    /// The flag, if it is one.
    pub fn flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = self { Some(*flag) } else { None }
    }

    /// The number, if it is one.
    pub fn number(&self) -> Option<u32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// The list, if it is one.
    pub fn table(&self) -> Option<&[u32]> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// The word, if it is one.
    pub fn word(&self) -> Option<&'static str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

/// As TOML.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Table(table) => write!(f, "{table:?}"),
            Self::Word(word) => write!(f, "{}", toml::Value::from(*word)),
        }
    }
}

/// The values that a key accepts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Allowed {
    /// `true` or `false`.
    Flag,
    /// A whole number in this range.
    Number(RangeInclusive<u32>),
    /// A list: the range of its length, then the range of its numbers.
    Table(RangeInclusive<usize>, RangeInclusive<u32>),
    /// One of these words.
    Word(#[serde(deserialize_with = "interned::texts")] &'static [Text]),
}

impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag => write!(f, "true or false"),
            Self::Number(range) => write!(f, "a whole number from {} to {}", range.start(), range.end()),
            Self::Table(length, range) => {
                write!(f, "a list of {}", length.start())?;
                if length.start() != length.end() {
                    write!(f, " to {}", length.end())?;
                }
                write!(f, " whole numbers from {} to {}", range.start(), range.end())
            }
            Self::Word(words) => write!(f, "one of {}", words.join(", ")),
        }
    }
}

/// One key of a rule file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Key {
    /// `section.key`.
    pub name: String,
    /// What it means; printed as its comment.
    #[serde(deserialize_with = "interned::text")]
    pub about: Text,
    /// What it accepts.
    pub allowed: Allowed,
}

impl Key {
    /// Describes the key `section.key`.
    pub fn new(name: impl Into<String>, about: &'static str, allowed: Allowed) -> Self {
        Self { name: name.into(), about, allowed }
    }

    /// The section and the name within it.
    pub fn split(&self) -> (&str, &str) {
        self.name.rsplit_once('.').unwrap_or(("", &self.name))
    }
}

/// A Rust type that holds a rule's value.
pub(super) trait Slot {
    fn load(&self) -> Value;
    fn store(&mut self, value: Value);
}

macro_rules! slot {
    ($type:ty, $variant:ident) => {
        impl Slot for $type {
            fn load(&self) -> Value {
                Value::$variant(self.clone())
            }

            fn store(&mut self, value: Value) {
                if let Value::$variant(value) = value {
                    *self = value;
                }
            }
        }
    };
}

slot!(bool, Flag);
slot!(u32, Number);
slot!(Vec<u32>, Table);

impl Slot for Targeting {
    fn load(&self) -> Value {
        Value::Word(self.word())
    }

    fn store(&mut self, value: Value) {
        *self = Self::ALL.iter().copied().find(|way| Some(way.word()) == value.word()).unwrap_or(*self);
    }
}

/// Declares a section's struct and its keys in one place; a field's doc is the key's comment.
macro_rules! section {
    ($(#[$doc:meta])* $section:ident { $($(#[doc = $about:literal])+ $key:ident: $type:ty = $allowed:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub struct $section {
            $($(#[doc = $about])+ pub $key: $type,)*
        }

        impl $section {
            fn blank() -> Self {
                Self { $($key: Default::default(),)* }
            }

            fn entries(&self, section: &str) -> Vec<(Key, Value)> {
                vec![$((
                    Key::new(format!("{section}.{}", stringify!($key)), concat!($($about, "\n"),+), $allowed),
                    self.$key.load(),
                ),)*]
            }

            fn store(&mut self, key: &str, value: Value) {
                match key {
                    $(stringify!($key) => self.$key.store(value),)*
                    _ => {}
                }
            }
        }
    };
}

/// Declares [`Rules`](super::Rules) from its sections.
macro_rules! rules {
    ($($(#[$doc:meta])* $name:ident: $section:ident,)*) => {
        /// Every number of the game. Change one through [`assign`](Self::assign) to have it checked.
        ///
        /// Its `serde` form is unchecked, and lasts for one release: save it [as TOML](Self::to_toml).
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub struct Rules {
            $($(#[$doc])* pub $name: $section,)*
            pub(super) declared: Vec<(Key, Value)>,
        }

        impl Rules {
            pub(super) fn blank() -> Self {
                Self { $($name: $section::blank(),)* declared: Vec::new() }
            }

            pub(super) fn built_in_entries(&self) -> Vec<(Key, Value)> {
                [$(self.$name.entries(stringify!($name)),)*].concat()
            }

            pub(super) fn store_built_in(&mut self, name: &str, value: Value) {
                match name.split_once('.') {
                    $(Some((stringify!($name), key)) => self.$name.store(key, value),)*
                    _ => {}
                }
            }
        }
    };
}

pub(super) use rules;
pub(super) use section;
