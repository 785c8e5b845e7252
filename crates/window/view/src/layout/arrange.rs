use bevy::prelude::*;
use chainfall_controls::TouchControls;
use chainfall_core::{AllBoards, Benched, Board, Boards, MatchSetup, Mode, SnapshotAppExt};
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
    (screen, edges): (Res<Screen>, Res<ReservedEdges>),
    (seats, boards): (Res<Boards>, Res<AllBoards>),
    (game, setup): (Option<Res<Game>>, Option<Res<MatchSetup>>),
    (chrome, settings): (Res<Chrome>, Res<VideoSettings>),
    (touching, touch): (Option<Res<Touching>>, Res<TouchControls>),
    mut arrangement: ResMut<Arrangement>,
    mut fitted: Local<Option<(Needs, Rect, Screen)>>,
) {
    let (people, hints) = (game.as_ref().map_or(1, |game| game.people()), chrome.keys && settings.show_keys);
    let own = |game: Res<Game>| game.seats.iter().position(|seat| matches!(seat.holder, Holder::Person(_)));
    let needs = Needs {
        // Between games the cells are kept ready for the usual two boards, of which one is a person's.
        boards: if seats.is_empty() { 2 } else { seats.len() },
        benches: boards.len() > seats.len(),
        people,
        own: game.map_or(Some(0), own).filter(|_| people == 1),
        by_touch: touching.is_some_and(|touching| touching.is_in_use()),
        pause: touch.can_pause,
        figures: chrome.readouts,
        keys: hints && people > usize::from(touch.seat.is_some()),
        gesture_hints: hints && touch.seat.is_some() && touch.buttons.is_none(),
        room_for_mods: setup.is_some_and(|setup| setup.mode != Mode::VERSUS || !setup.mods.is_empty()),
    };
    let wanted = (needs, edges.room(*screen), *screen);
    if fitted.replace(wanted) != Some(wanted) {
        arrangement.set_if_neq(Arrangement::fit(wanted.0, wanted.1, wanted.2));
    }
}

fn place_boards(
    mut commands: Commands,
    (screen, arrangement): (Res<Screen>, Res<Arrangement>),
    boards: Query<(Entity, &Board, Has<Benched>, Option<&BoardPlace>)>,
) {
    for (entity, &Board { seat, style, .. }, is_benched, old) in boards {
        let place = match is_benched {
            true => arrangement.bench(seat, style, *screen),
            false => Some(arrangement.place(seat, style, *screen)),
        };
        if old.map(|old| old.at_rest()) == place {
            continue;
        }
        if let Some(place) = place {
            let cell = place.cell_size() * place.unit();
            let corner = place.to_world(Vec2::ZERO).extend(Layer::Effects.depth() - 1.0);
            let anchor = Transform::from_translation(corner).with_scale(vec3(cell, cell, 1.0));
            commands.entity(entity).try_insert((place, anchor));
        } else {
            commands.entity(entity).try_remove::<BoardPlace>();
        }
    }
}
