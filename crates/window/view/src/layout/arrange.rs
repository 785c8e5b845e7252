use bevy::prelude::*;
use chainfall_core::{Benched, Board, Boards, SnapshotAppExt};
use chainfall_rules::{Style, mino, puyo};

use super::{BoardPlace, FIELD, ReservedEdges, Screen, place::EXTENT, screen::measure_window};
use crate::{Layer, ViewSystems};

/// The grid of boards that gives them the largest cells.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Arrangement {
    /// Boards in a row.
    pub(crate) columns: usize,
    /// The physical pixels in a cell of each style.
    pub(crate) mino_cell: f32,
    pub(crate) puyo_cell: f32,
    boards: usize,
    room: Rect,
}

impl Arrangement {
    fn fit(boards: usize, room: Rect) -> Self {
        let boards = boards.max(1);
        let largest_unit = |columns: usize| {
            let grid = vec2(columns as f32, boards.div_ceil(columns) as f32);
            (room.size() / grid / EXTENT.size()).min_element().max(2.0)
        };
        let columns = (1..=boards).max_by(|&a, &b| largest_unit(a).total_cmp(&largest_unit(b))).unwrap_or(1);
        let (unit, puyo_units) = (largest_unit(columns), mino::WIDTH as f32 / puyo::WIDTH as f32);
        // Rounding up may use some of a board's margin, which keeps both styles' frames the same size.
        let puyo_cell = (unit.floor() * puyo_units).round().min((unit * puyo_units * 1.012).floor());
        Self { columns, mino_cell: unit.floor(), puyo_cell, boards, room }
    }

    fn place(&self, seat: usize, style: Style, screen: Screen) -> BoardPlace {
        let cell_pixels = if style == Style::Puyo { self.puyo_cell } else { self.mino_cell };
        let mut place = BoardPlace { style, screen, origin: Vec2::ZERO, cell_pixels, jolt: Vec2::ZERO };
        let (row, rows) = (seat / self.columns, self.boards.div_ceil(self.columns));
        let in_row = self.columns.min(self.boards.saturating_sub(row * self.columns));
        let slot = vec2(
            (seat % self.columns) as f32 - (in_row as f32 - 1.0) / 2.0,
            (rows as f32 - 1.0) / 2.0 - row as f32,
        );
        // Spare room parts the boards only a little: an opponent far away is hard to watch.
        let share = self.room.size() / vec2(self.columns as f32, rows as f32);
        let pitch = share.min((EXTENT.size() + FIELD / 5.0) * self.mino_cell);
        place.origin = (self.room.center() + slot * pitch - EXTENT.center() * place.unit_pixels()).round();
        place
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<ReservedEdges>()
        .init_resource::<Arrangement>()
        .transient_component::<BoardPlace>()
        .add_systems(Update, (measure_window, arrange_boards).chain().in_set(ViewSystems::Arrange));
}

fn arrange_boards(
    mut commands: Commands,
    screen: Res<Screen>,
    edges: Res<ReservedEdges>,
    seats: Res<Boards>,
    mut arrangement: ResMut<Arrangement>,
    boards: Query<(Entity, &Board, Option<&BoardPlace>), Without<Benched>>,
    benched: Query<Entity, (With<Benched>, With<BoardPlace>)>,
) {
    benched.iter().for_each(|board| _ = commands.entity(board).remove::<BoardPlace>());
    // Between games the cells are kept ready for the usual two boards.
    let count = if seats.is_empty() { 2 } else { seats.len() };
    arrangement.set_if_neq(Arrangement::fit(count, edges.room(*screen)));
    for (entity, board, old) in boards {
        let place = arrangement.place(board.seat, board.style, *screen);
        if old.is_none_or(|&old| BoardPlace { jolt: Vec2::ZERO, ..old } != place) {
            let cell = place.cell_size() * place.unit();
            let corner = place.to_world(Vec2::ZERO).extend(Layer::Effects.depth() - 1.0);
            let anchor = Transform::from_translation(corner).with_scale(vec3(cell, cell, 1.0));
            commands.entity(entity).try_insert((place, anchor));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Edge;

    fn places(screen: Screen, edges: &ReservedEdges, count: usize) -> Vec<BoardPlace> {
        let arrangement = Arrangement::fit(count, edges.room(screen));
        (0..count).map(|seat| arrangement.place(seat, Style::ALL[seat % 2], screen)).collect()
    }

    #[test]
    fn boards_are_whole_and_apart_in_every_window() {
        let sizes =
            [(640, 360), (1280, 720), (1367, 769), (3840, 2160), (360, 640), (1080, 1920), (3440, 1440)];
        for (size, scale) in sizes.into_iter().flat_map(|size| [1.0, 1.25, 2.0].map(|scale| (size, scale))) {
            let screen = Screen { size: UVec2::from(size).as_vec2(), scale };
            let window = Rect::from_center_size(Vec2::ZERO, screen.size / scale).inflate(0.6);
            for count in 1..=4 {
                let places = places(screen, &ReservedEdges::default(), count);
                for (seat, place) in places.iter().enumerate() {
                    let inner = place.bounds().inflate(-0.2 * place.unit());
                    assert_eq!(window.union(inner), window, "{size:?} x{scale}, {seat} of {count}");
                    assert_eq!((place.origin.fract(), place.cell_pixels.fract()), (Vec2::ZERO, 0.0));
                    assert!(places[..seat].iter().all(|other| {
                        other.bounds().inflate(-0.2 * other.unit()).intersect(inner).is_empty()
                    }));
                }
            }
        }
    }

    #[test]
    fn a_portrait_window_stacks_two_boards() {
        let places = places(Screen { size: vec2(720.0, 1280.0), scale: 1.0 }, &ReservedEdges::default(), 2);
        assert!(places[0].field().min.y > places[1].field().max.y);
    }

    #[test]
    fn reserved_edges_add_up_and_stay_clear() {
        let mut edges = ReservedEdges::default();
        edges.reserve("panel", Edge::Right, 900.0);
        edges.reserve("panel", Edge::Right, 300.0);
        edges.reserve("lab", Edge::Right, 100.0);
        edges.reserve("timeline", Edge::Bottom, 200.0);
        for place in places(Screen { size: vec2(2560.0, 1440.0), scale: 2.0 }, &edges, 2) {
            assert!(place.bounds().max.x <= 243.0 && place.bounds().min.y >= -163.0);
            assert!(place.unit() > 18.0);
        }
        edges.reserve("panel", Edge::Right, f32::INFINITY);
        assert!(places(Screen::default(), &edges, 2).iter().all(|place| place.origin.is_finite()));
    }

    #[test]
    fn the_cursor_finds_the_cell_drawn_under_it() {
        let screen = Screen { size: vec2(1921.0, 1080.0), scale: 1.5 };
        for place in places(screen, &ReservedEdges::default(), 2) {
            let cursor = |world: Vec2| screen.size / screen.scale / 2.0 + world * vec2(1.0, -1.0);
            for (x, y) in [(0, 0), (5, 11), (2, 12)] {
                assert_eq!(place.cursor_to_cell(cursor(place.cell_to_world(x, y))), Some((x, y)));
            }
            assert_eq!(place.cursor_to_cell(cursor(place.field().min - 1.0)), None);
            assert_eq!(place.cursor_to_cell(cursor(place.field().max + 2.0)), None);
        }
    }
}
