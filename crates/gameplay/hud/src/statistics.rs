use bevy_ecs::prelude::*;
use chainfall_core::{
    Award, Cause, Clock, History, Hud, JammerRate, MatchSetup, Sample, Score, Tally, TickEvents,
};
use chainfall_rules::TICKS_PER_SECOND;

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// Every snapshot copies the history, so it is kept short.
const MOST_SAMPLES: usize = 256;

pub(crate) fn show_figures(clock: Res<Clock>, boards: Query<(&Score, &Tally, &TickEvents, &mut Hud)>) {
    let per = |count: u64, seconds: u64| count.saturating_mul(seconds * SECOND) / clock.elapsed.max(SECOND);
    for (score, tally, events, mut hud) in boards {
        hud.score = score.0;
        hud.pieces_per_100_seconds = per(tally.pieces.into(), 100);
        hud.attack_per_10_minutes = per(tally.attack, 600);
        let drops = events.awards().filter(|award| award.cause == Cause::Drop);
        hud.drop_points = drops.fold(hud.drop_points, |sum, award| sum.saturating_add(award.points));
        let is_clear = |award: &&Award| award.cause != Cause::Drop && award.points > 0;
        hud.last_award = events.awards().filter(is_clear).last().copied().or(hud.last_award);
        hud.last_attack = events.attacks().last().copied().or(hud.last_attack);
    }
}

pub(crate) fn sample_history(
    setup: Res<MatchSetup>,
    clock: Res<Clock>,
    boards: Query<(&Score, &JammerRate, &Tally, &mut History)>,
) {
    // Steps rather than the clock, which an edit can move backwards.
    let ticks = clock.tick.saturating_sub(setup.rules.round.countdown_ticks.into());
    for (score, rate, tally, mut history) in boards {
        let mut present = Sample::default();
        (present.ticks, present.score, present.rate, present.attack) =
            (ticks, score.0, rate.in_force, tally.attack);
        record(&mut history, present);
    }
}

/// The last sample follows the present until it is a full interval from the one before.
fn record(samples: &mut Vec<Sample>, present: Sample) {
    let interval = if let [first, second, _, ..] = samples[..] { second.ticks - first.ticks } else { SECOND };
    if let [.., before, last] = samples[..]
        && last.ticks < before.ticks + interval
    {
        samples.pop();
    } else if samples.len() > MOST_SAMPLES {
        *samples = samples.iter().copied().step_by(2).collect();
    }
    samples.push(present);
}

#[cfg(test)]
mod tests {
    use super::{MOST_SAMPLES, Sample, record};

    #[test]
    fn a_round_with_no_countdown_is_sampled_from_its_first_tick() {
        let mut samples = Vec::new();
        for ticks in 1..=130 {
            let mut present = Sample::default();
            present.ticks = ticks;
            record(&mut samples, present);
        }
        assert_eq!(samples.iter().map(|sample| sample.ticks).collect::<Vec<_>>(), [1, 61, 121, 130]);
    }

    #[test]
    fn a_long_round_is_thinned_evenly() {
        let mut samples = Vec::new();
        for ticks in 0..=40_000 {
            let mut present = Sample::default();
            present.ticks = ticks;
            record(&mut samples, present);
        }
        assert_eq!(samples.pop().map(|sample| sample.ticks), Some(40_000));
        assert!(samples.len() <= MOST_SAMPLES);
        assert!(samples.iter().zip(0..).all(|(sample, index)| sample.ticks == index * 240));
    }
}
