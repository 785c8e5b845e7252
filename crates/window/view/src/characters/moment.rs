//! After the round, each character takes its field: the winner to celebrate, the loser to sulk.

use bevy::prelude::*;
use chainfall_art::Pose;
use chainfall_cast::Line;
use chainfall_core::{Benched, Board};
use chainfall_driver::Game;
use chainfall_ui::{Encore, Screen, theme};

use super::{Troupe, act::Stance, faces_left, perch::draw_aura, speech};
use crate::{
    BoardPlace, Layer, Painter, Pen,
    effects::{Fate, Finale},
    layout::FIELD,
    motion::{between, pop_in},
};

/// The seconds after the end at which the winner appears, and the loser, whose field must fall first.
const CUES: [f32; 2] = [0.5, 1.5];
const ENCORE_SECONDS: f32 = 1.5;
const FEET: Vec2 = vec2(FIELD.x / 2.0, 0.2);
const SIZE: f32 = 8.6;
const BUBBLE: Rect = Rect { min: vec2(0.2, 15.4), max: vec2(FIELD.x - 0.2, 17.6) };

/// A replay is left to be studied, and a game alone has nobody to beat.
fn has_moment(game: &Game) -> bool {
    game.seats.len() > 1 && Screen::results_of(game.kind).is_some()
}

pub(super) fn ask_for_encore(
    troupe: Troupe,
    game: If<Res<Game>>,
    mut encore: ResMut<Encore>,
    boards: Query<&mut Finale>,
) {
    let is_played = troupe.plays_scenes() && has_moment(&game);
    encore.set_if_neq(Encore(if is_played { ENCORE_SECONDS } else { 0.0 }));
    for mut finale in boards {
        finale.falls_away = is_played;
    }
}

pub(super) fn draw_moments(
    mut painter: ResMut<Painter>,
    troupe: Troupe,
    game: If<Res<Game>>,
    boards: Query<(&Board, &BoardPlace, &Finale), Without<Benched>>,
) {
    for (board, place, finale) in boards.iter().filter(|_| has_moment(&game)) {
        let (Some(actor), Some(fate)) = (troupe.actor(board.seat), finale.fate) else { continue };
        let beat = troupe.beat(board.seat);
        let (stance, line, cue) = match fate {
            Fate::Won => (Stance::hopping(beat), Line::Win, CUES[0]),
            _ => (Stance::breathing(Pose::Defeat, beat / 2.0), Line::Lose, CUES[1]),
        };
        let stance = stance.calmed(&troupe.ambience);
        let (mut pen, age) = (painter.on(place, Layer::Effects), finale.age - cue);
        let shown = between(0.0, 0.15, age);
        pen.bar(Rect::from_corners(Vec2::ZERO, FIELD), theme::INK).fade(0.7 * shown);
        if fate == Fate::Won && age > 0.0 {
            draw_aura(&mut pen, &troupe, (FEET + Vec2::Y * SIZE / 2.0, SIZE * 0.75), actor.colour(), age);
        }
        actor.stand(&mut pen, stance, FEET, SIZE).mirror(faces_left(place)).scale(pop_in(age)).fade(shown);
        if age > 0.0 && fate != Fate::Drew {
            draw_bubble(&mut painter.on(place, Layer::Banner), speech(actor.character, line), BUBBLE, shown);
        }
    }
}

/// A line of speech on white.
pub(super) fn draw_bubble(pen: &mut Pen, line: chainfall_ui::Phrase, area: Rect, opacity: f32) {
    let height = area.height();
    pen.tablet(area, 0.4 * height, theme::TEXT).fade(opacity);
    pen.label(line, area.center(), 0.42 * height)
        .within(area.width() - 0.3 * height)
        .colour(theme::INK.with_alpha(opacity));
}
