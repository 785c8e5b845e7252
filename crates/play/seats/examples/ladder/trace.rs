//! A line for each thing that happens to a mino board, for studying losses.

use bevy_ecs::world::World;
use chainfall_bot::Play;
use chainfall_core::BoardEvent;
use chainfall_driver::BoardMessage;
use chainfall_seats::sight;

/// Prints the tick, the seat from 1, and the event.
pub fn print(message: &BoardMessage, world: &World) {
    let Some(sight) = sight(world, message.seat) else { return };
    let Play::Mino(own) = &sight.own.play else { return };
    let event = match message.event {
        BoardEvent::Locked { .. } => {
            let (top, garbage) = (own.field.stack().top(), own.field.garbage_rows().count());
            format!("locks at height {top} on {garbage} of garbage under {}", sight.own.tray.total())
        }
        BoardEvent::LinesFound { rows, spin, .. } => format!("clears {} with spin {spin:?}", rows.count()),
        BoardEvent::Attacked(attack) => format!("makes {}", attack.amount),
        BoardEvent::Sent { amount, .. } => format!("sends {amount}"),
        BoardEvent::Landed(lines) => format!("takes {lines}"),
        BoardEvent::ToppedOut => "loses".into(),
        _ => return,
    };
    println!("{} {} {event}", sight.ticks, message.seat + 1);
}
