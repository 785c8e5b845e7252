//! Choosing whom to play as.

use std::sync::Arc;

use bevy::prelude::*;
use chainfall_art::Pose;
use chainfall_cast::{Cast, Character, Cry, Line, Picks, Reaction};
use chainfall_ui::{Go, MenuRoom, Orientation, Screen, act, prelude::*};
use chainfall_view::{Portrait, speech};

use crate::lettering::lettering;

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Characters, describe_characters).add_entry_system(
        Place::Library,
        80,
        |_: If<Res<Cast>>| {
            Some(Item::link("menus-characters", Screen::Characters).help("menus-characters-help"))
        },
    );
}

fn describe_characters(cast: Res<Cast>, picks: Res<Picks>, screens: Res<Screens>) -> Menu {
    let own = picks.of(0, chainfall_rules::Style::Puyo, &cast);
    let first = cast.all().iter().position(|character| Arc::ptr_eq(character, own)).unwrap_or(0);
    let item = |character: &Arc<Character>| {
        let chosen = character.clone();
        let choose = move |mut commands: Commands, mut picks: ResMut<Picks>| {
            picks.choose(0, chosen.name());
            commands.write_message(Reaction::in_menu(&chosen, Cry::Greet));
            commands.queue(Go::BACK);
        };
        Item::button(speech(character, Line::Name), act::run(choose))
            .value(character.style)
            .help("menus-character-help")
    };
    let shown = cast.all().get(screens.focus().unwrap_or(first)).unwrap_or(own).clone();
    Menu::new("menus-characters")
        .width(360.0)
        .compact()
        .items(cast.all().iter().map(item))
        .focus_first(first)
        .aside(Picture::new(Arc::as_ptr(&shown), move |parent| spawn_card(parent, &shown)))
}

fn spawn_card(parent: &mut ChildSpawner, character: &Arc<Character>) {
    let world = parent.world();
    let (locale, room) = (world.resource::<Locale>(), world.resource::<MenuRoom>());
    let is_small = room.is_phone() || *world.resource::<Orientation>() == Orientation::Portrait;
    let options = character.persona.options.iter().map(|(name, choice)| {
        let kind = format!("option-{name}");
        Phrase::new("menus-character-option")
            .arg("name", locale.named("option", name))
            .arg("choice", locale.named(&kind, choice))
            .arg("about", locale.about(&kind, choice))
    });
    let mut notes = vec![(speech(character, Line::About), theme::TEXT)];
    notes.extend(options.map(|note| (note, theme::MUTED)));
    let layout = Node {
        width: px(if room.is_narrow() { 490 } else { 620 }),
        padding: UiRect::all(px(18)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..theme::column(8.0)
    };
    parent.spawn(theme::panel(layout)).with_children(|card| {
        card.spawn(Node { align_items: AlignItems::End, ..theme::row(0.0) }).with_children(|poses| {
            let size = if is_small { 180.0 } else { 290.0 };
            for (pose, share) in [(Pose::Attack, 0.48), (Pose::Idle, 1.0), (Pose::Celebrate, 0.48)] {
                let mut portrait = Portrait::new(character, size * share);
                portrait.pose = pose;
                poses.spawn(portrait.node(default()));
            }
        });
        card.spawn(lettering(speech(character, Line::Name), 52.0, character.look.colour()));
        for (note, colour) in notes {
            card.spawn((theme::text(note, theme::SMALL_SIZE, colour), TextLayout::justify(Justify::Center)));
        }
    });
}
