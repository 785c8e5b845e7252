mod duel;
mod modern;
mod vectors;

use std::sync::Arc;

use chainfall_rules::{
    Buttons, Controller, FallSpeed, Handling, Queue, Rules, Style,
    jammer::Margin,
    mino::{Field, Landing, MovingPiece, Piece, Spin, Stack},
    tray::{Incoming, Readiness},
};

use super::{
    Budget, MinoBot, Pilot, Position, advise, suggest,
    training::{Network, play_alone},
};
use crate::{BoardSight, Bot, Dial, Habit, Level, MinoSight, Play, Sight, Temper};

const CAVES: [&str; 6] = ["##........", "#.......##", "#.###....#", "#..###..##", "#.####.###", "####.#####"];

/// The least of a game that shows a bot's buttons at work: no delays, and no opponent.
struct Board {
    sight: Sight,
    queue: Queue<Piece>,
    controller: Controller,
    lines: u32,
}

impl Board {
    fn new(rows: &[&str], queue: Queue<Piece>, handling: Handling, gravity: FallSpeed) -> Self {
        Self::under(Rules::classic(), rows, queue, handling, gravity)
    }

    fn under(
        rules: Rules,
        rows: &[&str],
        queue: Queue<Piece>,
        handling: Handling,
        gravity: FallSpeed,
    ) -> Self {
        let field = Field::from_rows(rows).unwrap();
        let play = MinoSight {
            field,
            moving: None,
            next: Vec::new(),
            held: None,
            can_hold: true,
            streak: Default::default(),
        };
        let own = BoardSight {
            play: Play::Mino(play),
            pieces: 0,
            tray: Default::default(),
            rate: 70,
            rest: 0,
            margin: Margin::NEVER,
            stored: 0,
            gravity: Some(gravity),
            handling,
            hurried: false,
        };
        let sight = Sight { rules: Arc::new(rules), ticks: 0, own, opponent: None };
        let mut board = Self { sight, queue, controller: Controller::default(), lines: 0 };
        board.tick(Buttons::NONE);
        board
    }

    /// Returns the landing if a piece locked.
    fn tick(&mut self, buttons: Buttons) -> Option<Landing> {
        let Sight { rules, ticks, own: board, .. } = &mut self.sight;
        let Play::Mino(own) = &mut board.play else { unreachable!() };
        *ticks += 1;
        let actions =
            self.controller.read(buttons, own.moving.is_some(), Style::Mino, &board.handling, rules);
        let mut brought = None;
        if actions.hold && own.can_hold {
            brought =
                std::mem::replace(&mut own.held, own.moving.take().map(|moving| moving.placement.piece));
            own.can_hold = false;
        }
        let Some(moving) = &mut own.moving else {
            let piece = brought.or_else(|| self.queue.take(rules))?;
            let movement = own.streak.movement(&rules.mino);
            own.moving =
                Some(MovingPiece::spawn_by(piece, own.field.stack(), movement).expect("the board has lost"));
            own.next = self.queue.iter().take(rules.mino.next as usize).collect();
            return None;
        };
        moving.keep_time(*ticks, &rules.mino);
        if !moving.tick(&actions, own.field.stack(), board.gravity, &board.handling, &rules.mino).locked {
            return None;
        }
        let landing = Landing::new(moving.placement, moving.spin);
        own.field.lock(landing.placement);
        let rows = own.field.stack().full_rows();
        own.field.remove_rows(rows);
        own.streak.record_by(rows.count(), landing.spin, false, &rules.mino);
        (own.moving, own.can_hold) = (None, true);
        board.pieces += 1;
        self.lines += u32::from(rows.count());
        Some(landing)
    }

    fn play(&mut self, level: Level, pieces: u32) {
        let mut bot = MinoBot::new(Temper::new(level, 1));
        while self.sight.own.pieces < pieces {
            if bot.needs_thought(&self.sight) {
                bot.think(&self.sight);
            }
            self.tick(bot.buttons(&self.sight));
        }
    }
}

