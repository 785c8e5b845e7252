//! The two panels, and the room that the board leaves them.

use bevy::prelude::*;
use chainfall_ui::{Orientation, Screen, prelude::*};
use chainfall_view::{Chrome, Edge, ReservedEdges, ViewSystems};

use super::{
    bar,
    fit::{EDGE, Fit, GAP, Handheld},
    form, marks, notes,
    press::{self, Scrolled, Thumb},
    tools,
};
use crate::{
    brush::FingerPaints,
    counsel::{Counsel, consult},
    outline::{FormOutline, follow_form},
    practice::Session,
};

const MARGIN: f32 = 12.0;
const TOOLS_WIDTH: f32 = 264.0;
const NOTES_WIDTH: f32 = 320.0;
/// In a portrait window both panels lie under the board.
const SHELF_HEIGHT: f32 = 520.0;

/// A panel, with the picture that it holds.
#[derive(Component, Default)]
struct Panel(Option<Picture>);

/// What goes when the panels are arranged anew.
#[derive(Component)]
struct Furniture;

/// All that decides where the panels are.
#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Desk(Orientation, f32),
    /// With the number of tools, and what others keep along the window's left, right and top.
    Hand(Handheld, usize, [f32; 3]),
}

#[derive(Component)]
#[require(Panel)]
struct ToolsPanel;

#[derive(Component)]
#[require(Panel)]
struct NotesPanel;

pub(crate) fn plugin(app: &mut App) {
    let fill_panels = (tools::describe.pipe(fill::<ToolsPanel>), notes::describe.pipe(fill::<NotesPanel>));
    app.init_resource::<Counsel>().init_resource::<FormOutline>().add_systems(
        Update,
        (
            (press::press_buttons, press::scroll_notes)
                .run_if(on_screen(Screen::LabBoard))
                .before(MenuSystems),
            (consult, follow_form, arrange_panels, fill_panels, press::light_buttons)
                .chain()
                .after(MenuSystems)
                .before(ViewSystems::Arrange),
            (form::draw_form, marks::draw_marks).chain().in_set(ViewSystems::Draw),
        ),
    );
}

fn arrange_panels(
    mut commands: Commands,
    (session, fit): (Option<Res<Session>>, Fit),
    furniture: Query<Entity, With<Furniture>>,
    (mut edges, mut chrome, mut paints): (ResMut<ReservedEdges>, ResMut<Chrome>, ResMut<FingerPaints>),
    mut arranged: Local<Option<Setting>>,
) {
    let mut others = edges.clone();
    ["lab-tools", "lab-notes"].into_iter().for_each(|owner| others.release(owner));
    let wanted = session.map(|session| match fit.handheld() {
        Some(hand) => {
            let taken = [Edge::Left, Edge::Right, Edge::Top].map(|edge| others.total(edge).round());
            Setting::Hand(hand, bar::presses(&session).len(), taken)
        }
        None => Setting::Desk(*fit.orientation, fit.scale.0),
    });
    if std::mem::replace(&mut *arranged, wanted) == wanted {
        return;
    }
    furniture.iter().for_each(|entity| commands.entity(entity).despawn());
    *edges = others;
    let in_lab = wanted.is_some();
    chrome.hidden_rows = in_lab;
    // With the clock held, a pace means nothing.
    (chrome.names, chrome.banners, chrome.readouts) = (!in_lab, !in_lab, !in_lab);
    match wanted {
        Some(Setting::Desk(orientation, scale)) => {
            paints.0 = false;
            furnish_desk(&mut commands, &mut edges, orientation, scale);
        }
        Some(Setting::Hand(hand, tools, taken)) => {
            furnish_hand(&mut commands, &mut edges, hand, tools, taken)
        }
        None => {}
    }
}

