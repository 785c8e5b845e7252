//! The displays around a field.

mod aims;
mod banners;
mod captions;
mod clock;
mod correction;
mod gauges;
mod header;
mod held;
mod keys;
mod names;
mod readouts;
mod score;
mod sign;
mod streak;
mod tray;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use chainfall_core::{Benched, MatchSetup};
use chainfall_ui::{Screen, Screens};
pub(crate) use names::name_of;
pub(crate) use sign::draw_sign;
pub(crate) use tray::TRAY_MIDDLE;

use crate::{Chrome, VideoSettings, ViewSystems};

/// The board that each seat is playing. A waiting one has no displays.
type InPlay<'w, 's, D> = Query<'w, 's, D, Without<Benched>>;

pub(crate) fn plugin(app: &mut App) {
    let follow = aims::follow_aims.after(ViewSystems::Animate).before(ViewSystems::Boards);
    app.init_resource::<aims::Aims>().add_systems(Update, follow.run_if(resource_exists::<MatchSetup>));
}

/// In the order of drawing.
pub(crate) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    let shown = |part: fn(&Chrome) -> bool| move |chrome: Res<Chrome>| part(&chrome);
    (
        (score::draw_scores, tray::draw_trays, gauges::draw_incoming, gauges::draw_stored).chain(),
        (readouts::draw_readouts, readouts::draw_best_chains).chain().run_if(shown(|it| it.readouts)),
        (names::draw_names, header::draw_team_grounds, header::draw_headers)
            .chain()
            .run_if(shown(|it| it.names)),
        (aims::draw_aims, aims::draw_threats).chain(),
        (streak::draw_streaks, correction::draw_corrections, held::draw_held_buttons).chain(),
        keys::draw_keys.run_if(shown(|it| it.keys)).run_if(|settings: Res<VideoSettings>| settings.show_keys),
        clock::draw_clock.run_if(shown(|it| it.clock)),
        captions::draw_captions,
        (banners::draw_countdown, banners::draw_results).chain().run_if(shown(|it| it.banners)),
    )
        .chain()
        .run_if(not(under_results))
}

/// The results say it all again, and figures that showed through them would only muddle theirs.
pub(crate) fn under_results(screens: Option<Res<Screens>>) -> bool {
    screens.is_some_and(|screens| screens.is_on(Screen::Results) || screens.is_on(Screen::OnlineResults))
}
