//! The parts of a menu that stay put: the title, the panel and the places for the rest.

use bevy::prelude::*;

use super::{fit::spawn_fitted, header, scroll::spawn_rail};
use crate::{MenuRoom, Orientation, input::Pane, menu::Frame, theme};

/// On an upright phone, the picture over a list gives way until this many rows show, the last in part.
pub(super) const ROWS_KEPT_IN_VIEW: usize = 5;
/// On a phone held sideways, the picture beside a list gives way before the list is narrower than this.
const NARROWEST_PANEL: f32 = 460.0;

/// When any of this changes, the menu is built afresh.
#[derive(PartialEq)]
pub(super) struct Layout {
    pub(super) frame: Frame,
    pub(super) visit: u64,
    pub(super) orientation: Orientation,
    pub(super) room: MenuRoom,
    /// The [`MenuInset`](crate::MenuInset), in the menus' own pixels.
    pub(super) inset: Vec2,
    /// How many, counted only as far as it matters.
    pub(super) rows: usize,
    /// Cards grow and shrink, so such a menu keeps to the top, where its rows stay under the pointer.
    pub(super) has_groups: bool,
    pub(super) has_aside: bool,
    /// Whether there is a Back button over the menu.
    pub(super) has_back: bool,
    pub(super) has_help: bool,
}

pub(super) struct Slots {
    pub(super) root: Entity,
    pub(super) body: Entity,
    pub(super) list: Entity,
    pub(super) aside: Entity,
    pub(super) footer: Entity,
}

pub(super) fn spawn(world: &mut World, layout: &Layout) -> Slots {
    let (frame, room) = (&layout.frame, layout.room);
    let side = if room.is_phone() { 10.0 } else { 20.0 };
    let screen = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        padding: UiRect::new(px(side), px(side + layout.inset.x), px(10), px(10.0 + layout.inset.y)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..theme::column(8.0)
    };
    let scrim = BackgroundColor(if frame.dim { theme::SCRIM } else { Color::NONE });
    // A phone held sideways has no height to spare for a banner, if there is room beside the rows.
    let is_flat = room.is_phone() && !room.is_narrow();
    let side_banner = frame.banner.as_ref().filter(|_| is_flat && !layout.has_aside && !layout.has_back);
    let mut root = world.spawn((screen, scrim, GlobalZIndex(100)));
    if side_banner.is_none() {
        root.with_children(|parent| header::spawn(parent, layout));
    }
    let root = root.id();

    let portrait = layout.orientation == Orientation::Portrait;
    let gap = px(if room.is_phone() { 8 } else { 16 });
    let body = Node {
        flex_direction: if portrait { FlexDirection::ColumnReverse } else { FlexDirection::Row },
        align_items: if portrait || room.is_phone() { AlignItems::Center } else { AlignItems::Stretch },
        justify_content: if portrait && layout.has_groups {
            JustifyContent::FlexEnd
        } else {
            JustifyContent::Center
        },
        width: percent(100),
        min_height: px(0),
        // Back keeps to its corner from screen to screen.
        flex_grow: if layout.has_groups || room.is_phone() && layout.has_back { 1.0 } else { 0.0 },
        column_gap: gap,
        row_gap: gap,
        ..default()
    };
    let body = world.spawn((body, ChildOf(root))).id();
    let footer =
        Node { width: percent(100), flex_shrink: 0.0, align_items: AlignItems::Center, ..theme::column(2.0) };
    let footer = world.spawn((footer, ChildOf(root))).id();
    if let Some(banner) = side_banner {
        let place = Node { width: px(680), min_width: px(0), ..theme::column(0.0) };
        world
            .spawn((place, ChildOf(body)))
            .with_children(|place| spawn_fitted(place, banner, FlexDirection::Column));
    }
    Slots {
        root,
        body,
        list: spawn_list(world, layout, body),
        aside: spawn_aside(world, layout, body),
        footer,
    }
}

const fn shown_if(shown: bool) -> Display {
    if shown { Display::Flex } else { Display::None }
}

fn spawn_list(world: &mut World, layout: &Layout, body: Entity) -> Entity {
    let (frame, room) = (&layout.frame, layout.room);
    let (gap, padding) = (if frame.compact { 4.0 } else { 6.0 }, if room.is_phone() { 12.0 } else { 14.0 });
    // The bay stretches to the aside's height, while the panel in it hugs its rows.
    let mut bay = Node {
        display: shown_if(layout.rows > 0),
        width: px(room.phone_width().map_or(frame.width, |window| frame.width.min(window - 20.0))),
        max_width: percent(100),
        min_height: px(0),
        ..theme::column(0.0)
    };
    if room.is_narrow() && layout.has_aside {
        let rows = (layout.rows as f32).min(ROWS_KEPT_IN_VIEW as f32 - 0.5);
        bay.min_height = px(rows * (room.target(0.0) + gap) + 2.0 * padding);
        (bay.width, bay.flex_shrink) = (percent(100), 1000.0);
    } else if room.is_phone() && !room.is_narrow() {
        bay.min_width = px(frame.width.min(NARROWEST_PANEL));
        bay.align_self = AlignSelf::Stretch;
        bay.justify_content = if layout.has_groups { JustifyContent::Start } else { JustifyContent::Center };
    }
    let bay = world.spawn((bay, ChildOf(body))).id();
    let panel = Node { min_height: px(0), padding: UiRect::all(px(padding)), ..theme::column(0.0) };
    let panel = world.spawn((theme::panel(panel), ChildOf(bay))).id();
    let list = Node { overflow: Overflow::scroll_y(), min_height: px(0), ..theme::column(gap) };
    let list = world.spawn((list, Pane::List, ChildOf(panel))).id();
    spawn_rail(world, panel, list);
    list
}

fn spawn_aside(world: &mut World, layout: &Layout, body: Entity) -> Entity {
    let place = Node { display: shown_if(layout.has_aside), max_width: percent(100), ..default() };
    if !layout.room.is_phone() {
        let aside = Node { flex_shrink: 0.0, justify_content: JustifyContent::Center, ..place };
        return world.spawn((aside, ChildOf(body))).id();
    }
    let scrolling = Node { min_width: px(0), min_height: px(0), ..theme::column(0.0) };
    let place = Node {
        display: place.display,
        align_self: AlignSelf::Stretch,
        // Over the rows it takes all the spare height, so that they stay put as it changes.
        flex_grow: if layout.room.is_narrow() { 1.0 } else { 0.0 },
        ..scrolling.clone()
    };
    let place = world.spawn((place, ChildOf(body))).id();
    let aside = Node { overflow: Overflow::scroll_y(), flex_grow: 1.0, ..scrolling };
    let aside = world.spawn((aside, Pane::Aside, ChildOf(place))).id();
    spawn_rail(world, place, aside);
    aside
}
