//! The list of topics, and the card that explains the one in focus.

use bevy::prelude::*;
use chainfall_art::{Mark, Tile};
use chainfall_rules::Rules;
use chainfall_ui::{Orientation, prelude::*};

use super::{attack, clears};
use crate::art::tile;

const SCREEN: &str = "guide";

/// Spawns a topic's illustration and returns its text.
type Page = fn(&mut ChildSpawner, &Rules) -> Phrase;

const TOPICS: [(&str, Page); 6] = [
    ("guide-chains", clears::chains),
    ("guide-lines", clears::lines),
    ("guide-spins", clears::spins),
    ("guide-jammers", attack::jammers),
    ("guide-offset", attack::offsetting),
    ("guide-margin", attack::margin_time),
];

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, describe_guide);
    app.add_entry(Place::Title, 70, Item::link("menus-guide", SCREEN).help("menus-guide-help"));
}

fn describe_guide(screens: Res<Screens>, orientation: Res<Orientation>) -> Menu {
    let topic = screens.focus().unwrap_or(0) % TOPICS.len();
    let next = move |world: &mut World| world.resource_mut::<Screens>().set_focus((topic + 1) % TOPICS.len());
    let width = if *orientation == Orientation::Portrait { 680.0 } else { 300.0 };
    Menu::new("menus-guide")
        .width(width)
        .items(TOPICS.map(|(name, _)| Item::info(name, Phrase::literal("")).on_press(next)))
        .aside(Picture::new(topic, move |parent| spawn_card(parent, TOPICS[topic])))
}

fn spawn_card(parent: &mut ChildSpawner, (name, page): (&'static str, Page)) {
    let card = Node {
        width: px(840),
        min_height: px(540),
        padding: UiRect::axes(px(26), px(20)),
        ..theme::column(14.0)
    };
    parent.spawn(theme::panel(card)).with_children(|card| {
        card.spawn(theme::text(name, 32.0, theme::ACCENT));
        let mut text = Phrase::literal("");
        card.spawn(Node { height: px(270), justify_content: JustifyContent::Center, ..theme::row(8.0) })
            .with_children(|stage| text = page(stage, &Rules::classic()));
        card.spawn(theme::text(text, 22.0, theme::TEXT));
    });
}

/// One picture of a sequence, with its caption, after an arrow unless it is the first.
pub(super) fn spawn_step(stage: &mut ChildSpawner, caption: Phrase, picture: impl FnOnce(&mut ChildSpawner)) {
    if stage.world().get::<Children>(stage.target_entity()).is_some() {
        tile(stage, Tile::Mark(Mark::Arrow), 24.0, Node { bottom: px(28), ..default() });
    }
    stage
        .spawn(Node { width: px(180), align_items: AlignItems::Center, ..theme::column(8.0) })
        .with_children(|step| {
            picture(step);
            let text =
                (theme::text(caption, theme::SMALL_SIZE, theme::COOL), TextLayout::justify(Justify::Center));
            step.spawn((Node { height: px(50), ..default() }, children![text]));
        });
}
