//! The tools for fingers: a bar of large buttons, and a palette that takes the place of the notes.

use bevy::prelude::*;
use chainfall_ui::prelude::*;

use super::{
    fit::{GAP, Handheld},
    label::label,
    press::Press,
    tools::{Tool, spawn_swatches},
};
use crate::{
    brush::Brush,
    command::LabCommand,
    practice::{Practice, Session},
};

const TEXT_SIZE: f32 = 17.0;

/// What the bar has. Copying, pasting and saving are in the menu.
pub(super) fn presses(session: &Session) -> Vec<Press> {
    use LabCommand::{Hints, Menu, NextPage, PreviousPage, Redo, Restart, Undo};
    let offered = |commands: &'static [LabCommand]| {
        commands.iter().filter(|command| command.applies_to(session)).map(|&command| Press::Command(command))
    };
    offered(&[Undo, Redo, Restart, Hints])
        .chain(session.is_editable().then_some(Press::FingerPaints))
        .chain(offered(&[Menu, PreviousPage, NextPage]))
        .collect()
}

pub(super) fn describe(practice: &Practice, finger_paints: bool, hand: Handheld) -> Picture {
    let tool = |press| match press {
        Press::Command(command) => Tool { label: short_name(command), ..Tool::of(command, practice) },
        _ => Tool { press, label: "lab-brush", key: None, available: true, lit: finger_paints },
    };
    let tools: Vec<_> = presses(&practice.session).into_iter().map(tool).collect();
    Picture::new(tools.clone(), move |parent| {
        let flex_direction = if hand.is_upright() { FlexDirection::Row } else { FlexDirection::Column };
        let (gap, share) = (hand.px(GAP), Node { flex_grow: 1.0, flex_basis: px(0), ..default() });
        for line in tools.chunks(hand.tools_in_line()) {
            parent
                .spawn(Node { flex_direction, row_gap: gap, column_gap: gap, ..share.clone() })
                .with_children(|parent| {
                    line.iter().for_each(|tool| spawn_button(parent, tool, hand, share.clone()))
                });
        }
    })
}

pub(super) fn palette(practice: &Practice, brush: Brush, hand: Handheld) -> Picture {
    let settle = Some(Tool::of(LabCommand::Settle, practice)).filter(|tool| tool.available);
    let style = practice.session.page().layout.style();
    Picture::new((style, brush, settle.clone()), move |parent| {
        let gap = hand.px(GAP);
        let wrapped =
            Node { flex_wrap: FlexWrap::Wrap, flex_shrink: 0.0, row_gap: gap, column_gap: gap, ..default() };
        parent.spawn(wrapped).with_children(|row| {
            spawn_swatches(row, style, brush, hand.target() / hand.scale);
            let wide = Node { flex_grow: 1.0, padding: UiRect::horizontal(hand.px(8.0)), ..default() };
            settle.iter().for_each(|tool| spawn_button(row, tool, hand, wide.clone()));
        });
        let help = label(parent.world(), "lab-brush-touch-help".into(), 18.0 * hand.zoom(), theme::MUTED);
        parent.spawn((help, Node { flex_shrink: 0.0, ..default() }));
    })
}

pub(super) fn spawn_button(parent: &mut ChildSpawner, tool: &Tool, hand: Handheld, place: Node) {
    let layout = Node {
        min_width: hand.px(hand.target()),
        min_height: hand.px(hand.target()),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(hand.px(9.0)),
        border: UiRect::all(hand.px(1.0)),
        ..place
    };
    let (face, ink, _) = tool.colours();
    let name = label(parent.world(), tool.label.into(), TEXT_SIZE * hand.zoom(), ink);
    let rim = BorderColor::all(theme::EDGE);
    parent.spawn((tool.press, face, rim, layout, children![(name, TextLayout::no_wrap())]));
}

const fn short_name(command: LabCommand) -> &'static str {
    match command {
        LabCommand::Undo => "lab-undo-short",
        LabCommand::Redo => "lab-redo-short",
        LabCommand::PreviousPage => "lab-previous-page-short",
        LabCommand::NextPage => "lab-next-page-short",
        _ => command.name(),
    }
}
