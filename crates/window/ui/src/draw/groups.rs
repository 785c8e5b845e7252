//! The places of the rows in a menu that has cards or columns.

use bevy::prelude::*;

use crate::{
    menu::{GroupKind, Groups, Spread},
    theme,
};

const GAP: f32 = 4.0;
const CARD_GAP: f32 = 10.0;
const SIDE_HEAD_WIDTH: f32 = 136.0;
/// Of a plain row among cards, which make the menu very wide.
const WIDEST_ROW: f32 = 560.0;

/// The place of one row.
pub(super) fn slot() -> Node {
    Node { flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..default() }
}

/// Fills `list` with the groups, and returns a slot for each row.
pub(super) fn spawn(world: &mut World, list: Entity, groups: &Groups) -> Vec<Entity> {
    let spread = Spread::of(world);
    let (mut slots, mut table) = (Vec::new(), None);
    for (group, rows) in &groups.0 {
        let mut count = rows.len();
        let holder = match group.kind {
            GroupKind::Card(colour) => {
                let margin = UiRect::vertical(px(GAP));
                let layout = Node { margin, row_gap: px(CARD_GAP), ..grid(spread.cards) };
                let table = *table.get_or_insert_with(|| world.spawn((layout, ChildOf(list))).id());
                let (head, body) = spawn_card(world, table, colour, spread.has_head_beside);
                slots.push(head);
                count -= 1;
                body
            }
            GroupKind::Columns if count > 1 && spread.columns > 1 => {
                let lines = RepeatedGridTrack::auto(count.div_ceil(spread.columns) as u16);
                let grid_auto_flow = GridAutoFlow::Column;
                let layout = Node { grid_auto_flow, grid_template_rows: lines, ..grid(spread.columns) };
                world.spawn((layout, ChildOf(list))).id()
            }
            _ => {
                let layout = Node {
                    width: percent(100),
                    max_width: if spread.columns > 1 { px(WIDEST_ROW) } else { Val::Auto },
                    align_self: AlignSelf::Center,
                    row_gap: px(GAP),
                    ..slot()
                };
                world.spawn((layout, ChildOf(list))).id()
            }
        };
        slots.extend((0..count).map(|_| world.spawn((slot(), ChildOf(holder))).id()));
    }
    slots
}

fn grid(columns: usize) -> Node {
    let (least, most) = (MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Fraction(1.0));
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::minmax(columns as u16, least, most),
        column_gap: px(CARD_GAP),
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

/// Returns the slot of its head, and the holder of its other rows.
fn spawn_card(world: &mut World, table: Entity, colour: Color, has_head_beside: bool) -> (Entity, Entity) {
    let mut layout = Node {
        padding: UiRect::all(px(6)),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(18)),
        column_gap: px(GAP),
        ..theme::column(GAP)
    };
    let (mut head, mut body) = (slot(), theme::column(GAP));
    if has_head_beside {
        (layout.flex_direction, head.width) = (FlexDirection::Row, px(SIDE_HEAD_WIDTH));
        (body.flex_grow, body.flex_basis, body.min_width) = (1.0, px(0), px(0));
    }
    let fill = BackgroundColor(theme::PANEL.mix(&colour, 0.1));
    let card = world.spawn((layout, fill, BorderColor::all(colour), ChildOf(table))).id();
    (world.spawn((head, ChildOf(card))).id(), world.spawn((body, ChildOf(card))).id())
}
