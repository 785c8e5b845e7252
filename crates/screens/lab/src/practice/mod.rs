//! One board on the real plugins, with a history of every placement and edit.
//!
//! What changes the board runs its ticks, and so is a command. The screens only read [`Practice`].

pub(crate) mod board;
mod change;
mod driver;
mod history;
mod open;
mod session;
mod source;
mod turn;
mod view;

pub use open::show_every_piece;

pub(crate) use change::{Change, read_queue};
pub(crate) use open::{Open, open};
pub(crate) use session::{Session, Status};
pub(crate) use source::Source;
pub(crate) use turn::LogLine;
pub(crate) use view::Practice;
