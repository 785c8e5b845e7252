//! One way to build a form, with letters in place of colours.

use chainfall_rules::{
    Rules,
    puyo::{Cell, Colour, Field, Mask, VISIBLE_HEIGHT, WIDTH},
};

/// Letters, from the floor up.
pub(super) type Columns = [Vec<char>; WIDTH];

/// The puyos of one link.
#[derive(Debug)]
pub(super) struct Group {
    pub letter: char,
    pub cells: Mask,
    /// The letters of later links that it touches before it pops.
    pub touches: Vec<char>,
}

#[derive(Debug)]
pub(super) struct Template {
    /// In the order in which they pop. The first lacks the puyo that fires it.
    pub groups: Vec<Group>,
    /// The cells of them all.
    pub body: Mask,
    /// Where that puyo is dropped.
    pub key_column: usize,
}

impl Template {
    /// Follows the chain that the small letter starts. `None` unless the letters pop whole, one by one.
    pub(super) fn new(mut columns: Columns) -> Option<Self> {
        let key_column = columns.iter().position(|it| it.last().is_some_and(char::is_ascii_lowercase))?;
        if columns.iter().any(|column| column.len() > VISIBLE_HEIGHT) {
            return None;
        }
        let drawn = columns.clone();
        columns[key_column].last_mut()?.make_ascii_uppercase();
        let (mut groups, mut contacts) = (Vec::new(), Vec::new());
        let rules = Rules::classic();
        while columns.iter().any(|column| !column.is_empty()) {
            contacts.extend(neighbours(&columns));
            let mut popping = columns.concat();
            popping.sort_unstable();
            popping.dedup();
            popping.retain(|&letter| pops_whole(cells_of(&columns, letter), &rules));
            let [letter] = popping[..] else { return None };
            columns.iter_mut().for_each(|column| column.retain(|&other| other != letter));
            let is_met =
                |&other: &char| contacts.contains(&[letter, other]) || contacts.contains(&[other, letter]);
            let mut touches: Vec<_> = columns.concat().into_iter().filter(is_met).collect();
            touches.sort_unstable();
            touches.dedup();
            groups.push(Group { letter, cells: cells_of(&drawn, letter), touches });
        }
        let body = groups.iter().fold(Mask::EMPTY, |body, group| body | group.cells);
        let waits = groups.iter().all(|group| pop_of(group.cells, &rules).is_empty());
        waits.then_some(Self { groups, body, key_column })
    }

    pub(super) const fn links(&self) -> u32 {
        self.groups.len() as u32
    }

    /// How many of its cells `field` leaves empty.
    pub(super) fn missing(&self, field: &Field) -> u32 {
        (self.body & !field.filled()).count()
    }

    pub(super) fn is_built(&self, field: &Field) -> bool {
        self.missing(field) == 0 && self.groups.iter().all(|group| group.settled(field).is_some())
    }
}

impl Group {
    /// Whether all that lies in its cells is of this colour.
    pub(super) fn admits(&self, colour: Colour, field: &Field) -> bool {
        (self.cells & field.filled() & !field.cells_of(Cell::Colour(colour))).is_empty()
    }

    /// The one colour that has been put in it.
    pub(super) fn settled(&self, field: &Field) -> Option<Colour> {
        let is_begun = !(self.cells & field.filled()).is_empty();
        Colour::ALL.into_iter().find(|&colour| is_begun && self.admits(colour, field))
    }
}

fn letters(columns: &Columns) -> impl Iterator<Item = (usize, usize, char)> {
    (0..WIDTH).flat_map(move |x| columns[x].iter().enumerate().map(move |(y, &letter)| (x, y, letter)))
}

fn cells_of(columns: &Columns, letter: char) -> Mask {
    letters(columns)
        .filter(|it| it.2 == letter)
        .fold(Mask::EMPTY, |cells, (x, y, _)| cells | Mask::cell(x, y))
}

fn neighbours(columns: &Columns) -> impl Iterator<Item = [char; 2]> {
    letters(columns).flat_map(move |(x, y, letter)| {
        let beside = [(x + 1, y), (x, y + 1)].into_iter();
        beside.filter_map(move |(x, y)| Some([letter, *columns.get(x)?.get(y)?]))
    })
}

/// Those of `cells` that would pop if they were of one colour.
fn pop_of(cells: Mask, rules: &Rules) -> Mask {
    let mut field = Field::default();
    cells.cells().for_each(|(x, y)| field.set(x, y, Cell::Colour(Colour::Red)));
    field.find_pop(&rules.puyo).map_or(Mask::EMPTY, |pop| pop.puyos)
}

fn pops_whole(cells: Mask, rules: &Rules) -> bool {
    pop_of(cells, rules) == cells
}
