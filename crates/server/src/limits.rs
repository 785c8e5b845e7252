//! What the server refuses to exceed.

use std::time::Duration;

use chainfall_relay::Rate;
use chainfall_rules::TICKS_PER_SECOND;
use clap::{Args, value_parser};

/// The limits that an operator can change.
#[derive(Args, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.max_rooms, value_parser = value_parser!(u32).range(1..))]
    pub max_rooms: u32,
    /// The most connections at once, downloads included
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.max_connections, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,
    /// The most games connected from one address; a quarter as many can be hosts
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.max_per_address, value_parser = value_parser!(u32).range(1..))]
    pub max_per_address: u32,
}

impl Limits {
    const USUAL: Self = Self { max_rooms: 1000, max_connections: 4000, max_per_address: 32 };

    pub(crate) const fn rooms_per_address(&self) -> u32 {
        self.max_per_address.div_ceil(4)
    }

    /// A browser opens several for one page.
    pub(crate) const fn connections_per_address(&self) -> u32 {
        self.max_per_address.saturating_mul(4)
    }

    /// Questions from one address, and waits for a rated match.
    pub(crate) const fn questions(&self) -> Rate {
        Rate { burst: self.connections_per_address(), every: Duration::from_millis(100) }
    }

    /// Replays from one address that are run again.
    pub(crate) const fn submissions(&self) -> Rate {
        Rate { burst: self.max_per_address, every: Duration::from_secs(5) }
    }

    /// New players from one address.
    pub(crate) const fn newcomers(&self) -> Rate {
        Rate { burst: self.max_per_address, every: Duration::from_secs(600) }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::USUAL
    }
}

/// Four players, eight spectators, and a few who are still knocking.
pub(crate) const MEMBERS_PER_ROOM: usize = 16;

/// The addresses that one room keeps out. The oldest is forgiven first.
pub(crate) const BARRED_PER_ROOM: usize = 64;

/// The length of the list of public rooms, and of each leaderboard.
pub(crate) const LISTED: u32 = 100;

pub(crate) const REMEMBERED_MATCHES: u32 = 50;

pub(crate) const DAY: i64 = 24 * 60 * 60;

/// For past days' leaderboards, and for a player who has no result.
pub(crate) const KEPT_DAYS: i64 = 30;

/// From when a seed is given until its replay is handed in.
pub(crate) const ATTEMPT_SECONDS: i64 = 30 * 60;

/// The ticks of a rated round or a solo game, and so of any that is run again.
pub(crate) const LONGEST_GAME: u64 = 10 * 60 * TICKS_PER_SECOND as u64;

/// For one solo replay.
pub(crate) const TO_VERIFY: Duration = Duration::from_secs(5);

/// The solo replays that wait to be run again. Later ones are refused.
pub(crate) const WAITING_REPLAYS: usize = 16;

/// The same for rounds and for the records, where later ones wait their turn.
pub(crate) const WAITING_JOBS: usize = 64;

/// The longest text message from a game that has a place in a room.
pub(crate) const SEATED_REQUEST: usize = 1024;

/// The datagrams that wait for a slow member. Later ones are dropped.
pub(crate) const QUEUED_FRAMES: usize = 64;

/// What the kernel may hold for a client that is not reading.
#[cfg(target_os = "linux")]
pub(crate) const UNSENT_BYTES: u32 = 32 * 1024;

/// Room codes that an address gets wrong.
pub(crate) const GUESSES: Rate = Rate { burst: 10, every: Duration::from_secs(6) };

/// Text messages on one socket.
pub(crate) const REQUESTS: Rate = Rate { burst: 60, every: Duration::from_millis(100) };

/// Datagrams from a guest or a spectator. The burst is what piles up while TCP stalls.
pub(crate) const GUEST_FRAMES: Rate = Rate { burst: 1000, every: Duration::from_millis(4) };

/// The same from a host, who sends to every member.
pub(crate) const HOST_FRAMES: Rate = Rate { burst: 6000, every: Duration::from_micros(667) };

/// For the head of an HTTP request, and for a game to take a place or go.
pub(crate) const TO_BEGIN: Duration = Duration::from_secs(10);

/// For one HTTP connection's downloads.
pub(crate) const TO_DOWNLOAD: Duration = Duration::from_secs(15 * 60);
