//! Choosing how the boards share the window. Lengths are in physical pixels.

use bevy::prelude::*;
use chainfall_art::cabinet::{FOOT, RAIL};
use chainfall_rules::{Style, mino, puyo};

use super::{BoardPlace, FIELD, Form, RIGHT_COLUMN, ROOF, SHELF, STRIP_PAUSE, Screen};

/// With a unit of fewer logical pixels, a person's board is made larger at the cost of the other.
const SMALL_UNIT: f32 = 19.0;
/// Less of a gain than this is not worth the panels that it costs.
const WORTHWHILE: f32 = 1.08;
/// The pause button and the room around it, in logical pixels.
const PAUSE_SIDE: f32 = 44.0;
const PAUSE_MARGIN: f32 = 5.0;
/// The top of an opponent's board in the right column: under the next pieces, or under a mod's panel too.
const RIVAL_TOP: f32 = 8.65;
const RIVAL_TOP_UNDER_MODS: f32 = 6.3;

/// What there is to show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Needs {
    pub boards: usize,
    /// The seat of the only person at this machine.
    pub own: Option<usize>,
    pub by_touch: bool,
    pub pause: bool,
    pub figures: bool,
    pub gesture_hints: bool,
    pub room_for_mods: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Plan {
    /// All alike, in a grid.
    #[default]
    Even,
    /// One's own in a narrow form, with the other small in its right column.
    Narrow(Form),
    /// One's own in full, with the other's bare frame beside it.
    Beside,
}

/// The plan that gives the boards, or a person's own, the largest cells.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Arrangement {
    /// Boards in a row of the grid.
    pub(crate) columns: usize,
    /// The pixels in a cell of each style, on the largest board.
    pub(crate) mino_cell: f32,
    pub(crate) puyo_cell: f32,
    /// Whether there is room for the [`SHELF`].
    pub(crate) has_shelf: bool,
    plan: Plan,
    needs: Needs,
    room: Rect,
}

impl Arrangement {
    pub(super) fn fit(needs: Needs, room: Rect, screen: Screen) -> Self {
        let boards = needs.boards.max(1);
        let beside_pause = if needs.pause { clear_of_corner(room, screen) } else { room };
        let room_of = |plan| if plan == Plan::Narrow(Form::Tall) { room } else { beside_pause };
        let largest_unit = |plan: Plan, columns: usize| {
            let grid = if plan == Plan::Even {
                vec2(columns as f32, boards.div_ceil(columns) as f32)
            } else {
                Vec2::ONE
            };
            (room_of(plan).size() / grid / plan.extent().size()).min_element().max(2.0)
        };
        let even = |columns| largest_unit(Plan::Even, columns);
        let columns = (1..=boards).max_by(|&a, &b| even(a).total_cmp(&even(b))).unwrap_or(1);

        let may_favour = needs.own.is_some()
            && boards <= 2
            && (needs.by_touch || even(columns) < SMALL_UNIT * screen.scale);
        let narrow = Plan::Narrow(if needs.figures || needs.pause { Form::Tall } else { Form::Slim });
        let (plan, columns) = [Plan::Beside, narrow]
            .into_iter()
            .filter(|&plan| may_favour && largest_unit(plan, 1) > WORTHWHILE * even(columns))
            .max_by(|&a, &b| largest_unit(a, 1).total_cmp(&largest_unit(b, 1)))
            .map_or((Plan::Even, columns), |plan| (plan, 1));

        let (unit, room) = (largest_unit(plan, columns), room_of(plan));
        let has_shelf = needs.gesture_hints
            && plan == narrow
            && with_shelf(plan.extent()).height() * unit <= room.height();
        let [mino_cell, puyo_cell] = [Style::Mino, Style::Puyo].map(|style| cell_pixels(style, unit));
        Self { columns, mino_cell, puyo_cell, has_shelf, plan, needs: Needs { boards, ..needs }, room }
    }

    /// The seat whose board has the clock.
    pub(crate) fn main_seat(&self) -> usize {
        self.needs.own.filter(|_| self.plan != Plan::Even).unwrap_or(0)
    }

    /// Whether the foot of the main board's right column is empty.
    pub(crate) fn has_room_for_keys(&self) -> bool {
        !matches!(self.plan, Plan::Narrow(form) if form == Form::Slim || self.needs.boards > 1)
    }