fn handling(shift_delay: u8, shift_repeat: u8, soft_drop_factor: u8) -> Handling {
    let mut handling = Handling::default();
    (handling.shift_delay, handling.shift_repeat) = (Some(shift_delay), Some(shift_repeat));
    (handling.soft_drop_factor, handling.drop_guard_ticks) = (Some(soft_drop_factor), 20);
    handling
}

fn position(rows: &[&str], pieces: &str) -> Position {
    let pieces = pieces.chars().map(|letter| letter.to_string().parse().unwrap()).collect();
    Position::new(*Field::from_rows(rows).unwrap().stack(), pieces)
}

#[test]
fn the_pilot_reaches_every_landing_of_the_generator() {
    for (handling, tap_gap) in [(Handling::default(), 0), (handling(1, 0, 1), 0), (handling(4, 1, 40), 6)] {
        for piece in Piece::ALL {
            let mut landings = Vec::new();
            position(&CAVES, "").stack.landings(piece, &mut landings);
            for landing in landings {
                let mut board =
                    Board::new(&CAVES, Queue::fixed([piece]), handling, FallSpeed::ticks_per_row(45));
                let mut pilot = Pilot::with_tap_gap(tap_gap);
                pilot.aim(&board.sight, landing);
                assert_eq!((0..1000).find_map(|_| board.tick(pilot.buttons(&board.sight))), Some(landing));
            }
        }
    }
}

#[test]
fn every_habit_plays_the_same_after_a_trip_to_a_worker() {
    for &habit in Habit::ALL {
        let field_after = |travels: bool| {
            let (queue, gravity) = (Queue::dealt(3, &Rules::classic()), FallSpeed::ticks_per_row(45));
            let mut board = Board::new(&[], queue, Handling::default(), gravity);
            let mut bot =
                MinoBot::new(Temper { dial: Some(Dial::new(250)), habit, ..Temper::new(Level::MAX, 1) });
            while board.sight.own.pieces < 27 {
                if bot.needs_thought(&board.sight) {
                    if travels {
                        bot = postcard::from_bytes(&postcard::to_stdvec(&bot).unwrap()).unwrap();
                    }
                    bot.think(&board.sight);
                }
                board.tick(bot.buttons(&board.sight));
            }
            format!("{:?}", board.sight)
        };
        assert_eq!(field_after(true), field_after(false), "{habit:?}");
    }
}

#[test]
fn every_level_keeps_clearing_with_any_handling_and_gravity() {
    let (slow, instant) = (FallSpeed::ticks_per_row(45), FallSpeed::milliticks_per_row(0));
    for level in Level::ALL {
        for (handling, gravity) in
            [(Handling::default(), slow), (handling(1, 0, 0), slow), (handling(9, 2, 20), instant)]
        {
            let mut board = Board::new(&[], Queue::dealt(3, &Rules::classic()), handling, gravity);
            board.play(level, 60);
            assert!(board.lines >= 8, "{level:?} cleared {} under {gravity:?}", board.lines);
        }
    }
}

#[test]
fn it_survives_with_no_preview_and_no_hold() {
    let mut rules = Rules::classic();
    (rules.mino.next, rules.mino.hold) = (0, false);
    let mut board =
        Board::new(&[], Queue::dealt(1, &rules), Handling::default(), FallSpeed::ticks_per_row(45));
    board.sight.rules = Arc::new(rules);
    board.play(Level::MAX, 300);
    assert!(board.lines >= 100, "{}", board.lines);
}

#[test]
fn the_bag_is_counted_from_what_has_been_shown() {
    let rules = Rules::classic();
    let mut board =
        Board::new(&[], Queue::dealt(9, &rules), Handling::default(), FallSpeed::ticks_per_row(45));
    for pieces in 1..20 {
        board.play(Level::ALL[2], pieces);
        board.tick(Buttons::NONE);
        let bag = Position::from_sight(&board.sight).unwrap().bag;
        let mut hidden = board.queue.clone();
        let mut truth: Vec<_> = std::iter::from_fn(|| hidden.take(&rules)).skip(5).take(bag.len()).collect();
        truth.sort();
        assert!(!bag.is_empty());
        assert_eq!(bag, truth);
    }
}

