//! What a room gives its players to pass on: a link and a code, or on a local network an address.

use bevy::prelude::*;
use chainfall_net::Room;
use chainfall_ui::{MenuRoom, Pasteboard, act, prelude::*};

use crate::entrance::is_relayed;

/// Where this machine's own room can be reached, worked out once as it opens.
#[derive(Resource, Default)]
pub(crate) struct Whereabouts(pub(crate) Option<Phrase>);

/// The code and the link, in place of the lobby's title.
pub(super) fn banner(room: &Room) -> Picture {
    let link = room.link();
    let code = link.as_ref().map(|link| link.room.to_string());
    let is_reconnecting = room.is_reconnecting();
    let line = match link {
        _ if is_reconnecting => "lobby-reconnecting".into(),
        Some(link) => Phrase::literal(link),
        None => Phrase::new("lobby-connecting"),
    };
    Picture::new((code.clone(), line.clone()), move |parent| {
        let is_narrow = parent.world().resource::<MenuRoom>().is_narrow();
        let wrapped = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
        let plate = Node {
            max_width: percent(100),
            padding: UiRect::new(px(18), px(18), px(0), px(4)),
            align_items: AlignItems::Center,
            ..theme::column(0.0)
        };
        let heading = Node { justify_content: JustifyContent::Center, ..theme::row(14.0) };
        parent.spawn(theme::panel(plate)).with_children(|plate| {
            plate.spawn(heading).with_children(|heading| match &code {
                Some(code) => {
                    let caption = theme::text("lobby-short-code", theme::SMALL_SIZE, theme::MUTED);
                    heading.spawn((caption, TextLayout::no_wrap(), Node { flex_shrink: 0.0, ..default() }));
                    let code = theme::text(Phrase::literal(code), theme::TITLE_SIZE, theme::ACCENT);
                    heading.spawn((code, wrapped, Node { min_width: px(0), ..default() }));
                }
                None => _ = heading.spawn(theme::text("lobby-title", theme::TITLE_SIZE, theme::TEXT)),
            });
            let size = if is_narrow { theme::SMALL_SIZE } else { theme::BODY_SIZE };
            let colour = if is_reconnecting { theme::BAD } else { theme::COOL };
            plate.spawn((theme::text(line.clone(), size, colour), wrapped));
        });
    })
}

pub(super) fn copy_item(room: &Room) -> Option<Item> {
    let button = || Item::button("lobby-copy-link", act::run(copy_link)).help("lobby-copy-link-help");
    is_relayed(room).then(|| button().enabled(room.link().is_some()))
}

pub(super) fn public_item(room: &Room) -> Option<Item> {
    (is_relayed(room) && room.is_host()).then(|| {
        Item::toggle("lobby-public", room.is_public(), act::edit(Room::set_public)).help("lobby-public-help")
    })
}

fn copy_link(room: Res<Room>, mut pasteboard: Pasteboard, mut toasts: MessageWriter<Toast>) {
    let is_copied = room.link().is_some_and(|link| pasteboard.copy(&link.to_string()));
    toasts.write(Toast::new(if is_copied { "lobby-copied" } else { "lobby-not-copied" }));
}
