//! From the shown menu to UI nodes.

mod footer;
mod frame;
mod row;
mod scroll;
mod sync;

pub(crate) use sync::{plugin, systems};
