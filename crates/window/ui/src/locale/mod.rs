//! Translations: Fluent messages, the choice of language, and texts that follow it.

mod catalogue;
mod language;
mod number;
mod packs;
mod phrase;

pub use catalogue::Locale;
pub use language::Language;
pub(crate) use language::plugin;
#[cfg(test)]
pub(crate) use packs::missing_letters;
pub use phrase::{Argument, Phrase};
