//! The two panels, and the room that the board leaves them.

use bevy::prelude::*;
use chainfall_ui::{Orientation, Screen, prelude::*};
use chainfall_view::{Chrome, Edge, ReservedEdges, ViewSystems};

use super::{marks, notes, tools};
use crate::{
    counsel::{Counsel, consult},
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

#[derive(Component)]
#[require(Panel)]
struct ToolsPanel;

#[derive(Component)]
#[require(Panel)]
struct NotesPanel;

pub(crate) fn plugin(app: &mut App) {
    let fill_panels = (tools::describe.pipe(fill::<ToolsPanel>), notes::describe.pipe(fill::<NotesPanel>));
    app.init_resource::<Counsel>().add_systems(
        Update,
        (
            tools::press_buttons.run_if(on_screen(Screen::LabBoard)).before(MenuSystems),
            (consult, arrange_panels, fill_panels, tools::light_buttons)
                .chain()
                .after(MenuSystems)
                .before(ViewSystems::Arrange),
            marks::draw_marks.in_set(ViewSystems::Draw),
        ),
    );
}

fn arrange_panels(
    mut commands: Commands,
    session: Option<Res<Session>>,
    (orientation, scale): (Res<Orientation>, Res<UiScale>),
    panels: Query<Entity, With<Panel>>,
    mut edges: ResMut<ReservedEdges>,
    mut chrome: ResMut<Chrome>,
    mut arranged: Local<Option<(Orientation, f32)>>,
) {
    let wanted = session.map(|_| (*orientation, scale.0));
    if std::mem::replace(&mut *arranged, wanted) == wanted {
        return;
    }
    panels.iter().for_each(|panel| commands.entity(panel).despawn());
    ["lab-tools", "lab-notes"].into_iter().for_each(|owner| edges.release(owner));
    let in_lab = wanted.is_some();
    chrome.hidden_rows = in_lab;
    // With the clock held, a pace means nothing.
    (chrome.names, chrome.banners, chrome.readouts) = (!in_lab, !in_lab, !in_lab);
    let Some((orientation, scale)) = wanted else { return };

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
    commands.spawn((ToolsPanel, theme::panel(tools)));
    let notes = Node { right: px(MARGIN), width: px(notes_width), ..base };
    commands.spawn((NotesPanel, theme::panel(notes)));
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
