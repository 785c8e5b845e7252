//! The panel of buttons and brushes.

use bevy::{prelude::*, ui::RelativeCursorPosition};
use chainfall_coach::Cell;
use chainfall_controls::KeyHints;
use chainfall_rules::Style;
use chainfall_ui::prelude::*;
use chainfall_view::spawn_tile;

use super::{label::label, thumbnail::picture_of};
use crate::{
    brush::Brush,
    command::LabCommand,
    keys::LabKeys,
    practice::{Practice, Session},
};

const SWATCH: f32 = 42.0;

#[derive(Clone, Hash)]
struct Tool {
    command: LabCommand,
    label: &'static str,
    key: Option<String>,
    available: bool,
    lit: bool,
}

/// The colour of a button while the mouse is elsewhere.
#[derive(Component)]
#[require(RelativeCursorPosition, BackgroundColor)]
pub(super) struct Face(Color);

#[derive(Component)]
pub(super) struct Swatch(Brush);

pub(super) fn describe(
    practice: Practice,
    hints: Res<KeyHints>,
    keys: Res<LabKeys>,
    brush: Res<Brush>,
) -> Picture {
    use LabCommand::{Copy, Hints, Menu, NextPage, Paste, PreviousPage, Redo, Restart, Save, Settle, Undo};
    let (session, stage) = (&practice.session, practice.stage());
    let is_offered = |command: &LabCommand| match command {
        Settle => command.is_available(session, stage),
        Hints => session.shape().is_empty(),
        PreviousPage | NextPage => session.source.pages.len() > 1,
        _ => true,
    };
    let tool = |command: LabCommand| Tool {
        command,
        label: command.label(session),
        key: keys.shown(command, &hints),
        available: command.is_available(session, stage),
        lit: command == Hints && session.hints,
    };
    let commands = [Undo, Redo, Restart, Hints, Settle, PreviousPage, NextPage, Copy, Paste, Save, Menu];
    let tools: Vec<_> = commands.into_iter().filter(is_offered).map(tool).collect();
    let palette = session.is_editable().then(|| (session.page().layout.style(), *brush));
    Picture::new((tools.clone(), palette), move |parent| {
        tools.iter().for_each(|tool| spawn_tool(parent, tool));
        if let Some((style, brush)) = palette {
            spawn_palette(parent, style, brush);
        }
    })
}

/// The one button that stands among the notes.
pub(super) fn go_on_button(session: &Session, keys: &LabKeys, hints: &KeyHints) -> Picture {
    let command = LabCommand::GoOn;
    let (label, key) = (command.label(session), keys.shown(command, hints));
    let tool = Tool { command, label, key, available: true, lit: true };
    Picture::new(tool.clone(), move |parent| spawn_tool(parent, &tool))
}

fn spawn_tool(parent: &mut ChildSpawner, tool: &Tool) {
    let (face, ink, key_ink) = match (tool.lit, tool.available) {
        (true, _) => (theme::ACCENT, theme::INK, theme::INK),
        (false, true) => (theme::ROW, theme::TEXT, theme::COOL),
        (false, false) => (theme::ROW.with_alpha(0.4), theme::EDGE, theme::EDGE),
    };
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
    parent.spawn((tool.command, Face(face), layout, children![(name, TextLayout::no_wrap()), key]));
}

fn spawn_palette(parent: &mut ChildSpawner, style: Style, brush: Brush) {
    let heading = label(parent.world(), "lab-brush".into(), theme::SMALL_SIZE, theme::COOL);
    parent.spawn((heading, Node { margin: UiRect::top(px(6)), ..default() }));
    let cells = Cell::all(style);
    let chosen = brush.0.min(cells.len() - 1);
    parent
        .spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(5), flex_shrink: 0.0, ..theme::row(5.0) })
        .with_children(|row| {
            for (index, cell) in cells.into_iter().enumerate() {
                let layout = Node {
                    width: px(SWATCH),
                    height: px(SWATCH),
                    padding: UiRect::all(px(3)),
                    border: UiRect::all(px(3)),
                    border_radius: BorderRadius::all(px(10)),
                    ..default()
                };
                let rim = BorderColor::all(if index == chosen { theme::ACCENT } else { Color::NONE });
                row.spawn((Swatch(Brush(index)), Face(theme::ROW), rim, layout)).with_children(|swatch| {
                    spawn_tile(swatch, picture_of(cell), SWATCH - 12.0, default());
                });
            }
        });
    let help = label(parent.world(), "lab-brush-help".into(), 18.0, theme::MUTED);
    parent.spawn(help);
}

pub(super) fn press_buttons(
    mut commands: Commands,
    mouse: Res<ButtonInput<MouseButton>>,
    buttons: Query<(&RelativeCursorPosition, AnyOf<(&LabCommand, &Swatch)>)>,
    mut brush: ResMut<Brush>,
) {
    let clicked =
        buttons.iter().filter(|(cursor, _)| cursor.cursor_over() && mouse.just_pressed(MouseButton::Left));
    for (_, (command, swatch)) in clicked {
        *brush = swatch.map_or(*brush, |swatch| swatch.0);
        if let Some(&command) = command {
            commands.queue(command);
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
