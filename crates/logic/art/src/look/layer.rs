//! One piece of a picture: a coloured shape with patches on it, lit as a whole.

use serde::{Deserialize, Serialize};
use tiny_skia::{
    BlendMode, FillRule, LineJoin, Paint, Path, Pixmap, PixmapPaint, PremultipliedColorU8, Stroke, Transform,
};

use super::{outline::Outline, relief::Relief};
use crate::{
    Rgb,
    canvas::{Spot, gradient, solid},
    colour::byte,
    jelly,
    shape::{length, ramp},
};

/// The width of a rim, in hundredths of the picture.
const RIM: f32 = 0.95;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Surface {
    /// Jelly, with a highlight.
    #[default]
    Gloss,
    /// Cloth or fur.
    Soft,
    /// Unlit, and with no rim.
    Flat,
}

#[derive(Clone)]
pub(super) struct Layer {
    pub outline: Outline,
    pub colour: Rgb,
    pub fade: Option<Rgb>,
    pub opacity: f32,
    pub rim: Option<Rgb>,
    pub surface: Surface,
    pub patches: Vec<Patch>,
}

/// Colour that shows only inside its layer.
#[derive(Clone)]
pub(super) struct Patch {
    pub outline: Outline,
    pub colour: Rgb,
    pub opacity: f32,
}

impl Layer {
    pub fn solid(outline: Outline, colour: Rgb, surface: Surface) -> Self {
        let rim = (surface != Surface::Flat).then(|| colour.deeper(1.0).mix(Rgb::INK, 0.35));
        Self { outline, colour, fade: None, opacity: 1.0, rim, surface, patches: Vec::new() }
    }

    pub fn flat(outline: Outline, colour: Rgb) -> Self {
        Self::solid(outline, colour, Surface::Flat)
    }

    pub fn rimmed(self, rim: Rgb) -> Self {
        Self { rim: Some(rim), ..self }
    }

    pub fn with(mut self, outline: Outline, colour: Rgb) -> Self {
        self.patches.push(Patch { outline, colour, opacity: 1.0 });
        self
    }

    pub fn moved(self, by: Transform) -> Self {
        let patches =
            self.patches.into_iter().map(|patch| Patch { outline: patch.outline.moved(by), ..patch });
        Self { outline: self.outline.moved(by), patches: patches.collect(), ..self }
    }

    /// The layer must be in pixels, of which `unit` make a hundredth of the picture.
    pub fn paint(&self, onto: &mut Pixmap, unit: f32) {
        let Some(path) = self.outline.path() else { return };
        if self.surface != Surface::Flat {
            let shadow = atop(solid(Rgb::hex(0x3a1060), 0.2));
            let offset = Transform::from_translate(0.5 * unit, 2.4 * unit);
            onto.fill_path(&path, &shadow, FillRule::Winding, offset, None);
        }
        if let Some(rim) = self.rim {
            // A small picture needs a bolder line, but not so bold as to leave the margin.
            let width = 2.0 * (RIM * unit).max(0.75).min(1.5 * unit);
            let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
            onto.stroke_path(&path, &solid(rim, 1.0), &stroke, Transform::identity(), None);
        }
        let Some(area) = path.bounds().round_out() else { return };
        let Some(mut sheet) = Pixmap::new(area.width() + 1, area.height() + 1) else { return };
        let corner = (area.x() as f32, area.y() as f32);
        self.colour_in(&mut sheet, &path, corner);
        if self.surface != Surface::Flat
            && let Some(relief) = Relief::new(&path, 0.5 * self.outline.girth())
        {
            self.light(&mut sheet, &relief, corner);
        }
        let paint = PixmapPaint { opacity: self.opacity, ..PixmapPaint::default() };
        onto.draw_pixmap(area.x(), area.y(), sheet.as_ref(), &paint, Transform::identity(), None);
    }

    fn colour_in(&self, sheet: &mut Pixmap, path: &Path, corner: Spot) {
        let shift = Transform::from_translate(-corner.0, -corner.1);
        let ground = match self.fade {
            Some(fade) => {
                gradient(path.bounds().top(), path.bounds().bottom(), &[(self.colour, 1.0), (fade, 1.0)])
            }
            None => solid(self.colour, 1.0),
        };
        sheet.fill_path(path, &ground, FillRule::Winding, shift, None);
        for patch in &self.patches {
            let Some(path) = patch.outline.path() else { continue };
            sheet.fill_path(&path, &atop(solid(patch.colour, patch.opacity)), FillRule::Winding, shift, None);
        }
    }

    fn light(&self, sheet: &mut Pixmap, relief: &Relief, corner: Spot) {
        let width = sheet.width() as usize;
        for (y, row) in sheet.pixels_mut().chunks_mut(width).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate().filter(|(_, pixel)| pixel.alpha() > 0) {
                let alpha = f32::from(pixel.alpha());
                let colour =
                    Rgb([pixel.red(), pixel.green(), pixel.blue()].map(|part| f32::from(part) / alpha));
                let slope = relief.slope((corner.0 + x as f32 + 0.5, corner.1 + y as f32 + 0.5));
                let [red, green, blue] =
                    self.surface.lit(colour, slope).0.map(|part| byte(part * alpha / 255.0));
                *pixel = PremultipliedColorU8::from_rgba(red, green, blue, pixel.alpha()).unwrap_or(*pixel);
            }
        }
    }
}

impl Surface {
    fn lit(self, colour: Rgb, (across, down): Spot) -> Rgb {
        // Shade that suits a strong colour would make a pale one look dirty.
        let paleness = ramp(0.55, 0.95, colour.luma());
        let steep = 0.55 + 0.42 * length(across, down);
        let lit = jelly::gloss(colour, across * steep, down * steep).mix(colour, 0.12 + 0.42 * paleness);
        match self {
            Self::Gloss => {
                let (along, out) = (0.8 * across - 0.6 * down, 0.6 * across + 0.8 * down);
                lit.lighter(
                    0.85 * ramp(1.0, 0.7, length(along / 0.27, (out + 0.76 - 0.6 * along * along) / 0.1)),
                )
            }
            _ => lit.mix(colour, 0.2),
        }
    }
}

/// The same paint, kept to what is already there.
fn atop(paint: Paint<'static>) -> Paint<'static> {
    Paint { blend_mode: BlendMode::SourceAtop, ..paint }
}
