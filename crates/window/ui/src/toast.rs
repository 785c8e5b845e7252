//! Messages that show for a moment over everything else.

use bevy::prelude::*;
use chainfall_platform::page::Page;
use chainfall_store::Notices;

use crate::{Locale, MenuRoom, MenuSystems, OpenMenu, Phrase, Screen, Screens, theme};

const MOST_SHOWN: usize = 3;

/// A short confirmation, such as "Copied". Problems belong in [`Notices`], which are also printed.
#[derive(Message, Clone, Debug)]
pub struct Toast(pub Phrase);

impl Toast {
    /// A toast with this text.
    pub fn new(text: impl Into<Phrase>) -> Self {
        Self(text.into())
    }
}

#[derive(Component)]
struct Shelf;

#[derive(Component)]
struct Words;

/// Counts down only once its toast is among those shown.
#[derive(Component)]
struct SecondsLeft(f32);

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Toast>().init_resource::<Notices>().add_systems(Startup, spawn_shelf);
    app.add_systems(Update, (place_shelf, spawn_toasts, expire_toasts).chain());
    app.add_systems(Update, size_words.after(spawn_toasts).after(MenuSystems));
}

fn spawn_shelf(mut commands: Commands) {
    let layout = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        padding: UiRect::vertical(px(12)),
        align_items: AlignItems::Center,
        ..theme::column(8.0)
    };
    commands.spawn((Shelf, layout, GlobalZIndex(200)));
}

/// Pieces appear at the top, while menus and the replay viewer have their hints at the bottom. For a
/// finger, a menu has its Back button at the top.
fn place_shelf(
    menu: OpenMenu,
    screens: Res<Screens>,
    room: Res<MenuRoom>,
    shelf: Single<&mut Node, With<Shelf>>,
) {
    let needs_top = if menu.is_open() { room.suits_fingers() } else { !screens.is_on(Screen::Viewer) };
    let end = if needs_top { JustifyContent::End } else { JustifyContent::Start };
    shelf.into_inner().map_unchanged(|node| &mut node.justify_content).set_if_neq(end);
}

fn spawn_toasts(
    mut commands: Commands,
    mut toasts: MessageReader<Toast>,
    mut notices: ResMut<Notices>,
    locale: Res<Locale>,
    shelf: Single<Entity, With<Shelf>>,
) {
    let mut spawn = |phrase: Phrase, edge: Color| {
        let reading_time = 2.0 + locale.say(&phrase).len() as f32 / 25.0;
        let layout = Node {
            display: Display::None,
            max_width: percent(86),
            padding: UiRect::axes(px(22), px(10)),
            ..default()
        };
        let text = (
            Words,
            theme::text(phrase, theme::SMALL_SIZE, theme::TEXT),
            TextLayout::linebreak(LineBreak::WordOrCharacter),
        );
        commands
            .spawn((
                theme::panel(layout),
                SecondsLeft(reading_time.min(12.0)),
                ChildOf(*shelf),
                children![text],
            ))
            .insert((BorderColor::all(edge), BackgroundColor(theme::INK)));
    };
    for notice in notices.take() {
        let phrase = Phrase::from(notice);
        // Not a log line: a script that starts the game should see it whatever the log's filter.
        let line = locale.say(&phrase).replace('\n', " ");
        match Page::current() {
            Some(page) => page.tell(&line),
            None => eprintln!("chainfall: {line}"),
        }
        spawn(phrase, theme::BAD);
    }
    for Toast(phrase) in toasts.read() {
        spawn(phrase.clone(), theme::COOL);
    }
}

/// A toast is as easy to read over a game as in a menu, though on a phone their scales differ.
fn size_words(room: Res<MenuRoom>, scale: Res<UiScale>, fonts: Query<&mut TextFont, With<Words>>) {
    let size = FontSize::Px(theme::SMALL_SIZE * room.scale / scale.0);
    for font in fonts {
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(size);
    }
}

fn expire_toasts(
    mut commands: Commands,
    time: Res<Time<Real>>,
    shelf: Single<&Children, With<Shelf>>,
    mut toasts: Query<(&mut SecondsLeft, &mut Node)>,
) {
    for entity in shelf.iter().take(MOST_SHOWN) {
        let Ok((mut left, node)) = toasts.get_mut(entity) else { continue };
        node.map_unchanged(|node| &mut node.display).set_if_neq(Display::Flex);
        // The first frames of a launch can take seconds, during which nothing is on screen.
        left.0 -= time.delta_secs().min(0.25);
        if left.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
