//! How three or four boards share the window, or two with a board waiting behind each. Every board has
//! a header here, and lengths are in physical pixels.

use bevy::prelude::*;
use chainfall_core::MAX_SEATS;

use super::{
    Form,
    form::{Header, with_shelf},
    plan::Needs,
};

/// The room over equal boards for the clock, in units.
pub(super) const CLOCK_BAND: f32 = 2.6;
/// The most that spare room parts two boards, in units.
const WIDEST_GAP: f32 = 1.5;
/// A rival's unit at its largest, as a share of the person's.
const LARGEST_RIVAL: f32 = 0.72;
/// With a unit of fewer logical pixels, a rival's next pieces and score could not be read anyway.
const PANELS_FROM: f32 = 7.0;
/// The same for the figures in a strip.
const STRIP_FROM: f32 = 9.0;
const SMALLEST_UNIT: f32 = 2.0;
/// The sizes that are tried for a person's board, down from its largest, and the share between them.
const STEPS: i32 = 30;
const STEP: f32 = 0.98;

/// Where one seat's board goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Slot {
    pub form: Form,
    pub header: Header,
    pub has_shelf: bool,
    pub unit: f32,
    /// The middle of its [extent](Self::extent).
    pub middle: Vec2,
}

impl Slot {
    fn new(form: Form, has_shelf: bool) -> Self {
        Self { form, has_shelf, header: Header::Named, ..default() }
    }

    pub(super) fn extent(&self) -> Rect {
        if self.has_shelf { with_shelf(self.form.headed()) } else { self.form.headed() }
    }

    /// What its panels are worth, as a factor on its unit.
    fn worth(&self, needs: Needs) -> f32 {
        match self.form {
            // Fingers need no list of keys, and want the largest cells.
            Form::Full if needs.by_touch => 0.95,
            Form::Full => 1.0,
            // A waiting board takes the place of the keys.
            Form::Tall if needs.keys && needs.benches && !self.has_shelf => 0.85,
            Form::Tall if self.has_shelf => 0.96,
            Form::Tall => 0.95,
            Form::Slim if needs.people > 0 => 0.75,
            Form::Slim | Form::Bare => 0.85,
        }
    }
}

/// Each seat's slot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Party {
    pub slots: [Slot; MAX_SEATS],
    /// The middle of the clock, if it is over all the boards.
    pub clock: Option<Vec2>,
}

impl Party {
    /// All alike.
    pub(super) fn even(needs: Needs, room: Rect) -> Self {
        let band = Vec2::Y * CLOCK_BAND;
        let grids = players_slots(needs, needs.keys && needs.benches)
            .chain((!needs.benches).then(|| Slot::new(Form::Slim, false)))
            .flat_map(|slot| Grid::each(slot, needs.boards))
            .map(|grid| grid.with_unit((room.size() / (grid.units() + band)).min_element()));
        let grid = best(grids, |grid| grid.slot.unit * grid.slot.worth(needs)).unwrap_or_default();

        let band = band * grid.slot.unit;
        let (mut party, size) = (Self::default(), grid.size_in(room.size() - band));
        let area = Rect::from_center_size(room.center() - band / 2.0, size);
        party.slots.iter_mut().zip(grid.slots(area)).for_each(|(slot, filled)| *slot = filled);
        party.clock = Some(area.center() + (size * Vec2::Y + band) / 2.0);
        party
    }

    /// The board of the seat `own` large, with the others to its right or over it. `room_for` gives the room
    /// by the form of that board.
    pub(super) fn around(own: usize, needs: Needs, scale: f32, room_for: impl Fn(Form) -> Rect) -> Self {
        let wants_shelf = needs.gesture_hints || (needs.keys && needs.benches);
        let rival_forms = [Form::Bare, Form::Slim, Form::Tall, Form::Full].into_iter();
        let rival_grids = rival_forms
            .filter(|&form| form != Form::Full || needs.benches)
            .flat_map(|form| Grid::each(Slot::new(form, false), needs.boards - 1));
        let splits = players_slots(needs, wants_shelf).flat_map(|own| {
            let room = room_for(own.form);
            let sides = rival_grids.clone().flat_map(|rivals| [(rivals, Vec2::X), (rivals, Vec2::Y)]);
            sides.flat_map(move |(rivals, way)| {
                (0..STEPS).map(move |step| Split::new(own, STEP.powi(step), rivals, way, room))
            })
        });
        best(splits, |split| split.worth(needs, scale)).unwrap_or_default().seat(own)
    }
}

