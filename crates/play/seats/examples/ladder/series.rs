use bevy_ecs::message::Messages;
use chainfall_core::{Catalog, MatchRequest, SeatSetup, SetupError};
use chainfall_driver::{
    BoardMessage, DriverPlugin, Game, GameKind, Holder, LocalDriver, Player, ResultLine, begin_game,
    run_driver,
};
use chainfall_rules::TICKS_PER_SECOND;
use chainfall_seats::{BotPlayer, Thinking};

use super::{contestant::Contestant, trace, traits::Traits};

/// Games under one set of rules.
pub struct Series {
    pub request: MatchRequest,
    pub solo_pieces: u32,
    /// What the first seat has done, in every game since this was last taken.
    pub traits: Traits,
    /// Whether it prints what happens to mino boards.
    pub traces: bool,
    world: bevy_ecs::world::World,
}

impl Series {
    pub fn new() -> Self {
        let mut app = chainfall_gameplay::headless_app(|app| _ = app.add_plugins(DriverPlugin));
        Self {
            request: MatchRequest::default(),
            solo_pieces: 50,
            traits: Traits::default(),
            traces: false,
            world: std::mem::take(app.world_mut()),
        }
    }

    pub fn play(&mut self, contestants: &[Contestant], seed: u64) -> Result<ResultLine, SetupError> {
        let mut request = self.request.clone();
        request.seats = contestants.iter().map(|contestant| SeatSetup::new(contestant.style)).collect();
        request.piece_limit = (contestants.len() == 1).then_some(self.solo_pieces);
        let ten_minutes = (contestants.len() > 1).then_some(600 * u64::from(TICKS_PER_SECOND));
        request.tick_limit = request.tick_limit.or(ten_minutes);
        request.seed = Some(seed);
        let setup = self.world.resource::<Catalog>().prepare(&request)?;
        let player = |(seat, contestant): (usize, &Contestant)| -> Box<dyn Player> {
            let opponent = contestants.get(seat ^ 1).map(|opponent| opponent.style);
            let twins = contestants[..seat].iter().filter(|other| other.resembles(contestant)).count();
            Box::new(BotPlayer::new(
                contestant.bot(&setup, opponent, twins),
                Thinking::Inline,
                contestant.pace,
            ))
        };
        let driver = LocalDriver(contestants.iter().enumerate().map(player).collect());
        let holders: Vec<_> =
            contestants.iter().map(|contestant| Holder::Cpu(contestant.level.number())).collect();
        begin_game(&mut self.world, setup, Game::new(GameKind::Local, holders), driver);
        self.world.clear_trackers();
        self.traits.begin_game();
        while self.world.resource::<Game>().outcome.is_none() {
            run_driver(&mut self.world);
            let messages: Vec<_> = self.world.resource_mut::<Messages<BoardMessage>>().drain().collect();
            if self.traces {
                messages.iter().for_each(|message| trace::print(message, &self.world));
            }
            for message in messages.iter().filter(|message| message.seat == 0) {
                self.traits.note(message.event, &self.world);
            }
        }
        Ok(ResultLine::of(&self.world))
    }
}
