//! Holds a game that was taken over still, while the player finds the keys.

use bevy::prelude::*;
use chainfall_core::{Benched, Board};
use chainfall_driver::{GameClosing, Pace};
use chainfall_ui::prelude::*;
use chainfall_view::{BoardPlace, Layer, Painter, ViewSystems};

const SECONDS_A_COUNT: f32 = 0.6;

#[derive(Resource)]
struct Countdown {
    seat: usize,
    left: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<GameClosing>, mut commands: Commands| commands.remove_resource::<Countdown>())
        .add_systems(Update, (count_down, draw_count.in_set(ViewSystems::Draw)).chain());
}

pub(super) fn start(world: &mut World, seat: usize) {
    world.resource_mut::<Pace>().frozen = true;
    world.insert_resource(Countdown { seat, left: 3.0 });
}

fn count_down(
    mut commands: Commands,
    time: Res<Time>,
    mut pace: ResMut<Pace>,
    mut countdown: If<ResMut<Countdown>>,
) {
    if !pace.paused {
        countdown.left -= time.delta_secs() / SECONDS_A_COUNT;
    }
    if countdown.left <= 0.0 {
        pace.frozen = false;
        commands.remove_resource::<Countdown>();
    }
}

fn draw_count(
    mut painter: If<ResMut<Painter>>,
    countdown: If<Res<Countdown>>,
    boards: Query<(&Board, &BoardPlace), Without<Benched>>,
) {
    for (_, place) in boards.iter().filter(|(board, _)| board.seat == countdown.seat) {
        let number = Phrase::literal(countdown.left.ceil());
        painter.on(place, Layer::Banner).title(number, vec2(5.0, 13.0), 5.0, 9.0, theme::ACCENT);
    }
}
