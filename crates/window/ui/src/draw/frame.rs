//! The parts of a menu that stay put: the title, the panel and the places for the rest.

use bevy::prelude::*;

use crate::{Orientation, menu::Frame, theme};

/// When any of this changes, the menu is built afresh.
#[derive(PartialEq)]
pub(super) struct Layout {
    pub(super) frame: Frame,
    pub(super) visit: u64,
    pub(super) orientation: Orientation,
    /// The [`MenuInset`](crate::MenuInset), in the menus' own pixels.
    pub(super) inset: Vec2,
    pub(super) has_rows: bool,
    pub(super) has_aside: bool,
    pub(super) has_help: bool,
}

pub(super) struct Slots {
    pub(super) root: Entity,
    pub(super) body: Entity,
    pub(super) list: Entity,
    pub(super) thumb: Entity,
    pub(super) aside: Entity,
    pub(super) footer: Entity,
}

pub(super) fn spawn(world: &mut World, layout: &Layout) -> Slots {
    let frame = &layout.frame;
    let shown_if = |shown| if shown { Display::Flex } else { Display::None };
    let screen = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        padding: UiRect::new(px(20), px(20.0 + layout.inset.x), px(10), px(10.0 + layout.inset.y)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..theme::column(8.0)
    };
    let scrim = BackgroundColor(if frame.dim { theme::SCRIM } else { Color::NONE });
    let root = world
        .spawn((screen, scrim, GlobalZIndex(100)))
        .with_children(|parent| spawn_title(parent, frame))
        .id();
    let mut add = |parent, node: Node| world.spawn((node, ChildOf(parent))).id();

    let portrait = layout.orientation == Orientation::Portrait;
    let body = add(
        root,
        Node {
            flex_direction: if portrait { FlexDirection::ColumnReverse } else { FlexDirection::Row },
            align_items: if portrait { AlignItems::Center } else { AlignItems::Stretch },
            justify_content: JustifyContent::Center,
            width: percent(100),
            min_height: px(0),
            column_gap: px(16),
            row_gap: px(16),
            ..default()
        },
    );
    let footer = add(
        root,
        Node { width: percent(100), flex_shrink: 0.0, align_items: AlignItems::Center, ..theme::column(2.0) },
    );
    // The bay stretches to the aside's height, while the panel in it hugs its rows.
    let bay = add(
        body,
        Node {
            display: shown_if(layout.has_rows),
            width: px(frame.width),
            max_width: percent(100),
            min_height: px(0),
            ..theme::column(0.0)
        },
    );
    let panel = Node { min_height: px(0), padding: UiRect::all(px(14)), ..theme::column(0.0) };
    let panel = world.spawn((theme::panel(panel), ChildOf(bay))).id();
    let aside = Node {
        display: shown_if(layout.has_aside),
        flex_shrink: 0.0,
        max_width: percent(100),
        justify_content: JustifyContent::Center,
        ..default()
    };
    let aside = world.spawn((aside, ChildOf(body))).id();
    let gap = if frame.compact { 4.0 } else { 6.0 };
    let list = Node { overflow: Overflow::scroll_y(), min_height: px(0), ..theme::column(gap) };
    let list = world.spawn((list, ChildOf(panel))).id();
    let rail = Node {
        position_type: PositionType::Absolute,
        right: px(4),
        top: px(18),
        bottom: px(18),
        width: px(6),
        ..default()
    };
    let rail = world.spawn((rail, ChildOf(panel))).id();
    let thumb = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let thumb = world.spawn((thumb, BackgroundColor(theme::MUTED), ChildOf(rail))).id();
    Slots { root, body, list, thumb, aside, footer }
}

fn spawn_title(parent: &mut ChildSpawner, frame: &Frame) {
    let layout = Node {
        flex_shrink: 0.0,
        max_width: percent(100),
        align_items: AlignItems::Center,
        ..theme::column(0.0)
    };
    parent.spawn(layout).with_children(|parent| match &frame.banner {
        Some(banner) => banner.spawn(parent),
        None => {
            parent.spawn((
                theme::text(frame.title.clone(), theme::TITLE_SIZE, theme::TEXT),
                TextLayout::justify(Justify::Center),
                TextShadow { offset: Vec2::new(0.0, 3.0), color: theme::INK },
            ));
        }
    });
}
