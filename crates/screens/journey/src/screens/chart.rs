//! The picture of the map: a path that winds up through six worlds, and a card for the chosen stage.

use bevy::prelude::*;
use chainfall_art::{Mark, Rgb, Tile};
use chainfall_cast::Cast;
use chainfall_driver::Role;
use chainfall_rules::{Style, mino::Piece, puyo::Colour};
use chainfall_ui::{MenuRoom, MenuSound, NodeAreas, Pointer, Screen, prelude::*};
use chainfall_view::{Portrait, spawn_tile};

use super::{
    goals,
    map::{Cursor, Whereabouts},
};
use crate::{
    course::{Spot, WORLD},
    outing::Venture,
    progress::Progress,
    words,
};

const WIDTH: f32 = 650.0;
const ROW: f32 = 59.0;
const BADGE: f32 = 44.0;
const PATH: f32 = 6.0;
/// From the top of a row to the middle of its badges.
const LINE: f32 = 25.0;

/// A stage that can be clicked or tapped.
#[derive(Component)]
struct Stop(Spot);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_by_pointer.run_if(on_screen(Screen::Journey)).before(MenuSystems));
}

/// One press chooses a stage, and a second plays it.
fn choose_by_pointer(
    mut commands: Commands,
    (pointer, areas, whereabouts): (Pointer, NodeAreas, Whereabouts),
    stops: Query<(Entity, &Stop)>,
) {
    let pressed =
        pointer.tapped().and_then(|at| stops.iter().find(|(entity, _)| areas.contains(*entity, at)));
    match pressed {
        Some((_, &Stop(spot))) if spot == whereabouts.spot() => commands.queue(Venture::Stage(spot)),
        Some((_, &Stop(spot))) => {
            commands.insert_resource(Cursor(Some(spot)));
            commands.write_message(MenuSound::Move);
        }
        None => {}
    }
}

fn placed(left: f32, top: f32, width: f32, height: f32) -> Node {
    let position_type = PositionType::Absolute;
    Node { position_type, left: px(left), top: px(top), width: px(width), height: px(height), ..default() }
}

fn rounded(radius: f32, node: Node) -> Node {
    Node { border_radius: BorderRadius::all(px(radius)), ..node }
}

fn colour(rgb: Rgb) -> Color {
    Color::srgb_from_array(rgb.0)
}

pub(super) fn spawn(parent: &mut ChildSpawner, chosen: Spot) {
    let room = parent.world().resource::<MenuRoom>();
    let width =
        room.phone_width().filter(|_| room.is_narrow()).map_or(WIDTH, |window| WIDTH.min(window - 50.0));
    let layout = Node { padding: UiRect::all(px(10)), ..theme::column(6.0) };
    parent.spawn(theme::panel(layout)).with_children(|panel| {
        let rows = Spot::all(chosen.style).count().div_ceil(WORLD);
        panel
            .spawn(Node { width: px(width), height: px(ROW * rows as f32), flex_shrink: 0.0, ..default() })
            .with_children(|map| spawn_map(map, chosen, width, rows));
        spawn_card(panel, chosen, width);
    });
}

fn spawn_map(map: &mut ChildSpawner, chosen: Spot, width: f32, rows: usize) {
    let pitch = width / WORLD as f32;
    let middle = |spot: Spot| {
        let (row, along) = (spot.index / WORLD, spot.index % WORLD);
        let column = if row % 2 == 0 { along } else { WORLD - 1 - along };
        vec2(pitch * (column as f32 + 0.5), ROW * (rows - 1 - row) as f32 + LINE)
    };
    let last_open = map.world().resource::<Progress>().last_open(chosen.style);
    for spot in Spot::all(chosen.style).step_by(WORLD) {
        let sky = spot.venue().background();
        let band = rounded(12.0, placed(0.0, middle(spot).y - LINE, width, ROW - 2.0));
        let [high, low] = [sky.middle, sky.horizon].map(|it| colour(it).mix(&theme::INK, 0.35));
        // A picture and not a gradient, which would have the whole window drawn again in every frame.
        let mut glow = spawn_tile(map, Tile::Mark(Mark::Fade), 0.0, default());
        glow.insert((band, BackgroundColor(high)));
        glow.entry::<ImageNode>()
            .and_modify(|mut it| (it.color, it.image_mode) = (low, NodeImageMode::Stretch));
    }
    for (spot, next) in Spot::all(chosen.style).zip(Spot::all(chosen.style).skip(1)) {
        let area = Rect::from_corners(middle(spot), middle(next)).inflate(PATH / 2.0);
        let paint = if next.index <= last_open { theme::TEXT } else { theme::INK.with_alpha(0.7) };
        map.spawn((placed(area.min.x, area.min.y, area.width(), area.height()), BackgroundColor(paint)));
    }
    for spot in Spot::all(chosen.style) {
        let (corner, is_open) = (middle(spot) - vec2(pitch / 2.0, LINE), spot.index <= last_open);
        let mut stop = map.spawn(placed(corner.x, corner.y, pitch, ROW));
        stop.with_children(|stop| spawn_stop(stop, spot, pitch / 2.0, is_open, spot == chosen));
        if is_open {
            stop.insert(Stop(spot));
        }
    }
}

