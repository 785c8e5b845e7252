use bevy::prelude::*;
use chainfall_controls::TouchControls;
use chainfall_core::{Benched, Board, Boards, MatchSetup, Mode, SnapshotAppExt};
use chainfall_driver::{Game, Holder};
use chainfall_ui::Touching;

use super::{Arrangement, BoardPlace, ReservedEdges, Screen, plan::Needs, screen::measure_window};
use crate::{Chrome, Layer, VideoSettings, ViewSystems};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<ReservedEdges>()
        .init_resource::<Arrangement>()
        .transient_component::<BoardPlace>()
        .add_systems(
            Update,
            (measure_window, choose_plan, place_boards).chain().in_set(ViewSystems::Arrange),
        );
}

fn choose_plan(
    (screen, edges, seats): (Res<Screen>, Res<ReservedEdges>, Res<Boards>),
    (game, setup): (Option<Res<Game>>, Option<Res<MatchSetup>>),
    (chrome, settings): (Res<Chrome>, Res<VideoSettings>),
    (touching, touch): (Option<Res<Touching>>, Res<TouchControls>),
    mut arrangement: ResMut<Arrangement>,
) {
    let own = |game: Res<Game>| game.seats.iter().position(|seat| matches!(seat.holder, Holder::Person(_)));
    let needs = Needs {
        // Between games the cells are kept ready for the usual two boards, of which one is a person's.
        boards: if seats.is_empty() { 2 } else { seats.len() },
        own: game.map_or(Some(0), |game| (game.people() == 1).then(|| own(game))?),
        by_touch: touching.is_some_and(|touching| touching.is_in_use()),
        pause: touch.can_pause,
        figures: chrome.readouts,
        gesture_hints: touch.seat.is_some() && touch.buttons.is_none() && chrome.keys && settings.show_keys,
        room_for_mods: setup.is_some_and(|setup| setup.mode != Mode::VERSUS || !setup.mods.is_empty()),
    };
    arrangement.set_if_neq(Arrangement::fit(needs, edges.room(*screen), *screen));
}

fn place_boards(
    mut commands: Commands,
    (screen, arrangement): (Res<Screen>, Res<Arrangement>),
    boards: Query<(Entity, &Board, Option<&BoardPlace>), Without<Benched>>,
    benched: Query<Entity, (With<Benched>, With<BoardPlace>)>,
) {
    benched.iter().for_each(|board| _ = commands.entity(board).remove::<BoardPlace>());
    for (entity, board, old) in boards {
        let place = arrangement.place(board.seat, board.style, *screen);
        if old.is_none_or(|&old| BoardPlace { jolt: Vec2::ZERO, ..old } != place) {
            let cell = place.cell_size() * place.unit();
            let corner = place.to_world(Vec2::ZERO).extend(Layer::Effects.depth() - 1.0);
            let anchor = Transform::from_translation(corner).with_scale(vec3(cell, cell, 1.0));
            commands.entity(entity).try_insert((place, anchor));
        }
    }
}
