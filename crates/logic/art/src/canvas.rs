//! A surface that takes both vector shapes and per-pixel shading, in units instead of pixels.

use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point,
    PremultipliedColorU8, RadialGradient, Rect, SpreadMode, Stroke, Transform,
};

use crate::{Picture, Rgb, colour::byte};

/// A point in a canvas's units, with `y` downwards.
pub(crate) type Spot = (f32, f32);

pub(crate) struct Canvas {
    pixmap: Pixmap,
    /// Pixels in one unit.
    scale: f32,
    /// The pixel that is `(0, 0)`.
    origin: Spot,
}

impl Canvas {
    pub(crate) fn new(width: u32, height: u32, scale: f32, origin: Spot) -> Self {
        Self { pixmap: blank(width, height), scale, origin }
    }

    /// A square one unit wide with the origin in its middle.
    pub(crate) fn tile(size: u32) -> Self {
        Self::new(size, size, size as f32, (size as f32 / 2.0, size as f32 / 2.0))
    }

    /// The width of a pixel, in units.
    pub(crate) fn pixel(&self) -> f32 {
        self.scale.recip()
    }

    /// Lays the colour and opacity that `shader` gives for each pixel over what is there.
    pub(crate) fn shade(&mut self, shader: impl Fn(Spot) -> Option<(Rgb, f32)>) {
        let (width, unit, origin) = (self.pixmap.width() as usize, self.pixel(), self.origin);
        for (y, row) in self.pixmap.pixels_mut().chunks_mut(width).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let spot = ((x as f32 + 0.5 - origin.0) * unit, (y as f32 + 0.5 - origin.1) * unit);
                let Some((Rgb(colour), alpha)) = shader(spot) else { continue };
                let alpha = alpha.clamp(0.0, 1.0);
                let over = |new: f32, old: u8| byte(new * alpha + f32::from(old) / 255.0 * (1.0 - alpha));
                let most = over(1.0, pixel.alpha());
                let old = [pixel.red(), pixel.green(), pixel.blue()];
                let [red, green, blue] = std::array::from_fn(|i| over(colour[i], old[i]).min(most));
                *pixel = PremultipliedColorU8::from_rgba(red, green, blue, most).unwrap_or(*pixel);
            }
        }
    }

    pub(crate) fn fill(&mut self, path: Option<Path>, paint: &Paint) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, paint, FillRule::Winding, self.transform(), None);
        }
    }

    pub(crate) fn stroke(&mut self, path: Option<Path>, width: f32, paint: &Paint) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, paint, &stroke, self.transform(), None);
        }
    }

    fn transform(&self) -> Transform {
        Transform::from_row(self.scale, 0.0, 0.0, self.scale, self.origin.0, self.origin.1)
    }

    pub(crate) fn finish(self) -> Picture {
        picture(&self.pixmap)
    }
}

pub(crate) fn blank(width: u32, height: u32) -> Pixmap {
    let [width, height] = [width, height].map(|side| side.clamp(1, 8192));
    Pixmap::new(width, height).expect("the size is in range")
}

pub(crate) fn picture(pixmap: &Pixmap) -> Picture {
    let (width, pixels) = (pixmap.width(), pixmap.pixels());
    let straight = Picture::from_fn(width, pixmap.height(), |x, y| {
        let pixel = pixels[(y * width + x) as usize].demultiply();
        [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
    });
    straight.bled()
}

pub(crate) fn solid(colour: Rgb, alpha: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour.skia(alpha));
    paint
}

/// Evenly spaced colours with their opacities, from the height `top` down to `bottom`.
pub(crate) fn gradient(top: f32, bottom: f32, colours: &[(Rgb, f32)]) -> Paint<'static> {
    let last = colours.len().saturating_sub(1).max(1) as f32;
    let stops = colours.iter().enumerate();
    let stops = stops.map(|(i, (colour, alpha))| GradientStop::new(i as f32 / last, colour.skia(*alpha)));
    let (from, to) = (Point::from_xy(0.0, top), Point::from_xy(0.0, bottom));
    let shader = LinearGradient::new(from, to, stops.collect(), SpreadMode::Pad, Transform::identity());
    shader.map_or_else(Paint::default, |shader| Paint { shader, ..Paint::default() })
}

/// Light that dies away from `centre`, and is gone at `radius`.
pub(crate) fn halo(centre: Spot, radius: f32, colour: Rgb, strength: f32) -> Paint<'static> {
    let stops = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0]
        .map(|out: f32| GradientStop::new(out, colour.skia(strength * (1.0 - out).powi(2))));
    let place = Transform::from_row(radius, 0.0, 0.0, radius, centre.0, centre.1);
    let shader = RadialGradient::new(Point::zero(), Point::zero(), 1.0, stops.into(), SpreadMode::Pad, place);
    shader.map_or_else(|| solid(colour, 0.0), |shader| Paint { shader, ..Paint::default() })
}

pub(crate) fn oval((x, y): Spot, wide: f32, tall: f32) -> Option<Path> {
    PathBuilder::from_oval(Rect::from_ltrb(x - wide, y - tall, x + wide, y + tall)?)
}

pub(crate) fn disc(centre: Spot, radius: f32) -> Option<Path> {
    oval(centre, radius, radius)
}

pub(crate) fn line(points: &[Spot]) -> Option<Path> {
    trace(points)?.finish()
}

pub(crate) fn polygon(points: &[Spot]) -> Option<Path> {
    let mut path = trace(points)?;
    path.close();
    path.finish()
}

fn trace(points: &[Spot]) -> Option<PathBuilder> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    Some(path)
}

/// A curve from `from` to `to` that bends towards `pull`.
pub(crate) fn arc(from: Spot, pull: Spot, to: Spot) -> Option<Path> {
    let mut path = trace(&[from])?;
    path.quad_to(pull.0, pull.1, to.0, to.1);
    path.finish()
}

pub(crate) fn rounded((left, top): Spot, (right, bottom): Spot, radius: f32) -> Option<Path> {
    let radius = radius.min((right - left) / 2.0).min((bottom - top) / 2.0);
    let handle = radius * 0.448;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish()
}
