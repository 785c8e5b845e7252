//! A stage's three goals, each after its star.

use bevy::prelude::*;
use chainfall_art::{Mark, Tile};
use chainfall_sound::{Effect, PlaySound};
use chainfall_ui::prelude::*;
use chainfall_view::spawn_tile;

use super::chart::tinted;
use crate::{
    course::{STARS, Spot},
    progress::Progress,
    words,
};

const SECONDS_APART: f32 = 0.3;
const ARRIVAL_SECONDS: f32 = 0.35;

/// A star that was just earned, with the seconds since it was due.
#[derive(Component)]
struct Arriving(f32);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(Update, bring_stars.after(MenuSystems));
}

/// For the menu after a stage.
pub(crate) fn picture(spot: Spot, fresh: [bool; STARS]) -> Picture {
    Picture::new((spot, fresh), move |parent| {
        let layout = Node { width: percent(100), padding: UiRect::all(px(6)), ..theme::column(6.0) };
        parent.spawn(layout).with_children(|list| spawn_each(list, spot, fresh, theme::SMALL_SIZE));
    })
}

pub(super) fn spawn_each(list: &mut ChildSpawner, spot: Spot, fresh: [bool; STARS], size: f32) {
    let stars = list.world().resource::<Progress>().stars(spot);
    for (index, goal) in words::goals(spot.stage()).into_iter().enumerate() {
        list.spawn(theme::row(5.0)).with_children(|line| {
            let mut star = spawn_tile(line, Tile::Mark(Mark::Star), size * size / 13.0, default());
            if fresh[index] {
                star.insert(Arriving(-SECONDS_APART * (index + 1) as f32));
            }
            tinted(star, if stars[index] { theme::ACCENT } else { theme::EDGE });
            line.spawn(theme::text(goal, size, if stars[index] { theme::TEXT } else { theme::MUTED }));
        });
    }
}

fn bring_stars(
    time: Res<Time<Real>>,
    stars: Query<(&mut Arriving, &mut UiTransform)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (mut star, mut transform) in stars {
        let was_waiting = star.0 < 0.0;
        star.0 += time.delta_secs();
        if was_waiting && star.0 >= 0.0 {
            sounds.write(PlaySound::new(Effect::Star));
        }
        let scale = EaseFunction::BackOut.sample_clamped(star.0 / ARRIVAL_SECONDS);
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale.max(0.01))));
    }
}
