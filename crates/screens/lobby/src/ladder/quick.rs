//! The way into a rated match.

use bevy::prelude::*;
use chainfall_rules::Style;
use chainfall_ui::{Go, Screen, act, prelude::*};

use super::{badge::Badge, career::Dossier};
use crate::{
    OnlinePreferences,
    entrance::Doorway,
    form::{Setback, link, move_on, name_field, warning},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::QuickMatch, describe_quick_match);
}

pub(super) fn seek(mut doorway: Doorway, badge: Badge) {
    match badge.show() {
        Ok((server, key)) => doorway.queue(&server, &key),
        Err(why) => doorway.refuse(why),
    }
}

fn describe_quick_match(
    preferences: Res<OnlinePreferences>,
    dossier: Res<Dossier>,
    setback: Res<Setback>,
) -> Menu {
    let choose = act::edit(|preferences: &mut OnlinePreferences, style| preferences.style = style);
    let style =
        Item::choice("menus-style", Style::ALL.map(|it| (it, Phrase::from(it))), preferences.style, choose);
    let has_history = dossier.career().is_some_and(|career| !career.history.is_empty());
    Menu::new("ladder-quick")
        .width(600.0)
        .aside(dossier.card())
        .item(Item::button("ladder-find", act::run(seek)).help("ladder-find-help"))
        .item(style.help(format!("menus-style-{}-help", preferences.style)))
        .item(name_field(&preferences, "lobby-name-none").help("ladder-name-help"))
        .item(link("ladder-history", Screen::MatchHistory).enabled(has_history))
        .item(link("ladder-key", Screen::PlayerKey))
        .items(setback.0.clone().map(warning))
        .on_back(move_on(Go::BACK))
}
