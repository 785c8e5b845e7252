//! The keys to show beside a game.

use bevy::prelude::*;
use chainfall_core::MAX_SEATS;
use chainfall_driver::Game;

use crate::{
    Control, PadClaims,
    bindings::{Bindings, LayoutId},
    caps::KeyCaps,
    claims::Sharing,
    devices::Devices,
    route::Router,
};

/// One control and what is bound to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyHint {
    /// What it does.
    pub control: Control,
    /// The names of its keys or pad buttons, the main one first. There is at least one.
    pub keys: Vec<String>,
}

/// Each person's controls, on the device that they last used. It changes only when they do.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyHints([Vec<KeyHint>; MAX_SEATS]);

impl KeyHints {
    /// The hints for the person at this [place](chainfall_driver::Person::at).
    pub fn of(&self, person: usize) -> &[KeyHint] {
        self.0.get(person).map_or(&[], Vec::as_slice)
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<KeyHints>().add_systems(Update, update_hints);
}

fn update_hints(
    bindings: Res<Bindings>,
    caps: Res<KeyCaps>,
    (router, claims, devices): (Res<Router>, Res<PadClaims>, Res<Devices>),
    game: Option<Res<Game>>,
    mut hints: ResMut<KeyHints>,
) {
    let sharing = Sharing::new(game.map_or(0, |game| game.people()), &claims, &devices, &bindings);
    hints.set_if_neq(KeyHints(std::array::from_fn(|person| {
        let layout =
            sharing.keys_of(person).filter(|_| !router.on_pad[person]).unwrap_or(LayoutId::Pad(person));
        let hint = |control| KeyHint { control, keys: caps.names(&bindings, layout, control) };
        Control::ALL.into_iter().map(hint).filter(|hint| !hint.keys.is_empty()).collect()
    })));
}
