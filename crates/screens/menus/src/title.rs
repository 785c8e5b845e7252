//! The title screen.

use bevy::prelude::*;
use chainfall_art::Rgb;
use chainfall_platform::IN_BROWSER;
use chainfall_rules::{mino, puyo};
use chainfall_ui::{MenuRoom, Orientation, Screen, act, prelude::*};
use chainfall_view::Diagram;

use crate::lettering::lettering;

const LETTER_COLOURS: [u32; 9] =
    [0xff4a5e, 0xff9430, 0xffd52e, 0x4ade62, 0x2fd4f2, 0x4a8cff, 0xb862ff, 0xff5f9e, 0xff4a5e];
const PUYO_PILE: [&str; 8] = ["R.....", "G.....", "GP....", "GPP...", "BYY...", "BRYG..", "BBRGG.", "RRPBBY"];
const MINO_PILE: [&str; 9] = [
    "........OO",
    "........OO",
    "........JI",
    "........JI",
    ".......JJI",
    ".......SSI",
    ".....TSSOO",
    "....TTTJOO",
    "...IIIIJJJ",
];

/// A letter of the logo, by its place in the word.
#[derive(Component)]
struct Letter(usize);

#[derive(Component)]
struct Scenery;

pub(crate) fn plugin(app: &mut App) {
    let quit = Item::button(
        "menus-quit",
        act::run(|mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success)),
    );
    if !IN_BROWSER {
        app.add_entry(Place::Title, 100, quit);
    }
    app.add_screen(Screen::Title, describe_title)
        .add_systems(Update, (show_scenery, bob_letters).after(MenuSystems));
}

fn describe_title() -> Menu {
    Menu::new("")
        .banner(Picture::new((), spawn_logo))
        .width(400.0)
        .compact()
        .entries(Place::Title)
        .without_back()
}

fn spawn_logo(parent: &mut ChildSpawner) {
    parent.spawn(Node { height: px(126), ..theme::row(0.0) }).with_children(|word| {
        for (place, (letter, colour)) in "CHAINFALL".chars().zip(LETTER_COLOURS).enumerate() {
            // Each picture has a margin for its outline and its slant.
            let tucked = Node { margin: UiRect::horizontal(px(-15)), flex_shrink: 0.0, ..default() };
            word.spawn((lettering(Phrase::literal(letter), 104.0, Rgb::hex(colour)), tucked, Letter(place)));
        }
    });
    parent.spawn((
        theme::text("menus-tagline", 22.0, theme::TEXT),
        TextShadow { offset: Vec2::new(0.0, 2.0), color: theme::INK },
    ));
}

/// A hop runs along the word now and then, like a chain.
fn bob_letters(time: Res<Time<Real>>, letters: Query<(&Letter, &mut UiTransform)>) {
    for (Letter(place), mut transform) in letters {
        let hop = (time.elapsed_secs_wrapped() % 4.0 - *place as f32 * 0.11) / 0.45;
        let height = (4.0 * hop * (1.0 - hop)).max(0.0);
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, -16.0 * height)));
    }
}

fn show_scenery(
    mut commands: Commands,
    screens: Res<Screens>,
    (orientation, room): (Res<Orientation>, Res<MenuRoom>),
    scenery: Query<Entity, With<Scenery>>,
) {
    let wanted = screens.is_on(Screen::Title);
    if !wanted || orientation.is_changed() || room.is_changed() {
        scenery.iter().for_each(|entity| commands.entity(entity).despawn());
    } else if scenery.is_empty() {
        let cell = match *orientation {
            _ if room.is_phone() => 20.0,
            Orientation::Portrait => 30.0,
            Orientation::Landscape => 54.0,
        };
        commands.spawn(piles(cell));
    }
}

fn piles(cell: f32) -> impl Bundle {
    let floor = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        align_items: AlignItems::End,
        justify_content: JustifyContent::SpaceBetween,
        ..default()
    };
    let piles = SpawnWith(move |floor: &mut ChildSpawner| {
        let puyos = puyo::Field::from_rows(&PUYO_PILE).unwrap_or_default();
        let minos = mino::Field::from_rows(&MINO_PILE).unwrap_or_default();
        Diagram::of_puyos(&puyos, PUYO_PILE.len(), puyo::Mask::EMPTY).spawn(floor, cell);
        Diagram::of_minos(&minos, MINO_PILE.len()).spawn(floor, cell * 0.8);
    });
    (Scenery, floor, GlobalZIndex(99), Children::spawn(piles))
}
