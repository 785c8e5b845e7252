use std::time::Duration;

use bevy::prelude::*;
use chainfall_ui::prelude::*;

use crate::{
    Control,
    bindings::{Bindings, LayoutId},
    devices::{Devices, Source},
    names::KeyCaps,
};

const SCREEN: &str = "controls";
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
        .add_screen(SCREEN, describe)
        .add_entry(Place::Settings, 10, Item::link("controls", SCREEN).help("controls-about"))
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
        .chain([0, 1].map(|person| (LayoutId::Shared(person), of_player("controls-shared", person))))
        .chain([0, 1].map(|person| (LayoutId::Pad(person), of_player("controls-pad", person))));

    let row = |control: Control| {
        let names = caps.names(&bindings, layout, control);
        let value = match capture.as_ref().filter(|capture| capture.control == control) {
            Some(capture) => {
                Phrase::new("controls-press").arg("seconds", capture.timer.remaining().as_secs() + 1)
            }
            None if names.is_empty() => "controls-unbound".into(),
            None => Phrase::literal(names.join("   ")),
        };
        Item::button(control.label(), move |world| start_capture(world, control))
            .value(value)
            .help("controls-rebind-about")
    };
    let first_pad = matches!(layout, LayoutId::Pad(_)).then(|| {
        let players = [1, 2].map(|player: u8| (player, Phrase::new("controls-player").arg("player", player)));
        let set = |world: &mut World, player| world.resource_mut::<Bindings>().first_pad_player = player;
        Item::choice("controls-first-pad", players, bindings.first_pad_player, set)
            .help("controls-first-pad-about")
    });
    Menu::new("controls")
        .compact()
        .item(
            Item::choice("controls-layout", layouts, layout, |world, layout| {
                world.resource_mut::<Page>().0 = layout
            })
            .help("controls-layout-about"),
        )
        .items(Control::ALL.map(row))
        .items(first_pad)
        .item(Item::button("controls-reset", move |world| world.resource_mut::<Bindings>().reset(layout)))
}

fn start_capture(world: &mut World, control: Control) {
    world.insert_resource(Capture { control, timer: Timer::new(PATIENCE, TimerMode::Once) });
    world.resource_mut::<MenuLock>().set(SCREEN, true);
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
        lock.set(SCREEN, false);
    }
}
