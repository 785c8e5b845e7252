//! Choosing how the boards share the window. Lengths are in physical pixels.

use bevy::prelude::*;
use chainfall_art::cabinet::{FOOT, RAIL};
use chainfall_rules::{Style, mino, puyo};

use super::{
    BoardPlace, FIELD, Form, Header, OVER_NEXT, ROOF, STRIP_PAUSE, Screen,
    form::{UNDER_NEXT, with_shelf},
    party::Party,
};

/// With a unit of fewer logical pixels, a person's board is made larger at the cost of the other.
const SMALL_UNIT: f32 = 19.0;
/// Less of a gain than this is not worth the panels that it costs.
const WORTHWHILE: f32 = 1.08;
/// The pause button and the room around it, in logical pixels.
const PAUSE_SIDE: f32 = 44.0;
const PAUSE_MARGIN: f32 = 5.0;
/// The top of an opponent's board in the right column, under a mod's panel.
const RIVAL_TOP_UNDER_MODS: f32 = 6.3;
/// The width of the clock when it is between boards or over them, in units.
const WIDE_CLOCK: f32 = 7.0;

/// What there is to show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Needs {
    pub boards: usize,
    /// Whether seats have a second board waiting.
    pub benches: bool,
    pub people: usize,
    /// The seat of the only person at this machine.
    pub own: Option<usize>,
    pub by_touch: bool,
    pub pause: bool,
    pub figures: bool,
    /// Whether anyone has a list of keys.
    pub keys: bool,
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
    /// As the arrangement's [`Party`] has them, with headers.
    Party,
}

/// Where a board lists its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeysPlace {
    Column,
    Shelf,
}

/// The plan that gives the boards, or a person's own, the largest cells.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Arrangement {
    /// Boards in a row of the grid.
    columns: usize,
    /// The pixels in a cell of each style, on the largest board.
    pub(crate) mino_cell: f32,
    pub(crate) puyo_cell: f32,
    /// Whether there is room for the [`SHELF`](super::SHELF).
    pub(crate) has_shelf: bool,
    plan: Plan,
    party: Party,
    needs: Needs,
    room: Rect,
}

impl Arrangement {
    pub(super) fn fit(needs: Needs, room: Rect, screen: Screen) -> Self {
        let boards = needs.boards.max(1);
        let beside_pause = if needs.pause { clear_of_corner(room, screen) } else { room };
        let room_of = |plan| if plan == Plan::Narrow(Form::Tall) { room } else { beside_pause };
        let around = |own| Party::around(own, needs, screen.scale, |form| room_of(Plan::Narrow(form)));
        if boards > 2 {
            return Self::of_party(needs.own.map_or_else(|| Party::even(needs, beside_pause), around), needs);
        }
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

        let favoured = needs.own.filter(|_| needs.by_touch || even(columns) < SMALL_UNIT * screen.scale);
        // A waiting board takes the room in which the narrow plans have the opponent.
        if let Some(own) = favoured.filter(|_| needs.benches && boards == 2)
            && let party = around(own)
            && party.slots[own].unit > WORTHWHILE * even(columns)
        {
            return Self::of_party(party, needs);
        }
        let may_favour = favoured.is_some() && !needs.benches;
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
        let needs = Needs { boards, ..needs };
        Self { columns, mino_cell, puyo_cell, has_shelf, plan, party: default(), needs, room }
    }

    fn of_party(party: Party, needs: Needs) -> Self {
        let main = party.slots[needs.own.unwrap_or(0)];
        let [mino_cell, puyo_cell] = [Style::Mino, Style::Puyo].map(|style| cell_pixels(style, main.unit));
        Self { mino_cell, puyo_cell, has_shelf: main.has_shelf, plan: Plan::Party, party, needs, ..default() }
    }

    /// The seat whose board is the large one.
    pub(crate) fn favoured(&self) -> Option<usize> {
        self.needs.own.filter(|_| self.plan != Plan::Even)
    }

    /// The seat whose board has the clock.
    pub(crate) fn main_seat(&self) -> usize {
        self.favoured().unwrap_or(0)
    }

    /// The clock, in the units of the [steady](Self::steady) place of the main board.
    pub(crate) fn clock(&self, main: &BoardPlace, second: Option<&BoardPlace>) -> Rect {
        let middle = match (self.plan, self.party.clock, second) {
            (Plan::Party, None, _) => return main.form.clock_plate(),
            (_, Some(pixel), _) => (pixel - main.origin) / main.unit_pixels(),
            (.., Some(second)) if self.columns > 1 => {
                let between = main.to_units(main.field().center().midpoint(second.field().center()));
                between.with_y(OVER_NEXT.center().y)
            }
            _ => return OVER_NEXT,
        };
        Rect::from_center_size(middle, vec2(WIDE_CLOCK, OVER_NEXT.height()))
    }

    /// Where there is room for the keys of the board at `place`.
    pub(crate) fn keys(&self, place: &BoardPlace) -> Option<KeysPlace> {
        match (self.plan, place.form) {
            (_, Form::Slim | Form::Bare) => None,
            (Plan::Narrow(_), _) if self.needs.boards > 1 => None,
            (_, Form::Tall) if place.bench.is_some() => self.has_shelf.then_some(KeysPlace::Shelf),
            _ => Some(KeysPlace::Column),
        }
    }

