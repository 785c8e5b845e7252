//! The title over a menu, and for a finger the Back button beside it.

use bevy::prelude::*;

use super::{fit::spawn_fitted, frame::Layout};
use crate::{Phrase, input::Target, theme};

const PHONE_TITLE_SIZE: f32 = 32.0;
/// About the width of the Back button.
const BALANCE: f32 = 130.0;

pub(super) fn spawn(parent: &mut ChildSpawner, layout: &Layout) {
    let title = Node { max_width: percent(100), align_items: AlignItems::Center, ..theme::column(0.0) };
    if !layout.room.suits_fingers() {
        parent.spawn(Node { flex_shrink: 0.0, ..title }).with_children(|title| spawn_title(title, layout));
        return;
    }
    parent.spawn(Node { width: percent(100), flex_shrink: 0.0, ..theme::row(8.0) }).with_children(|line| {
        if layout.has_back {
            line.spawn(back_button(layout.room.target(46.0)));
        }
        line.spawn(Node { flex_grow: 1.0, min_width: px(0), ..title })
            .with_children(|title| spawn_title(title, layout));
        if layout.has_back {
            // Keeps the title in the middle, unless it needs the room.
            line.spawn(Node { width: px(BALANCE), flex_shrink: 1000.0, ..default() });
        }
    });
}

fn spawn_title(parent: &mut ChildSpawner, Layout { frame, room, .. }: &Layout) {
    match &frame.banner {
        Some(banner) if room.is_phone() => spawn_fitted(parent, banner, FlexDirection::Column),
        Some(banner) => banner.spawn(parent),
        None => {
            let size = if room.is_phone() { PHONE_TITLE_SIZE } else { theme::TITLE_SIZE };
            parent.spawn((
                theme::text(frame.title.clone(), size, theme::TEXT),
                TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
                TextShadow { offset: Vec2::new(0.0, 3.0), color: theme::INK },
            ));
        }
    }
}

fn back_button(height: f32) -> impl Bundle {
    let layout = Node {
        height: px(height),
        flex_shrink: 0.0,
        align_self: AlignSelf::Start,
        padding: UiRect::horizontal(px(16)),
        ..theme::row(8.0)
    };
    let arrow = theme::text(Phrase::literal("◀"), 18.0, theme::COOL);
    let name = (theme::text("ui-back", 22.0, theme::TEXT), TextLayout::no_wrap());
    (theme::panel(layout), Target::Back, children![arrow, name])
}
