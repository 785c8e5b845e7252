//! Swap's section of the debug panel.

use chainfall_app::{
    modules::tick::{AllBoards, SwapDue},
    prelude::*,
};

use crate::state::{Remainders, SwapCombo};

pub(crate) fn show_section(world: &World, ui: &mut egui::Ui) {
    if let Some(ticks) = world.resource::<SwapDue>().0 {
        ui.label(format!("Next swap in {ticks} ticks"));
    }
    let combo = |seat| Boards::component::<SwapCombo>(world, seat);
    let kept =
        |seat, part: fn(&Remainders) -> u64| Some(AllBoards::of_seat(world, seat).map(part).sum::<u64>());
    board_table(world, ui, |table| {
        table.row("Combo", |seat| Some(combo(seat)?.count));
        table.row("Ticks left", |seat| Some(combo(seat)?.ticks_left));
        table.row("Kept from tray", |seat| kept(seat, |kept| kept.tray.map_or(0, |jammers| jammers.amount)));
        table.row("Kept from attack", |seat| kept(seat, |kept| kept.attack));
    });
}
