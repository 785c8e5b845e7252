//! The characters by the boards, and the scenes that they play. None of it holds up a game or hides a live field.

mod act;
mod cut_in;
mod moment;
mod node;
mod perch;
#[cfg(test)]
mod tests;
mod versus_card;

use std::sync::Arc;

use bevy::{
    ecs::{
        schedule::ScheduleConfigs,
        system::{ScheduleSystem, SystemParam},
    },
    prelude::*,
};
use chainfall_cast::{Cast, Character, Line, Lineup, Reaction, ReactionSystems, ShownVenue};
use chainfall_ui::{Encore, Locale, MenuSystems, Phrase};

pub use node::Portrait;
pub(crate) use perch::Perch;
pub(crate) use versus_card::VersusCard;

use crate::{
    Ambience, BoardPlace, Pen, Stamp, VideoSettings, ViewSystems, hud, keep_on_boards, skins::colour,
    thrift::Effects,
};

/// Tells the second of two like characters from the first.
const TWIN: Color = Color::srgb(0.72, 0.8, 1.0);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Lineup>()
        .init_resource::<ShownVenue>()
        .init_resource::<Encore>()
        .add_message::<Reaction>()
        .add_plugins((keep_on_boards::<act::Act>, keep_on_boards::<Perch>, versus_card::plugin))
        .add_systems(PreUpdate, learn_lines.run_if(resource_exists_and_changed::<Cast>))
        .add_systems(Update, node::show_portraits.after(MenuSystems).before(ViewSystems::Present))
        .add_systems(
            Update,
            (act::follow_reactions, moment::ask_for_encore)
                .after(ReactionSystems)
                .in_set(ViewSystems::Animate),
        );
}

/// In the order of drawing.
pub(crate) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let scenes = (cut_in::draw_cut_ins, moment::draw_moments, versus_card::draw_card).chain();
    (perch::draw_perches, scenes.run_if(|troupe: Troupe| troupe.plays_scenes()))
        .chain()
        .run_if(not(hud::under_results))
}

/// One of a character's lines, in the player's language.
pub fn speech(character: &Character, line: Line) -> Phrase {
    Phrase::new(character.key(line))
}

fn learn_lines(cast: Res<Cast>, mut locale: ResMut<Locale>) {
    for (character, &line) in cast.all().iter().flat_map(|it| Line::ALL.iter().map(move |line| (it, line))) {
        locale.set_plain(character.key(line), character.texts(line));
    }
}

/// The characters of the game, as far as the player wants to see them.
#[derive(SystemParam)]
pub(crate) struct Troupe<'w> {
    lineup: Res<'w, Lineup>,
    settings: Res<'w, VideoSettings>,
    effects: Effects<'w>,
    ambience: Res<'w, Ambience>,
}

impl Troupe<'_> {
    pub(crate) fn actor(&self, seat: usize) -> Option<Actor<'_>> {
        let character = self.lineup.of(seat).filter(|_| self.settings.characters)?;
        Some(Actor { character, tint: if self.lineup.is_twin(seat) { TWIN } else { Color::WHITE } })
    }

    fn plays_scenes(&self) -> bool {
        self.settings.scenes && self.actor(0).is_some()
    }

    /// Seconds, out of step from seat to seat.
    fn beat(&self, seat: usize) -> f32 {
        self.ambience.seconds() + 1.37 * seat as f32
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Actor<'a> {
    character: &'a Arc<Character>,
    tint: Color,
}

impl Actor<'_> {
    fn colour(self) -> Color {
        colour(self.character.look.colour())
    }

    /// Draws it standing on `feet`.
    fn stand<'p>(self, pen: &'p mut Pen, stance: act::Stance, feet: Vec2, size: f32) -> &'p mut Stamp {
        let centre = feet + (stance.shift + Vec2::Y * stance.stretch.y / 2.0) * size;
        pen.portrait(self.character, stance.pose, centre, size).stretch(stance.stretch).tint(self.tint)
    }
}

/// Characters face the middle of the window.
fn faces_left(place: &BoardPlace) -> bool {
    place.field().center().x > place.field().width()
}
