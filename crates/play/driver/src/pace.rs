use bevy_ecs::prelude::*;

/// How fast the game runs. Each new game starts at full speed; online play ignores it.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Pace {
    /// Stopped by a menu, which has the keys.
    pub paused: bool,
    /// Stopped by a tool, with the keys still reaching the boards.
    pub frozen: bool,
    /// The speed, in percent.
    pub percent: u32,
    single_steps: u32,
    owed: u32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { paused: false, frozen: false, percent: 100, single_steps: 0, owed: 0 }
    }
}

impl Pace {
    /// Freezes the game, and lets exactly one more tick run.
    pub const fn step_once(&mut self) {
        self.frozen = true;
        self.single_steps += 1;
    }

    /// Whether ticks are passing by themselves.
    pub const fn is_running(&self) -> bool {
        !self.paused && !self.frozen
    }

    pub(crate) fn take_ticks(&mut self) -> u32 {
        if self.is_running() {
            self.owed = self.owed.saturating_add(self.percent);
        }
        let due = self.owed / 100;
        self.owed %= 100;
        due + std::mem::take(&mut self.single_steps)
    }
}
