//! The Local Network menu, and its Host and Join screens.

use bevy::prelude::*;
use chainfall_net::DEFAULT_PORT;
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::opening::Opening;
use crate::{
    OnlinePreferences,
    entrance::Purpose,
    form::{Setback, cut, link, name_field},
};

/// The longest host name, with a port.
const LONGEST_ADDRESS: usize = 260;
const LONGEST_CODE: usize = 32;

/// What guests must know. It is kept between attempts, but never saved.
#[derive(Resource, Default)]
struct Code(String);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Code>()
        .add_screen(Screen::LocalNetwork, describe_local_network)
        .add_screen(Screen::Host, describe_host)
        .add_screen(Screen::Join, describe_join);
}

fn describe_local_network() -> Menu {
    Menu::new("lobby-local")
        .items([link("lobby-host", Screen::Host), link("lobby-join", Screen::Join)])
        .item(Item::paragraph("lobby-local-note"))
}

fn describe_host(
    preferences: Res<OnlinePreferences>,
    (code, setback): (Res<Code>, Res<Setback>),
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
        .item(name_field(&preferences, Purpose::Host.role()))
        .item(listen.value(Phrase::literal(DEFAULT_PORT)).help("lobby-listen-help"))
        .item(code_field(&code).help("lobby-code-host-help"))
        .item(setback.or("lobby-host-note"))
        .on_back(act::run(back))
}

fn describe_join(
    preferences: Res<OnlinePreferences>,
    (code, setback): (Res<Code>, Res<Setback>),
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
        .item(name_field(&preferences, Purpose::Play.role()))
        .item(code_field(&code).help("lobby-code-guest-help"))
        .item(setback.or(if opening.is_some() { "lobby-looking-up" } else { "lobby-join-note" }))
        .focus_first(has_address.into())
        .on_back(act::run(back))
}

fn action(label: &'static str, purpose: Purpose, enabled: bool) -> Item {
    let press = move |mut commands: Commands, preferences: Res<OnlinePreferences>, code: Res<Code>| {
        commands.insert_resource(Setback(None));
        commands.insert_resource(Opening::start(purpose, &preferences, &code.0));
    };
    Item::button(label, act::run(press)).enabled(enabled)
}

fn code_field(code: &Code) -> Item {
    let set = act::edit(|code: &mut Code, text: String| code.0 = cut(&text, LONGEST_CODE));
    Item::field("lobby-code", &code.0, set).value("lobby-code-none")
}

fn back(mut commands: Commands, mut setback: ResMut<Setback>) {
    setback.0 = None;
    commands.remove_resource::<Opening>();
    commands.queue(Go::BACK);
}