fn spawn_stop(stop: &mut ChildSpawner, spot: Spot, middle: f32, is_open: bool, is_chosen: bool) {
    let (world, stage) = (stop.world(), spot.stage());
    let stars = world.resource::<Progress>().stars(spot);
    let rival = stage.duel.as_ref().and_then(|duel| duel.rivals.first());
    let rival = rival.and_then(|role| world.resource::<Cast>().named(Role::of(role).name)).cloned();
    let square = |side: f32| placed(middle - side / 2.0, LINE - side / 2.0, side, side);

    let side = if rival.is_some() || is_chosen { BADGE } else { 0.78 * BADGE };
    let (fill, rim) = match (is_chosen, is_open) {
        (true, _) => (theme::ACCENT, theme::TEXT),
        (_, true) => (theme::ROW, theme::TEXT),
        _ => (theme::MUTED.mix(&theme::EDGE, 0.5), theme::INK),
    };
    let badge = Node { border: UiRect::all(px(2)), ..rounded(side, square(side)) };
    let mut badge = stop.spawn((badge, BackgroundColor(fill), BorderColor::all(rim)));
    if is_chosen {
        badge.insert(Outline::new(px(3), px(1), theme::ACCENT));
    }
    let tint = if is_open { Color::WHITE } else { theme::INK };
    if let Some(character) = rival {
        let mut portrait = Portrait::new(&character, 1.1 * BADGE);
        (portrait.is_still, portrait.tint) = (!is_chosen, tint);
        stop.spawn(portrait.node(Node { top: px(LINE - 0.63 * BADGE), ..square(1.1 * BADGE) }));
    } else {
        let is_puzzle = stage.lessons().first().is_some_and(|lesson| lesson.is_puzzle());
        let tile = match stage.lessons().first().map(|lesson| lesson.layout.style()) {
            Some(Style::Mino) => Tile::Mino(if is_puzzle { Piece::T } else { Piece::S }),
            _ => Tile::Puyo(if is_puzzle { Colour::Purple } else { Colour::Green }),
        };
        tinted(spawn_tile(stop, tile, 0.62 * side, square(0.62 * side)), tint);
    }
    for (index, has) in stars.into_iter().enumerate().filter(|_| stars[0]) {
        let place = placed(middle - 25.5 + 17.0 * index as f32, ROW - 21.0, 17.0, 17.0);
        tinted(
            spawn_tile(stop, Tile::Mark(Mark::Star), 17.0, place),
            if has { theme::ACCENT } else { theme::INK },
        );
    }
}

pub(super) fn tinted(mut tile: EntityWorldMut, colour: Color) {
    if let Some(mut image) = tile.get_mut::<ImageNode>() {
        image.color = colour;
    }
}

fn spawn_card(panel: &mut ChildSpawner, spot: Spot, width: f32) {
    let [title, about] = words::stage(spot.stage(), panel.world().resource());
    let world = Phrase::new(format!("venue-{}", spot.venue().name()));
    let place = Phrase::new("journey-place").arg("number", spot.number()).arg("world", world);
    // As high as its longest texts, so that the map keeps still.
    let is_narrow = panel.world().resource::<MenuRoom>().is_narrow();
    let layout =
        Node { width: px(width), min_height: px(if is_narrow { 186 } else { 144 }), ..theme::column(2.0) };
    panel.spawn(layout).with_children(|card| {
        let line = Node {
            justify_content: JustifyContent::SpaceBetween,
            flex_wrap: FlexWrap::Wrap,
            ..theme::row(12.0)
        };
        card.spawn(line).with_children(|line| {
            line.spawn(theme::text(title, theme::BODY_SIZE, theme::ACCENT));
            line.spawn(theme::text(place, 18.0, theme::COOL));
        });
        card.spawn((theme::text(about, 19.0, theme::TEXT), Node { flex_grow: 1.0, ..default() }));
        let list = Node { flex_wrap: FlexWrap::Wrap, ..theme::row(16.0) };
        card.spawn(list).with_children(|list| goals::spawn_each(list, spot, default(), 18.0));
    });
}
