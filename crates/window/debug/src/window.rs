//! Opening the panel, and fitting it into the window beside the boards.

use bevy::{input::InputSystems, prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext, egui, input::EguiWantsInput,
};
use chainfall_driver::{Game, GameKind, Pace};
use chainfall_ui::{MenuInset, MenuRoom, OpenMenu, Touching, act, prelude::*};
use chainfall_view::{Edge, ReservedEdges, ViewSystems};

use crate::{
    command::Command,
    desk::Desk,
    look,
    panel::{self, DOCK_HEIGHT, SIDE_WIDTH},
    sheet,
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

/// The most of the window's height or width that the sheet takes.
const SHEET_SHARE: f32 = 0.5;

/// Where the panel goes in this frame, in egui's points.
#[derive(Resource)]
enum Placement {
    Round { room: egui::Rect, under_menu: bool },
    Sheet { place: egui::Rect, zoom: f32 },
}

pub(crate) fn plugin(app: &mut App) {
    let toggle = |panel: &DebugPanel, touching: &Touching| {
        let item = Item::toggle("debug-panel", panel.open, act::run_with(set_open));
        item.help(if touching.is_in_use() { "debug-panel-touch-help" } else { "debug-panel-help" })
    };
    let in_pause = move |panel: Res<DebugPanel>, touching: Res<Touching>| Some(toggle(&panel, &touching));
    // Replays and the lab have no pause menu, and a finger has no F3.
    let in_settings = move |panel: Res<DebugPanel>, touching: Res<Touching>| {
        touching.is_in_use().then(|| toggle(&panel, &touching))
    };
    app.init_resource::<DebugPanel>()
        .init_resource::<Desk>()
        .init_resource::<MenuInset>()
        .init_resource::<MenuRoom>()
        .add_translation("en", include_str!("../../../../assets/locales/en/debug.ftl"))
        .add_translation("ja", include_str!("../../../../assets/locales/ja/debug.ftl"))
        .add_entry_system(Place::Pause, 90, in_pause)
        .add_entry_system(Place::Settings, 90, in_settings)
        .add_systems(
            PreUpdate,
            (install_look.after(EguiPreUpdateSet::InitContexts), claim_input.after(InputSystems)),
        )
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

fn claim_input(
    egui: If<Res<EguiWantsInput>>,
    (touches, placement): (Res<Touches>, Option<Res<Placement>>),
    mut lock: ResMut<MenuLock>,
) {
    // A finger does not hover first, so egui would hear of it a frame too late.
    let mut starts = touches.iter().chain(touches.iter_just_released()).map(|touch| touch.start_position());
    let is_touched = match placement.as_deref() {
        Some(&Placement::Sheet { place, zoom }) => {
            starts.any(|at| place.contains(egui::pos2(at.x, at.y) / zoom))
        }
        _ => false,
    };
    lock.set("debug panel", egui.wants_keyboard_input());
    lock.set_pointer_taken(is_touched || egui.wants_any_pointer_input());
}

fn install_look(contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in contexts {
        look::install(context.get_mut());
        // It asks for a frame in every frame, even with nothing to show, so the window could never doze.
        context.get_mut().set_request_repaint_callback(|_| {});
    }
}

fn read_keys(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    (panel, pace, _game): (Res<DebugPanel>, Res<Pace>, If<Res<Game>>),
    mut desk: ResMut<Desk>,
) {
    let open = panel.open;
    if std::mem::take(&mut desk.asks_to_close) || keys.just_pressed(KeyCode::F3) {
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
    (window, menu_room): (Single<&Window, With<PrimaryWindow>>, Res<MenuRoom>),
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut edges: ResMut<ReservedEdges>,
    mut inset: ResMut<MenuInset>,
) {
    [SIDE, DOCK].into_iter().for_each(|owner| edges.release(owner));
    *inset = MenuInset::default();
    // A sheet and a menu each need all the room that there is.
    if !panel.open || game.is_none() || (menu_room.suits_fingers() && menu.is_open()) {
        return commands.remove_resource::<Placement>();
    }
    let room = egui::Rect::from_min_max(
        egui::pos2(edges.total(Edge::Left), edges.total(Edge::Top)),
        egui::pos2(window.width(), window.height() - edges.total(Edge::Bottom)),
    );
    if menu_room.suits_fingers() {
        let place = place_sheet(room, window.size(), &mut edges);
        let zoom = stepped((place.width() / SIDE_WIDTH).min(1.0));
        context.get_mut().set_zoom_factor(zoom);
        return commands.insert_resource(Placement::Sheet { place: place / zoom, zoom });
    }
    let zoom = stepped((window.size() / vec2(1280.0, 720.0)).min_element());
    context.get_mut().set_zoom_factor(zoom);
    // Over the results the dock stays whole, so that the finished log can be read and saved.
    let under_menu = menu.is_open() && game.is_some_and(|game| game.outcome.is_none());
    commands.insert_resource(Placement::Round { room: room / zoom, under_menu });
    if menu.is_open() {
        inset.0 =
            vec2(SIDE_WIDTH, panel::dock_height(under_menu)) * zoom + Vec2::Y * edges.total(Edge::Bottom);
    }
    let more = SIDE_WIDTH * zoom - edges.total(Edge::Right);
    edges.reserve(SIDE, Edge::Right, more);
    edges.reserve(DOCK, Edge::Bottom, DOCK_HEIGHT * zoom);
}

/// In steps, because each zoom has glyphs of its own to draw.
fn stepped(zoom: f32) -> f32 {
    (zoom * 20.0).floor().max(10.0) / 20.0
}

/// Along the bottom of an upright window, or else along its right.
fn place_sheet(room: egui::Rect, window: Vec2, edges: &mut ReservedEdges) -> egui::Rect {
    if window.x < window.y {
        let height = room.height() * SHEET_SHARE;
        edges.reserve(DOCK, Edge::Bottom, height);
        room.with_min_y(room.bottom() - height)
    } else {
        let width = SIDE_WIDTH.min(room.width() * SHEET_SHARE);
        let more = width - edges.total(Edge::Right);
        edges.reserve(SIDE, Edge::Right, more);
        room.with_min_x(room.right() - width)
    }
}

fn draw_panel(world: &mut World, contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>) {
    let Ok(context) = contexts.single_mut(world).map(|mut context| context.get_mut().clone()) else { return };
    // Tab may be one of the game's keys, and a focused widget would take all the others.
    if !context.egui_wants_keyboard_input() {
        context.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    world.resource_scope(|world, mut desk: Mut<Desk>| {
        match world.get_resource::<Placement>().filter(|_| world.contains_resource::<Game>()) {
            Some(&Placement::Round { room, under_menu }) => {
                panel::draw(&context, room, under_menu, world, &mut desk)
            }
            Some(&Placement::Sheet { place, .. }) => sheet::draw(&context, place, world, &mut desk),
            None => {}
        }
    });
}
