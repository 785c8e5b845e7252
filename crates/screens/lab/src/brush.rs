//! Painting the field with the mouse or a finger.

use bevy::{input::touch::TouchPhase, prelude::*, window::PrimaryWindow};
use chainfall_coach::{Cell, Tile};
use chainfall_controls::TouchSurface;
use chainfall_ui::{Screen, prelude::*};
use chainfall_view::BoardPlace;

use crate::practice::{Change, Session};

/// The chosen cell, by its place in [`Cell::all`].
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Brush(pub usize);

impl Default for Brush {
    fn default() -> Self {
        Self(1)
    }
}

/// Whether a finger paints. Otherwise it moves the piece; the mouse always paints.
#[derive(Resource, Default)]
pub(crate) struct FingerPaints(pub bool);

/// What the present stroke paints, if it began on the field.
#[derive(Resource, Default)]
struct Ink(Option<Cell>);

/// A part of a stroke. It is a command, since what it does depends on the part before it.
enum Dab {
    Begin { at: Option<(usize, usize)>, erases: bool },
    Cross(Vec<(usize, usize)>),
}

impl Dab {
    fn begin(place: &BoardPlace, at: Vec2, erases: bool) -> Self {
        Self::Begin { at: place.cursor_to_cell(at), erases }
    }

    /// A quick drag crosses several cells at a time.
    fn cross(place: &BoardPlace, from: Vec2, to: Vec2) -> Self {
        let steps = (from.distance(to) / 4.0).ceil().max(1.0);
        let points = (0..=steps as u32).map(|step| from.lerp(to, step as f32 / steps));
        Self::Cross(points.filter_map(|point| place.cursor_to_cell(point)).collect())
    }
}

impl Command for Dab {
    type Out = ();

    fn apply(self, world: &mut World) {
        let (brush, mut ink) = (*world.resource::<Brush>(), world.resource::<Ink>().0);
        let Some(mut session) = world.get_resource_mut::<Session>().filter(|it| it.is_editable()) else {
            return;
        };
        let crossed = match self {
            Self::Cross(cells) => cells,
            Self::Begin { at, erases } => {
                let cells = Cell::all(session.page().layout.style());
                let chosen = cells[brush.0.min(cells.len() - 1)];
                let is_there = |(x, y)| session.resting_layout().get(x, y) == chosen;
                ink = at.map(|at| if erases || is_there(at) { cells[0] } else { chosen });
                session.close_edit();
                Vec::from_iter(at)
            }
        };
        let tiles = crossed.into_iter().filter_map(|(x, y)| Some(Tile { x, y, cell: ink? }));
        let tiles = Vec::from_iter(tiles.filter(|it| session.resting_layout().get(it.x, it.y) != it.cell));
        world.resource_mut::<Ink>().0 = ink;
        if !tiles.is_empty() {
            Change::Paint(tiles).apply(world);
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let systems =
        (paint_with_mouse.run_if(can_paint), can_paint.pipe(paint_with_finger), take_fingers).chain();
    app.init_resource::<Brush>()
        .init_resource::<FingerPaints>()
        .init_resource::<Ink>()
        .add_systems(RunFixedMainLoop, systems.in_set(Painting));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Painting;

fn can_paint(screens: Res<Screens>, lock: Res<MenuLock>) -> bool {
    screens.is_on(Screen::LabBoard) && !lock.is_pointer_taken()
}

fn take_fingers(
    session: Option<Res<Session>>,
    mut paints: ResMut<FingerPaints>,
    mut surface: If<ResMut<TouchSurface>>,
    mut has_taken: Local<bool>,
) {
    paints.0 &= session.is_some_and(|session| session.is_editable());
    if std::mem::replace(&mut *has_taken, paints.0) != paints.0 {
        surface.is_taken = paints.0;
    }
}

fn paint_with_mouse(
    mut commands: Commands,
    window: Single<&Window, With<PrimaryWindow>>,
    place: Single<&BoardPlace>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut last: Local<Option<Vec2>>,
) {
    const BUTTONS: [MouseButton; 2] = [MouseButton::Left, MouseButton::Right];
    let Some(cursor) = window.cursor_position() else { return };
    if buttons.any_just_pressed(BUTTONS) {
        commands.queue(Dab::begin(&place, cursor, buttons.just_pressed(MouseButton::Right)));
        *last = Some(cursor);
    }
    if let Some(from) = last.take() {
        commands.queue(Dab::cross(&place, from, cursor));
        *last = buttons.any_pressed(BUTTONS).then_some(cursor);
    }
}

/// It runs under menus too, or the tap that closes one would be left over to paint.
fn paint_with_finger(
    In(can_paint): In<bool>,
    mut commands: Commands,
    mut touches: MessageReader<TouchInput>,
    place: Option<Single<&BoardPlace>>,
    paints: Res<FingerPaints>,
    mut last: Local<Option<(u64, Vec2)>>,
) {
    let Some(place) = place.filter(|_| can_paint && paints.0) else {
        touches.clear();
        *last = None;
        return;
    };
    for touch in touches.read() {
        if touch.phase == TouchPhase::Started && place.cursor_to_cell(touch.position).is_some() {
            commands.queue(Dab::begin(&place, touch.position, false));
            *last = Some((touch.id, touch.position));
        } else if let Some((id, from)) = last.take_if(|(id, _)| *id == touch.id) {
            if matches!(touch.phase, TouchPhase::Moved | TouchPhase::Ended) {
                commands.queue(Dab::cross(&place, from, touch.position));
            }
            *last = (touch.phase == TouchPhase::Moved).then_some((id, touch.position));
        }
    }
}