fn furnish_desk(commands: &mut Commands, edges: &mut ReservedEdges, orientation: Orientation, scale: f32) {
    let base = Node {
        position_type: PositionType::Absolute,
        padding: UiRect::all(px(12)),
        overflow: Overflow::clip(),
        ..theme::column(6.0)
    };
    let (base, notes_width) = if orientation == Orientation::Portrait {
        edges.reserve("lab-tools", Edge::Bottom, (SHELF_HEIGHT + MARGIN) * scale);
        (Node { bottom: px(MARGIN), height: px(SHELF_HEIGHT), ..base }, 720.0 - TOOLS_WIDTH - 3.0 * MARGIN)
    } else {
        edges.reserve("lab-tools", Edge::Left, (TOOLS_WIDTH + MARGIN) * scale);
        edges.reserve("lab-notes", Edge::Right, (NOTES_WIDTH + MARGIN) * scale);
        (Node { top: px(MARGIN), max_height: vh(96), ..base }, NOTES_WIDTH)
    };
    let tools = Node { left: px(MARGIN), width: px(TOOLS_WIDTH), ..base.clone() };
    commands.spawn((Furniture, ToolsPanel, theme::panel(tools)));
    let notes = Node { right: px(MARGIN), width: px(notes_width), ..base };
    commands.spawn((Furniture, NotesPanel, theme::panel(notes)));
}

/// Upright, both are over the board, where no hand hides them. Sideways, one is on each side of it.
fn furnish_hand(
    commands: &mut Commands,
    edges: &mut ReservedEdges,
    hand: Handheld,
    tools: usize,
    taken: [f32; 3],
) {
    let (bar, notes) = (hand.bar_thickness(tools), hand.notes_thickness());
    let [left, right, top] = taken.map(|taken| taken + EDGE);
    let room = Rect::new(left, top, hand.window.x - right, hand.window.y - EDGE);
    let (sides, areas, flex_direction) = if hand.is_upright() {
        let band = |top: f32, height: f32| Rect::new(room.min.x, top, room.max.x, top + height);
        ([Edge::Top; 2], [band(top, bar), band(top + bar + EDGE, notes)], FlexDirection::Column)
    } else {
        let band = |left: f32, width: f32| Rect::new(left, room.min.y, left + width, room.max.y);
        ([Edge::Left, Edge::Right], [band(left, bar), band(room.max.x - notes, notes)], FlexDirection::Row)
    };
    edges.reserve("lab-tools", sides[0], bar + EDGE);
    edges.reserve("lab-notes", sides[1], notes + EDGE);
    let [bar, notes] = areas.map(|area| Node {
        position_type: PositionType::Absolute,
        left: hand.px(area.min.x),
        top: hand.px(area.min.y),
        width: hand.px(area.width()),
        height: hand.px(area.height()),
        ..default()
    });
    let gap = hand.px(GAP);
    commands.spawn((Furniture, ToolsPanel, Node { flex_direction, row_gap: gap, column_gap: gap, ..bar }));
    let text =
        Node { width: percent(100), overflow: Overflow::scroll_y(), ..theme::column(3.0 * hand.zoom()) };
    let thumb = Node {
        position_type: PositionType::Absolute,
        right: hand.px(2.0),
        width: hand.px(4.0),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    commands.spawn((
        Furniture,
        theme::panel(Node { padding: UiRect::axes(hand.px(10.0), hand.px(7.0)), ..notes }),
        children![(NotesPanel, Scrolled, text), (Thumb, thumb, BackgroundColor(theme::MUTED))],
    ));
}

fn fill<Which: Component>(
    In(picture): In<Picture>,
    mut commands: Commands,
    panel: Single<(Entity, &mut Panel), With<Which>>,
) {
    let (entity, mut panel) = panel.into_inner();
    if panel.0.replace(picture.clone()).as_ref() != Some(&picture) {
        let spawn = SpawnWith(move |parent: &mut ChildSpawner| picture.spawn(parent));
        commands.entity(entity).despawn_children().insert(Children::spawn(spawn));
    }
}