/// The forms that have all that a player needs.
fn players_slots(needs: Needs, wants_shelf: bool) -> impl Iterator<Item = Slot> {
    let with_shelf = (wants_shelf && needs.people > 0).then(|| Slot::new(Form::Tall, true));
    [Slot::new(Form::Full, false), Slot::new(Form::Tall, false)].into_iter().chain(with_shelf)
}

fn best<T>(choices: impl Iterator<Item = T>, worth: impl Fn(&T) -> f32) -> Option<T> {
    choices.map(|it| (worth(&it), it)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, it)| it)
}

/// Boards of one form and size, in rows.
#[derive(Clone, Copy, Debug, Default)]
struct Grid {
    slot: Slot,
    count: usize,
    columns: usize,
}

impl Grid {
    fn each(slot: Slot, count: usize) -> impl Iterator<Item = Self> + Clone {
        (1..=count).map(move |columns| Self { slot, count, columns })
    }

    fn with_unit(mut self, unit: f32) -> Self {
        self.slot.unit = unit.max(SMALLEST_UNIT);
        self
    }

    fn shape(&self) -> Vec2 {
        vec2(self.columns as f32, self.count.div_ceil(self.columns) as f32)
    }

    fn units(&self) -> Vec2 {
        self.shape() * self.slot.extent().size()
    }

    /// Its size with as much of a gap between the boards as `room` allows.
    fn size_in(&self, room: Vec2) -> Vec2 {
        let tight = self.units() * self.slot.unit;
        (tight + self.shape() * WIDEST_GAP * self.slot.unit).min(room).max(tight)
    }

    /// From the top left. A short last row is centred.
    fn slots(self, area: Rect) -> impl Iterator<Item = Slot> {
        let pitch = area.size() / self.shape();
        (0..self.count).map(move |index| {
            let (column, row) = (index % self.columns, index / self.columns);
            let in_row = self.columns.min(self.count - row * self.columns);
            let across = column as f32 - (in_row as f32 - 1.0) / 2.0;
            let middle = vec2(area.center().x, area.max.y) + pitch * vec2(across, -0.5 - row as f32);
            Slot { middle, ..self.slot }
        })
    }
}

/// A person's board, and the rivals in the room that it leaves along `way`.
#[derive(Clone, Copy, Debug, Default)]
struct Split {
    own: Slot,
    rivals: Grid,
    way: Vec2,
    room: Rect,
    /// The unit that the rivals' room allows, however small.
    rivals_unit: f32,
}

impl Split {
    /// With the person's board at `share` of the largest that `room` allows.
    fn new(mut own: Slot, share: f32, rivals: Grid, way: Vec2, room: Rect) -> Self {
        own.unit = (share * (room.size() / own.extent().size()).min_element()).floor().max(SMALLEST_UNIT);
        let left = room.size() - way * own.extent().size() * own.unit;
        let rivals_unit = (left / rivals.units()).min_element().min(LARGEST_RIVAL * own.unit);
        Self { own, rivals: rivals.with_unit(rivals_unit), way, room, rivals_unit }
    }

    /// The person's own cells count for the most.
    fn worth(&self, needs: Needs, scale: f32) -> f32 {
        let panels = match self.rivals.slot.form {
            Form::Bare => 0.62,
            _ if self.rivals_unit < PANELS_FROM * scale => 0.6,
            Form::Tall if self.rivals_unit < STRIP_FROM * scale => 0.6,
            // It has no room for a waiting board.
            Form::Slim if needs.benches => 0.8,
            Form::Slim => 0.98,
            Form::Tall | Form::Full => 1.0,
        };
        (self.own.unit * self.own.worth(needs)).powi(4) * self.rivals_unit * panels
    }

    fn seat(self, own_seat: usize) -> Party {
        let Self { mut own, rivals, way, room, .. } = self;
        let own_size = own.extent().size() * own.unit;
        let rivals_size = rivals.size_in(room.size() - way * own_size);
        own.middle = room.center() - way * rivals_size / 2.0;
        if own.form == Form::Tall {
            own.header = Header::Clocked;
        }
        let area = Rect::from_center_size(room.center() + way * own_size / 2.0, rivals_size);
        let mut others = rivals.slots(area);
        let slot = |seat| if seat == own_seat { own } else { others.next().unwrap_or_default() };
        Party { slots: std::array::from_fn(slot), clock: None }
    }
}
