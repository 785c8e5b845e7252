//! What one finger's path means. Lengths are in logical pixels, with `y` downwards.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use chainfall_rules::Button;

/// A finger that strays no further, and lifts this soon, has tapped.
const TAP_SLOP: f32 = 14.0;
const LONGEST_TAP: Duration = Duration::from_millis(600);
/// Two fingers that land within this time tap as one.
const TOGETHER: Duration = Duration::from_millis(80);
/// A path is judged in legs of this length, each either sideways or upright.
const LEG: f32 = 6.0;
/// The share of a column after which the piece goes on to it. Over a half, so that it does not tremble.
const SHIFT_AT: f32 = 0.65;
const SOFT_DROP_RUN: f32 = 26.0;
/// The upright run of a flick or a swipe. A thumb curls at the end of a sideways drag, so then it is longer.
const SWIPE_RUN: f32 = 40.0;
const SWIPE_RUN_AFTER_SHIFT: f32 = 90.0;
/// In pixels a second, over the last stretch before the finger lifts.
const FLICK_SPEED: f32 = 600.0;
const LAST_STRETCH: Duration = Duration::from_millis(80);
/// A moving finger is reported at least this often, so no move took longer, however slow its frame.
const LONGEST_MOVE: Duration = Duration::from_millis(33);
/// A finger that has not moved for this long has stopped.
const REST: Duration = Duration::from_millis(130);

/// When something happened. Touches carry no time, so those of a frame are spread evenly over it.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub likely: Duration,
    /// The start of the frame.
    pub earliest: Duration,
}

impl Moment {
    fn is_surely(self, wait: Duration, after: Duration) -> bool {
        self.earliest >= after + wait
    }
}

/// How a stroke ended.
pub(super) enum Lift {
    Tap(Vec2),
    Flick,
}

pub(super) struct Stroke {
    origin: Vec2,
    began: Duration,
    is_tap: bool,
    position: Vec2,
    moved: Duration,
    /// The latest moves, newest first, each with how long it took.
    trail: VecDeque<(Vec2, Duration)>,
    /// Where and when the present leg began.
    leg: (Vec2, Duration),
    /// How far the finger is to the right of where the piece has followed it.
    lead: f32,
    /// How far it has gone down since it last went another way; negative for up.
    run: f32,
    swipe_run: f32,
    is_dropping: bool,
    has_dropped: bool,
    /// Its piece is gone, and it leaves the next alone until it has stopped.
    is_spent: bool,
}

impl Stroke {
    pub(super) fn begin(origin: Vec2, now: Moment) -> Self {
        Self {
            origin,
            began: now.likely,
            is_tap: true,
            position: origin,
            moved: now.likely,
            trail: VecDeque::new(),
            leg: (origin, now.likely),
            lead: 0.0,
            run: 0.0,
            swipe_run: SWIPE_RUN,
            is_dropping: false,
            has_dropped: false,
            is_spent: false,
        }
    }

    /// Whether it holds soft drop down.
    pub(super) const fn is_dropping(&self) -> bool {
        self.is_dropping
    }

    /// Whether both fingers landed at once, and have kept still.
    pub(super) fn taps_with(&self, other: &Self) -> bool {
        self.is_tap && other.is_tap && self.began.abs_diff(other.began) <= TOGETHER
    }

    /// Notes that the piece has locked or been held. A finger that has only just landed is for the next.
    pub(super) fn lose_piece(&mut self, now: Duration) {
        if !self.is_tap {
            (self.is_spent, self.is_dropping, self.has_dropped) = (true, false, false);
            (self.lead, self.run, self.swipe_run, self.leg.1) = (0.0, 0.0, SWIPE_RUN_AFTER_SHIFT, now);
        }
    }

    /// Follows the finger, with `column` pixels to a shift, and returns the buttons to tap.
    pub(super) fn move_to(&mut self, position: Vec2, now: Moment, column: f32) -> Vec<Button> {
        if position == self.position {
            return Vec::new();
        }
        self.trail
            .push_front((position - self.position, now.likely.saturating_sub(self.moved).min(LONGEST_MOVE)));
        self.trail.truncate(32);
        (self.position, self.moved) = (position, now.likely);
        self.is_tap &= position.distance(self.origin) <= TAP_SLOP;

        let leg = position - self.leg.0;
        // What is left unjudged must be too little to cost a shift.
        if self.is_tap || leg.length() < LEG.min((1.0 - SHIFT_AT) * column) {
            return Vec::new();
        }
        self.is_spent &= !now.is_surely(REST, self.leg.1);
        self.leg = (position, now.likely);
        match leg.x.abs() > leg.y.abs() {
            _ if self.is_spent => Vec::new(),
            true => self.go_sideways(leg.x, column),
            false => Vec::from_iter(self.go_upright(leg.y, now)),
        }
    }

    pub(super) fn lift(&self, now: Moment) -> Option<Lift> {
        if self.is_tap {
            return (!now.is_surely(LONGEST_TAP, self.began)).then_some(Lift::Tap(self.origin));
        }
        let speed = self.last_speed();
        let is_fast = speed.y >= FLICK_SPEED.max(1.5 * speed.x.abs()) && !now.is_surely(REST, self.moved);
        (is_fast && self.run >= self.swipe_run).then_some(Lift::Flick)
    }

    fn go_sideways(&mut self, distance: f32, column: f32) -> Vec<Button> {
        self.lead += distance;
        let shifts = (self.lead.abs() / column + 1.0 - SHIFT_AT).floor();
        let way = if self.lead < 0.0 { Button::Left } else { Button::Right };
        if shifts > 0.0 {
            self.lead -= (shifts * column).copysign(self.lead);
            (self.run, self.swipe_run, self.is_dropping) = (0.0, SWIPE_RUN_AFTER_SHIFT, false);
        }
        vec![way; usize::from(shifts as u8)]
    }

    fn go_upright(&mut self, distance: f32, now: Moment) -> Option<Button> {
        self.run = if self.run * distance > 0.0 { self.run + distance } else { distance };
        self.is_dropping = self.run >= SOFT_DROP_RUN;
        self.has_dropped |= self.is_dropping;
        // Going back up is how a soft drop is stopped.
        let holds = -self.run >= self.swipe_run && !self.has_dropped;
        if holds {
            self.lose_piece(now.likely);
        }
        holds.then_some(Button::Hold)
    }

    fn last_speed(&self) -> Vec2 {
        let (mut distance, mut time) = (Vec2::ZERO, Duration::ZERO);
        for &(step, taken) in &self.trail {
            if time < LAST_STRETCH {
                (distance, time) = (distance + step, time + taken);
            }
        }
        distance / time.as_secs_f32().max(0.001)
    }
}
