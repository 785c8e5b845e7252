use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A square of a picture, in pixels from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Region {
    pub x: u32,
    pub y: u32,
    pub size: u32,
}

/// Rows of sRGB pixels from the top, four bytes each, with alpha not premultiplied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// A clear picture, at least one pixel each way.
    pub fn clear(width: u32, height: u32) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self { width, height, pixels: vec![[0; 4]; width as usize * height as usize] }
    }

    /// Wraps decoded pixels; `None` if there are none or they do not fill the size.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Option<Self> {
        let fits = !rgba.is_empty() && rgba.len() as u64 == u64::from(width) * u64::from(height) * 4;
        fits.then(|| Self { width, height, pixels: rgba.as_chunks().0.to_vec() })
    }

    pub(crate) fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let spots = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, pixels: spots.map(|(x, y)| pixel(x, y)).collect() }
    }

    /// Width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// The bytes, as a texture wants them.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// The pixel at `(x, y)`, or the nearest one on the edge.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels[(y.min(self.height - 1) * self.width + x.min(self.width - 1)) as usize]
    }

    /// Copies `other` to `(left, top)`, repeating its edge for `gutter` pixels so that filtering never
    /// reads a neighbour.
    pub fn paste(&mut self, other: &Self, left: u32, top: u32, gutter: u32) {
        for y in top.saturating_sub(gutter)..self.height.min(top + other.height + gutter) {
            for x in left.saturating_sub(gutter)..self.width.min(left + other.width + gutter) {
                self.pixels[(y * self.width + x) as usize] =
                    other.pixel(x.saturating_sub(left), y.saturating_sub(top));
            }
        }
    }

    /// This picture with `top`, of the same size, laid over it.
    #[must_use]
    pub fn under(&self, top: &Self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let (below, above) = (self.pixel(x, y), top.pixel(x, y));
            let shown = 1.0 - f32::from(above[3]) / 255.0;
            blend([(below, shown), (above, 1.0)].into_iter())
        })
    }

    /// A square of this picture at another size. Each new pixel averages the area that it covers.
    pub(crate) fn resampled(&self, from: Region, size: u32) -> Self {
        let step = from.size as f32 / size as f32;
        let span = move |at: u32| {
            let (start, end) = (at as f32 * step, (at + 1) as f32 * step);
            (start as u32..from.size.min(end.ceil() as u32))
                .map(move |source| (source, (end.min(source as f32 + 1.0) - start.max(source as f32)) / step))
        };
        Self::from_fn(size, size, |x, y| {
            blend(span(y).flat_map(|(row, tall)| {
                span(x).map(move |(column, wide)| (self.pixel(from.x + column, from.y + row), wide * tall))
            }))
        })
    }

    /// Gives clear pixels the colour of a visible neighbour, so that filtering adds no dark fringe.
    pub(crate) fn bled(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| {
            let own = self.pixel(x, y);
            let near = [(x, y), (x + 1, y), (x, y + 1), (x.saturating_sub(1), y), (x, y.saturating_sub(1))];
            let visible = near.into_iter().map(|(x, y)| self.pixel(x, y)).find(|pixel| pixel[3] > 0);
            visible.map_or(own, |[red, green, blue, _]| [red, green, blue, own[3]])
        })
    }
}

/// A picture as `serde` has it, with its pixels in one run of bytes.
#[derive(Serialize, Deserialize)]
struct Packed<'a>(u32, u32, #[serde(borrow, with = "serde_bytes")] Cow<'a, [u8]>);

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Packed(self.width, self.height, self.rgba().into()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Picture {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Packed(width, height, rgba) = Packed::deserialize(deserializer)?;
        Self::from_rgba(width, height, &rgba)
            .ok_or_else(|| D::Error::custom("the pixels do not fill the size"))
    }
}

/// The weighted sum of pixels, each counting as much as it is opaque.
fn blend(parts: impl Iterator<Item = ([u8; 4], f32)>) -> [u8; 4] {
    let (mut colour, mut alpha) = ([0.0; 3], 0.0);
    for (pixel, weight) in parts {
        let weight = weight * f32::from(pixel[3]);
        alpha += weight;
        colour = std::array::from_fn(|i| colour[i] + f32::from(pixel[i]) * weight);
    }
    let [red, green, blue] = colour.map(|channel| (channel / alpha).round() as u8);
    [red, green, blue, alpha.round() as u8]
}
