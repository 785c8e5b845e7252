//! The lobby: who is in it, what they have agreed, and when a round begins.

mod agreement;
mod arbiter;
mod call;
mod documents;
mod door;
mod end;
mod entrant;
mod guest;
mod host;
mod lent;
mod lineup;
mod local;
mod member;
mod notice;
mod presence;
mod referee;
mod roster;
mod serve;
mod stakes;
mod stand_in;
mod talk;

pub use agreement::{RuleChange, rule_changes};
pub use arbiter::{Arbiter, Decision, Duty, Hearing};
pub use documents::{Contender, Lobby, MAX_FIRST_TO, Profile};
pub use end::Room;
pub use entrant::{Entrant, Hosting, Joining};
pub use lineup::{Lineup, MIN_PLAYERS};
pub use serve::{leave_room, serve_room};
pub use stakes::{Ruling, Stakes};
pub(crate) use stand_in::leave_to_stand_in;
