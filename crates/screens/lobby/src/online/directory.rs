//! Asking a server for its public rooms, again and again while they are on screen.

use std::time::Duration;

use bevy::prelude::*;
use chainfall_platform::IN_BROWSER;
use chainfall_relay::{Fault, Inquiry, PublicRoom};
use chainfall_ui::{Screen, prelude::*};

use super::server::known_server;
use crate::OnlinePreferences;

const REFRESH: Duration = Duration::from_secs(4);
const MOST_ROOMS: usize = 100;

#[derive(Resource, Default)]
pub(super) struct Directory {
    /// The server's latest answer.
    pub(super) rooms: Option<Result<Vec<PublicRoom>, Fault>>,
    search: Option<Inquiry<Vec<PublicRoom>>>,
    /// When to ask again, in real time.
    due: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Directory>()
        .on_open(Screen::Online, forget)
        .on_open(Screen::PublicRooms, forget)
        .add_systems(Update, refresh.before(MenuSystems));
}

fn forget(mut directory: ResMut<Directory>) {
    *directory = Directory::default();
}

fn refresh(
    (time, screens): (Res<Time<Real>>, Res<Screens>),
    preferences: Res<OnlinePreferences>,
    mut directory: ResMut<Directory>,
) {
    let Directory { rooms, search, due } = &mut *directory;
    // Only by asking can a page tell whether it came from a server or from a plain file host.
    let is_in_doubt = IN_BROWSER && screens.is_on(Screen::Online) && !matches!(rooms, Some(Ok(_)));
    if !is_in_doubt && !screens.is_on(Screen::PublicRooms) {
        *search = None;
        return;
    }
    if let Some(answer) = Inquiry::finish(search) {
        let former = rooms.take().and_then(Result::ok).unwrap_or_default();
        (*rooms, *due) = (Some(answer.map(|found| in_order_of(&former, found))), time.elapsed() + REFRESH);
    } else if search.is_none() && time.elapsed() >= *due {
        *search = known_server(&preferences).map(|server| Inquiry::rooms(&server));
    }
}

/// New rooms go to the end, so that the rows do not jump about under the cursor.
fn in_order_of(former: &[PublicRoom], mut found: Vec<PublicRoom>) -> Vec<PublicRoom> {
    found.sort_by_cached_key(|new| former.iter().position(|old| old.room == new.room).unwrap_or(usize::MAX));
    found.truncate(MOST_ROOMS);
    found
}
