//! Swap, a bundled mod: each seat has a puyo board and a mino board, and all change over together.
//!
//! It uses nothing but what every mod gets.

mod change;
mod combo;
#[cfg(feature = "window")]
mod draw;
mod exchange;
mod keys;
#[cfg(feature = "debug")]
mod panel;
mod state;
#[cfg(test)]
mod tests;
mod timer;

use chainfall_app::prelude::*;

/// The name of both the mod and the mode that offers it in the menus.
const NAME: &str = "swap";

/// Offers Swap in the menus and as `--mode swap`. A game that has it off is left untouched.
pub struct SwapPlugin;

impl Plugin for SwapPlugin {
    fn build(&self, app: &mut App) {
        use TickSystems as Tick;
        let change_over = (change::drop_pieces, exchange::carry_trays, change::swap_living_seats);
        // These run between the sets that are left for mods, so Swap combines with any other mod.
        let systems = (
            (timer::count_down, change_over.chain().run_if(timer::is_up))
                .chain()
                .after(Tick::Move)
                .before(Tick::Eliminate),
            combo::count_clears.after(Tick::Credit).before(Tick::Convert),
            exchange::pass_attacks_on.after(Tick::AdjustAttack).before(Tick::Exchange),
        );
        let start = (state::equip_boards, timer::count_down, change::draw_first_style);
        app.add_mod(keys::mod_info())
            .add_mode(Mode::party(NAME).with_mod(NAME))
            .snapshot_component::<state::SwapCombo>("swap.combo")
            .snapshot_component::<state::Remainders>("swap.remainders")
            .add_systems(StartRound, start.chain().run_if(mod_is_on(NAME)))
            .add_systems(FixedUpdate, systems.run_if(mod_is_on(NAME)));
        // All above builds with no window, so that a server can re-run Swap's games.
        #[cfg(feature = "window")]
        app.add_translation("en", include_str!("../../../../assets/locales/en/swap.ftl"))
            .add_translation("ja", include_str!("../../../../assets/locales/ja/swap.ftl"))
            .add_systems(
                Update,
                (draw::draw_timers, draw::draw_combos)
                    .chain()
                    .in_set(ViewSystems::Draw)
                    .run_if(mod_is_on(NAME)),
            );
        #[cfg(feature = "debug")]
        app.add_panel_section(PanelSection::new("Swap", panel::show_section).for_mod(NAME));
    }
}
