//! Opening the panel, and fitting it into the window beside the boards.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui, input::EguiWantsInput};
use chainfall_driver::{Game, GameKind, Pace};
use chainfall_ui::{MenuInset, OpenMenu, act, prelude::*};
use chainfall_view::{Edge, ReservedEdges, ViewSystems};

use crate::{
    command::Command,
    desk::Desk,
    look,
    panel::{self, DOCK_HEIGHT, SIDE_WIDTH},
};

const SIDE: &str = "debug side";
const DOCK: &str = "debug dock";

/// The debug panel. While open, it is shown in every game.
#[derive(Resource, Clone, Debug, Default)]
#[non_exhaustive]
pub struct DebugPanel {
    /// F3 switches this.
    pub open: bool,
}

/// Where the panel goes in this frame, in egui's points.
#[derive(Resource)]
struct Placement {
    room: egui::Rect,
    under_menu: bool,
}

pub(crate) fn plugin(app: &mut App) {
    let toggle = |panel: Res<DebugPanel>| {
        let item = Item::toggle("debug-panel", panel.open, act::run_with(set_open));
        Some(item.help("debug-panel-help"))
    };
    app.init_resource::<DebugPanel>()
        .init_resource::<Desk>()
        .init_resource::<MenuInset>()
        .add_translation("en", include_str!("../../../../assets/locales/en/debug.ftl"))
        .add_translation("ja", include_str!("../../../../assets/locales/ja/debug.ftl"))
        .add_entry_system(Place::Pause, 90, toggle)
        .add_systems(PreUpdate, (install_look, claim_input))
        .add_systems(
            Update,
            (read_keys, run_commands, place_panel).chain().after(MenuSystems).before(ViewSystems::Arrange),
        )
        .add_systems(EguiPrimaryContextPass, draw_panel);
}

fn set_open(
    In(open): In<bool>,
    mut panel: ResMut<DebugPanel>,
    game: Option<Res<Game>>,
    mut desk: ResMut<Desk>,
) {
    panel.open = open;
    // Nothing else on screen would say why the game stands still.
    if !open && game.is_some_and(|game| game.kind != GameKind::Replay) {
        desk.commands.extend([Command::Speed(100), Command::Freeze(false)]);
    }
}

fn claim_input(egui: If<Res<EguiWantsInput>>, mut lock: ResMut<MenuLock>) {
    lock.set("debug panel", egui.wants_keyboard_input());
    lock.set_pointer_taken(egui.wants_any_pointer_input());
}

fn install_look(contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in contexts {
        look::install(context.get_mut());
    }
}

fn read_keys(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    (panel, pace, _game): (Res<DebugPanel>, Res<Pace>, If<Res<Game>>),
    mut desk: ResMut<Desk>,
) {
    let open = panel.open;
    if keys.just_pressed(KeyCode::F3) {
        commands.run_system_cached_with(set_open, !open);
    }
    for (key, command) in [(KeyCode::F5, Command::Freeze(!pace.frozen)), (KeyCode::F6, Command::Step)] {
        desk.commands.extend((open && keys.just_pressed(key)).then_some(command));
    }
}

fn run_commands(world: &mut World) {
    for command in std::mem::take(&mut world.resource_mut::<Desk>().commands) {
        command.run(world);
    }
}

/// The panel lies inside the strips that others have reserved, so it covers no timeline or tools. Only
/// at the right does it lie over them, as two columns there would leave no room for a board.
fn place_panel(
    mut commands: Commands,
    (panel, game, menu): (Res<DebugPanel>, Option<Res<Game>>, OpenMenu),
    window: Single<&Window, With<PrimaryWindow>>,
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut edges: ResMut<ReservedEdges>,
    mut inset: ResMut<MenuInset>,
) {
    [SIDE, DOCK].into_iter().for_each(|owner| edges.release(owner));
    *inset = MenuInset::default();
    if !panel.open || game.is_none() {
        return commands.remove_resource::<Placement>();
    }
    // In steps, because each zoom has glyphs of its own to draw.
    let zoom = ((window.size() / vec2(1280.0, 720.0)).min_element() * 20.0).floor().max(10.0) / 20.0;
    context.get_mut().set_zoom_factor(zoom);
    let room = egui::Rect::from_min_max(
        egui::pos2(edges.total(Edge::Left), edges.total(Edge::Top)),
        egui::pos2(window.width(), window.height() - edges.total(Edge::Bottom)),
    );
    // Over the results the dock stays whole, so that the finished log can be read and saved.
    let under_menu = menu.is_open() && game.is_some_and(|game| game.outcome.is_none());
    commands.insert_resource(Placement { room: room / zoom, under_menu });
    if menu.is_open() {
        inset.0 =
            vec2(SIDE_WIDTH, panel::dock_height(under_menu)) * zoom + Vec2::Y * edges.total(Edge::Bottom);
    }
    let more = SIDE_WIDTH * zoom - edges.total(Edge::Right);
    edges.reserve(SIDE, Edge::Right, more);
    edges.reserve(DOCK, Edge::Bottom, DOCK_HEIGHT * zoom);
}

fn draw_panel(world: &mut World, contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>) {
    let Ok(context) = contexts.single_mut(world).map(|mut context| context.get_mut().clone()) else { return };
    // Tab may be one of the game's keys, and a focused widget would take all the others.
    if !context.egui_wants_keyboard_input() {
        context.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    world.resource_scope(|world, mut desk: Mut<Desk>| {
        if let Some(place) = world.get_resource::<Placement>().filter(|_| world.contains_resource::<Game>()) {
            panel::draw(&context, place.room, place.under_menu, world, &mut desk);
        }
    });
}
