//! The panel of buttons and brushes.

use bevy::prelude::*;
use chainfall_coach::Cell;
use chainfall_controls::KeyHints;
use chainfall_rules::Style;
use chainfall_ui::prelude::*;
use chainfall_view::spawn_tile;

use super::{
    bar,
    fit::Fit,
    label::label,
    press::{Face, Press},
    thumbnail::picture_of,
};
use crate::{
    brush::{Brush, FingerPaints},
    command::LabCommand,
    keys::LabKeys,
    practice::Practice,
};

const SWATCH: f32 = 42.0;

#[derive(Clone, Hash)]
pub(super) struct Tool {
    pub press: Press,
    pub label: &'static str,
    pub key: Option<String>,
    pub available: bool,
    pub lit: bool,
}

impl Tool {
    pub(super) fn of(command: LabCommand, practice: &Practice) -> Self {
        let session = &practice.session;
        Self {
            press: Press::Command(command),
            label: command.label(session),
            key: None,
            available: command.is_available(session, practice.stage()),
            lit: command == LabCommand::GoOn || command == LabCommand::Hints && session.hints,
        }
    }

    /// Those of its face, its name and its key.
    pub(super) fn colours(&self) -> (Face, Color, Color) {
        match (self.lit, self.available) {
            (true, _) => (Face(theme::ACCENT), theme::INK, theme::INK),
            (false, true) => (Face(theme::ROW), theme::TEXT, theme::COOL),
            (false, false) => (Face(theme::ROW.with_alpha(0.4)), theme::EDGE, theme::EDGE),
        }
    }
}

pub(super) fn describe(
    (practice, fit): (Practice, Fit),
    (hints, keys): (Res<KeyHints>, Res<LabKeys>),
    (brush, paints): (Res<Brush>, Res<FingerPaints>),
) -> Picture {
    use LabCommand::{Copy, Hints, Menu, NextPage, Paste, PreviousPage, Redo, Restart, Save, Settle, Undo};
    if let Some(hand) = fit.handheld() {
        return bar::describe(&practice, paints.0, hand);
    }
    let session = &practice.session;
    let tool = |command| Tool { key: keys.shown(command, &hints), ..Tool::of(command, &practice) };
    let commands = [Undo, Redo, Restart, Hints, Settle, PreviousPage, NextPage, Copy, Paste, Save, Menu];
    let tools: Vec<_> =
        commands.into_iter().filter(|command| command.applies_to(session)).map(tool).collect();
    let palette = session.is_editable().then(|| (session.page().layout.style(), *brush));
    Picture::new((tools.clone(), palette), move |parent| {
        tools.iter().for_each(|tool| spawn_tool(parent, tool));
        if let Some((style, brush)) = palette {
            spawn_palette(parent, style, brush);
        }
    })
}

/// The one button that stands among the notes.
pub(super) fn go_on_button(practice: &Practice, keys: &LabKeys, hints: &KeyHints, fit: &Fit) -> Picture {
    let (command, hand) = (LabCommand::GoOn, fit.handheld());
    let tool = Tool { key: keys.shown(command, hints), ..Tool::of(command, practice) };
    Picture::new(tool.clone(), move |parent| match hand {
        Some(hand) => bar::spawn_button(parent, &tool, hand, Node { flex_shrink: 0.0, ..default() }),
        None => spawn_tool(parent, &tool),
    })
}

fn spawn_tool(parent: &mut ChildSpawner, tool: &Tool) {
    let (face, ink, key_ink) = tool.colours();
    let layout = Node {
        height: px(38),
        min_height: px(26),
        padding: UiRect::horizontal(px(10)),
        justify_content: JustifyContent::SpaceBetween,
        border_radius: BorderRadius::all(px(10)),
        ..theme::row(6.0)
    };
    let name = label(parent.world(), tool.label.into(), theme::SMALL_SIZE, ink);
    let key = label(parent.world(), Phrase::literal(tool.key.as_deref().unwrap_or_default()), 18.0, key_ink);
    parent.spawn((tool.press, face, layout, children![(name, TextLayout::no_wrap()), key]));
}

fn spawn_palette(parent: &mut ChildSpawner, style: Style, brush: Brush) {
    let heading = label(parent.world(), "lab-brush".into(), theme::SMALL_SIZE, theme::COOL);
    parent.spawn((heading, Node { margin: UiRect::top(px(6)), ..default() }));
    parent
        .spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(5), flex_shrink: 0.0, ..theme::row(5.0) })
        .with_children(|row| spawn_swatches(row, style, brush, SWATCH));
    let help = label(parent.world(), "lab-brush-help".into(), 18.0, theme::MUTED);
    parent.spawn(help);
}

pub(super) fn spawn_swatches(row: &mut ChildSpawner, style: Style, brush: Brush, side: f32) {
    let (cells, zoom) = (Cell::all(style), side / SWATCH);
    let chosen = brush.0.min(cells.len() - 1);
    for (index, cell) in cells.into_iter().enumerate() {
        let layout = Node {
            width: px(side),
            height: px(side),
            padding: UiRect::all(px(3.0 * zoom)),
            border: UiRect::all(px(3.0 * zoom)),
            border_radius: BorderRadius::all(px(10.0 * zoom)),
            ..default()
        };
        let rim = BorderColor::all(if index == chosen { theme::ACCENT } else { Color::NONE });
        row.spawn((Press::Brush(Brush(index)), Face(theme::ROW), rim, layout)).with_children(|swatch| {
            spawn_tile(swatch, picture_of(cell), side - 12.0 * zoom, default());
        });
    }
}
