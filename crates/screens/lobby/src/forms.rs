//! The Host and Join screens.

use bevy::prelude::*;
use chainfall_net::{DEFAULT_PORT, Name};
use chainfall_ui::{ScreenId, prelude::*};

use crate::{
    OnlinePreferences,
    entrance::{Opening, Purpose, open},
};

pub(crate) const HOST: ScreenId = "online-host";
pub(crate) const JOIN: ScreenId = "online-join";

/// The longest host name, with a port.
const LONGEST_ADDRESS: usize = 260;
const LONGEST_CODE: usize = 32;

#[derive(Resource, Default)]
pub(crate) struct Form {
    pub(crate) code: String,
    /// Why the last attempt failed, or the last room closed.
    pub(crate) error: Option<Phrase>,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_screen(HOST, describe_host)
        .add_screen(JOIN, describe_join)
        .add_entry(Place::Title, 30, Item::link("lobby-host", HOST).help("lobby-host-help"))
        .add_entry(Place::Title, 31, Item::link("lobby-join", JOIN).help("lobby-join-help"));
}

fn describe_host(
    preferences: Res<OnlinePreferences>,
    form: Res<Form>,
    opening: Option<Res<Opening>>,
) -> Menu {
    let listen = Item::field("lobby-listen", &preferences.listen, |world, text| {
        world.resource_mut::<OnlinePreferences>().listen = cut(&text, LONGEST_ADDRESS);
    });
    Menu::new("lobby-host")
        .item(action("lobby-open", Purpose::Host, opening.is_none()).help("lobby-open-help"))
        .item(name_field(&preferences, "lobby-role-host"))
        .item(listen.value(Phrase::literal(DEFAULT_PORT)).help("lobby-listen-help"))
        .item(code_field(&form).help("lobby-code-host-help"))
        .item(footnote(&form, "lobby-host-note"))
        .on_back(back)
}

fn describe_join(
    preferences: Res<OnlinePreferences>,
    form: Res<Form>,
    opening: Option<Res<Opening>>,
) -> Menu {
    let has_address = !preferences.address.trim().is_empty();
    let address = Item::field("lobby-address", &preferences.address, |world, text| {
        world.resource_mut::<OnlinePreferences>().address = cut(&text, LONGEST_ADDRESS);
    });
    let possible = has_address && opening.is_none();
    Menu::new("lobby-join")
        .item(address.value("lobby-address-example").help("lobby-address-help"))
        .item(action("lobby-play", Purpose::Play, possible).help("lobby-play-help"))
        .item(action("lobby-watch", Purpose::Watch, possible).help("lobby-watch-help"))
        .item(name_field(&preferences, "lobby-role-guest"))
        .item(code_field(&form).help("lobby-code-guest-help"))
        .item(footnote(&form, if opening.is_some() { "lobby-looking-up" } else { "lobby-join-note" }))
        .focus_first(has_address.into())
        .on_back(back)
}

fn action(label: &'static str, purpose: Purpose, enabled: bool) -> Item {
    Item::button(label, move |world| open(world, purpose)).enabled(enabled)
}

fn name_field(preferences: &OnlinePreferences, role: &'static str) -> Item {
    let set = |world: &mut World, text: String| {
        world.resource_mut::<OnlinePreferences>().name = cut(&text, Name::LONGEST)
    };
    Item::field("lobby-name", &preferences.name, set).value(role).help("lobby-name-help")
}

fn code_field(form: &Form) -> Item {
    let set = |world: &mut World, text: String| world.resource_mut::<Form>().code = cut(&text, LONGEST_CODE);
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

fn back(world: &mut World) {
    world.remove_resource::<Opening>();
    world.resource_mut::<Form>().error = None;
    world.resource_mut::<Screens>().pop();
}

fn cut(text: &str, most: usize) -> String {
    text.chars().take(most).collect()
}
