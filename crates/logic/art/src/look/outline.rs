//! Curves as rings of short straight sides, which are cheap to move, measure and fill.

use std::f32::consts::{PI, TAU};

use tiny_skia::{Path, PathBuilder, Transform};

use crate::{
    canvas::Spot,
    shape::{self, length},
};

/// Sides between two knots of a curve.
const STEPS: usize = 10;
const OVAL_SIDES: usize = 56;

/// The union of some rings.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Outline(Vec<Vec<Spot>>);

/// A point that a curve passes through.
#[derive(Clone, Copy)]
pub(super) struct Knot {
    pub at: Spot,
    pub radius: f32,
    pub corner: bool,
}

impl Outline {
    pub fn oval((x, y): Spot, wide: f32, tall: f32) -> Self {
        let turns = (0..OVAL_SIDES).map(|side| (side as f32 * TAU / OVAL_SIDES as f32).sin_cos());
        Self(vec![turns.map(|(sin, cos)| (x + wide * cos, y + tall * sin)).collect()])
    }

    pub fn star((x, y): Spot, points: u32, outer: f32, inner: f32) -> Self {
        Self(vec![shape::star(points, outer, inner).into_iter().map(|(dx, dy)| (x + dx, y - dy)).collect()])
    }

    /// A closed curve.
    pub fn blob(knots: &[Knot]) -> Self {
        let spans =
            (0..knots.len()).map(|i| [knots.len() - 1, 0, 1, 2].map(|by| knots[(i + by) % knots.len()]));
        Self(vec![spans.flat_map(span).map(|knot| knot.at).collect()])
    }

    /// An open curve with a thickness and round ends.
    pub fn tube(knots: &[Knot]) -> Self {
        let last = knots.len() - 1;
        let spans = (0..last).map(|i| [i.saturating_sub(1), i, i + 1, last.min(i + 2)].map(|i| knots[i]));
        let spine: Vec<_> = spans.flat_map(span).chain([knots[last]]).collect();
        let end = spine.len() - 1;
        let edge = |i: usize, turn: f32| {
            let (before, here, after) = (spine[i.saturating_sub(1)].at, spine[i], spine[end.min(i + 1)].at);
            let (sin, cos) = ((after.1 - before.1).atan2(after.0 - before.0) + turn * PI).sin_cos();
            (here.at.0 + here.radius * cos, here.at.1 + here.radius * sin)
        };
        let cap =
            |i: usize, from: f32| (1..STEPS).map(move |step| edge(i, from + step as f32 / STEPS as f32));
        let out = (0..=end).map(|i| edge(i, -0.5)).chain(cap(end, -0.5));
        Self(vec![out.chain((0..=end).rev().map(|i| edge(i, 0.5))).chain(cap(0, 0.5)).collect()])
    }

    /// A tube of one radius.
    pub fn line(points: &[Spot], radius: f32) -> Self {
        Self::tube(&points.iter().map(|&at| Knot { at, radius, corner: false }).collect::<Vec<_>>())
    }

    /// A blob with corners at the points of these indices.
    pub fn curve(points: &[Spot], corners: &[usize]) -> Self {
        let knots =
            points.iter().enumerate().map(|(i, &at)| Knot { at, radius: 0.0, corner: corners.contains(&i) });
        Self::blob(&knots.collect::<Vec<_>>())
    }

    pub fn bent(mut self, bend: impl Fn(Spot) -> Spot) -> Self {
        self.0.iter_mut().flatten().for_each(|point| *point = bend(*point));
        self
    }

    pub fn moved(self, by: Transform) -> Self {
        self.bent(|(x, y)| (by.sx * x + by.kx * y + by.tx, by.ky * x + by.sy * y + by.ty))
    }

    pub fn points(&self) -> impl Iterator<Item = Spot> {
        self.0.iter().flatten().copied()
    }

    /// The radius of a disc, or the width of a strip.
    pub fn girth(&self) -> f32 {
        let girths = self.0.iter().map(|ring| {
            let around: f32 = sides(ring).map(|(from, to)| length(to.0 - from.0, to.1 - from.1)).sum();
            2.0 * area(ring).abs() / around
        });
        girths.fold(0.0, f32::max)
    }

    pub fn path(&self) -> Option<Path> {
        let mut path = PathBuilder::new();
        for ring in &self.0 {
            // Rings that wind opposite ways would cancel where they overlap.
            let (last, forwards) = (ring.len() - 1, area(ring) > 0.0);
            let mut points = (0..=last).map(|i| ring[if forwards { i } else { last - i }]);
            let (x, y) = points.next()?;
            path.move_to(x, y);
            points.for_each(|(x, y)| path.line_to(x, y));
            path.close();
        }
        path.finish()
    }
}

impl FromIterator<Self> for Outline {
    fn from_iter<I: IntoIterator<Item = Self>>(outlines: I) -> Self {
        Self(outlines.into_iter().flat_map(|outline| outline.0).collect())
    }
}

fn sides(ring: &[Spot]) -> impl Iterator<Item = (&Spot, &Spot)> {
    ring.iter().zip(ring.iter().cycle().skip(1))
}

fn area(ring: &[Spot]) -> f32 {
    sides(ring).map(|(from, to)| from.0 * to.1 - from.1 * to.0).sum::<f32>() / 2.0
}

/// The curve from the second knot up to the third.
fn span([before, from, to, after]: [Knot; 4]) -> impl Iterator<Item = Knot> {
    let reach = 0.36 * length(to.at.0 - from.at.0, to.at.1 - from.at.1);
    let handle = |behind: Spot, knot: Knot, ahead: Spot| {
        let (dx, dy) = (ahead.0 - behind.0, ahead.1 - behind.1);
        let share = if knot.corner { 0.0 } else { reach / length(dx, dy).max(1e-3) };
        (knot.at.0 + dx * share, knot.at.1 + dy * share)
    };
    let controls = [from.at, handle(before.at, from, to.at), handle(after.at, to, from.at), to.at];
    (0..STEPS).map(move |step| {
        let gone = step as f32 / STEPS as f32;
        let left = 1.0 - gone;
        let weights = [left.powi(3), 3.0 * left * left * gone, 3.0 * left * gone * gone, gone.powi(3)];
        let at = controls
            .iter()
            .zip(weights)
            .fold((0.0, 0.0), |sum, (at, weight)| (sum.0 + at.0 * weight, sum.1 + at.1 * weight));
        Knot { at, radius: from.radius * left + to.radius * gone, corner: false }
    })
}

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub least: Spot,
    pub most: Spot,
}

impl Bounds {
    pub fn of(mut points: impl Iterator<Item = Spot>) -> Self {
        let first = points.next().unwrap_or_default();
        points.fold(Self { least: first, most: first }, |Self { least, most }, (x, y)| Self {
            least: (least.0.min(x), least.1.min(y)),
            most: (most.0.max(x), most.1.max(y)),
        })
    }

    pub fn longest(self) -> f32 {
        (self.most.0 - self.least.0).max(self.most.1 - self.least.1)
    }
}
