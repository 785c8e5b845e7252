//! The list of topics, and the card that explains the one in focus.

use bevy::{prelude::*, text::LineHeight};
use chainfall_core::Catalog;
use chainfall_rules::Rules;
use chainfall_ui::{MenuRoom, Orientation, Screen, act, prelude::*};

use super::{attack, clears, party, step::zoom};

/// Spawns a topic's illustration and returns its text.
type Page = fn(&mut ChildSpawner, &Rules) -> Phrase;

const TOPICS: [(&str, Page); 8] = [
    ("guide-chains", clears::chains),
    ("guide-lines", clears::lines),
    ("guide-spins", clears::spins),
    ("guide-jammers", attack::jammers),
    ("guide-offset", attack::offsetting),
    ("guide-margin", attack::margin_time),
    ("guide-party", party::aiming),
    ("guide-teams", party::teams),
];
/// Shown if a mod of this build gives seats both styles.
const SWAP: (&str, Page) = ("guide-swap", party::swap);

/// The topic on an upright phone, where a list of them would crowd out the card.
#[derive(Resource, Default)]
struct Turned(usize);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Turned>().add_screen(Screen::Guide, describe_guide);
    let link = Item::link("menus-guide", Screen::Guide);
    app.add_entry(Place::Library, 20, link.clone().help("menus-guide-help")).add_entry(
        Place::Pause,
        70,
        link,
    );
}

fn describe_guide(
    screens: Res<Screens>,
    orientation: Res<Orientation>,
    room: Res<MenuRoom>,
    turned: Res<Turned>,
    catalog: Res<Catalog>,
) -> Menu {
    let has_swap = catalog.mods().iter().any(|info| info.both_styles);
    let all: Vec<_> = TOPICS.into_iter().chain(has_swap.then_some(SWAP)).collect();
    let picture = |topic: usize, size| {
        let page = all[topic];
        Picture::new(topic, move |parent| spawn_card(parent, size, page))
    };
    if room.is_narrow() {
        let topics = all.iter().map(|(name, _)| *name).enumerate();
        let turn = act::edit(|turned: &mut Turned, topic| turned.0 = topic);
        let label = Phrase::literal(format!("{} / {}", turned.0 + 1, all.len()));
        let choice = Item::choice(label, topics, turned.0, turn);
        return Menu::new("menus-guide").item(choice).aside(picture(turned.0, Vec2::new(680.0, 0.0)));
    }
    let topic = screens.focus().unwrap_or(0) % all.len();
    let (width, card) = if *orientation == Orientation::Portrait {
        (680.0, Vec2::new(680.0, 610.0))
    } else {
        (300.0, Vec2::new(840.0, if room.is_phone() { 0.0 } else { 540.0 }))
    };
    Menu::new("menus-guide")
        .width(width)
        .items(all.iter().map(|(name, _)| Item::button(*name, |_| ())))
        .aside(picture(topic, card))
}

fn spawn_card(parent: &mut ChildSpawner, size: Vec2, (name, page): (&'static str, Page)) {
    let zoom = zoom(parent);
    let card = Node {
        width: px(size.x),
        min_height: px(size.y),
        padding: UiRect::axes(px(26.0 * zoom), px(20.0 * zoom)),
        ..theme::column(14.0)
    };
    parent.spawn(theme::panel(card)).with_children(|card| {
        card.spawn(theme::text(name, 32.0, theme::ACCENT));
        let mut text = Phrase::literal("");
        card.spawn(Node {
            height: px(170.0 * zoom + 100.0),
            justify_content: JustifyContent::Center,
            ..theme::row(8.0 * zoom)
        })
        .with_children(|stage| text = page(stage, &Rules::classic()));
        card.spawn((theme::text(text, 22.0, theme::TEXT), LineHeight::RelativeToFont(1.42)));
    });
}
