//! What the viewer can be told to do.

use bevy::prelude::*;
use chainfall_core::{Clock, Round};
use chainfall_driver::{Holder, Pace, close_game};
use chainfall_replay::Playback;
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_ui::{Go, Screen, Toast};

const SECOND: u64 = TICKS_PER_SECOND as u64;
const JUMP: u64 = 5 * SECOND;
/// A highlight is joined early enough to see the piece that sets it off.
const LEAD_IN: u64 = 2 * SECOND;
/// In percent.
const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 800];

/// On a part of the bar, it is what a click or a tap there does.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    PlayOrPause,
    StepBack,
    StepOn,
    PreviousPiece,
    NextPiece,
    JumpBack,
    JumpOn,
    Slower,
    Faster,
    PreviousMark,
    NextMark,
    GoTo(u64),
    TakeOver,
    Leave,
}

impl Command for Control {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(playback) = world.get_resource::<Playback>() else { return };
        let (tick, end) = (world.resource::<Clock>().tick, playback.end());
        let mut stops = playback.marks().iter().map(|mark| mark.tick.saturating_sub(LEAD_IN));
        let holders = &playback.replay().header().holders;
        let followed = holders.iter().position(|holder| matches!(holder, Holder::Person(_))).unwrap_or(0);
        let mut locks = playback.locks(followed).iter().copied();
        let target = match self {
            Self::PreviousPiece => Some(locks.rfind(|&lock| lock < tick).unwrap_or(0)),
            Self::NextPiece => locks.find(|&lock| lock > tick),
            Self::PlayOrPause if tick >= end => Some(0),
            Self::StepBack => Some(tick.saturating_sub(1)),
            Self::JumpBack => Some(tick.saturating_sub(JUMP)),
            Self::JumpOn => Some(tick + JUMP),
            // With a second's grace, or playing on would make the same one come again and again.
            Self::PreviousMark => Some(stops.rfind(|stop| stop + SECOND < tick).unwrap_or(0)),
            Self::NextMark => stops.find(|&stop| stop > tick),
            Self::GoTo(target) => Some(target),
            _ => None,
        };
        if let Some(target) = target.filter(|&target| target != tick) {
            Playback::seek(world, target);
        }

        let is_over = world.resource::<Round>().is_over();
        let mut pace = world.resource_mut::<Pace>();
        let speed = pace.percent;
        match self {
            Self::PlayOrPause => pace.frozen = !pace.frozen && tick < end,
            Self::StepBack | Self::PreviousPiece | Self::NextPiece => pace.frozen = true,
            Self::StepOn => pace.step_once(),
            Self::Slower => pace.percent = SPEEDS.into_iter().rfind(|&next| next < speed).unwrap_or(speed),
            Self::Faster => pace.percent = SPEEDS.into_iter().find(|&next| next > speed).unwrap_or(speed),
            Self::TakeOver if is_over => _ = world.write_message(Toast::new("theatre-over")),
            Self::TakeOver => Go::to(Screen::TakeOver).apply(world),
            Self::Leave => close_game(world),
            _ => {}
        }
    }
}
