//! The ping in a corner of the game, and a warning when the connection or another player goes quiet.

use std::time::Duration;

use bevy::prelude::*;
use chainfall_driver::Game;
use chainfall_net::Room;
use chainfall_ui::prelude::*;

use crate::{ladder::Search, words};

/// Longer than a round trip ever stalls a playable game.
const WORTH_SAYING: Duration = Duration::from_millis(600);

/// In logical pixels. On a phone, the game's own scale would make the text smaller.
const LEAST_SIZE: f32 = 13.0;

#[derive(Component)]
struct Status;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_status)
        .add_systems(Update, (update_status, size_status).before(MenuSystems));
}

fn spawn_status(mut commands: Commands) {
    let corner = Node {
        position_type: PositionType::Absolute,
        top: px(8),
        max_width: percent(80),
        padding: UiRect::axes(px(10), px(2)),
        border_radius: BorderRadius::all(px(8)),
        ..default()
    };
    let text = theme::text(Phrase::literal(""), theme::SMALL_SIZE, theme::MUTED);
    commands.spawn((Status, text, corner, BackgroundColor(theme::PANEL), Visibility::Hidden));
}

fn size_status(scale: Res<UiScale>, font: Single<&mut TextFont, With<Status>>) {
    let size = FontSize::Px(theme::SMALL_SIZE.max(LEAST_SIZE / scale.0));
    font.into_inner().map_unchanged(|font| &mut font.font_size).set_if_neq(size);
}

fn update_status(
    (room, game, search): (Option<Res<Room>>, Option<Res<Game>>, Res<Search>),
    status: Single<(&mut Phrase, &mut TextColor, &mut Visibility, &mut Node), With<Status>>,
) {
    let (mut phrase, mut colour, mut visibility, mut corner) = status.into_inner();
    // Among three or four, one's own board fills the left corner.
    let sides =
        if room.as_deref().is_some_and(words::is_party) { (Val::Auto, px(8)) } else { (px(8), Val::Auto) };
    if (corner.left, corner.right) != sides {
        (corner.left, corner.right) = sides;
    }
    let is_seeking = |room: &Room| room.is_rated() && room.lobby().is_none() && game.is_some();
    let wanted =
        room.filter(|room| room.is_playing() || is_seeking(room)).and_then(|room| match room.seat() {
            _ if is_seeking(&room) => Some(match room.problem() {
                Some(problem) => (words::problem(problem), theme::BAD),
                None => (search.progress("ladder-waiting"), theme::COOL),
            }),
            _ if room.is_reconnecting() => Some((Phrase::new("lobby-reconnecting"), theme::BAD)),
            _ if room.waiting() > WORTH_SAYING => Some((words::stall(&room), theme::BAD)),
            _ if room.is_catching_up() => Some((Phrase::new("lobby-catching-up"), theme::COOL)),
            Some(0) if room.is_out() => Some((Phrase::new("lobby-host-is-out"), theme::MUTED)),
            Some(_) if room.is_out() => Some((Phrase::new("lobby-watching"), theme::MUTED)),
            Some(_) => Some((words::ping(&room)?, theme::MUTED)),
            None => Some((Phrase::new("lobby-watching"), theme::MUTED)),
        });
    visibility.set_if_neq(if wanted.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    if let Some((text, tone)) = wanted {
        phrase.set_if_neq(text);
        colour.set_if_neq(TextColor(tone));
    }
}
