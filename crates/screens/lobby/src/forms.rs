//! The Host and Join screens.

use bevy::prelude::*;
use chainfall_net::{DEFAULT_PORT, Name};
use chainfall_ui::{Go, Screen, act, prelude::*};

use crate::{
    OnlinePreferences,
    entrance::{Opening, Purpose, open},
    form::Form,
};

/// The longest host name, with a port.
const LONGEST_ADDRESS: usize = 260;
const LONGEST_CODE: usize = 32;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_screen(Screen::Host, describe_host)
        .add_screen(Screen::Join, describe_join)
        .add_entry(Place::Title, 30, Item::link("lobby-host", Screen::Host).help("lobby-host-help"))
        .add_entry(Place::Title, 31, Item::link("lobby-join", Screen::Join).help("lobby-join-help"));
}

fn describe_host(
    preferences: Res<OnlinePreferences>,
    form: Res<Form>,
    opening: Option<Res<Opening>>,
) -> Menu {
    let listen = Item::field(
        "lobby-listen",
        &preferences.listen,
        act::edit(|preferences: &mut OnlinePreferences, text: String| {
            preferences.listen = cut(&text, LONGEST_ADDRESS);
        }),
    );
    Menu::new("lobby-host")
        .item(action("lobby-open", Purpose::Host, opening.is_none()).help("lobby-open-help"))
        .item(name_field(&preferences, "lobby-role-host"))
        .item(listen.value(Phrase::literal(DEFAULT_PORT)).help("lobby-listen-help"))
        .item(code_field(&form).help("lobby-code-host-help"))
        .item(footnote(&form, "lobby-host-note"))
        .on_back(act::run(back))
}

fn describe_join(
    preferences: Res<OnlinePreferences>,
    form: Res<Form>,
    opening: Option<Res<Opening>>,
) -> Menu {
    let has_address = !preferences.address.trim().is_empty();
    let address = Item::field(
        "lobby-address",
        &preferences.address,
        act::edit(|preferences: &mut OnlinePreferences, text: String| {
            preferences.address = cut(&text, LONGEST_ADDRESS);
        }),
    );
    let possible = has_address && opening.is_none();
    Menu::new("lobby-join")
        .item(address.value("lobby-address-example").help("lobby-address-help"))
        .item(action("lobby-play", Purpose::Play, possible).help("lobby-play-help"))
        .item(action("lobby-watch", Purpose::Watch, possible).help("lobby-watch-help"))
        .item(name_field(&preferences, "lobby-role-guest"))
        .item(code_field(&form).help("lobby-code-guest-help"))
        .item(footnote(&form, if opening.is_some() { "lobby-looking-up" } else { "lobby-join-note" }))
        .focus_first(has_address.into())
        .on_back(act::run(back))
}

fn action(label: &'static str, purpose: Purpose, enabled: bool) -> Item {
    let press = move |mut commands: Commands, preferences: Res<OnlinePreferences>, mut form: ResMut<Form>| {
        form.error = None;
        open(&mut commands, purpose, &preferences);
    };
    Item::button(label, act::run(press)).enabled(enabled)
}

fn name_field(preferences: &OnlinePreferences, role: &'static str) -> Item {
    let set = act::edit(|preferences: &mut OnlinePreferences, text: String| {
        preferences.name = cut(&text, Name::LONGEST)
    });
    Item::field("lobby-name", &preferences.name, set).value(role).help("lobby-name-help")
}

fn code_field(form: &Form) -> Item {
    let set = act::edit(|form: &mut Form, text: String| form.code = cut(&text, LONGEST_CODE));
    Item::field("lobby-code", &form.code, set).value("lobby-code-none")
}

fn footnote(form: &Form, usual: &'static str) -> Item {
    let Some(error) = form.error.clone() else { return Item::paragraph(usual) };
    Item::picture(Picture::new(error.clone(), move |parent| {
        let text = theme::text(error.clone(), theme::BODY_SIZE, theme::BAD);
        let layout = Node { width: percent(100), padding: UiRect::all(px(12)), ..default() };
        parent.spawn((layout, children![(text, TextLayout::linebreak(LineBreak::WordOrCharacter))]));
    }))
}

fn back(mut commands: Commands, mut form: ResMut<Form>) {
    form.error = None;
    commands.remove_resource::<Opening>();
    commands.queue(Go::BACK);
}

fn cut(text: &str, most: usize) -> String {
    text.chars().take(most).collect()
}
