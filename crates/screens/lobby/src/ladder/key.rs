//! Carrying the player's key to another device, and deleting it.

use bevy::prelude::*;
use chainfall_relay::{Inquiry, Key};
use chainfall_ui::{Go, Paste, Pasteboard, Screen, act, prelude::*};

use super::{
    badge::{Badge, unusable},
    career::Dossier,
};
use crate::{
    OnlinePreferences,
    form::{Setback, announcement, cut, has_come_to, link, move_on},
    words,
};

const LONGEST_TYPED: usize = 64;

#[derive(Resource, Default)]
struct Keyring {
    key: Option<Key>,
    /// Not at first, as someone may be watching the screen.
    is_shown: bool,
    typed: String,
    paste: Option<Paste>,
    deletion: Option<Inquiry<()>>,
}

pub(super) fn plugin(app: &mut App) {
    let systems = (read.run_if(has_come_to(Screen::PlayerKey)), finish_paste, finish_deletion);
    app.init_resource::<Keyring>()
        .add_screen(Screen::PlayerKey, describe_key)
        .add_screen(Screen::EnterKey, describe_form)
        .add_screen(Screen::DeleteKey, describe_question)
        .add_systems(Update, systems.before(MenuSystems));
}

fn read(mut keyring: ResMut<Keyring>, mut setback: ResMut<Setback>, badge: Badge) {
    let key = badge.file().read().map_err(|error| setback.0 = Some(unusable(error))).ok().flatten();
    *keyring = Keyring { key, deletion: keyring.deletion.take(), ..default() };
}

fn describe_key(keyring: Res<Keyring>, setback: Res<Setback>) -> Menu {
    let (has_key, show) =
        (keyring.key.is_some(), act::edit(|keyring: &mut Keyring, on| keyring.is_shown = on));
    let shown = keyring.key.as_ref().filter(|_| keyring.is_shown);
    Menu::new("ladder-key")
        .width(760.0)
        .item(setback.or(if has_key { "ladder-key-note" } else { "ladder-no-key" }))
        .item(Item::button("ladder-key-copy", act::run(copy)).enabled(has_key).help("ladder-key-copy-help"))
        .item(
            Item::toggle("ladder-key-show", keyring.is_shown, show)
                .enabled(has_key)
                .help("ladder-key-show-help"),
        )
        .items(shown.map(|key| announcement([(Phrase::literal(key), theme::ACCENT)])))
        .item(link("ladder-key-enter", Screen::EnterKey))
        .item(link("ladder-key-delete", Screen::DeleteKey).enabled(has_key))
        .on_back(move_on(Go::BACK))
}

fn copy(keyring: Res<Keyring>, mut pasteboard: Pasteboard, mut toasts: MessageWriter<Toast>) {
    let is_copied = keyring.key.as_ref().is_some_and(|key| pasteboard.copy(&key.to_string()));
    toasts.write(Toast::new(if is_copied { "ladder-key-copied" } else { "ladder-key-not-copied" }));
}

fn describe_form(keyring: Res<Keyring>, setback: Res<Setback>) -> Menu {
    let edit = act::edit(|keyring: &mut Keyring, text: String| keyring.typed = cut(&text, LONGEST_TYPED));
    let paste =
        |mut keyring: ResMut<Keyring>, mut pasteboard: Pasteboard| keyring.paste = Some(pasteboard.paste());
    Menu::new("ladder-key-enter")
        .width(900.0)
        .item(
            Item::field("ladder-key", &keyring.typed, edit)
                .value("ladder-key-example")
                .on_press(act::run(take_up)),
        )
        .item(Item::button("lobby-paste", act::run(paste)))
        .item(Item::button("ladder-key-use", act::run(take_up)).enabled(!keyring.typed.trim().is_empty()))
        .item(setback.or(if keyring.key.is_some() { "ladder-key-replaces" } else { "ladder-key-enter-help" }))
        .on_back(move_on(Go::BACK))
}

fn finish_paste(mut keyring: ResMut<Keyring>) {
    if let Some(pasted) = Paste::finish(&mut keyring.paste) {
        keyring.typed = cut(&pasted.split_whitespace().collect::<String>(), LONGEST_TYPED);
    }
}

fn take_up(mut commands: Commands, keyring: Res<Keyring>, mut setback: ResMut<Setback>, badge: Badge) {
    let key = keyring.typed.parse().or(Err(Phrase::new("ladder-bad-key")));
    setback.0 = key.and_then(|key| badge.file().replace(&key).map_err(unusable)).err();
    if setback.0.is_none() {
        commands.run_system_cached_with(become_another, "ladder-key-taken-up");
    }
}

fn describe_question(keyring: Res<Keyring>, setback: Res<Setback>, badge: Badge) -> Menu {
    let delete = |mut keyring: ResMut<Keyring>, badge: Badge| {
        keyring.deletion =
            badge.server().ok().zip(keyring.key.as_ref()).map(|(at, key)| Inquiry::forget(&at, key));
    };
    let server = badge.server().map_or(String::new(), |server| server.to_string());
    Menu::new("ladder-key-delete")
        .width(680.0)
        .item(setback.or(Phrase::new("ladder-key-delete-note").arg("server", server)))
        .item(Item::button("lobby-cancel", move_on(Go::BACK)))
        .item(Item::button("ladder-key-delete-yes", act::run(delete)).enabled(keyring.deletion.is_none()))
        .on_back(move_on(Go::BACK))
}

/// The file goes only after the server has answered, since nothing there can be deleted without it.
fn finish_deletion(
    mut commands: Commands,
    mut keyring: ResMut<Keyring>,
    mut setback: ResMut<Setback>,
    badge: Badge,
) {
    let Some(answer) = Inquiry::finish(&mut keyring.deletion) else { return };
    setback.0 =
        answer.map_err(|why| words::fault(&why)).and_then(|()| badge.file().delete().map_err(unusable)).err();
    if setback.0.is_none() {
        commands.run_system_cached_with(become_another, "ladder-key-deleted");
    }
}

fn become_another(
    In(news): In<&'static str>,
    mut commands: Commands,
    (mut preferences, mut dossier): (ResMut<OnlinePreferences>, ResMut<Dossier>),
    mut toasts: MessageWriter<Toast>,
) {
    // Or the next match would give this player the name of the last.
    preferences.name.clear();
    *dossier = Dossier::default();
    toasts.write(Toast::new(news));
    commands.queue(Go::out_of(Screen::PlayerKey));
}
