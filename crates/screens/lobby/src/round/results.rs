//! The screen after a round, from which the next one begins.

use bevy::prelude::*;
use chainfall_driver::{Game, close_game};
use chainfall_menus::kit;
use chainfall_net::{Room, Verdict};
use chainfall_ui::{ScreenId, prelude::*};

use super::flow::GAME;
use crate::{entrance::leave, room::ready_item, words};

pub(super) const SCREEN: ScreenId = "online-results";

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, describe_results);
}

fn describe_results(world: &World) -> Menu {
    let Some((room, game)) = world.get_resource::<Room>().zip(world.get_resource::<Game>()) else {
        return Menu::blank();
    };
    let void = || Menu::new("lobby-no-result").dim().deaf_for(0.5);
    let menu = match room.verdict() {
        Some(Verdict::Decided(_)) => kit::results_menu(world).unwrap_or_else(void),
        Some(Verdict::Desync(desync)) => {
            void().width(900.0).items(words::desync(desync).map(Item::paragraph))
        }
        _ => void().item(Item::paragraph("lobby-unseen")),
    };
    let is_open = room.problem().is_none();
    let has_opponent =
        is_open && room.seat().is_some() && room.lobby().is_some_and(|lobby| lobby.players.len() > 1);
    let label = if game.match_winner().is_some() { "results-rematch" } else { "results-next-round" };
    menu.items(has_opponent.then(|| ready_item(room, label)))
        .items(is_open.then(|| Item::button("lobby-back", back_to_lobby).help(words::holdup(room))))
        .item(Item::button("lobby-leave", leave).help(words::holdup(room)))
        .on_back(back_to_lobby)
}

fn back_to_lobby(world: &mut World) {
    close_game(world);
    world.resource_mut::<Screens>().close(GAME);
}
