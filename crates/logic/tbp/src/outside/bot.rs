use std::time::Duration;

use chainfall_bot::{
    Bot, MinoSight, Play, Sight,
    mino::{Pilot, Position},
};
use chainfall_platform::{clock::Stopwatch, work};
use chainfall_rules::{
    Buttons, Rules,
    mino::{Landing, Movement, Spin, hold},
};

use super::{command, fault::Fault, link::Link};
use crate::{
    game,
    location::Move,
    message::{FromBot, FromFrontEnd},
};

/// How long a bot may take to start, and to answer once its thinking time is over.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long a bot that has no move yet is asked again.
const SECOND_THOUGHTS: Duration = Duration::from_secs(1);

/// A Tetris Bot Protocol program in a mino seat, pressing the same buttons as the built-in CPU.
///
/// The program starts with the first piece and ends when this is dropped. If it hangs, crashes, floods
/// its output or suggests nothing possible, it is ended at once and [`Bot::forfeit`] says why.
pub struct OutsideBot {
    program: String,
    move_time: Duration,
    patience: Duration,
    link: Option<Link>,
    /// The move that it has yet to be told of, and the position that it will then believe in.
    expected: Option<(Move, Position)>,
    pilot: Pilot,
    /// Its processor time at the end of its last move.
    used: Option<Duration>,
    /// What it has had beyond its allowance, which its next moves pay back.
    overrun: Duration,
    unreported: Duration,
    forfeit: Option<String>,
}

impl OutsideBot {
    /// A seat for `program`, which may think for `move_time` on each move.
    ///
    /// `program` is a path or a name, and may go on with arguments. It will be run, so it must come from
    /// the player's own command line or settings: never from a replay, a rule file or a peer.
    pub fn new(program: &str, move_time: Duration) -> Self {
        Self {
            program: program.into(),
            move_time,
            patience: PATIENCE,
            link: None,
            expected: None,
            pilot: Pilot::default(),
            used: None,
            overrun: Duration::ZERO,
            unreported: Duration::ZERO,
            forfeit: None,
        }
    }

    /// Changes how long the program may stay silent before it counts as hung, from 5 seconds.
    #[must_use]
    pub const fn with_patience(mut self, patience: Duration) -> Self {
        self.patience = patience;
        self
    }

