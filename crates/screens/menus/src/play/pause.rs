//! The pause menu, and the keys that work during a game.

use bevy::{input::gamepad::GamepadConnectionEvent, prelude::*, window::WindowFocused};
use chainfall_controls::{Control, ControlMessage, KeyHints};
use chainfall_driver::Game;
use chainfall_ui::{ScreenId, prelude::*};

use super::{begin, flow::GAME, leave, next_game};
use crate::results;

pub(super) const SCREEN: &str = "pause";

pub(super) fn plugin(app: &mut App) {
    let resume = Item::button("menus-resume", |world| world.resource_mut::<Screens>().pop());
    let retry_item = |world: &World| next_game(world).map(|_| Item::button("menus-retry", retry));
    app.add_message::<WindowFocused>()
        .add_message::<ControlMessage>()
        .init_resource::<KeyHints>()
        .add_screen(SCREEN, || Menu::new("menus-paused").width(420.0).dim().entries(Place::Pause))
        .add_entry(Place::Pause, 10, resume)
        .add_entry_with(Place::Pause, 20, retry_item)
        .add_entry(Place::Pause, 100, Item::button("menus-leave", leave));
}

/// Says which buttons pause and retry.
pub(crate) fn hotkeys(world: &World) -> Phrase {
    let hints = world.resource::<KeyHints>().of(0);
    let name = |control| hints.iter().find(|hint| hint.control == control)?.keys.first().cloned();
    match name(Control::Pause).zip(name(Control::Retry)) {
        Some((pause, retry)) => Phrase::new("menus-hotkeys").arg("pause", pause).arg("retry", retry),
        None => Phrase::literal(""),
    }
}

fn retry(world: &mut World) {
    let on_results = world.resource::<Screens>().top() == Some(results::SCREEN);
    if let Some(game) = if on_results { results::next_game(world) } else { next_game(world) } {
        begin(world, &game);
    }
}

pub(super) fn read_hotkeys(
    mut commands: Commands,
    mut controls: MessageReader<ControlMessage>,
    mut menu_inputs: MessageReader<MenuInput>,
    mut focus: MessageReader<WindowFocused>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    game: Option<Res<Game>>,
    mut screens: ResMut<Screens>,
    mut last_top: Local<Option<ScreenId>>,
    mut has_focus: Local<bool>,
) {
    // A key that means something to a menu, as Escape does, has been dealt with there.
    let menu_was_open = *last_top != Some(GAME);
    let used_by_menu = menu_inputs.read().count() > 0 && menu_was_open;
    let control = controls.read().last().copied().filter(|_| !used_by_menu);
    // X11 reports a new window as unfocused, which is no loss.
    let mut lost_focus = false;
    for event in focus.read() {
        lost_focus = std::mem::replace(&mut *has_focus, event.focused) && !event.focused;
    }
    let lost_pad = connections.read().filter(|event| event.disconnected()).count() > 0;
    let running = game.filter(|game| game.outcome.is_none());
    let interrupted = (lost_focus || lost_pad) && running.as_ref().is_some_and(|game| game.people() > 0);
    match (screens.top(), control) {
        (Some(GAME | SCREEN | results::SCREEN), Some(ControlMessage::Retry)) => commands.queue(retry),
        (Some(GAME), Some(ControlMessage::Pause)) if running.is_some() => screens.push(SCREEN),
        (Some(GAME), _) if interrupted => screens.push(SCREEN),
        (Some(SCREEN), Some(ControlMessage::Pause)) => screens.pop(),
        _ => {}
    }
    *last_top = screens.top();
}
