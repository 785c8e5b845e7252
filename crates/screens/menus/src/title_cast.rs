//! The characters who stand behind the title menu.

use std::sync::Arc;

use bevy::{ecs::spawn::SpawnWith, prelude::*};
use chainfall_art::Pose;
use chainfall_cast::{Cast, Character};
use chainfall_rules::Style;
use chainfall_ui::{MenuRoom, Orientation, Screen, prelude::*};
use chainfall_view::{Ambience, Portrait};

/// Each side's crowd from back to front: the way in from the window's side and up from its foot, and the
/// size, in lengths of the crowd's unit.
const PILE: [(f32, f32, f32); 6] = [
    (0.45, 2.5, 0.95),
    (0.05, 1.75, 0.95),
    (1.1, 1.72, 0.95),
    (0.05, 0.88, 1.0),
    (1.1, 0.86, 1.0),
    (0.3, 0.0, 1.05),
];
/// Where there is no room beside the menu.
const RANK: [(f32, f32, f32); 6] = [
    (0.0, 0.62, 0.95),
    (0.8, 0.62, 0.95),
    (1.6, 0.62, 0.95),
    (0.0, 0.0, 1.0),
    (0.8, 0.0, 1.0),
    (1.6, 0.0, 1.0),
];
/// The seconds for which each in turn has the stage.
const TURN_SECONDS: f32 = 1.65;

#[derive(Component)]
struct Crowd;

/// Its place in the order of showing off.
#[derive(Component)]
struct Member(usize);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (gather, show_off).chain().after(MenuSystems));
}

fn gather(
    mut commands: Commands,
    (screens, cast): (Res<Screens>, If<Res<Cast>>),
    (orientation, room): (Res<Orientation>, Res<MenuRoom>),
    crowds: Query<Entity, With<Crowd>>,
) {
    if !screens.is_on(Screen::Title) || orientation.is_changed() || room.is_changed() {
        crowds.iter().for_each(|entity| commands.entity(entity).despawn());
    } else if crowds.is_empty() {
        let (places, unit) = match (*orientation, room.phone_width()) {
            (Orientation::Portrait, width) => (RANK, width.unwrap_or(720.0) / 5.1),
            (Orientation::Landscape, Some(_)) => (RANK, 84.0),
            (Orientation::Landscape, None) => (PILE, 196.0),
        };
        let cast = cast.all().to_vec();
        let floor = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            ..default()
        };
        let members = SpawnWith(move |floor: &mut ChildSpawner| spawn_members(floor, &cast, places, unit));
        commands.spawn((Crowd, floor, GlobalZIndex(99), Children::spawn(members)));
    }
}

/// Puyo players at the left face mino players at the right, with the beginners in front.
fn spawn_members(floor: &mut ChildSpawner, cast: &[Arc<Character>], places: [(f32, f32, f32); 6], unit: f32) {
    for (side, style) in Style::ALL.into_iter().enumerate() {
        let team: Vec<_> = cast.iter().filter(|it| it.style == style).take(places.len()).collect();
        for (index, (character, (inset, lift, size))) in team.into_iter().rev().zip(places).enumerate() {
            let mut portrait = Portrait::new(character, size * unit);
            portrait.is_mirrored = side == 1;
            let (left, right) =
                if side == 0 { (px(inset * unit), auto()) } else { (auto(), px(inset * unit)) };
            let bottom = px(lift * unit + 4.0);
            let place = Node { position_type: PositionType::Absolute, left, right, bottom, ..default() };
            floor.spawn((portrait.node(place), Member(index * 5 % places.len() * 2 + side)));
        }
    }
}

fn show_off(ambience: If<Res<Ambience>>, members: Query<(&Member, &mut Portrait)>) {
    let turn = (ambience.seconds() / TURN_SECONDS) as usize % (2 * PILE.len());
    for (Member(place), portrait) in members {
        let pose = if *place == turn && ambience.liveliness() > 0.0 { Pose::Celebrate } else { Pose::Idle };
        portrait.map_unchanged(|portrait| &mut portrait.pose).set_if_neq(pose);
    }
}