    pub(super) fn place(&self, seat: usize, style: Style, screen: Screen) -> BoardPlace {
        let cell_pixels = if style == Style::Puyo { self.puyo_cell } else { self.mino_cell };
        let form = if let Plan::Narrow(form) = self.plan { form } else { Form::Full };
        let mut place = BoardPlace { style, form, screen, origin: Vec2::ZERO, cell_pixels, jolt: Vec2::ZERO };
        let extent = if self.has_shelf { with_shelf(self.plan.extent()) } else { self.plan.extent() };
        if self.plan != Plan::Even && seat != self.main_seat() {
            return self.place_rival(place, self.room.center() - extent.center() * self.mino_cell);
        }
        let offset = if self.plan == Plan::Even { self.offset_in_grid(seat) } else { Vec2::ZERO };
        place.origin = (self.room.center() + offset - extent.center() * place.unit_pixels()).round();
        place
    }

    /// The pause button, if one is needed: in the strip of the main board, or else in the window's corner.
    pub(crate) fn pause(&self, main: &BoardPlace) -> Option<Rect> {
        let (scale, unit) = (main.screen.scale, main.unit_pixels());
        let (corner, side) = match main.form {
            Form::Tall => (main.origin + STRIP_PAUSE.max * unit, STRIP_PAUSE.width() * unit),
            _ => (main.screen.size - PAUSE_MARGIN * scale, 0.0),
        };
        self.needs.pause.then(|| Rect { min: corner - side.max(PAUSE_SIDE * scale), max: corner })
    }

    fn offset_in_grid(&self, seat: usize) -> Vec2 {
        let (row, rows) = (seat / self.columns, self.needs.boards.div_ceil(self.columns));
        let in_row = self.columns.min(self.needs.boards.saturating_sub(row * self.columns));
        let slot = vec2(
            (seat % self.columns) as f32 - (in_row as f32 - 1.0) / 2.0,
            (rows as f32 - 1.0) / 2.0 - row as f32,
        );
        // Spare room parts the boards only a little: an opponent far away is hard to watch.
        let share = self.room.size() / vec2(self.columns as f32, rows as f32);
        slot * share.min((Form::Full.extent().size() + FIELD / 5.0) * self.mino_cell)
    }

    fn place_rival(&self, mut place: BoardPlace, main_origin: Vec2) -> BoardPlace {
        place.form = Form::Bare;
        let foot = if self.plan == Plan::Beside {
            vec2(Form::Full.extent().max.x + Form::Bare.extent().width() / 2.0, -FOOT)
        } else {
            let top = if self.needs.room_for_mods { RIVAL_TOP_UNDER_MODS } else { RIVAL_TOP };
            let slot = vec2(RIGHT_COLUMN.end - RIGHT_COLUMN.start, top + FOOT);
            let share = (slot / vec2(FIELD.x + 2.0 * RAIL, ROOF + FOOT)).min_element();
            place.cell_pixels = (share * self.mino_cell * place.cell_size()).floor().max(1.0);
            vec2(RIGHT_COLUMN.start.midpoint(RIGHT_COLUMN.end), -FOOT)
        };
        let to_origin = vec2(-FIELD.x / 2.0, FOOT) * place.unit_pixels();
        place.origin = (main_origin + foot * self.mino_cell + to_origin).round();
        place
    }
}

impl Plan {
    /// What has to fit: one board of a grid, or else both.
    fn extent(self) -> Rect {
        let full = Form::Full.extent();
        match self {
            Self::Even => full,
            Self::Narrow(form) => form.extent(),
            Self::Beside => Rect { max: full.max + Vec2::X * Form::Bare.extent().width(), ..full },
        }
    }
}

fn with_shelf(extent: Rect) -> Rect {
    extent.union(SHELF.inflate(0.25))
}

fn cell_pixels(style: Style, unit: f32) -> f32 {
    let units = if style == Style::Puyo { mino::WIDTH as f32 / puyo::WIDTH as f32 } else { 1.0 };
    // Rounding up may use some of a board's margin, which keeps both styles' frames the same size.
    (unit.floor() * units).round().min((unit * units * 1.012).floor())
}

/// `room` less a strip for the pause button, across the window's longer way.
fn clear_of_corner(room: Rect, screen: Screen) -> Rect {
    let along = if screen.size.x < screen.size.y { Vec2::Y } else { Vec2::X };
    let limit = screen.size - along * (PAUSE_SIDE + 2.0 * PAUSE_MARGIN) * screen.scale;
    Rect { max: room.max.min(limit).max(room.min), ..room }
}
