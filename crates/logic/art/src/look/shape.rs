//! The text of a shape, such as `"oval 0,30 28,26; pair tube 20,30,4 32,20,3"`.

use chainfall_rules::text::excerpt;
use serde::{Deserialize, Serialize};
use tiny_skia::Transform;

use super::{
    file::Within,
    outline::{Knot, Outline},
};

/// No coordinate is further from the origin.
pub(super) const REACH: i16 = 150;
const MOST_POINTS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Shape {
    text: String,
    points: usize,
    outline: Outline,
}

impl Shape {
    pub fn outline(&self) -> Outline {
        self.outline.clone()
    }

    /// How many points it was written with.
    pub fn points(&self) -> usize {
        self.points
    }
}

impl From<Shape> for String {
    fn from(shape: Shape) -> Self {
        shape.text
    }
}

impl TryFrom<String> for Shape {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let points = text.split([';', ' ', '\t', '\n']).filter(|word| word.contains(',')).count();
        if points > MOST_POINTS {
            return Err(format!("a shape has at most {MOST_POINTS} points, and this has {points}"));
        }
        let figures = text
            .split(';')
            .map(|text| figure(text).map_err(|why| format!("in `{}`: {why}", excerpt(text.trim()))));
        Ok(Self { outline: figures.collect::<Result<_, _>>()?, points, text })
    }
}

fn figure(text: &str) -> Result<Outline, String> {
    let mut words = text.split_ascii_whitespace().peekable();
    let pair = words.next_if_eq(&"pair").is_some();
    let kind = words.next().unwrap_or_default();
    let words = words.map(Word::read).collect::<Result<Vec<_>, _>>()?;
    let numbers: Vec<_> = words.iter().map(|word| &word.numbers[..]).collect();
    let outline = match (kind, &numbers[..]) {
        ("oval", &[&[x, y], &[wide, tall]]) => Outline::oval((x, y), wide, tall),
        ("oval", &[&[x, y], &[wide, tall], &[turn]]) => {
            Outline::oval((x, y), wide, tall).moved(Transform::from_rotate_at(turn, x, y))
        }
        ("oval", _) => return Err("write `oval x,y wide,tall`, and optionally an angle".into()),
        ("star", &[&[x, y], &[outer, inner], &[points]]) if (3.0..=24.0).contains(&points) => {
            Outline::star((x, y), points as u32, outer, inner)
        }
        ("star", _) => return Err("write `star x,y outer,inner points`, with 3 to 24 points".into()),
        ("blob", all) if all.len() >= 3 && all.iter().all(|point| point.len() == 2) => {
            Outline::blob(&knots(&words))
        }
        ("blob", _) => return Err("write `blob` and three or more points `x,y`".into()),
        ("tube", all @ &[&[_, _, _], _, ..]) if all.iter().all(|point| matches!(point.len(), 2 | 3)) => {
            Outline::tube(&knots(&words))
        }
        ("tube", _) => return Err("write `tube x,y,radius` and more points, `x,y` or `x,y,radius`".into()),
        _ => return Err("a figure starts with `oval`, `blob`, `tube` or `star`".into()),
    };
    let image = pair.then(|| outline.clone().moved(Transform::from_scale(-1.0, 1.0)));
    Ok(image.into_iter().chain([outline]).collect())
}

struct Word {
    numbers: Vec<f32>,
    corner: bool,
}

impl Word {
    fn read(text: &str) -> Result<Self, String> {
        let numbers = text.trim_end_matches('!').split(',').map(|text| {
            let number = text.parse().map_err(|_| format!("`{}` is not a number", excerpt(text)))?;
            Within::<{ -REACH }, REACH>::check(number).map(|number| number.0)
        });
        Ok(Self { numbers: numbers.collect::<Result<_, _>>()?, corner: text.ends_with('!') })
    }
}

/// A point without a radius keeps that of the one before.
fn knots(words: &[Word]) -> Vec<Knot> {
    let knots = words.iter().scan(0.0, |radius, Word { numbers, corner }| {
        *radius = numbers.get(2).copied().unwrap_or(*radius);
        Some(Knot { at: (numbers[0], numbers[1]), radius: *radius, corner: *corner })
    });
    knots.collect()
}
