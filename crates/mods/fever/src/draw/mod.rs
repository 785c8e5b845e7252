//! Fever on screen. All of it is drawn from state, so seeking and rollback need no care.

mod dial;
mod hint;
mod stage;

use chainfall_app::{modules::art::cabinet::RAIL, prelude::*};

const FIELD: Rect = Rect { min: Vec2::ZERO, max: vec2(10.0, 20.0) };
/// The middles of the frame's two sides.
const RAILS: [f32; 2] = [-RAIL / 2.0, FIELD.max.x + RAIL / 2.0];

pub(crate) fn plugin(app: &mut App) {
    let systems = (dial::draw_gauges, stage::draw_stages, hint::draw_hints);
    app.add_translation("en", include_str!("../../../../../assets/locales/en/fever.ftl"))
        .add_translation("ja", include_str!("../../../../../assets/locales/ja/fever.ftl"))
        .add_systems(Update, systems.chain().in_set(ViewSystems::Draw).run_if(mod_is_on(crate::NAME)));
}
