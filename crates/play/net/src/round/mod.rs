//! One round, as a player or a spectator sees it.

mod desync;
mod duel;
mod echoes;
mod online;
mod pace;
mod reel;
mod timeline;
mod verdict;
mod watch;

pub use desync::Desync;
pub(crate) use duel::{Departure, Duel, DuelPlan};
pub(crate) use online::OnlineRound;
pub(crate) use reel::HOST_SEAT;
pub use verdict::Verdict;
pub(crate) use verdict::{Claim, Report};
pub(crate) use watch::Watch;
