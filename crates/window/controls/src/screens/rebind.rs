use bevy::prelude::*;
use chainfall_core::MAX_SEATS;
use chainfall_ui::{Screen, act, prelude::*};

use crate::{
    Capture, Control,
    bindings::{Bindings, KEYBOARD_SHARERS, LayoutId},
    caps::KeyCaps,
    devices::{Devices, Source},
};

/// The layout being shown.
#[derive(Resource, Default)]
struct Page(LayoutId);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_screen(Screen::Controls, describe)
        .add_entry(Place::Settings, 10, Item::link("controls", Screen::Controls).help("controls-about"))
        .add_systems(Update, capture_press.after(MenuSystems).run_if(resource_exists::<Capture<Control>>));
}

fn describe(
    page: Res<Page>,
    bindings: Res<Bindings>,
    caps: Res<KeyCaps>,
    capture: Option<Res<Capture<Control>>>,
) -> Menu {
    let layout = page.0;
    let of_player = |key, person: usize| Phrase::new(key).arg("player", person + 1);
    let layouts = [(LayoutId::Alone, Phrase::new("controls-alone"))]
        .into_iter()
        .chain(
            (0..KEYBOARD_SHARERS)
                .map(|person| (LayoutId::Shared(person), of_player("controls-shared", person))),
        )
        .chain((0..MAX_SEATS).map(|person| (LayoutId::Pad(person), of_player("controls-pad", person))));

    let row = |control: Control| {
        let names = caps.names(&bindings, layout, control);
        Capture::row(control.label(), control, &names, capture.as_deref()).help("controls-rebind-about")
    };
    let first_pad = matches!(layout, LayoutId::Pad(_)).then(|| {
        let players = (1..=MAX_SEATS as u8)
            .map(|player| (player, Phrase::new("controls-player").arg("player", player)));
        let set = act::edit(|bindings: &mut Bindings, player| bindings.first_pad_player = player);
        Item::choice("controls-first-pad", players, bindings.first_pad_player, set)
            .help("controls-first-pad-about")
    });
    Menu::new("controls")
        .compact()
        .item(
            Item::choice(
                "controls-layout",
                layouts,
                layout,
                act::edit(|page: &mut Page, layout| page.0 = layout),
            )
            .help("controls-layout-about"),
        )
        .items(Control::ALL.map(row))
        .items(first_pad)
        .item(Item::button(
            "controls-reset",
            act::run(move |mut bindings: ResMut<Bindings>| bindings.reset(layout)),
        ))
}

fn capture_press(world: &mut World) {
    Capture::poll(world, |world, control| {
        let (layout, changes) = (world.resource::<Page>().0, world.resource::<Devices>().changes.clone());
        let mut bindings = world.resource_mut::<Bindings>();
        changes.into_iter().any(|change| match change {
            (Source::Key(key), true) => bindings.bind_key(layout, control, key),
            (Source::Pad(_, button), true) => bindings.bind_pad(layout, control, button),
            _ => false,
        })
    });
}
