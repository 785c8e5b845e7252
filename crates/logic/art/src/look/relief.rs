//! The swell of a flat shape: its blurred image, on a grid as coarse as the blur allows.

use tiny_skia::{FillRule, Mask, Path, Transform};

use crate::{canvas::Spot, shape::length};

/// The blur's standard deviation, in cells.
const SPREAD: f32 = 4.0;
const BORDER: usize = 10;
const MOST_CELLS: f32 = 96.0;

pub(super) struct Relief {
    /// The slope across and down, the steepest being 1.
    slopes: Vec<Spot>,
    width: usize,
    height: usize,
    to_grid: Transform,
}

impl Relief {
    /// `blur` is in the path's units.
    pub fn new(path: &Path, blur: f32) -> Option<Self> {
        let bounds = path.bounds();
        let cell = (blur / SPREAD).max(bounds.width().max(bounds.height()) / MOST_CELLS).max(1e-3);
        let [width, height] = [bounds.width(), bounds.height()].map(|side| (side / cell) as usize + 5);
        let to_grid = Transform::from_translate(-bounds.left(), -bounds.top())
            .post_scale(cell.recip(), cell.recip())
            .post_translate(2.0, 2.0);
        let mut mask = Mask::new(width as u32, height as u32)?;
        mask.fill_path(path, FillRule::Winding, true, to_grid);
        let heights: Vec<_> = mask.data().iter().map(|&cover| f32::from(cover)).collect();
        let heights = blur_and_flip(&blur_and_flip(&heights, width), height);
        let at = |x: usize, y: usize| heights[y.min(height - 1) * width + x.min(width - 1)];
        let mut slopes: Vec<_> = (0..width * height)
            .map(|i| (i % width, i / width))
            .map(|(x, y)| {
                (at(x.saturating_sub(1), y) - at(x + 1, y), at(x, y.saturating_sub(1)) - at(x, y + 1))
            })
            .collect();
        let steepest = slopes.iter().map(|&(across, down)| length(across, down)).fold(1e-3, f32::max);
        slopes.iter_mut().for_each(|slope| *slope = (slope.0 / steepest, slope.1 / steepest));
        Some(Self { slopes, width, height, to_grid })
    }

    pub fn slope(&self, (x, y): Spot) -> Spot {
        let Transform { sx, sy, tx, ty, .. } = self.to_grid;
        let (x, y) = (x * sx + tx - 0.5, y * sy + ty - 0.5);
        let (column, row) = ((x as usize).min(self.width - 2), (y as usize).min(self.height - 2));
        let between = |from: Spot, to: Spot, share: f32| {
            let share = share.clamp(0.0, 1.0);
            (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
        };
        let along = |first: usize| between(self.slopes[first], self.slopes[first + 1], x - column as f32);
        let first = row * self.width + column;
        between(along(first), along(first + self.width), y - row as f32)
    }
}

/// Blurs the rows and makes them columns, so that doing it twice blurs both ways.
fn blur_and_flip(cells: &[f32], width: usize) -> Vec<f32> {
    let weights: [f32; 2 * BORDER + 1] =
        std::array::from_fn(|i| (-((i as f32 - BORDER as f32) / SPREAD).powi(2) / 2.0).exp());
    let columns = (0..width).flat_map(|x| {
        cells.chunks(width).map(move |row| {
            let near = row[x.saturating_sub(BORDER)..].iter().zip(&weights[BORDER.saturating_sub(x)..]);
            near.map(|(cell, weight)| cell * weight).sum::<f32>()
        })
    });
    columns.collect()
}
