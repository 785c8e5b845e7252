//! The line along which a replay is sought, marked with its chains and big attacks.

use bevy::prelude::*;
use chainfall_core::Clock;
use chainfall_replay::{Feat, Mark, Playback};
use chainfall_ui::prelude::*;
use chainfall_view::seat_colour;

const HEIGHT: f32 = 46.0;
const TRACK: f32 = 6.0;
/// Of the marks within one of this many parts of the line, each seat shows only its biggest.
const SLOTS: u64 = 120;

#[derive(Component)]
pub(crate) struct Timeline;

/// As wide as the part that has been played.
#[derive(Component)]
pub(super) struct Played;

/// Holds the marks that it was last given.
#[derive(Component)]
pub(super) struct ShownMarks {
    marks: Vec<Mark>,
    end: u64,
    zoom: f32,
}

/// `zoom` times its usual size.
pub(super) fn bundle(zoom: f32) -> impl Bundle {
    let rounded =
        |node| Node { position_type: PositionType::Absolute, border_radius: BorderRadius::MAX, ..node };
    let track = rounded(Node {
        top: px((HEIGHT - TRACK) / 2.0 * zoom),
        width: percent(100),
        height: px(TRACK * zoom),
        ..default()
    });
    let side = px(14.0 * zoom);
    let knob = rounded(Node {
        right: px(-7.0 * zoom),
        top: px(-4.0 * zoom),
        width: side,
        height: side,
        ..default()
    });
    let played = (
        Played,
        track.clone(),
        BackgroundColor(theme::ACCENT),
        children![(knob, BackgroundColor(theme::TEXT))],
    );
    let marks = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let layout = Node {
        flex_grow: 1.0,
        height: px(HEIGHT * zoom),
        margin: UiRect::horizontal(px(8.0 * zoom)),
        ..default()
    };
    (
        Timeline,
        layout,
        children![
            (track, BackgroundColor(theme::EDGE)),
            (ShownMarks { marks: Vec::new(), end: 0, zoom }, marks),
            played
        ],
    )
}

pub(super) fn refresh(
    mut commands: Commands,
    (playback, clock): (Res<Playback>, Res<Clock>),
    played: Single<&mut Node, With<Played>>,
    marks: Single<(Entity, &mut ShownMarks)>,
) {
    let end = playback.end();
    played.into_inner().map_unchanged(|node| &mut node.width).set_if_neq(share(clock.tick, end));

    let (holder, mut shown) = marks.into_inner();
    if shown.marks != playback.marks() || shown.end != end {
        let zoom = shown.zoom;
        *shown = ShownMarks { marks: playback.marks().to_vec(), end, zoom };
        let marks = thin_out(playback.marks(), end);
        let spawn = SpawnWith(move |parent: &mut ChildSpawner| {
            marks.iter().for_each(|mark| spawn_mark(parent, mark, end, zoom))
        });
        commands.entity(holder).despawn_children().try_insert(Children::spawn(spawn));
    }
}

fn share(tick: u64, end: u64) -> Val {
    percent(100.0 * tick as f32 / end.max(1) as f32)
}

fn size(mark: &Mark) -> u32 {
    match mark.feat {
        Feat::Chain(size) | Feat::Attack(size) => size,
        _ => 0,
    }
}

/// The biggest come last, and so lie on top.
fn thin_out(marks: &[Mark], end: u64) -> Vec<Mark> {
    let mut kept = marks.to_vec();
    let slot = |mark: &Mark| (mark.seat, mark.tick * SLOTS / end.max(1));
    kept.sort_by_key(|mark| (slot(mark), std::cmp::Reverse(size(mark))));
    kept.dedup_by_key(|mark| slot(mark));
    kept.sort_by_key(size);
    kept
}

/// A chain is round and an attack square; the first and third seats' lie above the line.
fn spawn_mark(parent: &mut ChildSpawner, mark: &Mark, end: u64, zoom: f32) {
    let side = ((HEIGHT - TRACK) / 2.0 - 1.0) * zoom;
    let layout = Node {
        position_type: PositionType::Absolute,
        left: share(mark.tick, end),
        top: px(if mark.seat.is_multiple_of(2) { 0.0 } else { HEIGHT * zoom - side }),
        margin: UiRect::left(px(-side / 2.0)),
        min_width: px(side),
        height: px(side),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(if matches!(mark.feat, Feat::Chain(_)) { side } else { 3.0 })),
        justify_content: JustifyContent::Center,
        ..theme::row(0.0)
    };
    let colour = seat_colour(parent.world(), mark.seat).lighter(0.1);
    let number = theme::text(Phrase::literal(size(mark)), 13.0 * zoom, theme::INK);
    parent.spawn((layout, BackgroundColor(colour), BorderColor::all(theme::INK), children![number]));
}
