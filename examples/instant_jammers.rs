//! A replacement for the jammer plugin, with no rate and no offsetting: each link or line sends one
//! row, and all of it lands after the opponent's next piece.
//!
//! `cargo run --example instant_jammers -- play --p1 mino --p2 puyo:cpu2`

use chainfall::prelude::{
    rules::tray::{Incoming, Readiness},
    *,
};

const NAME: &str = "instant-jammers";

fn main() {
    chainfall::run(|app| {
        app.add_plugins(InstantJammers);
    })
}

pub(crate) struct InstantJammers;

impl Plugin for InstantJammers {
    fn build(&self, app: &mut App) {
        let systems = (send_rows.in_set(TickSystems::Exchange), land_rows.in_set(TickSystems::Land));
        app.add_mod(ModInfo::new(NAME, 1).always_on())
            // The built-in plugin still runs for a replay that was recorded without this mod.
            .configure_sets(FixedUpdate, JammerSystems.run_if(not(mod_is_on(NAME))))
            .add_systems(FixedUpdate, systems.run_if(mod_is_on(NAME)));
    }
}

fn send_rows(
    boards: Res<Boards>,
    senders: Query<(&Board, &Target, &mut TickEvents)>,
    mut trays: Query<&mut Tray>,
) {
    for (board, target, mut events) in senders {
        let (Some(rows @ 1..), Some(to)) = (events.resolved(), target.seat) else { continue };
        let row = if target.style == Style::Puyo { rules::puyo::WIDTH as u64 } else { 1 };
        let amount = u64::from(rows) * row;
        if let Ok(mut tray) = trays.get_mut(boards[to]) {
            tray.push(Incoming::new(amount, board.seat, board.style, Readiness::Ready));
            // Statistics, effects and sounds all follow from events.
            events.push(BoardEvent::Sent { to: Some(to), amount });
        }
    }
}

fn land_rows(
    setup: Res<MatchSetup>,
    clock: Res<Clock>,
    boards: Query<(
        &mut Phase,
        &mut Tray,
        &mut TickEvents,
        AnyOf<((&mut PuyoField, &mut PuyoFall), &mut MinoField)>,
    )>,
) {
    for (mut phase, mut tray, mut events, (puyo, mino)) in boards {
        if phase.stage != Stage::Receiving || tray.total() == 0 {
            continue;
        }
        let amount = tray.offset(u32::MAX.into()) as u32;
        // Seeded by the match and the tick, so there is no state to save.
        let mut rng = rules::Rng::new(setup.seed ^ clock.tick, NAME);
        events.push(BoardEvent::Landed(amount));
        if let Some((mut field, mut fall)) = puyo {
            fall.0 = field.drop_jammers(amount, &mut rng);
            *phase = Phase::new(Stage::Landing, fall.ticks(&setup.rules.puyo));
        }
        if mino.is_some_and(|mut field| !field.raise_garbage(amount, &mut rng, &setup.rules.garbage)) {
            *phase = Phase::new(Stage::Out, 0);
            events.push(BoardEvent::ToppedOut);
        }
    }
}
