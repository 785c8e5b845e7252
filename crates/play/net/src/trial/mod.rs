//! Online play in tests, the game's own or a mod's: no sockets, no waiting, and as bad a link as asked.

mod network;
mod stream;
mod sync_test;
mod table;

pub use network::{Conditions, Network};
pub use sync_test::{sync_test, sync_test_seats};
pub use table::Table;
