//! The title screen.

use bevy::prelude::*;
use chainfall_art::Rgb;
use chainfall_platform::IN_BROWSER;
use chainfall_ui::{Screen, act, prelude::*};
use chainfall_view::Ambience;

use crate::lettering::lettering;

const LETTER_COLOURS: [u32; 9] =
    [0xff4a5e, 0xff9430, 0xffd52e, 0x4ade62, 0x2fd4f2, 0x4a8cff, 0xb862ff, 0xff5f9e, 0xff4a5e];

/// A letter of the logo, by its place in the word.
#[derive(Component)]
struct Letter(usize);

pub(crate) fn plugin(app: &mut App) {
    let quit = Item::button(
        "menus-quit",
        act::run(|mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success)),
    );
    if !IN_BROWSER {
        app.add_entry(Place::Title, 100, quit);
    }
    app.add_screen(Screen::Title, describe_title).add_systems(Update, bob_letters.after(MenuSystems));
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
fn bob_letters(ambience: If<Res<Ambience>>, letters: Query<(&Letter, &mut UiTransform)>) {
    for (Letter(place), mut transform) in letters {
        let hop = (ambience.seconds() % 4.0 - *place as f32 * 0.11) / 0.45;
        let height = (4.0 * hop * (1.0 - hop)).max(0.0) * ambience.liveliness();
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, -16.0 * height)));
    }
}
