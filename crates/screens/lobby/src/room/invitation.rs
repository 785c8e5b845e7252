//! What a room gives its players to pass on: a link and a code, or on a local network an address.

use bevy::prelude::*;
use chainfall_net::Room;
use chainfall_ui::{MenuRoom, Pasteboard, act, prelude::*};

use crate::entrance::is_relayed;

/// A longer one was named on a command line.
const SHORT_CODE: usize = 8;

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
                    let size = if code.len() <= SHORT_CODE { theme::TITLE_SIZE } else { theme::SMALL_SIZE };
                    heading.spawn((caption, TextLayout::no_wrap()));
                    heading.spawn((
                        theme::text(Phrase::literal(code), size, theme::ACCENT),
                        TextLayout::no_wrap(),
                    ));
                }
                None => _ = heading.spawn(theme::text("lobby-title", theme::TITLE_SIZE, theme::TEXT)),
            });
            let size = if is_narrow { theme::SMALL_SIZE } else { theme::BODY_SIZE };
            let colour = if is_reconnecting { theme::BAD } else { theme::COOL };
            plate.spawn((theme::text(line.clone(), size, colour), wrapped));
        });
    })
}

/// One for the link and one for the code.
pub(super) fn copy_items(room: &Room) -> Vec<Item> {
    let button = |label: &'static str, text: Option<String>| {
        let is_known = text.is_some();
        let copy = move |mut pasteboard: Pasteboard, mut toasts: MessageWriter<Toast>| {
            let is_copied = text.as_ref().is_some_and(|text| pasteboard.copy(text));
            toasts.write(Toast::new(if is_copied { "lobby-copied" } else { "lobby-not-copied" }));
        };
        Item::button(label, act::run(copy)).enabled(is_known).help(format!("{label}-help"))
    };
    let (link, code) = room.link().map(|link| (link.to_string(), link.room.to_string())).unzip();
    if is_relayed(room) {
        vec![button("lobby-copy-link", link), button("lobby-copy-code", code)]
    } else {
        Vec::new()
    }
}

pub(super) fn public_item(room: &Room) -> Option<Item> {
    (is_relayed(room) && room.is_host()).then(|| {
        Item::toggle("lobby-public", room.is_public(), act::edit(Room::set_public)).help("lobby-public-help")
    })
}
