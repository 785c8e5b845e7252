//! The question before settings are replaced.

use bevy::prelude::*;
use chainfall_driver::Game;
use chainfall_platform::page::Page;
use chainfall_store::{
    Home, Notice,
    transfer::{ArrivedSettings, Kind},
};
use chainfall_ui::{Go, Screen, prelude::*};

use crate::{
    arrivals::{finish_saves, is_playing, take_up},
    words,
};

/// Exists until the player has answered.
#[derive(Resource)]
pub(crate) struct WaitingSettings(pub ArrivedSettings);

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::ReplaceSettings, describe_question)
        .add_systems(Update, ask.run_if(resource_exists::<WaitingSettings>).before(MenuSystems));
}

fn ask(mut commands: Commands, game: Option<Res<Game>>, screens: Res<Screens>) {
    // With no screen yet, the title would never open under the question.
    let can_ask = screens.top().is_some() && !is_playing(game.as_deref(), &screens);
    if can_ask && !screens.contains(Screen::ReplaceSettings) {
        commands.queue(Go::to(Screen::ReplaceSettings));
    }
}

fn describe_question() -> Menu {
    let keep = |world: &mut World| _ = answer(world);
    Menu::new("files-settings-question")
        .item(Item::paragraph("files-settings-about"))
        .item(Item::button("files-settings-keep", keep))
        .item(Item::button("files-settings-replace", replace))
        .on_back(keep)
}

fn answer(world: &mut World) -> Option<WaitingSettings> {
    Go::out_of(Screen::ReplaceSettings).apply(world);
    world.remove_resource()
}

fn replace(world: &mut World) {
    let Some(WaitingSettings(settings)) = answer(world) else { return };
    finish_saves(world);
    let home = world.resource::<Home>();
    let backup = match settings.apply(home) {
        Ok(backup) => backup,
        Err(why) => {
            let notice = Notice::not_saved(&home.join(words::saved_file(Kind::Settings)), why);
            world.write_message(Toast::new(notice));
            return;
        }
    };
    take_up(world, Kind::Settings);
    let backup =
        backup.map(|path| Phrase::new("files-settings-replaced").arg("backup", words::file_name(&path)));
    world.write_message_batch(backup.map(Toast));
    // For the sake of mods that read their settings only as they start. It would close the lab's board.
    if let Some(page) = Page::current().filter(|_| !world.contains_resource::<Game>()) {
        page.restart();
    }
}
