//! Chainfall's own links: the address of a page, with a command line for a fragment.

mod address;
mod error;
mod pages;
mod word;

pub use address::{LinkCommand, PageLink};
pub use error::LinkError;
pub use pages::{LabPages, ShownMove};
pub use word::Word;
