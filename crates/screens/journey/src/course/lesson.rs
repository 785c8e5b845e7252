//! One board with something to do on it: a step of the tutorial, or a drill of the lab.

use std::{error::Error, sync::LazyLock};

use chainfall_coach::{Drill, Layout, Move};
use chainfall_formats::{Goal, Scenario};
use chainfall_rules::{
    Rules, Style,
    mino::{Facing, Spin},
    puyo::{self, Direction},
};
use serde::Deserialize;

const FILE: &str = include_str!("../../../../../assets/journey/lessons.toml");

#[derive(Debug, Deserialize)]
#[serde(try_from = "Entry")]
pub(crate) struct Lesson {
    pub id: String,
    pub layout: Layout,
    pub aim: Aim,
    /// The way that is shown. A drill's has to be searched for.
    pub moves: Vec<Move>,
    pub drill: Option<&'static Drill>,
    /// What waits in the tray, and the round's clock.
    pub incoming: u32,
    pub seconds: u32,
    /// A board for the attack to go to.
    pub rival: Option<Style>,
    pub explains: Option<Figure>,
}

/// What passes a lesson, by the way that is shown or by any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Aim {
    /// Only that way will do.
    #[default]
    Follow,
    Goal(Goal),
    Lines(u32),
    FireGauge,
}

/// A figure beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Figure {
    Rate,
    Store,
    Gauge,
}

impl Lesson {
    /// The tutorial's steps in order, and then the drills.
    pub(crate) fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            lesson: Vec<Lesson>,
        }
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            let mut all = toml::from_str::<File>(FILE).expect("a test holds the lessons valid").lesson;
            all.extend(Style::ALL.into_iter().flat_map(Drill::built_in).map(Lesson::of_drill));
            all
        });
        &ALL
    }

    pub(crate) fn tutorial(style: Style) -> impl Iterator<Item = &'static Self> + Clone {
        Self::all().iter().filter(move |lesson| lesson.drill.is_none() && lesson.layout.style() == style)
    }

    pub(crate) fn named(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.id == id)
    }

    fn of_drill(drill: &'static Drill) -> Self {
        Self {
            id: drill.id.clone(),
            layout: drill.layout.clone(),
            aim: Aim::Goal(drill.goal),
            moves: Vec::new(),
            drill: Some(drill),
            incoming: 0,
            seconds: 0,
            rival: None,
            explains: None,
        }
    }

    pub(crate) fn is_puzzle(&self) -> bool {
        self.drill.is_some_and(|drill| !drill.is_guide())
    }

    /// The seconds that earn a star: time to read or to think, and some for each piece.
    pub(crate) fn par(&self) -> u64 {
        let each = if self.is_puzzle() { 15 } else { 5 };
        15 + each * self.layout.pieces() as u64
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    style: Style,
    #[serde(default)]
    field: String,
    queue: String,
    moves: Vec<String>,
    #[serde(default)]
    aim: Aim,
    #[serde(default)]
    incoming: u32,
    #[serde(default)]
    seconds: u32,
    rival: Option<Style>,
    explains: Option<Figure>,
}

impl TryFrom<Entry> for Lesson {
    type Error = Box<dyn Error>;

    fn try_from(entry: Entry) -> Result<Self, Self::Error> {
        let Entry { id, style, field, queue, moves, aim, incoming, seconds, rival, explains } = entry;
        let mut scenario = Scenario::new(style);
        [scenario.field, scenario.queue] =
            [field, queue].map(|it| it.split_whitespace().map(Into::into).collect());
        let layout = Layout::from(scenario.position()?);
        let (mut board, rules) = (layout.clone(), Rules::classic());
        let read = |text: &String| {
            let step = read_move(text, &board).ok_or_else(|| format!("{id}: `{text}` cannot be played"))?;
            board.play(step, &rules);
            Ok(step)
        };
        let moves = moves.iter().map(read).collect::<Result<_, String>>()?;
        Ok(Self { id, layout, aim, moves, drill: None, incoming, seconds, rival, explains })
    }
}

fn read_move(text: &str, layout: &Layout) -> Option<Move> {
    let turns = |word, words: [&str; 4]| words.iter().position(|known| *known == word);
    match (layout, &text.split_whitespace().collect::<Vec<_>>()[..]) {
        (Layout::Puyo(_), &[column, way]) => {
            let direction = Direction::ALL[turns(way, ["up", "right", "down", "left"])?];
            Some(Move::Puyo(puyo::Position { x: column.parse().ok()?, y: puyo::HEIGHT as i8, direction }))
        }
        (Layout::Mino(layout), &[piece, column, way]) => {
            let piece: chainfall_rules::mino::Piece = piece.parse().ok()?;
            let facing = Facing::ALL[turns(way, ["north", "east", "south", "west"])?];
            let wanted = (column.parse().ok()?, outline(piece.cells(facing)).1);
            let mut landings = Vec::new();
            layout.field.stack().landings(piece, &mut landings);
            landings.retain(|landing| outline(landing.placement.cells()) == wanted);
            let best =
                landings.into_iter().min_by_key(|it| (it.placement.lowest_row(), it.spin != Spin::Full));
            best.map(Move::Mino)
        }
        _ => None,
    }
}

/// The leftmost column of a piece's cells, and their shape wherever they are.
pub(crate) fn outline(mut cells: [(i8, i8); 4]) -> (i8, [(i8, i8); 4]) {
    cells.sort_unstable();
    let (left, row) = cells[0];
    (left, cells.map(|(x, y)| (x - left, y - row)))
}
