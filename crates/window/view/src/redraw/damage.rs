//! Which squares of the window differ between two frames. Lengths are in physical pixels from the top left.

use std::hash::{BuildHasher, Hash};

use bevy::{math::Affine2, platform::hash::FixedHasher, prelude::*};

/// The squares along the window's longer side.
const MOST_SQUARES: u32 = 80;

#[derive(Clone, Copy, PartialEq)]
struct Grid {
    side: u32,
    count: UVec2,
}

impl Grid {
    /// The rows of the squares that `area` touches, each as a range of their numbers.
    fn rows(self, area: Rect) -> impl Iterator<Item = std::ops::Range<usize>> {
        let side = self.side as f32;
        // A pixel is drawn if its middle is covered, so the slack leaves none out.
        let (min, max) = (((area.min + 0.25) / side).floor(), ((area.max - 0.25) / side).ceil());
        let (min, max) = (min.as_uvec2().min(self.count), max.as_uvec2().min(self.count));
        let at = move |x: u32, y: u32| (y * self.count.x + x) as usize;
        (min.y..max.y).map(move |y| at(min.x, y)..at(max.x.max(min.x), y))
    }
}

/// For each square, a hash of all that is drawn on it, in order.
pub(super) struct Fingerprints {
    grid: Grid,
    squares: Vec<u64>,
}

impl Fingerprints {
    pub(super) fn blank(size: UVec2) -> Self {
        let side = size.max_element().div_ceil(MOST_SQUARES).max(1);
        let grid = Grid { side, count: size.map(|length| length.div_ceil(side)) };
        Self { grid, squares: vec![0; grid.count.element_product() as usize] }
    }

    /// Notes that something which `look` describes in full is drawn within `area`.
    pub(super) fn add(&mut self, area: Rect, look: impl Hash) {
        let look = FixedHasher.hash_one(look);
        for row in self.grid.rows(area) {
            for square in &mut self.squares[row] {
                *square = (square.rotate_left(23) ^ look).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
    }
}

/// The squares that are to be drawn again.
pub(super) struct Damage {
    grid: Grid,
    squares: Vec<bool>,
}

impl Damage {
    pub(super) fn between(last: Option<&Fingerprints>, now: &Fingerprints) -> Self {
        let squares = match last.filter(|last| last.grid == now.grid) {
            Some(last) => last.squares.iter().zip(&now.squares).map(|(last, now)| last != now).collect(),
            None => vec![true; now.squares.len()],
        };
        Self { grid: now.grid, squares }
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.squares.contains(&true)
    }

    pub(super) fn touches(&self, area: Rect) -> bool {
        self.grid.rows(area).any(|row| self.squares[row].contains(&true))
    }

    pub(super) fn covers(&self, area: Rect) -> bool {
        self.grid.rows(area).all(|row| !self.squares[row].contains(&false))
    }

    /// Grows until it covers each of these that it touches, for what can only be drawn whole.
    pub(super) fn take_in(&mut self, areas: impl Iterator<Item = Rect>) {
        let mut apart: Vec<_> = areas.collect();
        loop {
            let touched: Vec<_> = apart.extract_if(.., |area| self.touches(*area)).collect();
            if touched.is_empty() {
                return;
            }
            let grid = self.grid;
            touched.into_iter().flat_map(|area| grid.rows(area)).for_each(|row| self.squares[row].fill(true));
        }
    }

    /// As rectangles that do not overlap.
    pub(super) fn rectangles(&self) -> Vec<Rect> {
        let (side, mut all) = (self.grid.side as f32, Vec::<Rect>::new());
        for (y, row) in self.squares.chunks(self.grid.count.x.max(1) as usize).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                let min = vec2(x as f32, y as f32) * side;
                let max = min + vec2(run.len() as f32, 1.0) * side;
                x += run.len();
                if run[0] {
                    match all.iter_mut().find(|it| (it.min.x, it.max.x, it.max.y) == (min.x, max.x, min.y)) {
                        Some(above) => above.max = max,
                        None => all.push(Rect { min, max }),
                    }
                }
            }
        }
        all
    }
}

/// The upright rectangle round `area` once it is transformed.
pub(super) fn bounds(transform: Affine2, area: Rect) -> Rect {
    let axes = transform.matrix2.abs();
    Rect::from_center_size(transform.transform_point2(area.center()), axes * area.size())
}

/// Numbers as something that can be hashed.
pub(super) fn bits<const N: usize>(numbers: [f32; N]) -> [u32; N] {
    numbers.map(f32::to_bits)
}

pub(super) fn corners(area: Rect) -> [u32; 4] {
    bits([area.min.x, area.min.y, area.max.x, area.max.y])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(things: &[(Rect, u8)]) -> Fingerprints {
        let mut prints = Fingerprints::blank(uvec2(800, 395));
        things.iter().for_each(|&(area, look)| prints.add(area, look));
        prints
    }

    fn damage(last: &[(Rect, u8)], now: &[(Rect, u8)]) -> Damage {
        Damage::between(Some(&drawn(last)), &drawn(now))
    }

    #[test]
    fn only_the_places_that_something_left_or_reached_are_damaged() {
        let back = (Rect::new(-5.0, -5.0, 900.0, 900.0), 0);
        let (here, there) = (Rect::new(12.0, 12.0, 30.0, 28.0), Rect::new(100.0, 380.0, 110.0, 500.0));
        assert!(damage(&[back, (here, 1)], &[back, (here, 1)]).is_empty());
        assert_eq!(
            damage(&[back, (here, 1)], &[back, (there, 1)]).rectangles(),
            [Rect::new(10.0, 10.0, 30.0, 30.0), Rect::new(100.0, 380.0, 110.0, 400.0)]
        );
        assert!(damage(&[back, (here, 1)], &[(here, 1), back]).covers(here));
        assert_eq!(Damage::between(None, &drawn(&[])).rectangles(), [Rect::new(0.0, 0.0, 800.0, 400.0)]);
    }

    #[test]
    fn it_spreads_along_a_row_of_things_that_cannot_be_cut() {
        let step = |x: f32| Rect::new(x, 0.0, x + 25.0, 10.0);
        let mut damage = damage(&[], &[(Rect::new(0.0, 0.0, 1.0, 1.0), 1)]);
        damage.take_in([step(40.0), step(200.0), step(20.0), step(0.0)].into_iter());
        assert_eq!(damage.rectangles(), [Rect::new(0.0, 0.0, 70.0, 10.0)]);
    }
}
