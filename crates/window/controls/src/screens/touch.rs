use bevy::prelude::*;
use chainfall_ui::{Screen, Touching, act, prelude::*};

use crate::touch::{HalfTurnBy, SENSITIVITIES, Scheme, TouchSettings};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Touch, describe).add_entry_system(Place::Settings, 9, link);
}

/// Once listed it stays, so that the rows do not move when a key is pressed.
fn link(touching: Res<Touching>, mut is_listed: Local<bool>) -> Option<Item> {
    *is_listed |= touching.is_in_use();
    is_listed.then(|| Item::link("touch", Screen::Touch).help("touch-about"))
}

fn half_turn(settings: &TouchSettings) -> Item {
    if settings.scheme == Scheme::Buttons {
        let set = act::edit(|settings: &mut TouchSettings, on| {
            settings.half_turn = if on { default() } else { HalfTurnBy::Off };
        });
        return Item::toggle("control-half-turn", settings.half_turn != HalfTurnBy::Off, set);
    }
    let ways = [HalfTurnBy::TwoFingers, HalfTurnBy::Middle, HalfTurnBy::Off].map(|way| (way, way.label()));
    let set = act::edit(|settings: &mut TouchSettings, way| settings.half_turn = way);
    Item::choice("control-half-turn", ways, settings.half_turn, set)
}

fn describe(settings: Res<TouchSettings>) -> Menu {
    let schemes = [(Scheme::Gestures, "touch-gestures"), (Scheme::Buttons, "touch-buttons")];
    let set_scheme = act::edit(|settings: &mut TouchSettings, scheme| settings.scheme = scheme);
    let (detail, about) = match settings.scheme {
        Scheme::Gestures => {
            let set = act::edit(|settings: &mut TouchSettings, percent| settings.sensitivity = percent);
            let slider = Item::slider("touch-sensitivity", settings.sensitivity, SENSITIVITIES, 10, set);
            let value = Phrase::literal(format!("{}%", settings.sensitivity));
            (slider.value(value).help("touch-sensitivity-about"), "touch-gestures-about")
        }
        Scheme::Buttons => {
            let set = act::edit(|settings: &mut TouchSettings, on| settings.left_handed = on);
            let toggle = Item::toggle("touch-left-handed", settings.left_handed, set);
            (toggle.help("touch-left-handed-about"), "touch-buttons-about")
        }
    };
    let reset = |mut settings: ResMut<TouchSettings>| *settings = default();
    Menu::new("touch").items([
        Item::choice("touch-scheme", schemes, settings.scheme, set_scheme),
        detail,
        half_turn(&settings).help("touch-half-turn-about"),
        Item::paragraph(about),
        Item::button("controls-reset", act::run(reset)),
    ])
}
