//! Translations: Fluent messages, the choice of language, and texts that follow it.

mod catalogue;
mod language;
mod phrase;

pub use catalogue::Locale;
pub use language::Language;
pub(crate) use language::plugin;
pub use phrase::{Argument, Phrase};
