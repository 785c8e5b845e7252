//! What a server does for players whom it knows: rated matches and leaderboards.

mod attempt;
mod badge;
mod boards;
mod bout;
mod career;
mod key;
mod quick;
mod search;
mod words;

use bevy::prelude::*;
pub(crate) use bout::{Bout, leave_item, ruling, ruling_item};
pub(crate) use search::Search;
pub(crate) use words::tier_and_rating;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((career::plugin, quick::plugin, search::plugin, bout::plugin, key::plugin));
    app.add_plugins((boards::plugin, attempt::plugin));
}
