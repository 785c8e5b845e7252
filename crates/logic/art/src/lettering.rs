//! Display text: slanted, shaded and thickly outlined, so that it reads over anything.

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::{
    Picture, Rgb,
    canvas::{Canvas, gradient, solid},
};

const SLANT: f32 = 0.17;
const OUTLINE: f32 = 0.105;
const DROP: f32 = 0.06;

/// One line of `text` in the OpenType `font`, `size` pixels to the em, or less if it would then be wider
/// than `widest` pixels. `None` if the text is blank or the font lacks one of its characters.
pub fn lettering(text: &str, font: &[u8], size: u32, widest: u32, colour: Rgb) -> Option<Picture> {
    let path = trace(text, &Face::parse(font, 0).ok()?)?;
    let bounds = path.bounds();
    let margin = OUTLINE + 0.04;
    // The box is centred on the capitals, so that words line up whatever their letters.
    let half_height = (bounds.bottom() + DROP + 0.37).max(-0.37 - bounds.top()) + margin;
    let width = bounds.width() + 2.0 * margin;
    let scale = (size as f32).min(widest as f32 / width);
    let origin = ((margin - bounds.left()) * scale, (half_height + 0.37) * scale);
    let even = |length: f32| (length * scale / 2.0).ceil() as u32 * 2;
    let mut canvas = Canvas::new(even(width), even(2.0 * half_height), scale, origin);

    let ink = solid(colour.deeper(1.0).mix(Rgb::INK, 0.65), 1.0);
    for drop in [DROP, 0.0] {
        let shifted = path.clone().transform(Transform::from_translate(0.0, drop));
        canvas.stroke(shifted.clone(), 2.0 * OUTLINE, &ink);
        canvas.fill(shifted, &ink);
    }
    let shades = [colour.lighter(0.92), colour.lighter(0.45), colour, colour.deeper(0.12)];
    let face = gradient(-0.78, 0.05, &shades.map(|shade| (shade, 1.0)));
    canvas.stroke(Some(path.clone()), 0.035, &face);
    canvas.fill(Some(path), &face);
    Some(canvas.finish())
}

/// How wide a line of plain text is, in ems. A character that the font lacks counts as one.
pub fn text_width(text: &str, font: &[u8]) -> f32 {
    let face = Face::parse(font, 0).ok();
    let advance = |letter| {
        let face = face.as_ref()?;
        Some(f32::from(face.glyph_hor_advance(face.glyph_index(letter)?)?) / f32::from(face.units_per_em()))
    };
    text.chars().map(|letter| advance(letter).unwrap_or(1.0)).sum()
}

/// The outlines in ems, with the baseline at 0.
fn trace(text: &str, face: &Face) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), left: 0.0, em: face.units_per_em().into() };
    for letter in text.chars() {
        let glyph = face.glyph_index(letter)?;
        face.outline_glyph(glyph, &mut pen);
        pen.left += f32::from(face.glyph_hor_advance(glyph)?) / pen.em + 0.015;
    }
    pen.path.finish()
}

struct Pen {
    path: PathBuilder,
    left: f32,
    em: f32,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (self.left + (x + SLANT * y) / self.em, -y / self.em)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[test]
fn a_letter_that_the_font_lacks_is_left_to_the_caller() {
    let font = include_bytes!("../../../../assets/fonts/MPlus2-Bold-Chainfall.ttf");
    let paint = |text| lettering(text, font, 20, 200, Rgb::INK);
    assert!(paint("5 連鎖").is_some() && paint("5 연쇄").is_none());
}
