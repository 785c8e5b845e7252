use std::sync::{Arc, Mutex};

use bevy_ecs::prelude::*;
use chainfall_bot::{
    Level, Play, Temper,
    anytime::{Anytime, Effort, is_same_question},
    mino::MinoBot,
    puyo::PuyoBot,
};
use chainfall_core::MatchRequest;
use chainfall_driver::{DriverPlugin, LocalDriver, Player, ResultLine, play_to_end, replace_driver};
use chainfall_platform::work::{Feed, lock};

use super::{
    timetable::{Start, Timetable},
    *,
};
use crate::{BotPlayer, LocalGame, Occupant, SeatSpec, Seating, sight};

fn temper(level: u8) -> Temper {
    Temper::new(Level::new(level).unwrap(), 1)
}

/// A minute at most of `player` against the `rival` level of the same style.
fn play(style: &str, player: impl Player + 'static, rival: u8) -> ResultLine {
    let mut app = chainfall_gameplay::headless_app(|app| _ = app.add_plugins(DriverPlugin));
    let spec: SeatSpec = format!("{style}:cpu{rival}").parse().unwrap();
    let own = SeatSpec { occupant: Occupant::Cpu(Level::MAX), ..spec.clone() };
    let mut game = LocalGame::new(MatchRequest::default(), vec![own, spec.clone()]);
    (game.request.seed, game.request.tick_limit) = (Some(1), Some(60 * 60));
    game.begin(app.world_mut()).unwrap();
    let inline = Seating { thinking: Thinking::Inline, ..Seating::default() };
    let (_, rival) = inline.seat(&spec, 0, app.world().resource());
    replace_driver(app.world_mut(), LocalDriver(vec![Box::new(player), rival]));
    play_to_end(app.world_mut());
    ResultLine::of(app.world())
}

/// Its searches never answer.
fn starved<B: Anytime>(bot: B) -> BotPlayer {
    let mut thinker = Punctual::new(bot);
    thinker.start_search = |_| Feed::start(JOB_NAME, std::iter::empty());
    BotPlayer::of(thinker, Thinking::Background, None)
}

#[test]
fn a_cpu_whose_searches_never_answer_still_plays_fast_and_wins() {
    let games = [
        play("puyo", starved(PuyoBot::new(temper(5))), 2),
        play("mino", starved(MinoBot::new(temper(5))), 2),
    ];
    for game in games {
        let [own, rival] = [0, 1].map(|seat| &game.players[seat]);
        assert!(game.winner == Some(1) && own.pieces > 2 * rival.pieces, "{game:?}");
    }
}

/// Plays inline, and counts the pieces that appeared just as it had foreseen, and those that did not.
struct Seer<B> {
    bot: B,
    foreseen: Option<Sight>,
    hits_and_misses: Arc<Mutex<[u32; 2]>>,
}

impl<B: Anytime> Player for Seer<B> {
    fn buttons(&mut self, world: &mut World, seat: usize) -> Buttons {
        let Some(now) = sight(world, seat) else { return Buttons::NONE };
        if self.bot.needs_thought(&now) {
            if let Some(then) = self.foreseen.take() {
                let is_same = match (&then.own.play, &now.own.play) {
                    (Play::Mino(then), Play::Mino(now)) => {
                        then.streak == now.streak && now.pieces().starts_with(&then.pieces())
                    }
                    (Play::Puyo(then), Play::Puyo(now)) => {
                        then.all_clear == now.all_clear && now.pairs().starts_with(&then.pairs())
                    }
                    _ => false,
                };
                lock(&self.hits_and_misses)[usize::from(!(is_same && is_same_question(&then, &now)))] += 1;
            }
            self.bot.think(&now);
        }
        self.foreseen = self.foreseen.take().or_else(|| self.bot.foresee(&now));
        self.bot.buttons(&now)
    }
}

#[test]
fn the_first_that_a_cpu_foresees_of_its_next_piece_comes_true_unless_an_attack_lands() {
    fn count(style: &str, bot: impl Anytime) -> [u32; 2] {
        let hits_and_misses = Arc::default();
        play(style, Seer { bot, foreseen: None, hits_and_misses: Arc::clone(&hits_and_misses) }, 1);
        *lock(&hits_and_misses)
    }
    for [hits, misses] in [count("puyo", PuyoBot::new(temper(4))), count("mino", MinoBot::new(temper(4)))] {
        assert!(hits >= 15 && misses * 10 <= hits, "{hits} to {misses}");
    }
}

#[test]
fn a_fast_machine_searches_in_full_on_the_spot_and_a_slow_one_ahead_and_within_its_lead() {
    let mut timetable = Timetable::default();
    timetable.note_allowance(6);
    timetable.note_search(Effort::FULL, 5);
    assert_eq!((timetable.on_the_spot(), timetable.ahead(Start::BeforeLock)), (Effort::FULL, None));

    timetable.note_search(Effort::FULL, 70);
    timetable.note_lead(Start::BeforeLock, 20);
    assert_eq!(timetable.on_the_spot(), Effort::FULL.halved(4));
    assert_eq!(timetable.ahead(Start::BeforeLock), Some(Effort::FULL.halved(2)));

    // However slow it has been, it finds its way back.
    timetable.note_search(Effort::FULL, 100_000);
    let searches = std::iter::from_fn(|| {
        let effort = timetable.ahead(Start::BeforeLock)?;
        timetable.note_search(effort, 1);
        Some(())
    });
    assert!((2..30).contains(&searches.take(30).count()));
}
