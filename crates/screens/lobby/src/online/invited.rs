//! Joining by a link or a code that a friend has sent.

use bevy::prelude::*;
use chainfall_relay::{RoomLink, RoomName, Server};
use chainfall_rules::text::excerpt;
use chainfall_ui::{Go, Paste, Pasteboard, Pasted, Screen, act, prelude::*};

use super::server::{edit_address, join, known_server};
use crate::{
    OnlinePreferences,
    entrance::{Doorway, Purpose},
    form::{Setback, move_on, name_field},
};

#[derive(Resource, Default)]
struct Invitation {
    text: String,
    paste: Option<Paste>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Invitation>()
        .add_message::<Pasted>()
        .add_screen(Screen::JoinByLink, describe_form)
        .add_systems(Update, (finish_paste, follow_link_pasted_on_title).before(MenuSystems));
}

fn describe_form(
    invitation: Res<Invitation>,
    preferences: Res<OnlinePreferences>,
    setback: Res<Setback>,
) -> Menu {
    let follow = |purpose| {
        act::run(move |invitation: Res<Invitation>, mut doorway: Doorway| {
            match read(&invitation.text, known_server(&doorway.preferences)) {
                Ok(link) => join(&mut doorway, &link, purpose),
                Err(why) => doorway.refuse(why),
            }
        })
    };
    let edit =
        act::edit(|invitation: &mut Invitation, text: String| edit_address(&mut invitation.text, &text));
    let paste = |mut invitation: ResMut<Invitation>, mut pasteboard: Pasteboard| {
        invitation.paste = Some(pasteboard.paste());
    };
    let has_text = !invitation.text.trim().is_empty();
    let note = match known_server(&preferences) {
        Some(server) => Phrase::new("lobby-code-is-for").arg("server", server.to_string()),
        None => "lobby-code-needs-server".into(),
    };
    let field = Item::field("lobby-room", &invitation.text, edit).value("lobby-link-or-code");
    Menu::new("lobby-join-link")
        .width(760.0)
        .item(field.on_press(follow(Purpose::Play)).help("lobby-link-or-code-help"))
        .item(Item::button("lobby-paste", act::run(paste)).help("lobby-paste-help"))
        .item(Item::button("lobby-play", follow(Purpose::Play)).enabled(has_text).help("lobby-play-help"))
        .item(Item::button("lobby-watch", follow(Purpose::Watch)).enabled(has_text).help("lobby-watch-help"))
        .item(name_field(&preferences, Purpose::Play.role()))
        .item(setback.or(note))
        .on_back(move_on(Go::BACK))
}

/// The room that a link names, or a code on the `known` server.
fn read(text: &str, known: Option<Server>) -> Result<RoomLink, Phrase> {
    RoomLink::read(text, known.as_ref()).map_err(|_| match text.trim() {
        "" => "lobby-link-or-code-help".into(),
        code if code.parse::<RoomName>().is_ok() => "lobby-code-needs-server".into(),
        other => Phrase::new("lobby-bad-link").arg("text", excerpt(other)),
    })
}

fn finish_paste(mut invitation: ResMut<Invitation>, mut setback: ResMut<Setback>) {
    let Some(pasted) = Paste::finish(&mut invitation.paste) else { return };
    let line = pasted.split_whitespace().collect::<Vec<_>>().join(" ");
    setback.0 = line.is_empty().then(|| "lobby-nothing-to-paste".into());
    if !line.is_empty() {
        invitation.text.clear();
        edit_address(&mut invitation.text, &line);
    }
}

fn follow_link_pasted_on_title(
    mut pastes: MessageReader<Pasted>,
    screens: Res<Screens>,
    mut doorway: Doorway,
) {
    let pasted =
        pastes.read().last().filter(|_| screens.is_on(Screen::Title) || screens.is_on(Screen::Welcome));
    if let Some(link) = pasted.and_then(|pasted| pasted.0.parse().ok()) {
        join(&mut doorway, &link, Purpose::Play);
    }
}
