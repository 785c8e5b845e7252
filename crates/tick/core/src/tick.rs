use bevy_app::{App, FixedUpdate};
use bevy_ecs::{prelude::*, schedule::SingleThreadedExecutor};

/// The parts of a tick, which run in this order in `FixedUpdate`.
///
/// The built-in plugins leave [`AdjustPoints`](Self::AdjustPoints), [`AdjustAttack`](Self::AdjustAttack)
/// and [`Mode`](Self::Mode) empty for mods.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TickSystems {
    /// The clock and each board's phase move on.
    Begin,
    /// Pops and line clears whose time is up leave the field.
    Clear,
    /// Boards whose wait is over get a piece, or lose.
    Spawn,
    /// Held buttons become actions.
    Input,
    /// Pieces move and lock, and loose puyos fall.
    Move,
    /// Settled fields are searched for groups and full lines.
    Eliminate,
    /// Links, clears and drops become [`Award`](crate::Award)s.
    Score,
    /// The rate in force is worked out from the initial rate and the clock.
    Rate,
    /// For mods: change the awards, or the rate in force, before they apply.
    AdjustPoints,
    /// Awards join the score.
    Credit,
    /// Awards become [`Attack`](crate::Attack)s.
    Convert,
    /// For mods: change the attacks before they apply.
    AdjustAttack,
    /// Attacks offset, and the surplus goes to the other tray.
    Exchange,
    /// Ready attacks land on boards that are [receiving](crate::Stage::Receiving).
    Land,
    /// Finished turns start the wait for the next piece, and the [`Tally`](crate::Tally) is counted.
    Finish,
    /// For mods: every event of the tick is in. Keep state, show readouts, [end](crate::Round::end) the round.
    Mode,
    /// Knockouts and limits end the round.
    Judge,
    /// The displays are brought up to date.
    Hud,
}

pub(crate) fn plugin(app: &mut App) {
    use TickSystems as Tick;
    let play = (Tick::Begin, Tick::Clear, Tick::Spawn, Tick::Input, Tick::Move, Tick::Eliminate);
    let points = (Tick::Score, Tick::Rate, Tick::AdjustPoints, Tick::Credit);
    let attack = (Tick::Convert, Tick::AdjustAttack, Tick::Exchange, Tick::Land);
    let close = (Tick::Finish, Tick::Mode, Tick::Judge, Tick::Hud);
    app.configure_sets(FixedUpdate, (play.chain(), points.chain(), attack.chain(), close.chain()).chain())
        .edit_schedule(FixedUpdate, |schedule| {
            // A tick is a few microseconds of work: threads would only add cost and disorder.
            schedule.set_executor(SingleThreadedExecutor::new());
        });
}
