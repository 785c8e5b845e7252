//! The help line and the button hints under a menu.

use bevy::prelude::*;

use crate::{
    MenuRoom, Phrase, Touching,
    input::{Device, Finger, Target},
    menu::{Menu, Widget},
    theme,
};

#[derive(PartialEq)]
pub(super) struct Footer {
    /// Empty rather than absent if only other items have help, so that the menu does not jump.
    help: Option<Phrase>,
    /// A button's name and the key of what it does.
    hints: Vec<(&'static str, &'static str)>,
    back: Option<&'static str>,
    room: MenuRoom,
}

impl Footer {
    pub(super) fn new(menu: &Menu, focus: Option<usize>, has_help: bool, world: &World) -> Self {
        let (device, room) = (*world.resource::<Device>(), *world.resource::<MenuRoom>());
        let item = focus.and_then(|index| menu.items.get(index));
        // A finger cannot hover, so it is told how to get at the help until it has been on a row.
        let is_untaught = world.resource::<Touching>().is_in_use()
            && world.resource::<Finger>().row.is_none()
            && item.is_some_and(|item| item.look.enabled);
        let help = if is_untaught {
            Some("ui-hold-for-help".into())
        } else {
            item.and_then(|item| item.help.clone())
        };
        let (confirm, back) = if device == Device::Gamepad { ("A", "B") } else { ("Enter", "Esc") };
        let action = item.and_then(|item| match item.look.widget {
            Widget::Button => Some((confirm, "ui-choose")),
            Widget::Choice { .. } | Widget::Slider(_) | Widget::Toggle(_) => Some(("← →", "ui-change")),
            Widget::Head(_) => Some(("← →", "ui-other-cards")),
            Widget::Field(_) => {
                Some((if cfg!(target_os = "macos") { "Cmd+V" } else { "Ctrl+V" }, "ui-paste"))
            }
            _ => None,
        });
        Self {
            help: has_help.then(|| help.unwrap_or(Phrase::literal(""))),
            hints: item.map(|_| ("↑ ↓", "ui-move")).into_iter().chain(action).collect(),
            back: menu.back.as_ref().map(|_| back),
            room,
        }
    }

    pub(super) fn spawn(&self, parent: &mut ChildSpawner) {
        if let Some(help) = &self.help {
            let text = (
                theme::text(help.clone(), theme::SMALL_SIZE, theme::TEXT),
                TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
            );
            let layout = Node {
                min_height: px(if self.room.is_narrow() { 80 } else { 56 }),
                width: px(1000),
                max_width: percent(100),
                justify_content: JustifyContent::Center,
                ..theme::row(0.0)
            };
            let fill = if *help == Phrase::literal("") { Color::NONE } else { theme::PANEL };
            parent.spawn((layout, children![(backing(fill), children![text])]));
        }
        if self.room.suits_fingers() {
            return;
        }
        parent.spawn(backing(theme::PANEL)).with_children(|line| {
            for (button, meaning) in &self.hints {
                line.spawn(hint(button, meaning));
            }
            if let Some(button) = self.back {
                line.spawn((hint(button, "ui-back"), Target::Back));
            }
        });
    }
}

/// Keeps small text legible over any skin's background.
fn backing(fill: Color) -> impl Bundle {
    let layout = Node {
        padding: UiRect::axes(px(14), px(4)),
        border_radius: BorderRadius::all(px(14)),
        ..theme::row(26.0)
    };
    (layout, BackgroundColor(fill))
}

fn hint(button: &str, meaning: &'static str) -> impl Bundle {
    let cap =
        Node { padding: UiRect::axes(px(10), px(3)), border_radius: BorderRadius::all(px(8)), ..default() };
    let cap = (
        cap,
        BackgroundColor(theme::EDGE),
        children![theme::text(Phrase::literal(button), 18.0, theme::TEXT)],
    );
    (theme::row(8.0), children![cap, theme::text(meaning, theme::SMALL_SIZE, theme::MUTED)])
}
