//! Fever, the bundled mod: offsetting fills a gauge, and a full gauge brings ready-made chains.
//!
//! It uses nothing but the API that every mod gets, so it doubles as the largest example.

#[cfg(feature = "window")]
mod draw;
mod gauge;
mod generator;
mod keys;
#[cfg(feature = "debug")]
mod panel;
mod profile;
mod readouts;
mod run;
mod rush;
mod state;
#[cfg(test)]
mod tests;

use chainfall_app::prelude::*;

/// The name of both the mod and the mode that offers it in the menus.
const NAME: &str = "fever";

/// Offers Fever and Fever Rush in the menus, and `--mod fever`. A game that has it off is left untouched.
pub struct FeverPlugin;

impl Plugin for FeverPlugin {
    fn build(&self, app: &mut App) {
        use TickSystems as Tick;
        let after_turn = (
            gauge::ready_set_aside_trays,
            gauge::count_offsets,
            run::run_fevers,
            rush::end_with_the_time.run_if(mode_is(rush::NAME)),
            readouts::show_readouts,
        );
        // These run between the sets that are left for mods, so Fever combines with any other mod.
        let systems = (
            (profile::apply_chain_power, run::discount_all_clears)
                .chain()
                .after(Tick::Score)
                .before(Tick::Rate),
            gauge::prepare_offsets.after(Tick::AdjustAttack).before(Tick::Exchange),
            after_turn.chain().after(Tick::Finish).before(Tick::Mode),
        );
        app.add_mod(keys::mod_info())
            .add_mode(Mode::party(NAME).with_styles(&[Style::Puyo]).with_mod(NAME))
            .add_mode(rush::mode())
            .snapshot_component::<state::Fever>("fever.state")
            .snapshot_component::<profile::Profile>("fever.profile")
            .add_systems(
                StartRound,
                (state::equip_boards, rush::fill_gauge.run_if(mode_is(rush::NAME)))
                    .chain()
                    .run_if(mod_is_on(NAME)),
            )
            .add_systems(FixedUpdate, systems.run_if(mod_is_on(NAME)));
        // All above builds with no window, so that a server can re-run Fever's games.
        #[cfg(feature = "window")]
        app.add_plugins(draw::plugin);
        #[cfg(feature = "debug")]
        app.add_panel_section(PanelSection::new("Fever", panel::show_section).for_mod(NAME));
    }
}
