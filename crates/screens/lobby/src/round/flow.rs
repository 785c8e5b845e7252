//! Keeping the screens in step with the online game.

use bevy::prelude::*;
use chainfall_controls::ControlMessage;
use chainfall_driver::{Game, GameKind, GameStarted};
use chainfall_net::{Room, Verdict};
use chainfall_ui::{ScreenId, prelude::*};

use super::{results, status};
use crate::{entrance::leave, room};

/// Blank, so that the boards show.
pub(super) const GAME: ScreenId = "online-game";
const MENU: ScreenId = "online-menu";

/// Long enough to see the knockout.
const RESULTS_DELAY: f32 = 2.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<ControlMessage>()
        .add_screen(GAME, Menu::blank)
        .add_screen(MENU, describe_menu)
        .add_plugins((results::plugin, status::plugin))
        .add_observer(show_game)
        .add_systems(Update, (show_results.before(MenuSystems), toggle_menu.after(MenuSystems)));
}

fn show_game(_: On<GameStarted>, game: Res<Game>, mut screens: ResMut<Screens>) {
    if game.kind == GameKind::Online {
        screens.close(room::SCREEN);
        [room::SCREEN, GAME].into_iter().for_each(|screen| screens.push(screen));
    }
}

fn show_results(
    room: If<Res<Room>>,
    time: Res<Time<Real>>,
    mut screens: ResMut<Screens>,
    mut seconds: Local<f32>,
) {
    let Some(verdict) = room.verdict() else {
        *seconds = 0.0;
        return;
    };
    screens.close(MENU);
    *seconds += time.delta_secs();
    if screens.top() == Some(GAME) && (*seconds >= RESULTS_DELAY || !matches!(verdict, Verdict::Decided(_))) {
        screens.push(results::SCREEN);
    }
}

fn toggle_menu(
    room: If<Res<Room>>,
    mut controls: MessageReader<ControlMessage>,
    mut screens: ResMut<Screens>,
    mut top_before: Local<Option<ScreenId>>,
) {
    let pressed = controls.read().filter(|control| matches!(control, ControlMessage::Pause)).count() > 0;
    // Escape is also Back, with which the menu may have closed itself in this very frame.
    match screens.top().filter(|&top| pressed && *top_before == Some(top) && room.is_playing()) {
        Some(GAME) => screens.push(MENU),
        Some(MENU) => screens.pop(),
        _ => {}
    }
    *top_before = screens.top();
}

fn describe_menu(room: Res<Room>) -> Menu {
    let resign = |world: &mut World| {
        world.resource_mut::<Room>().resign();
        world.resource_mut::<Screens>().pop();
    };
    let plays = room.seat().is_some();
    Menu::new("lobby-no-pause")
        .width(460.0)
        .item(
            Item::button("menus-resume", |world| world.resource_mut::<Screens>().pop())
                .help("lobby-no-pause-help"),
        )
        .items(plays.then(|| Item::button("lobby-resign", resign).help("lobby-resign-help")))
        .item(Item::button("lobby-leave", leave).help(if plays {
            "lobby-leave-help"
        } else {
            "lobby-no-pause-help"
        }))
}
