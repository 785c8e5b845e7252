//! The whole view over real games, with no window or renderer.

mod party;

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use chainfall_core::{Boards, Edit, MatchRequest, MinoField, PuyoField, Snapshot, state_hash};
use chainfall_driver::{DriverPlugin, Game, Pace, apply_edit};
use chainfall_gameplay::GameplayPlugins;
use chainfall_rules::{mino, puyo};
use chainfall_seats::{LocalGame, Thinking};
use chainfall_store::Home;
use chainfall_ui::{Phrase, Screen, Screens};
use tempfile::TempDir;

use crate::{
    BoardPlace, Diagram, Layer, Mark, Painter, PictureAppExt, Tile, VideoSettings, ViewPlugin, ViewSystems,
};

/// What the latest frame drew.
#[derive(Resource, Default)]
pub(crate) struct Frame {
    pub(crate) tiles: Vec<(Tile, Vec2)>,
    pub(crate) phrases: Vec<Phrase>,
}

pub(crate) fn app_at(home: &TempDir, with_view: bool) -> App {
    app_with(home, with_view, |_| {})
}

pub(crate) fn app_with(home: &TempDir, with_view: bool, add_more: fn(&mut App)) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, GameplayPlugins, DriverPlugin))
        .insert_resource(Home::at(home.path()))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
    add_more(&mut app);
    if with_view {
        let capture =
            |painter: Res<Painter>, mut frame: ResMut<Frame>| (frame.tiles, frame.phrases) = painter.drawn();
        app.add_plugins(ViewPlugin)
            .init_resource::<Frame>()
            .add_systems(Update, capture.in_set(ViewSystems::Draw));
    }
    app.update();
    app
}

pub(crate) fn begin(app: &mut App, seats: &[&str]) {
    let mut request = MatchRequest::default();
    request.seed = Some(3);
    let mut game = LocalGame::new(request, seats.iter().map(|seat| seat.parse().unwrap()).collect());
    game.seating.thinking = Thinking::Inline;
    game.begin(app.world_mut()).unwrap();
}

fn run(app: &mut App, frames: u32) {
    (0..frames).for_each(|_| app.update());
}

fn place(app: &App, seat: usize) -> BoardPlace {
    *Boards::component(app.world(), seat).unwrap()
}

fn tiles_at(app: &App, seat: usize, x: usize, y: usize) -> Vec<Tile> {
    let place = place(app, seat);
    let pixel = place.origin + place.cell_centre(x, y) * place.unit_pixels();
    let tiles = app.world().resource::<Frame>().tiles.iter();
    tiles.filter(|(_, centre)| centre.distance(pixel) < 0.1).map(|&(tile, _)| tile).collect()
}

fn says(app: &App, phrase: impl Into<Phrase>) -> bool {
    app.world().resource::<Frame>().phrases.contains(&phrase.into())
}

#[test]
fn drawing_leaves_no_trace_in_the_simulation() {
    let home = TempDir::new().unwrap();
    let mut apps = [false, true].map(|with_view| app_at(&home, with_view));
    apps.iter_mut().for_each(|app| begin(app, &["puyo:cpu3", "mino:cpu3"]));
    for _ in 0..30 {
        apps.iter_mut().for_each(|app| run(app, 10));
        assert_eq!(state_hash(apps[0].world()), state_hash(apps[1].world()));
    }
}

#[test]
fn fields_are_drawn_from_state_and_follow_a_restored_snapshot() {
    let home = TempDir::new().unwrap();
    let app = &mut app_at(&home, true);
    begin(app, &["puyo", "mino", "puyo"]);
    app.world_mut().resource_mut::<Pace>().frozen = true;
    let empty = Snapshot::take(app.world());
    Boards::component_mut::<PuyoField>(app.world_mut(), 2).unwrap().0 =
        puyo::Field::from_rows(&["RR#..."]).unwrap();
    Boards::component_mut::<MinoField>(app.world_mut(), 1).unwrap().0 =
        mino::Field::from_rows(&["T........#"]).unwrap();
    run(app, 1);
    let joined = crate::Links::from_fn(|side| side == puyo::Direction::Right);
    assert_eq!(tiles_at(app, 2, 0, 0)[0], Tile::Body(puyo::Colour::Red, joined));
    assert_eq!((tiles_at(app, 2, 2, 0), tiles_at(app, 1, 9, 0)), (vec![Tile::Jammer], vec![Tile::Garbage]));
    assert_eq!(tiles_at(app, 0, 2, 11), [Tile::Mark(Mark::Cross)]);

    empty.restore(app.world_mut());
    run(app, 1);
    assert_eq!((tiles_at(app, 2, 0, 0), tiles_at(app, 1, 9, 0)), (vec![], vec![]));
}