#[test]
fn a_narrow_search_attacks_and_survives() {
    let (attack, losses, _) = play_alone(Network::built_in(), 1, 1000, 16);
    assert!(attack >= 780, "{attack}");
    assert_eq!(losses, 0);
}

#[test]
fn advice_ranks_every_landing_and_says_what_the_best_leads_to() {
    let position = position(&["#.........", "###...####", "####.#####"], "LT");
    let ranking = advise(&position, &Rules::classic(), Budget::Normal);
    let mut landings = Vec::new();
    position.pieces.iter().for_each(|&piece| position.stack.landings(piece, &mut landings));
    assert_eq!(ranking.len(), landings.len());
    assert!(ranking.is_sorted_by(|a, b| a.value >= b.value));
    let leads_to_double = |advice: &&super::Advice| {
        advice
            .best_clear()
            .is_some_and(|(wait, step)| (wait, step.clear.lines, step.clear.spin) == (1, 2, Spin::Full))
    };
    assert!(ranking.iter().take(3).any(|advice| leads_to_double(&advice)));
}

#[test]
fn advice_copes_with_no_pieces_no_room_and_a_vast_tray() {
    let rules = Rules::classic();
    assert_eq!(advise(&position(&CAVES, ""), &rules, Budget::Quick), []);
    let blocked =
        Position::new(Stack { columns: [0, 0, 0, 0, (1 << 40) - 1, 0, 0, 0, 0, 0] }, vec![Piece::T]);
    assert_eq!(advise(&blocked, &rules, Budget::Quick), []);

    let mut doomed = position(&["#........."; 40], "IOTSZJLIOTSZJL");
    doomed.incoming = vec![Incoming::new(u64::MAX, 1, Style::Puyo, Readiness::Ready); 2];
    (doomed.opponent, doomed.gauge) = (Some(Style::Puyo), u32::MAX);
    let ranking = advise(&doomed, &rules, Budget::Quick);
    assert!(!ranking.is_empty() && ranking.iter().all(|advice| advice.loses));
}

#[test]
fn it_offsets_an_attack_that_would_bury_it() {
    let mut position = position(&["#########."; 14], "OSZLJO");
    (position.held, position.opponent) = (Some(Piece::I), Some(Style::Mino));
    position.incoming = vec![Incoming::new(9, 1, Style::Mino, Readiness::Ready)];
    let best = &suggest(&position, &Rules::classic(), Level::MAX).0[0];
    assert_eq!((best.step.hold, best.step.attack, best.loses), (true, 4, false));
}

/// The longest run of clears in the first 70 pieces, against an opponent that does nothing.
fn longest_run(opponent: Style) -> u32 {
    let rules = Rules::classic();
    let mut queue = Queue::<Piece>::dealt(2, &rules);
    let (mut position, mut longest) = (Position::new(Stack::default(), Vec::new()), 0);
    position.opponent = Some(opponent);
    for _ in 0..70 {
        let missing = 6 - position.pieces.len();
        position.pieces.extend(std::iter::from_fn(|| queue.take(&rules)).take(missing));
        let step = suggest(&position, &rules, Level::MAX).0[0].step;
        let in_play = position.pieces.remove(0);
        if step.hold && position.held.replace(in_play).is_none() {
            position.pieces.remove(0);
        }
        position.stack.lock(step.landing.placement);
        position.stack.remove_rows(position.stack.full_rows());
        position.streak.record(step.clear.lines, step.clear.spin, step.clear.perfect);
        let fills_gauge = opponent == Style::Puyo && step.clear.lines > 0;
        position.gauge = if fills_gauge { position.gauge + step.attack } else { 0 };
        longest = longest.max(position.streak.clears);
    }
    longest
}

#[test]
fn it_builds_for_a_long_run_only_against_puyo() {
    let (puyo, mino) = (longest_run(Style::Puyo), longest_run(Style::Mino));
    assert!(puyo >= 12 && mino < 8, "{puyo} against puyo, {mino} against mino");
}
