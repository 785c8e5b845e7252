use bevy_ecs::prelude::*;
use chainfall_rules::Buttons;

/// Whatever holds one seat's controller on this machine.
pub trait Player: Send + Sync + 'static {
    /// The buttons to hold in the coming tick. The round may have been rewound since the last call.
    fn buttons(&mut self, world: &mut World, seat: usize) -> Buttons;

    /// Why it has given up, if it has.
    fn forfeit(&self) -> Option<String> {
        None
    }
}
