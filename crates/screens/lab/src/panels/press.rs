//! Pressing the panels' buttons and scrolling the notes, by mouse or finger.

use bevy::{
    prelude::*,
    ui::{CalculatedClip, RelativeCursorPosition},
    window::PrimaryWindow,
};
use chainfall_ui::Pointer;

use crate::{
    brush::{Brush, FingerPaints},
    command::LabCommand,
};

/// What a button does.
#[derive(Component, Clone, Copy, PartialEq, Hash)]
pub(super) enum Press {
    Command(LabCommand),
    Brush(Brush),
    FingerPaints,
}

/// The colour of a button while the mouse is elsewhere.
#[derive(Component)]
#[require(RelativeCursorPosition, BackgroundColor)]
pub(super) struct Face(pub Color);

/// Notes that a drag scrolls.
#[derive(Component)]
pub(super) struct Scrolled;

/// Shows which part of them is in view.
#[derive(Component)]
pub(super) struct Thumb;

pub(super) fn press_buttons(
    mut commands: Commands,
    (pointer, window): (Pointer, Single<&Window, With<PrimaryWindow>>),
    buttons: Query<(&Press, &ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>)>,
    (mut brush, mut paints): (ResMut<Brush>, ResMut<FingerPaints>),
) {
    // A finger that lands may be about to scroll, so it presses as it lifts.
    let clicked = pointer.origin().filter(|_| pointer.just_pressed());
    for point in if pointer.is_finger() { pointer.taps() } else { clicked.as_slice() } {
        let pixel = *point * window.scale_factor();
        let under = buttons.iter().find(|(_, node, place, clip)| {
            node.contains_point(**place, pixel) && clip.is_none_or(|it| it.clip.contains(pixel))
        });
        match under.map(|(press, ..)| *press) {
            Some(Press::Command(command)) => commands.queue(command),
            Some(Press::Brush(chosen)) => *brush = chosen,
            Some(Press::FingerPaints) => paints.0 ^= true,
            None => {}
        }
    }
}

pub(super) fn light_buttons(buttons: Query<(&Face, &RelativeCursorPosition, &mut BackgroundColor)>) {
    for (face, cursor, mut background) in buttons {
        background.set_if_neq(BackgroundColor(if cursor.cursor_over() {
            face.0.lighter(0.04)
        } else {
            face.0
        }));
    }
}

pub(super) fn scroll_notes(
    (pointer, window): (Pointer, Single<&Window, With<PrimaryWindow>>),
    notes: Single<(&ComputedNode, &UiGlobalTransform, &mut ScrollPosition), With<Scrolled>>,
    mut thumb: Single<&mut Node, With<Thumb>>,
    buttons: Query<(), With<Press>>,
    (mut grabbed_at, mut button_count): (Local<f32>, Local<usize>),
) {
    let ((node, place, mut scroll), scale) = (notes.into_inner(), window.scale_factor());
    let [seen, whole] = [node.size.y, node.content_size.y].map(|pixels| pixels * node.inverse_scale_factor);
    // A button that has just appeared is at the top, and must be seen.
    if std::mem::replace(&mut *button_count, buttons.count()) != *button_count {
        scroll.y = 0.0;
    }
    if pointer.just_pressed() {
        *grabbed_at = scroll.y;
    }
    if let Some((from, to)) = pointer.origin().zip(pointer.position())
        && pointer.is_dragging()
        && node.contains_point(*place, from * scale)
    {
        scroll.y = *grabbed_at + (from.y - to.y) * scale * node.inverse_scale_factor;
    }
    scroll.y = scroll.y.clamp(0.0, (whole - seen).max(0.0));
    let share = |length: f32| if whole > seen + 1.0 { 80.0 * length / whole } else { 0.0 };
    let wanted = Node { top: percent(10.0 + share(scroll.y)), height: percent(share(seen)), ..thumb.clone() };
    thumb.set_if_neq(wanted);
}
