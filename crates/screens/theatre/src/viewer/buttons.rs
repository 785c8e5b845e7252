//! The bar's controls for a finger: large buttons that are named by what they do.

use bevy::prelude::*;
use chainfall_ui::prelude::*;

use super::{
    bar::{Caption, caption},
    control::Control,
};

/// In logical pixels, as are all sizes here.
const TEXT_SIZE: f32 = 15.0;
const GAP: f32 = 2.0;
/// Room for the longest wording, so that no button moves from under the finger.
const WORD_WIDTH: f32 = 72.0;

/// `unit` is the UI's pixels in one logical pixel.
pub(super) fn spawn(row: &mut ChildSpawnerCommands, unit: f32) {
    let group = Node { flex_grow: 1.0, ..theme::row(GAP * unit) };
    let sign = |parent: &mut ChildSpawnerCommands, control, sign| {
        parent.spawn(button(control, Caption::Sign(sign), theme::TARGET_SIZE, unit));
    };
    row.spawn(group.clone()).with_children(|moving| {
        sign(moving, Control::PreviousMark, "◀★");
        moving.spawn(button(
            Control::JumpBack,
            Caption::Fixed("theatre-jump-back"),
            theme::TARGET_SIZE,
            unit,
        ));
        sign(moving, Control::StepBack, "◀|");
        moving.spawn(button(Control::PlayOrPause, Caption::PlayOrPause, WORD_WIDTH, unit));
        sign(moving, Control::StepOn, "|▶");
        moving.spawn(button(Control::JumpOn, Caption::Fixed("theatre-jump-on"), theme::TARGET_SIZE, unit));
        sign(moving, Control::NextMark, "★▶");
    });
    row.spawn(group.clone()).with_children(|pieces| {
        pieces.spawn(button(Control::PreviousPiece, Caption::Fixed("theatre-piece-back"), WORD_WIDTH, unit));
        pieces.spawn(button(Control::NextPiece, Caption::Fixed("theatre-piece-on"), WORD_WIDTH, unit));
    });
    row.spawn(group).with_children(|rest| {
        rest.spawn(button(Control::Leave, Caption::Fixed("ui-back"), 56.0, unit));
        sign(rest, Control::Slower, "▼");
        rest.spawn((face(96.0, unit), children![words(Caption::Speed, unit)]));
        sign(rest, Control::Faster, "▲");
        rest.spawn(button(Control::TakeOver, Caption::TakeOver, 100.0, unit));
    });
}

fn button(control: Control, says: Caption, width: f32, unit: f32) -> impl Bundle {
    (control, face(width, unit), BackgroundColor(theme::ROW), children![words(says, unit)])
}

fn face(width: f32, unit: f32) -> Node {
    Node {
        width: px((width * unit).ceil()),
        height: px((theme::TARGET_SIZE * unit).ceil()),
        flex_grow: 1.0,
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(8.0 * unit)),
        justify_content: JustifyContent::Center,
        ..theme::row(0.0)
    }
}

fn words(says: Caption, unit: f32) -> impl Bundle {
    (caption(says, TEXT_SIZE * unit), TextLayout::no_wrap())
}