#[test]
fn a_round_is_counted_down_and_ends_in_a_knockout() {
    let home = TempDir::new().unwrap();
    let app = &mut app_at(&home, true);
    begin(app, &["puyo", "mino:cpu1"]);
    run(app, 12);
    assert!(says(app, "view-ready") && says(app, Phrase::literal(2)));
    apply_edit(app.world_mut(), Edit::Incoming { seat: 0, amount: 200 });
    for _ in 0..600 {
        if app.world().resource::<Game>().outcome.is_none() {
            app.update();
        }
    }
    assert!(says(app, "view-knockout") && says(app, "view-win") && !says(app, "view-lose"));
    run(app, 12);
    assert!(says(app, "view-lose"));
}

#[test]
fn shake_flash_and_particles_each_turn_off_alone() {
    let seen = |change: fn(&mut VideoSettings)| {
        let home = TempDir::new().unwrap();
        let app = &mut app_at(&home, true);
        change(&mut app.world_mut().resource_mut());
        begin(app, &["mino:cpu3"]);
        let mut seen = [false; 3];
        for _ in 0..60 {
            app.update();
            let count = |mark| {
                app.world().resource::<Frame>().tiles.iter().filter(|it| it.0 == Tile::Mark(mark)).count()
            };
            // Four blocks are the lock delay of the piece in play.
            let now = [place(app, 0).jolt != Vec2::ZERO, count(Mark::Block) == 8, count(Mark::Spark) > 0];
            seen = std::array::from_fn(|index| seen[index] || now[index]);
        }
        seen
    };
    assert_eq!(seen(|it| it.shake = false), [false, true, true]);
    assert_eq!(seen(|it| it.flash = false), [true, false, true]);
    assert_eq!(seen(|it| it.particles = false), [true, true, false]);
}

#[test]
fn rematches_leave_no_entities_behind() {
    let home = TempDir::new().unwrap();
    let app = &mut app_at(&home, true);
    // Sprites are pooled only once the atlas has come from its thread.
    while app.world().resource::<Assets<Image>>().len() < Tile::all().count() + 2 {
        app.update();
    }
    let mut entities_after_a_round = || {
        begin(app, &["puyo:cpu2", "mino:cpu2"]);
        run(app, 50);
        app.world().entities().count_spawned()
    };
    let counts: Vec<_> = (0..10).map(|_| entities_after_a_round()).collect();
    assert!(counts[9] > 100 && counts[2] == counts[9], "{counts:?}");
}

#[test]
fn a_mods_own_picture_is_drawn_in_proportion() {
    let home = TempDir::new().unwrap();
    let mut app = App::new();
    let draw = |mut painter: ResMut<Painter>, place: Single<&BoardPlace>| {
        painter.on(&place, crate::Layer::Effects).picture("sheet", vec2(5.0, 10.0), 4.0);
    };
    app.add_plugins((MinimalPlugins, GameplayPlugins, DriverPlugin))
        .insert_resource(Home::at(home.path()))
        .add_plugins(ViewPlugin)
        .add_picture("sheet", include_bytes!("skins/grey-sheet.png"))
        .add_systems(Update, draw.in_set(ViewSystems::Draw));
    begin(&mut app, &["puyo"]);
    run(&mut app, 3);

    let world = app.world_mut();
    let (image, pixels) = world.resource::<crate::Gallery>().get("sheet").unwrap();
    let unit = world.query::<&BoardPlace>().single(world).unwrap().unit();
    let drawn =
        world.query::<&Sprite>().iter(world).find(|sprite| sprite.image == image).unwrap().custom_size;
    assert!(drawn.unwrap().abs_diff_eq(pixels * 4.0 * unit / pixels.x, 1.0), "{drawn:?}");
}

#[test]
fn no_figures_are_drawn_under_the_results() {
    let home = TempDir::new().unwrap();
    let app = &mut app_at(&home, true);
    begin(app, &["puyo", "mino"]);
    for (screen, drawn) in [(Screen::Game, true), (Screen::Results, false)] {
        app.world_mut().get_resource_or_init::<Screens>().push(screen);
        run(app, 1);
        assert_eq!(says(app, "view-score"), drawn);
    }
}

#[test]
fn diagrams_that_are_compared_have_one_height() {
    let low = Diagram::new(6, 12);
    let high = low.clone().with([(2, 12)], Tile::Jammer);
    assert!(low.clone().as_tall_as(&high) == Diagram::new(6, 13) && high.clone().as_tall_as(&low) == high);
}

#[test]
fn a_label_in_a_small_window_shrinks_only_to_fit() {
    let home = TempDir::new().unwrap();
    let app = &mut app_at(&home, true);
    begin(app, &["puyo"]);
    run(app, 1);
    let (place, mut painter) = (place(app, 0), Painter::default());
    let mut pen = painter.beside(&place, Layer::Cells);
    let label = pen.label("view-score", Vec2::ZERO, 8.0 / place.unit_pixels());
    assert_eq!(label.set("SCORE").1, 11.0);
    assert!(label.within(20.0 / place.unit_pixels()).set("SCORE").1 < 8.0);
}
