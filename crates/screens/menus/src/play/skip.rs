//! Skipping to the result, once every person is out and CPUs play on.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use chainfall_core::{MatchSetup, Round};
use chainfall_driver::{BoardMessage, Game, GameClosing, GameKind, Holder, Pace, run_driver};
use chainfall_platform::clock::Stopwatch;
use chainfall_seats::Hurried;
use chainfall_ui::{Go, NodeAreas, Pointer, Screen, Touching, act, prelude::*};

/// Confirm is also a move on a pad, so the offer waits until the last moves have been made.
const OFFER_SECONDS: f32 = 1.5;
/// Lets the searches that are running in the background come home.
const WIND_UP_SECONDS: f32 = 0.25;
/// The rest of a frame is left for drawing.
const FRAME_SHARE: Duration = Duration::from_millis(25);

/// The button over the boards, and what it says.
#[derive(Component, PartialEq)]
struct Offer(&'static str);

#[derive(SystemParam)]
struct Onlookers<'w> {
    game: Option<Res<'w, Game>>,
    setup: Option<Res<'w, MatchSetup>>,
    round: Res<'w, Round>,
    hurried: Option<Res<'w, Hurried>>,
}

impl Onlookers<'_> {
    /// Whether there are people in a local round that goes on without them.
    fn are_all_out(&self) -> bool {
        let Some((game, setup)) = self.game.as_ref().zip(self.setup.as_ref()) else { return false };
        let mut people =
            game.seats.iter().enumerate().filter(|(_, it)| matches!(it.holder, Holder::Person(_)));
        game.kind == GameKind::Local
            && game.people() > 0
            && !self.round.is_over()
            && people.all(|(seat, _)| self.round.place(seat, setup).is_some())
    }
}

pub(super) fn plugin(app: &mut App) {
    let in_pause = |onlookers: Onlookers| {
        let skip = |mut commands: Commands| {
            commands.init_resource::<Hurried>();
            commands.queue(Go::BACK);
        };
        onlookers.are_all_out().then(|| Item::button("menus-skip", act::run(skip)))
    };
    app.add_entry_system(Place::Pause, 15, in_pause)
        .add_observer(|_: On<GameClosing>, mut commands: Commands| commands.remove_resource::<Hurried>())
        .add_systems(PreUpdate, hurry)
        .add_systems(Update, (take_offer, show_offer).chain().after(MenuSystems));
}

fn show_offer(
    mut commands: Commands,
    (time, screens, touching): (Res<Time<Real>>, Res<Screens>, Res<Touching>),
    onlookers: Onlookers,
    shown: Option<Single<(Entity, &Offer)>>,
    mut seconds: Local<f32>,
) {
    *seconds = if onlookers.are_all_out() && screens.is_on(Screen::Game) {
        *seconds + time.delta_secs()
    } else {
        0.0
    };
    let wanted = match (onlookers.hurried.is_some(), touching.is_in_use()) {
        (true, _) => (*seconds > 0.0).then_some(Offer("menus-skipping")),
        _ if *seconds < OFFER_SECONDS => None,
        (false, true) => Some(Offer("menus-skip")),
        (false, false) => Some(Offer("menus-skip-keys")),
    };
    if shown.as_ref().map(|shown| shown.1) != wanted.as_ref() {
        shown.inspect(|shown| commands.entity(shown.0).despawn());
        if let Some(offer) = wanted {
            commands.spawn(offer.bundle());
        }
    }
}

impl Offer {
    fn bundle(self) -> impl Bundle {
        let place = Node {
            position_type: PositionType::Absolute,
            bottom: px(12),
            left: percent(50),
            // A finger's target, however small the UI is drawn.
            min_height: vmax(5.5),
            padding: UiRect::axes(px(28), px(8)),
            ..theme::row(0.0)
        };
        let words = (theme::text(self.0, 26.0, theme::ACCENT), TextLayout::no_wrap());
        let centred = UiTransform::from_translation(Val2::percent(-50.0, 0.0));
        (self, theme::panel(place), centred, GlobalZIndex(90), children![words])
    }
}

fn take_offer(
    mut commands: Commands,
    mut inputs: MessageReader<MenuInput>,
    (pointer, areas): (Pointer, NodeAreas),
    offers: Query<Entity, With<Offer>>,
) {
    let confirmed = inputs.read().filter(|&&input| input == MenuInput::Confirm).count() > 0;
    if offers.iter().any(|offer| confirmed || pointer.tapped().is_some_and(|at| areas.contains(offer, at))) {
        commands.init_resource::<Hurried>();
    }
}

/// Plays the round on for real, so that its replay and its result are true. Of each frame's ticks only
/// the last is heard.
fn hurry(world: &mut World, mut seconds: Local<f32>) {
    let is_wanted = |onlookers: Onlookers| onlookers.hurried.is_some() && onlookers.are_all_out();
    if !world.run_system_cached(is_wanted).unwrap_or(false) {
        *seconds = 0.0;
        world.remove_resource::<Hurried>();
        return;
    }
    *seconds += world.resource::<Time<Real>>().delta_secs();
    let frame = Stopwatch::start();
    while *seconds > WIND_UP_SECONDS
        && frame.elapsed() < FRAME_SHARE
        && world.resource::<Pace>().is_running()
        && !world.resource::<Round>().is_over()
    {
        world.resource_mut::<Messages<BoardMessage>>().clear();
        run_driver(world);
    }
}
