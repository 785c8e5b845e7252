//! The count of back-to-backs, and the surge that it has charged, behind the field's top left corner.

use bevy::prelude::*;
use chainfall_core::Hud;
use chainfall_ui::{Phrase, theme};

use crate::{Align, Ambience, BoardPlace, Layer, Mark, Painter, Tile, VideoSettings, layout::FIELD};

pub(super) const SURGE: Color = Color::srgb(0.4, 0.9, 1.0);
const CORNER: Vec2 = vec2(0.3, FIELD.y - 0.65);
/// Pieces appear to the right of this.
const WIDTH: f32 = 2.6;

pub(super) fn draw_streaks(
    mut painter: ResMut<Painter>,
    (ambience, settings): (Res<Ambience>, Res<VideoSettings>),
    boards: super::InPlay<(&BoardPlace, &Hud)>,
) {
    for (place, hud) in boards.iter().filter(|(_, hud)| hud.back_to_backs > 0) {
        let mut pen = painter.on(place, Layer::Backdrop);
        let count = Phrase::new("view-back-to-backs").arg("count", hud.back_to_backs);
        pen.label(count, CORNER, 0.75).align(Align::Left).within(WIDTH).colour(theme::ACCENT);
        if hud.surge > 0 {
            let (middle, beat) =
                (CORNER + vec2(WIDTH / 2.0, -1.5), if settings.flash { ambience.pulse(1.2) } else { 0.5 });
            pen.tile(Tile::Mark(Mark::Glow), middle, 5.0).tint(SURGE).fade(0.45 + 0.25 * beat);
            pen.label(Phrase::literal(hud.surge), middle, 1.6).within(WIDTH);
            pen.label("view-surge-charge", middle - Vec2::Y * 1.15, 0.6).within(WIDTH).colour(SURGE);
        }
    }
}
