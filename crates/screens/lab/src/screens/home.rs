//! The way into the lab.

use bevy::prelude::*;
use chainfall_core::MatchRequest;
use chainfall_driver::GameClosing;
use chainfall_rules::Style;
use chainfall_store::{RuleSets, find_rule_sets};
use chainfall_ui::{MenuRoom, Screen, act, prelude::*};

use super::{drills, files, forms, menu, setup};
use crate::{
    command::LabCommand,
    exchange,
    keys::LabKeys,
    practice::{Open, Session, Source},
    saved::{LabRules, Progress},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((drills::plugin, files::plugin, forms::plugin, menu::plugin, setup::plugin))
        .init_resource::<RuleSets>()
        .add_screen(Screen::Lab, describe_home)
        .on_open(Screen::Lab, find_rule_sets)
        .add_screen(Screen::LabBoard, Menu::blank)
        .add_entry(Place::Library, 30, Item::link("lab", Screen::Lab).help("lab-help"))
        .add_observer(|_: On<GameClosing>, mut commands: Commands| commands.remove_resource::<Session>());
}

fn rule_set(chosen: &LabRules, sets: &RuleSets, asked: Option<&MatchRequest>, locale: &Locale) -> Item {
    let asked = asked.and_then(|request| request.rule_set.as_ref());
    let fixed = sets.all().iter().find(|set| Some(&set.source) == asked);
    let current = fixed.or_else(|| sets.named(chosen.name.as_ref()?)).map(|set| set.name.clone());
    let options = sets.all().iter().map(|set| (Some(set.name.clone()), locale.named("rules", &set.name)));
    Item::choice("lab-rules", options, current, act::edit(|rules: &mut LabRules, name| rules.name = name))
        .enabled(fixed.is_none())
        .help("lab-rules-help")
}

fn describe_home(
    (progress, keys, room): (Res<Progress>, Res<LabKeys>, Res<MenuRoom>),
    (chosen, sets, asked): (Res<LabRules>, Res<RuleSets>, Option<Res<MatchRequest>>),
    locale: Res<Locale>,
) -> Menu {
    let arrow = || Phrase::literal("▶");
    let practise = |style| {
        let label = Phrase::new("lab-practise").arg("style", Phrase::from(style));
        Item::button(label, act::queue(Open(Source::blank(style)))).value(arrow()).help("lab-practise-help")
    };
    let paste_key = keys.of(LabCommand::Paste).first().filter(|_| !room.suits_fingers());
    Menu::new("lab")
        .items(Style::ALL.map(practise))
        .item(forms::link(&progress))
        .items(Style::ALL.map(|style| drills::link(style, &progress)))
        .item(
            Item::button("lab-paste-position", act::run(exchange::paste))
                .value(Phrase::literal(paste_key.map_or("", String::as_str)))
                .help("lab-paste-help"),
        )
        .item(files::open_link().value(arrow()))
        .item(rule_set(&chosen, &sets, asked.as_deref(), &locale))
}
