//! How puyos fall and bounce. The simulation moves them at once; this says where to draw them.

use std::f32::consts::PI;

use bevy::prelude::*;
use chainfall_core::{Board, BoardEvent, Locked, Phase, Stage};
use chainfall_driver::BoardMessage;
use chainfall_rules::{
    puyo::{Fall, Field, HEIGHT, Mask, Piece, Shape, WIDTH},
    ruleset::PuyoRules,
};

use crate::motion::{SinceTick, seconds};

const BOUNCE_SECONDS: f32 = 0.26;
const DEEPEST_SQUASH: f32 = 0.42;

/// The cells of the latest piece, which bounce even if they had nowhere to fall.
#[derive(Component, Default)]
pub(super) struct LastLock(Option<(Mask, f32)>);

pub(super) fn note_locks(
    time: Res<Time>,
    mut messages: MessageReader<BoardMessage>,
    mut boards: Query<(&Board, &mut LastLock), With<chainfall_core::PuyoField>>,
) {
    for (_, mut lock) in &mut boards {
        lock.0 = lock
            .0
            .map(|(cells, age)| (cells, age + time.delta_secs()))
            .filter(|lock| lock.1 < BOUNCE_SECONDS);
    }
    let mut shape = Shape::Pair;
    for message in messages.read() {
        if let BoardEvent::LockedAs(next) = message.event {
            shape = next;
        } else if let BoardEvent::Locked { piece: Locked::Puyo(pair, position), .. } = message.event
            && let Some((_, mut lock)) = boards.iter_mut().find(|(board, _)| board.seat == message.seat)
        {
            let puyos = Piece::new(std::mem::take(&mut shape), pair).puyos(position);
            let cells =
                puyos.fold(Mask::EMPTY, |cells, ((x, y), _)| cells | Mask::cell(x as usize, y as usize));
            lock.0 = Some((cells, 0.0));
        }
    }
}

/// One puyo as it is drawn, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Posture {
    /// How far its middle is above that of its cell.
    pub(super) lift: f32,
    /// How much of its height it has lost; negative while stretched.
    pub(super) squash: f32,
}

impl Posture {
    /// Only puyos that are exactly in their cells can join.
    pub(super) fn is_still(self) -> bool {
        self == Self::default()
    }

    pub(super) fn stretch(self) -> Vec2 {
        vec2(1.0 + 0.6 * self.squash, 1.0 - self.squash)
    }
}

pub(super) fn postures(
    field: &Field,
    fall: &Fall,
    (phase, since): (&Phase, SinceTick),
    lock: &LastLock,
    rules: &PuyoRules,
) -> [[Posture; HEIGHT]; WIDTH] {
    let falling = matches!(phase.stage, Stage::Settling | Stage::Landing) && phase.duration > 0;
    let rows = |x, y| if falling { fall.rows(x, y) as f32 } else { 0.0 };
    let furthest = field.filled().cells().map(|(x, y)| rows(x, y)).fold(1.0, f32::max);
    // All accelerate alike, so none overtakes another, and the last lands in time to finish its bounce.
    let airtime = seconds(phase.duration.saturating_sub(rules.settle_ticks * 4 / 5).max(1));
    let now = since.seconds(phase.elapsed);
    let fallen = furthest * (now / airtime).powi(2);

    std::array::from_fn(|x| {
        let (mut sunk, mut impacts) = (0.0, 0.0);
        std::array::from_fn(|y| {
            let rows = rows(x, y);
            if fallen < rows {
                return Posture { lift: rows - fallen, squash: -0.1 * (fallen / 3.0).min(1.0) };
            }
            let locked = lock.0.filter(|(cells, _)| cells.contains(x, y)).map(|(_, age)| age);
            let age = if rows > 0.0 { Some(now - airtime * (rows / furthest).sqrt()) } else { locked };
            impacts += f32::from(age.is_some());
            let squash = age.map_or(0.0, |age| bounce(age / BOUNCE_SECONDS) / impacts);
            sunk += squash;
            Posture { lift: squash / 2.0 - sunk, squash }
        })
    })
}

/// Down, up past the start, and back.
fn bounce(share: f32) -> f32 {
    if share < 1.0 { DEEPEST_SQUASH * (share * 2.0 * PI).sin() * (1.0 - share) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use bevy::time::{TimePlugin, TimeUpdateStrategy};
    use chainfall_core::Clock;
    use chainfall_driver::Pace;
    use chainfall_rules::Rules;

    use super::*;
    use crate::motion::time_since_tick;

    #[test]
    fn a_fall_starts_where_the_puyos_hung_keeps_their_order_and_ends_still() {
        let rules = Rules::classic().puyo;
        let mut field =
            Field::from_rows(&["R.....", "......", "......", "G.....", "......", "B....."]).unwrap();
        let fall = field.collapse();
        let mut phase = Phase::new(Stage::Settling, fall.ticks(&rules));
        let column =
            |phase: &Phase| postures(&field, &fall, (phase, default()), &LastLock::default(), &rules)[0];
        assert_eq!(column(&phase).map(|posture| posture.lift)[..3], [0.0, 1.0, 3.0]);
        let mut squashed = false;
        while phase.elapsed < phase.duration {
            phase.elapsed += 1;
            let column = column(&phase);
            assert!(column[2].lift > column[1].lift - 0.35, "tick {}", phase.elapsed);
            squashed |= column[1].squash > 0.2;
        }
        assert!(squashed && column(&phase).iter().all(|posture| posture.is_still()));
    }

    #[test]
    fn at_144_hz_a_fall_speeds_up_evenly_from_frame_to_frame() {
        let rules = Rules::classic().puyo;
        let mut field = Field::from_rows(&[&["R....."][..], &["......"; 10]].concat()).unwrap();
        let fall = field.collapse();
        let mut app = App::new();
        app.add_plugins(TimePlugin)
            .insert_resource(Time::<Fixed>::from_hz(60.0))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 144))
            .init_resource::<Clock>()
            .init_resource::<Pace>()
            .init_resource::<SinceTick>()
            .add_systems(FixedUpdate, |mut clock: ResMut<Clock>| clock.tick += 1)
            .add_systems(Update, time_since_tick);
        let mut phase = Phase::new(Stage::Settling, fall.ticks(&rules));
        let lifts = (0..30).map(|_| {
            app.update();
            phase.elapsed = app.world().resource::<Clock>().tick as u32;
            postures(&field, &fall, (&phase, *app.world().resource()), &LastLock::default(), &rules)[0][0]
                .lift
        });
        let changes = |series: Vec<f32>| Vec::from_iter(series.windows(2).map(|pair| pair[0] - pair[1]));
        let gains = changes(changes(lifts.collect()));
        assert!(gains[0] < 0.0 && gains.iter().all(|gain| (gain / gains[0] - 1.0).abs() < 0.01), "{gains:?}");
    }
}
