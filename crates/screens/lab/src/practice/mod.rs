//! One board on the real plugins, with a history of every placement and edit.

pub(crate) mod board;
mod driver;
mod history;
mod open;
mod session;
mod turn;

pub(crate) use history::Draft;
pub(crate) use open::{Source, open, open_or_complain};
pub(crate) use session::{Session, Status};
pub(crate) use turn::LogLine;