    /// What to call `program` on screen: its file name, with no folder, extension or arguments.
    pub fn name_of(program: &str) -> String {
        let command = command::parse(program);
        std::path::Path::new(command.get_program()).file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// Whether `program` names something that can be run. Nothing is started.
    pub fn exists(program: &str) -> bool {
        which::which(command::parse(program).get_program()).is_ok()
    }

    fn greet(&mut self) -> Result<Link, Fault> {
        let mut link = Link::open(command::parse(&self.program)).map_err(Fault::Start)?;
        link.receive("info", self.patience, |message| matches!(message, FromBot::Info(_)).then_some(()))?;
        link.send(&FromFrontEnd::Rules { randomizer: "seven_bag".into() })?;
        link.receive("ready", self.patience, |message| matches!(message, FromBot::Ready).then_some(()))?;
        self.used = link.time_used();
        Ok(link)
    }

    /// One whole move. On a fault the link is dropped, which ends the process.
    fn consult(&mut self, sight: &Sight, own: &MinoSight, mut position: Position) -> Result<Landing, Fault> {
        let mut link = self.link.take().map_or_else(|| self.greet(), Ok)?;
        let start = Stopwatch::start();
        link.set_paused(false);
        self.bring_up_to_date(&mut link, own, &position, &sight.rules)?;
        link.let_think(self.move_time - self.overrun.min(self.move_time / 2), self.used);
        let moves = self.ask(&mut link);
        // Bots search until they are told to stop, so between moves one is frozen or else stopped.
        let keeps_position = link.set_paused(true);
        self.charge(link.time_used(), start.elapsed());

        let (suggested, landing) = first_possible(&moves?, &position, &sight.rules)?;
        if keeps_position {
            game::play(&mut position, landing, &sight.rules).map_err(Fault::Impossible)?;
            self.expected = Some((suggested.with_spin(landing.spin), position));
        } else {
            link.send(&FromFrontEnd::Stop)?;
        }
        self.link = Some(link);
        Ok(landing)
    }

    /// Lets the bot keep its search if the game went as it expects, and else starts it afresh.
    fn bring_up_to_date(
        &mut self,
        link: &mut Link,
        own: &MinoSight,
        now: &Position,
        rules: &Rules,
    ) -> Result<(), Fault> {
        if let Some((played, then)) = self.expected.take() {
            let agrees = (then.stack, then.held, then.streak) == (now.stack, now.held, now.streak);
            if let Some(dealt) = now.pieces.strip_prefix(then.pieces.as_slice()).filter(|_| agrees) {
                link.send(&FromFrontEnd::Play { r#move: played })?;
                return dealt.iter().try_for_each(|&piece| link.send(&FromFrontEnd::NewPiece { piece }));
            }
            link.send(&FromFrontEnd::Stop)?;
        }
        link.send(&FromFrontEnd::Start(game::describe(now, &own.field, rules)))
    }

    /// An empty answer may only mean that it is early, so the bot is asked until a deadline.
    fn ask(&self, link: &mut Link) -> Result<Vec<Move>, Fault> {
        let start = Stopwatch::start();
        while start.elapsed() < SECOND_THOUGHTS.min(self.patience) {
            link.send(&FromFrontEnd::Suggest)?;
            let moves = link.receive("suggestion", self.patience, |message| match message {
                FromBot::Suggestion { moves, .. } => Some(moves),
                _ => None,
            })?;
            if !moves.is_empty() {
                return Ok(moves);
            }
            work::sleep(Duration::from_millis(2) + start.elapsed() / 2);
        }
        Err(Fault::NoMove)
    }

    fn charge(&mut self, used: Option<Duration>, elapsed: Duration) {
        let spent = used.zip(self.used).map_or(elapsed, |(now, before)| now.saturating_sub(before));
        self.overrun = (self.overrun + spent).saturating_sub(self.move_time).min(self.move_time * 10);
        self.unreported += spent;
        self.used = used;
    }
}

/// The most preferred of `moves` that buttons can make.
///
/// The protocol names no rule set, so failing that, a move counts that the `classic` rules would allow.
fn first_possible(moves: &[Move], position: &Position, rules: &Rules) -> Result<(Move, Landing), Fault> {
    let movements = [position.streak.movement(&rules.mino), Movement::CLASSIC];
    let first = || moves.first().map_or(Fault::NoMove, |first| Fault::Impossible(first.to_string()));
    movements.into_iter().find_map(|movement| first_by(movement, moves, position, rules)).ok_or_else(first)
}

fn first_by(
    movement: Movement,
    moves: &[Move],
    position: &Position,
    rules: &Rules,
) -> Option<(Move, Landing)> {
    let brought = hold::alternative(position.held, &position.pieces).filter(|_| rules.mino.hold);
    let mut landings = Vec::new();
    for piece in position.pieces.first().copied().into_iter().chain(brought) {
        position.stack.landings_by(piece, movement, &mut landings);
    }
    // Games differ in what they call a spin, so the cells decide and the spin is a preference.
    let possible = |&suggested: &Move| {
        let wanted = suggested.landing()?;
        let alike = landings.iter().filter(|landing| landing.placement == wanted.placement);
        let rank =
            |landing: &&Landing| (landing.spin == wanted.spin, landing.spin != Spin::None, landing.spin);
        Some((suggested, *alike.max_by_key(rank)?))
    };
    moves.iter().find_map(possible)
}

impl Bot for OutsideBot {
    fn needs_thought(&mut self, sight: &Sight) -> bool {
        self.forfeit.is_none() && self.pilot.needs_goal(sight)
    }

    fn think(&mut self, sight: &Sight) {
        let (Play::Mino(own), Some(position)) = (&sight.own.play, Position::from_sight(sight)) else {
            return;
        };
        match self.consult(sight, own, position) {
            // The protocol knows no gravity, so a move that comes too late is not the bot's fault.
            Ok(landing) => self.pilot.aim_near(sight, landing),
            Err(fault) => self.forfeit = Some(format!("`{}` {fault}", Self::name_of(&self.program))),
        }
    }

    fn buttons(&mut self, sight: &Sight) -> Buttons {
        self.pilot.buttons(sight)
    }

    fn forfeit(&self) -> Option<String> {
        self.forfeit.clone()
    }

    fn take_outside_time(&mut self) -> Duration {
        std::mem::take(&mut self.unreported)
    }
}

impl Drop for OutsideBot {
    fn drop(&mut self) {
        if let Some(link) = self.link.take() {
            link.close();
        }
    }
}
