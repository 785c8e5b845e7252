//! The mouse.

use bevy::{prelude::*, ui::RelativeCursorPosition, window::PrimaryWindow};

use super::{Gesture, Gestures, MenuInput, Target};

pub(super) fn read_mouse(
    window: Single<&Window, With<PrimaryWindow>>,
    buttons: Res<ButtonInput<MouseButton>>,
    targets: Query<(&Target, &RelativeCursorPosition)>,
    mut last_position: Local<Option<Vec2>>,
    mut dragged: Local<Option<Target>>,
    mut gestures: ResMut<Gestures>,
) {
    let position = window.cursor_position();
    // A mouse that merely lies over the window must not take the focus from the keys.
    let moved = std::mem::replace(&mut *last_position, position).is_some_and(|last| Some(last) != position);
    let clicked = buttons.just_pressed(MouseButton::Left);
    let under = targets.iter().filter(|(_, cursor)| cursor.cursor_over()).map(|(target, _)| *target).max();
    if clicked || !buttons.pressed(MouseButton::Left) {
        *dragged = under.filter(|target| clicked && matches!(target, Target::Bar(_)));
    }
    if let Some(index) = dragged.or(under).and_then(Target::row)
        && (moved || clicked)
    {
        gestures.0.push(Gesture::Point(index));
    }
    let bar = targets.iter().find(|(target, _)| Some(**target) == *dragged);
    gestures.0.extend(bar.and_then(|(_, cursor)| cursor.normalized).map(|at| Gesture::Slide(at.x + 0.5)));
    gestures.0.extend(under.filter(|_| clicked).and_then(|target| match target {
        Target::Row(_) => Some(Gesture::Click),
        _ => target.input().map(Gesture::Press),
    }));
    if buttons.just_pressed(MouseButton::Back) {
        gestures.0.push(Gesture::Press(MenuInput::Back));
    }
}
