//! The pause menu, and the keys that work during a game.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*, window::WindowFocused};
use chainfall_controls::{Control, ControlMessage, Equipment, KeyHints, PadClaims};
use chainfall_driver::{Game, GameKind, Holder};
use chainfall_ui::{Go, Screen, ScreenId, Touching, act, prelude::*};

use super::rematch::{NextGame, leave};

pub(super) fn plugin(app: &mut App) {
    let retry = |next: NextGame| next.get().map(|start| Item::button("menus-retry", act::queue(start)));
    app.add_message::<WindowFocused>()
        .add_message::<ControlMessage>()
        .init_resource::<KeyHints>()
        .add_screen(Screen::Pause, describe_pause)
        .add_entry(Place::Pause, 10, Item::button("menus-resume", act::queue(Go::BACK)))
        .add_entry_system(Place::Pause, 20, retry)
        .add_entry(Place::Pause, 100, Item::button("menus-leave", act::run(leave)))
        .add_systems(Update, read_hotkeys.after(MenuSystems));
}

fn describe_pause(game: Option<Res<Game>>, equipment: Equipment, claims: Res<PadClaims>) -> Menu {
    let people = game.as_ref().map_or(0, |game| game.people());
    let seats = game.iter().flat_map(|game| game.seats.iter().zip(1_usize..));
    let stranded = seats.filter_map(|(seat, number)| match seat.holder {
        Holder::Person(person) if equipment.of(person, people, &claims).is_none() => Some(number),
        _ => None,
    });
    // Under the entries, which then keep their places as pads come and go.
    let notes = stranded.map(|number| Item::paragraph(Phrase::new("menus-pad-lost").arg("seat", number)));
    Menu::new("menus-paused").width(420.0).dim().entries(Place::Pause).items(notes)
}

/// Has an item's help say which buttons pause and retry, unless the player is using none.
pub(crate) fn with_hotkeys(item: Item, hints: &KeyHints, touching: &Touching) -> Item {
    let hints = hints.of(0);
    let name = |control| hints.iter().find(|hint| hint.control == control)?.keys.first().cloned();
    match name(Control::Pause).zip(name(Control::Retry)) {
        _ if touching.is_in_use() => item,
        Some((pause, retry)) => {
            item.help(Phrase::new("menus-hotkeys").arg("pause", pause).arg("retry", retry))
        }
        None => item.help(Phrase::literal("")),
    }
}

pub(crate) fn read_hotkeys(
    mut commands: Commands,
    mut controls: MessageReader<ControlMessage>,
    mut menu_inputs: MessageReader<MenuInput>,
    mut focus: MessageReader<WindowFocused>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    game: Option<Res<Game>>,
    next: NextGame,
    screens: Res<Screens>,
    mut last_top: Local<Option<ScreenId>>,
    mut has_focus: Local<bool>,
) {
    // A key that means something to a menu, as Escape does, has been dealt with there.
    let kind = game.as_ref().map_or(GameKind::Local, |game| game.kind);
    let boards = Screen::boards_of(kind);
    let menu_was_open = std::mem::replace(&mut *last_top, screens.top()) != Some(boards.id());
    let used_by_menu = menu_inputs.read().count() > 0 && menu_was_open;
    let control = controls.read().last().copied().filter(|_| !used_by_menu);
    // X11 reports a new window as unfocused, which is no loss.
    let mut lost_focus = false;
    for event in focus.read() {
        // A hidden page has no frames, so it hears that it lost the focus only on getting it back.
        lost_focus &= chainfall_platform::IN_BROWSER;
        lost_focus |= std::mem::replace(&mut *has_focus, event.focused) && !event.focused;
    }
    let lost_pad = connections.read().filter(|event| event.disconnected()).count() > 0;
    let running = game.filter(|game| game.outcome.is_none());
    // An online game goes on regardless, so a menu over it would only be in the way.
    let interrupted = (lost_focus || lost_pad)
        && kind == GameKind::Local
        && running.as_ref().is_some_and(|game| game.people() > 0);
    let asks_retry = control == Some(ControlMessage::Retry);
    // One player's stray key must not wipe another's round, so it only leads to the menu's Retry.
    let is_contested = kind == GameKind::Local && running.as_ref().is_some_and(|game| game.people() > 1);
    let pauses =
        control == Some(ControlMessage::Pause) || asks_retry && is_contested && screens.is_on(boards);
    let retries = asks_retry
        && !is_contested
        && [Screen::Game, Screen::Pause, Screen::Results].iter().any(|screen| screens.is_on(screen));
    match Screen::pause_menu_of(kind) {
        _ if retries => next.get().into_iter().for_each(|start| commands.queue(start)),
        Some(menu) if screens.is_on(boards) && (interrupted || pauses && running.is_some()) => {
            *last_top = Some(menu.id());
            commands.queue(Go::to(menu));
        }
        Some(menu) if screens.is_on(menu) && pauses => commands.queue(Go::BACK),
        _ => {}
    }
}
