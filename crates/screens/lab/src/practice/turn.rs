//! What has happened since the board was last at rest.

use chainfall_coach::Outcome;
use chainfall_core::{BoardEvent, Cause, Locked};
use chainfall_rules::{
    mino::{Clear, Spin},
    puyo::Field,
};

/// One link of a chain, or one mino clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LogLine {
    pub link: u32,
    pub clear: Option<Clear>,
    pub points: u32,
    /// Jammers or lines, before offset.
    pub attack: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Turn {
    /// Hold has been pressed, and is yet to become a step of the history.
    pub held: bool,
    /// The piece has locked, or the field has been let fall.
    pub committed: bool,
    /// A link has begun to pop, and waits for the player.
    pub at_link: bool,
    pub outcome: Outcome,
    /// The field just before its first link popped.
    pub landed: Option<Field>,
    pub log: Vec<LogLine>,
}

impl Turn {
    pub(super) fn note(&mut self, event: BoardEvent) {
        match event {
            BoardEvent::Held => self.held = true,
            BoardEvent::Locked { piece, .. } => {
                self.committed = true;
                self.outcome.spin = if let Locked::Mino(_, spin) = piece { spin } else { Spin::None };
            }

            BoardEvent::Resolved { cleared, .. } => self.outcome.cleared = cleared,
            BoardEvent::Scored(award) => {
                let (link, clear) = match award.cause {
                    Cause::Link(score) => (score.link, None),
                    Cause::Clear(score) if award.points > 0 => (1, Some(score.clear)),
                    _ => return,
                };
                self.log.push(LogLine { link, clear, points: award.points, attack: 0 });
            }
            BoardEvent::Attacked(attack) => {
                if let Some(line) = self.log.last_mut() {
                    line.attack += attack.amount;
                }
            }
            _ => {}
        }
    }
}