    /// The pixels in a puyo's and a mino's cell on the next size of board down, where there are many such.
    pub(crate) fn small_cells(&self, screen: Screen) -> Option<Vec2> {
        let rival = self.favoured().filter(|_| self.plan == Plan::Party).map(|own| usize::from(own == 0));
        let [puyo, mino] = [Style::Puyo, Style::Mino].map(|style| match rival {
            Some(seat) => Some(self.place(seat, style, screen)),
            None => self.bench(0, style, screen),
        });
        Some(vec2(puyo?.cell_pixels, mino?.cell_pixels))
    }

    /// The place of the board that `seat` is playing.
    pub(super) fn place(&self, seat: usize, style: Style, screen: Screen) -> BoardPlace {
        let place = match self.party.slots.get(seat).filter(|_| self.plan == Plan::Party) {
            Some(slot) => {
                let place = BoardPlace::new(style, slot.form, cell_pixels(style, slot.unit), screen);
                let origin = (slot.middle - slot.extent().center() * place.unit_pixels()).round();
                BoardPlace { origin, header: slot.header, ..place }
            }
            None => self.place_in_pair(seat, style, screen),
        };
        BoardPlace { bench: place.form.bench(place.header).filter(|_| self.needs.benches), ..place }
    }

    /// The place of its waiting board, if that is shown.
    pub(super) fn bench(&self, seat: usize, style: Style, screen: Screen) -> Option<BoardPlace> {
        let host = self.place(seat, Style::Mino, screen);
        let place = fit_frame(style, host.bench?, (host.origin, host.cell_pixels), screen);
        Some(BoardPlace { is_benched: true, ..place })
    }

    /// Where the board at `place` is after a swap, and so was before the last.
    pub(crate) fn other_place(&self, seat: usize, place: &BoardPlace) -> Option<BoardPlace> {
        match place.is_benched {
            true => Some(self.place(seat, place.style, place.screen)),
            false => self.bench(seat, place.style, place.screen),
        }
    }

    /// Cells are whole pixels, so the styles' units differ a little. What must line up from board to
    /// board, or keep still through a swap, is drawn by this place.
    pub(crate) fn steady(&self, seat: usize, place: &BoardPlace) -> BoardPlace {
        let style = if self.plan == Plan::Party || self.needs.benches { Style::Mino } else { place.style };
        BoardPlace { light: place.light, ..self.place(seat, style, place.screen) }
    }

    /// The pause button, if one is needed: in the strip of the main board, or else in the window's corner.
    pub(crate) fn pause(&self, main: &BoardPlace) -> Option<Rect> {
        let (scale, unit) = (main.screen.scale, main.unit_pixels());
        let (corner, side) = match main.form {
            Form::Tall if main.header != Header::Named => {
                (main.origin + STRIP_PAUSE.max * unit, STRIP_PAUSE.width() * unit)
            }
            _ => (main.screen.size - PAUSE_MARGIN * scale, 0.0),
        };
        self.needs.pause.then(|| Rect { min: corner - side.max(PAUSE_SIDE * scale), max: corner })
    }

    fn place_in_pair(&self, seat: usize, style: Style, screen: Screen) -> BoardPlace {
        let cell_pixels = if style == Style::Puyo { self.puyo_cell } else { self.mino_cell };
        let form = if let Plan::Narrow(form) = self.plan { form } else { Form::Full };
        let mut place = BoardPlace::new(style, form, cell_pixels, screen);
        let extent = if self.has_shelf { with_shelf(self.plan.extent()) } else { self.plan.extent() };
        if self.plan != Plan::Even && seat != self.main_seat() {
            return self.place_rival(place, self.room.center() - extent.center() * self.mino_cell);
        }
        let offset = if self.plan == Plan::Even { self.offset_in_grid(seat) } else { Vec2::ZERO };
        place.origin = (self.room.center() + offset - extent.center() * place.unit_pixels()).round();
        place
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

    fn place_rival(&self, place: BoardPlace, main_origin: Vec2) -> BoardPlace {
        if self.plan == Plan::Beside {
            let foot = vec2(Form::Full.extent().max.x + Form::Bare.extent().width() / 2.0, -FOOT);
            return standing_at(
                BoardPlace { form: Form::Bare, ..place },
                main_origin + foot * self.mino_cell,
            );
        }
        let top = if self.needs.room_for_mods { RIVAL_TOP_UNDER_MODS } else { UNDER_NEXT.max.y };
        let slot = Rect { max: UNDER_NEXT.max.with_y(top), ..UNDER_NEXT };
        fit_frame(place.style, slot, (main_origin, self.mino_cell), place.screen)
    }
}

/// A bare frame at the bottom of `slot`, which is measured from another board's origin and in its unit.
fn fit_frame(style: Style, slot: Rect, (origin, unit): (Vec2, f32), screen: Screen) -> BoardPlace {
    let mut place = BoardPlace::new(style, Form::Bare, 1.0, screen);
    let share = (slot.size() / vec2(FIELD.x + 2.0 * RAIL, ROOF + FOOT)).min_element();
    place.cell_pixels = (share * unit * place.cell_size()).floor().max(1.0);
    standing_at(place, origin + vec2(slot.center().x, slot.min.y) * unit)
}

/// With the middle of its frame's foot at this pixel.
fn standing_at(place: BoardPlace, foot: Vec2) -> BoardPlace {
    BoardPlace { origin: (foot + vec2(-FIELD.x / 2.0, FOOT) * place.unit_pixels()).round(), ..place }
}

impl Plan {
    /// What has to fit: one board of a grid, or else both.
    fn extent(self) -> Rect {
        let full = Form::Full.extent();
        match self {
            Self::Even | Self::Party => full,
            Self::Narrow(form) => form.extent(),
            Self::Beside => Rect { max: full.max + Vec2::X * Form::Bare.extent().width(), ..full },
        }
    }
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
