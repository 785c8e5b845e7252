//! The keys to show beside a game.

use bevy::prelude::*;
use chainfall_core::MAX_SEATS;
use chainfall_driver::Game;

use crate::{
    Control,
    bindings::{Bindings, KEYBOARD_SHARERS, LayoutId},
    caps::KeyCaps,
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
    router: Res<Router>,
    game: Option<Res<Game>>,
    mut hints: ResMut<KeyHints>,
) {
    let shared = game.is_some_and(|game| game.people() > 1);
    hints.set_if_neq(KeyHints(std::array::from_fn(|person| {
        let layout = match (router.on_pad[person] || person >= KEYBOARD_SHARERS, shared) {
            (true, _) => LayoutId::Pad(person),
            (false, true) => LayoutId::Shared(person),
            (false, false) => LayoutId::Alone,
        };
        let hint = |control| KeyHint { control, keys: caps.names(&bindings, layout, control) };
        Control::ALL.into_iter().map(hint).filter(|hint| !hint.keys.is_empty()).collect()
    })));
}
