//! A solo game for a leaderboard: getting its seed, and handing it in.

use bevy::prelude::*;
use chainfall_controls::ControlMessage;
use chainfall_core::{Ending, MatchRequest};
use chainfall_driver::{Game, GameKind};
use chainfall_relay::{Attempt, Contest, Fault, Inquiry, Placing};
use chainfall_replay::Recording;
use chainfall_seats::{LocalGame, Occupant, SeatSpec};
use chainfall_ui::{Screen, act, prelude::*};

use super::{badge::Badge, words};
use crate::{form::announcement, words::fault};

#[derive(Resource, Default)]
pub(super) struct Attempts {
    asking: Option<(Contest, Option<Inquiry<Attempt>>)>,
    /// The one that is on screen.
    latest: Option<Sitting>,
    /// Those that the player has moved on from before the server answered.
    earlier: Vec<Option<Inquiry<Placing>>>,
}

struct Sitting {
    contest: Contest,
    seed: u64,
    /// Once the game is over.
    replay: Option<String>,
    inquiry: Option<Inquiry<Placing>>,
    news: Option<(Phrase, Color)>,
    is_worth_repeating: bool,
}

impl Attempts {
    /// A button that begins a game. Every one takes a new seed, so the menus' own retry would not do.
    pub(super) fn item(&self, label: &'static str, contest: Contest) -> Item {
        let ask = move |mut commands: Commands| commands.run_system_cached_with(ask, contest);
        let item = Item::button(label, act::run(ask));
        if self.asking.is_some() { item.value("ladder-asking") } else { item }
    }

    fn put_aside(&mut self) {
        self.earlier.extend(self.latest.take().map(|sitting| sitting.inquiry));
    }
}

pub(super) fn plugin(app: &mut App) {
    let retry =
        |attempts: Res<Attempts>| Some(attempts.item("menus-retry", attempts.latest.as_ref()?.contest));
    let news = |attempts: Res<Attempts>| Some(announcement([attempts.latest.as_ref()?.news.clone()?]));
    let again = |attempts: Res<Attempts>| {
        attempts
            .latest
            .as_ref()?
            .is_worth_repeating
            .then(|| Item::button("ladder-send-again", act::run(send)))
    };
    app.init_resource::<Attempts>()
        .add_message::<ControlMessage>()
        .add_entry_system(Place::Pause, 20, retry)
        .add_entry_system(Place::Results, 5, news)
        .add_entry_system(Place::Results, 10, retry)
        .add_entry_system(Place::Results, 15, again)
        .add_systems(
            Update,
            (follow_screens, hand_in, read_retry, begin, listen).chain().before(MenuSystems),
        );
}

fn follow_screens(screens: Res<Screens>, mut attempts: ResMut<Attempts>) {
    if !screens.contains(Screen::Game) {
        attempts.put_aside();
    }
    if !screens.contains(Screen::Leaderboards) {
        attempts.asking = None;
    }
}

fn read_retry(
    mut commands: Commands,
    mut controls: MessageReader<ControlMessage>,
    attempts: Res<Attempts>,
    screens: Res<Screens>,
) {
    let is_asked = controls.read().last() == Some(&ControlMessage::Retry)
        && [Screen::Game, Screen::Pause, Screen::Results].iter().any(|screen| screens.is_on(screen));
    if let Some(sitting) = attempts.latest.as_ref().filter(|_| is_asked) {
        commands.run_system_cached_with(ask, sitting.contest);
    }
}

fn ask(
    In(contest): In<Contest>,
    mut attempts: ResMut<Attempts>,
    badge: Badge,
    mut toasts: MessageWriter<Toast>,
) {
    match badge.show() {
        _ if attempts.asking.is_some() => {}
        Ok((server, key)) => {
            attempts.asking =
                Some((contest, Some(Inquiry::attempt(&server, &key, &badge.preferences.name, contest))));
        }
        Err(why) => _ = toasts.write(Toast(why)),
    }
}

fn begin(mut commands: Commands, mut attempts: ResMut<Attempts>) {
    let Some((contest, inquiry)) = &mut attempts.asking else { return };
    let (contest, Some(answer)) = (*contest, Inquiry::finish(inquiry)) else { return };
    attempts.asking = None;
    commands.queue(move |world: &mut World| {
        if let Err(why) = answer.map_err(|why| fault(&why)).and_then(|attempt| sit(world, contest, attempt)) {
            world.write_message(Toast(why));
        }
    });
}

fn sit(
    world: &mut World,
    contest: Contest,
    Attempt { mode, style, seed, .. }: Attempt,
) -> Result<(), Phrase> {
    let mut request = MatchRequest::default();
    (request.mode, request.seed) = (mode, Some(seed));
    let game = LocalGame::new(request, vec![SeatSpec { style, occupant: Occupant::Person }]);
    game.begin_once(world).map_err(Phrase::literal)?;
    world.resource_mut::<Game>().is_foreseen = contest == Contest::Daily;
    let mut attempts = world.resource_mut::<Attempts>();
    attempts.put_aside();
    attempts.latest =
        Some(Sitting { contest, seed, replay: None, inquiry: None, news: None, is_worth_repeating: false });
    Ok(())
}

fn hand_in(
    mut commands: Commands,
    mut attempts: ResMut<Attempts>,
    game: If<Res<Game>>,
    recording: If<Res<Recording>>,
) {
    let Some(sitting) = attempts.latest.as_mut().filter(|sitting| sitting.news.is_none()) else { return };
    let Some(outcome) = game.outcome.filter(|_| game.kind == GameKind::Local) else { return };
    let counts = !game.assisted && (outcome.ending == Ending::Goal || !sitting.contest.is_timed());
    sitting.replay = recording.replay().to_word().filter(|_| counts);
    sitting.news = Some(("ladder-not-sent".into(), theme::MUTED));
    commands.run_system_cached(send);
}

fn send(mut attempts: ResMut<Attempts>, badge: Badge) {
    let Some((replay, sitting)) = attempts.latest.as_mut().and_then(|it| Some((it.replay.clone()?, it)))
    else {
        return;
    };
    sitting.is_worth_repeating = false;
    sitting.news = Some(match badge.show() {
        Ok((server, key)) => {
            sitting.inquiry = Some(Inquiry::submit(&server, &key, sitting.seed, replay));
            ("ladder-sending".into(), theme::MUTED)
        }
        Err(why) => (why, theme::BAD),
    });
}

fn listen(mut attempts: ResMut<Attempts>, mut toasts: MessageWriter<Toast>) {
    let news =
        |answer: Result<Placing, Fault>| answer.map_or_else(|why| (fault(&why), theme::BAD), words::placing);
    if let Some(sitting) = &mut attempts.latest
        && let Some(answer) = Inquiry::finish(&mut sitting.inquiry)
    {
        sitting.is_worth_repeating = answer.as_ref().is_err_and(Fault::may_pass);
        sitting.news = Some(news(answer));
    }
    toasts.write_batch(
        attempts.earlier.iter_mut().filter_map(Inquiry::finish).map(|answer| Toast(news(answer).0)),
    );
    attempts.earlier.retain(Option::is_some);
}
