//! Text that is not yet in any language.

use std::borrow::Cow;

use bevy::prelude::*;
use chainfall_rules::Style;
use chainfall_store::Notice;

/// A Fluent message with its arguments, or a literal text. A string converts to a message's key.
///
/// Beside a `Text` or a `Text2d`, it keeps that text in the player's language.
#[derive(Component, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    pub(super) text: Cow<'static, str>,
    /// `None` for a literal.
    pub(super) args: Option<Vec<(&'static str, Argument)>>,
}

/// The value of a message's variable: an integer, a string shown as it is, or another phrase.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Argument {
    /// A number, on which a message can choose its plural.
    Number(i64),
    /// Text, translated first if it is a message.
    Phrase(Phrase),
}

impl Phrase {
    /// The message with this key. If no language has it, the key itself is shown.
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { text: key.into(), args: Some(Vec::new()) }
    }

    /// Text that is the same in every language, such as a number or a file's name.
    pub fn literal(text: impl ToString) -> Self {
        Self { text: text.to_string().into(), args: None }
    }

    /// Gives the message's variable `$name` a value.
    pub fn arg(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Some(args) = &mut self.args {
            args.push((name, value.into()));
        }
        self
    }
}

impl From<&'static str> for Phrase {
    fn from(key: &'static str) -> Self {
        Self::new(key)
    }
}

impl From<String> for Phrase {
    fn from(key: String) -> Self {
        Self::new(key)
    }
}

impl From<Style> for Phrase {
    fn from(style: Style) -> Self {
        Self::new(format!("style-{style}"))
    }
}

impl From<Notice> for Phrase {
    fn from(notice: Notice) -> Self {
        notice.args.into_iter().fold(Self::new(notice.key), |phrase, (name, value)| phrase.arg(name, value))
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Phrase::literal(text).into()
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Phrase::literal(text).into()
    }
}

macro_rules! number_arguments {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Self {
                Self::Number((number as i128).min(i64::MAX.into()) as i64)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i32, i64);
