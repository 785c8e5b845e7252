use std::time::Duration;

use bevy::prelude::*;
use chainfall_core::MAX_SEATS;
use chainfall_ui::{Screen, act, prelude::*};

use crate::{
    Control,
    bindings::{Bindings, KEYBOARD_SHARERS, LayoutId},
    devices::{Devices, Source},
    names::KeyCaps,
};

const LOCK: &str = "rebinding";
/// Any key can be bound, Esc too, so waiting is the way out.
const PATIENCE: Duration = Duration::from_secs(5);

/// The layout being shown.
#[derive(Resource, Default)]
struct Page(LayoutId);

/// Exists while the next press is awaited.
#[derive(Resource)]
struct Capture {
    control: Control,
    timer: Timer,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .add_screen(Screen::Controls, describe)
        .add_entry(Place::Settings, 10, Item::link("controls", Screen::Controls).help("controls-about"))
        // After the menus, which are still locked and so never see the captured press.
        .add_systems(Update, capture_press.after(MenuSystems).run_if(resource_exists::<Capture>));
}

fn describe(
    page: Res<Page>,
    bindings: Res<Bindings>,
    caps: Res<KeyCaps>,
    capture: Option<Res<Capture>>,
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
        let value = match capture.as_ref().filter(|capture| capture.control == control) {
            Some(capture) => {
                Phrase::new("controls-press").arg("seconds", capture.timer.remaining().as_secs() + 1)
            }
            None if names.is_empty() => "controls-unbound".into(),
            None => Phrase::literal(names.join("   ")),
        };
        let start_capture = move |mut commands: Commands, mut lock: ResMut<MenuLock>| {
            commands.insert_resource(Capture { control, timer: Timer::new(PATIENCE, TimerMode::Once) });
            lock.set(LOCK, true);
        };
        Item::button(control.label(), act::run(start_capture)).value(value).help("controls-rebind-about")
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

fn capture_press(
    mut commands: Commands,
    time: Res<Time<Real>>,
    devices: Res<Devices>,
    page: Res<Page>,
    mut capture: ResMut<Capture>,
    mut bindings: ResMut<Bindings>,
    mut lock: ResMut<MenuLock>,
) {
    // This frame's press is the one that asked for the capture.
    if capture.is_added() {
        return;
    }
    let bound = devices.changes.iter().any(|&change| match change {
        (Source::Key(key), true) => bindings.bind_key(page.0, capture.control, key),
        (Source::Pad(_, button), true) => bindings.bind_pad(page.0, capture.control, button),
        _ => false,
    });
    if bound || capture.timer.tick(time.delta()).is_finished() {
        commands.remove_resource::<Capture>();
        lock.set(LOCK, false);
    }
}
