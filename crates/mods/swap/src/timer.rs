//! When the boards change over. It follows from the round's clock alone.

use chainfall_app::{
    modules::tick::{Benched, SwapDue},
    prelude::{rules::TICKS_PER_SECOND, *},
};

use crate::keys;

pub(crate) fn period(rules: &Rules) -> u32 {
    rules.number(keys::SECONDS).max(1) * TICKS_PER_SECOND
}

fn is_running(clock: &Clock) -> bool {
    clock.elapsed > 0 && clock.countdown == 0 && !clock.held
}

/// Whether the boards change over in this tick.
pub(crate) fn is_up(setup: Option<Res<MatchSetup>>, clock: Res<Clock>) -> bool {
    setup.is_some_and(|setup| is_running(&clock) && clock.elapsed.is_multiple_of(period(&setup.rules).into()))
}

pub(crate) fn count_down(
    setup: Res<MatchSetup>,
    clock: Res<Clock>,
    mut due: ResMut<SwapDue>,
    boards: Query<(&Phase, &mut TickEvents), Without<Benched>>,
) {
    let period = period(&setup.rules);
    let left = period - (clock.elapsed % u64::from(period)) as u32;
    due.0 = (!clock.held).then_some(left);

    let seconds = left / TICKS_PER_SECOND;
    let is_warning = seconds <= setup.rules.number(keys::WARNING_SECONDS) && left < period;
    if is_running(&clock) && is_warning && left.is_multiple_of(TICKS_PER_SECOND) {
        for (_, mut events) in boards.into_iter().filter(|(phase, _)| phase.stage != Stage::Out) {
            events.push(BoardEvent::Custom { name: "swap_warning", value: seconds.into() });
        }
    }
}
