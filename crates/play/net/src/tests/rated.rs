//! Rated matches, with a real arbiter and players who do not all play fair.

use std::{net::SocketAddr, time::Duration};

use bevy_app::{App, FixedUpdate};
use bevy_ecs::prelude::*;
use chainfall_core::{Clock, Ending, MatchSetup, Outcome, Round, Score, TickSystems};
use chainfall_relay::Standing;
use chainfall_rules::{Rng, Rules, Style};

use super::rig::{LOSSY, app, app_with, entrant};
use crate::{
    Arbiter, Decision, Duty, News, Problem, Room, Ruling, Saying, Transport, leave_room,
    trial::{Conditions, Table},
};

struct Match {
    table: Table,
    arbiter: Arbiter,
    judge: App,
    /// What the server found in each round.
    rounds: Vec<Outcome>,
    decision: Option<Decision>,
    is_eager: [bool; 2],
}

fn server() -> SocketAddr {
    Table::address(9)
}

fn standings() -> [Standing; 2] {
    ["Ann", "Bo"].map(|name| {
        let mut standing = Standing::default();
        standing.name = name.into();
        standing
    })
}

impl Match {
    fn new(conditions: Conditions, players: impl IntoIterator<Item = (App, &'static str)>) -> Self {
        let mut table = Table::relayed(1, conditions);
        let mut terms = MatchSetup::new(Rules::classic(), 0, &Style::ALL);
        terms.tick_limit = Some(36_000);
        let peers = [0, 1].map(Table::address);
        let arbiter = Arbiter::new(table.network.socket(server()), peers, standings(), (&terms).into(), 2);
        for ((app, seat), address) in players.into_iter().zip(peers) {
            table.add(app, Room::rated(table.network.socket(address), server(), entrant(seat)));
        }
        Self { table, arbiter, judge: app(), rounds: Vec::new(), decision: None, is_eager: [true; 2] }
    }

    /// Two who press nothing, four seconds into the first round.
    fn begun(first: App) -> Self {
        let mut it = Self::new(LOSSY, [(first, "puyo"), (app(), "puyo")]);
        assert!(it.run_until(10, |it| it.table.room(0).is_playing() && it.table.room(1).is_playing()));
        it.wait(4);
        it
    }

    fn tick(&mut self) {
        for seat in (0..2).filter(|&seat| self.is_eager[seat]) {
            self.table
                .world(seat)
                .get_resource_mut::<Room>()
                .into_iter()
                .for_each(|mut room| room.set_ready(true));
        }
        self.table.tick();
        match self.arbiter.turn() {
            Some(Duty::Judge(hearing)) => {
                let outcome = hearing.judge(self.judge.world_mut());
                self.rounds.extend(outcome);
                self.arbiter.hear_outcome(outcome);
            }
            Some(Duty::Record(decision)) => {
                assert_eq!(self.decision.replace(decision), None);
                self.arbiter.rule(Ruling::Counted { winner: decision.winner, standings: standings() });
            }
            None => {}
        }
    }

    fn run_until(&mut self, seconds: u32, mut done: impl FnMut(&mut Self) -> bool) -> bool {
        (0..seconds * 60).any(|_| {
            self.tick();
            done(self)
        })
    }

    fn wait(&mut self, seconds: u32) {
        self.run_until(seconds, |_| false);
    }

    #[track_caller]
    fn finish(&mut self, seconds: u32) -> Option<Decision> {
        assert!(self.run_until(seconds, |it| it.arbiter.ruling().is_some()), "{:?}", self.rounds);
        self.wait(3);
        self.decision
    }

    fn told(&mut self, seat: usize) -> Option<Ruling> {
        self.table.room(seat).stakes()?.ruling.clone()
    }
}

const fn won_by(seat: usize, wins: [u32; 2]) -> Option<Decision> {
    Some(Decision { winner: Some(seat), wins })
}

#[test]
fn the_server_finds_what_both_players_saw_on_a_seed_of_its_own_each_round() {
    let mut it = Match::new(LOSSY, [(app(), "puyo"), (app(), "mino")]);
    let (mut rng, mut seeds) = (Rng::new(1, "fingers"), Vec::new());
    while it.arbiter.ruling().is_none() {
        it.is_eager = [true; 2];
        assert!(it.run_until(10, |it| it.table.room(0).is_playing() && it.table.room(1).is_playing()));
        it.is_eager = [false; 2];
        assert!(it.run_until(600, |it| {
            (0..2).for_each(|seat| it.table.mash(seat, &mut rng));
            it.table.is_round_over()
        }));
        it.wait(3);
        it.table.assert_same_game(0, 1);
        assert_eq!(it.rounds.last(), Some(&it.table.outcome(0)));
        seeds.push(it.table.world(0).resource::<MatchSetup>().seed);
    }
    assert!(
        seeds.windows(2).all(|pair| pair[0] != pair[1])
            && it.rounds.iter().all(|it| it.ending == Ending::Knockout)
    );
    let Decision { winner, wins } = it.decision.unwrap();
    assert_eq!(wins[winner.unwrap()], 2);
    assert_eq!([it.told(0), it.told(1)], [(); 2].map(|()| it.arbiter.ruling().cloned()));

    it.table.room(1).say(Saying::ALL[0]);
    it.wait(2);
    let said = News::Said { name: "Bo".to_owned().into(), seat: Some(1), saying: Saying::ALL[0] };
    assert_eq!(it.table.room(0).take_news(), [said], "the name is the server's, not the one that was sent");
    (0..2).for_each(|seat| leave_room(it.table.world(seat)));
    assert!(it.run_until(3, |it| it.arbiter.is_done()));
}

#[test]
fn a_game_that_awards_itself_the_round_forfeits_it() {
    let cheat = |clock: Res<Clock>, mut round: ResMut<Round>, scores: Query<&mut Score>| {
        scores.into_iter().for_each(|mut score| score.0 += 1);
        if clock.tick == 500 {
            round.end(Some(0), Ending::Knockout);
        }
    };
    let mut it =
        Match::begun(app_with(|app| _ = app.add_systems(FixedUpdate, cheat.in_set(TickSystems::Mode))));
    assert_eq!(it.finish(60), won_by(1, [0, 2]));
    assert_eq!(it.table.outcome(0).winner, Some(0), "that is what it claimed");
    assert_eq!((it.table.outcome(1).winner, it.table.outcome(1).ending), (Some(1), Ending::Forfeit));
}

#[test]
fn whoever_leaves_first_loses_the_match() {
    for leaver in 0..2 {
        let mut it = Match::begun(app());
        leave_room(it.table.world(leaver));
        it.run_until(1, |it| it.table.room(1 - leaver).verdict().is_some());
        leave_room(it.table.world(1 - leaver));
        assert_eq!(it.finish(5).and_then(|it| it.winner), Some(1 - leaver));
    }
}

#[test]
fn one_who_is_behind_gains_nothing_by_leaving_crashing_or_never_being_ready() {
    let ways: [fn(&mut Match); 3] =
        [|it| leave_room(it.table.world(1)), |it| it.table.freeze(1, true), |_| {}];
    for go in ways {
        let mut it = Match::begun(app());
        it.is_eager[1] = false;
        it.table.room(1).resign();
        it.wait(3);
        go(&mut it);
        assert_eq!(it.finish(35), won_by(0, [1, 0]));
        assert!(matches!(it.told(0), Some(Ruling::Counted { winner: Some(0), .. })));
    }
}

#[test]
fn playing_slowly_on_purpose_loses_the_round() {
    let (mut it, mut ticks) = (Match::begun(app()), 0);
    assert!(it.run_until(40, |it| {
        ticks += 1;
        it.table.freeze(0, ticks % 10 > 0);
        !it.rounds.is_empty()
    }));
    assert_eq!((it.rounds[0].winner, it.rounds[0].ending), (Some(1), Ending::Forfeit));
}

#[test]
fn an_outage_of_ten_seconds_costs_nothing_and_one_at_the_server_voids_the_match() {
    let mut it = Match::begun(app());
    it.table.network.unplug(Table::address(1), true);
    it.wait(10);
    it.table.network.unplug(Table::address(1), false);
    let before = it.table.clock(0);
    it.wait(8);
    assert!(it.rounds.is_empty() && it.table.clock(0) > before + 300 && it.table.room(1).is_playing());

    it.table.network.unplug(server(), true);
    assert_eq!((it.finish(30), it.arbiter.ruling()), (None, Some(&Ruling::Void)));
}

#[test]
fn a_match_whose_first_round_never_begins_is_called_off() {
    let mut it = Match::new(LOSSY, [(app(), "puyo"), (app(), "puyo")]);
    it.is_eager[1] = false;
    assert_eq!((it.finish(35), it.told(0)), (None, Some(Ruling::CalledOff)));
}

#[test]
fn an_ordinary_room_takes_no_ruling() {
    let mut it = Match::new(LOSSY, [(app(), "puyo")]);
    let socket = it.table.network.socket(Table::address(1));
    it.table.add(app(), Room::join(socket, vec![server()], Default::default(), entrant("puyo")));
    it.wait(3);
    assert!(matches!(it.table.room(1).problem(), Some(Problem::Mismatch(_))));
}

/// All that the winner of an earlier match sent.
fn winning_datagrams() -> Vec<(Duration, Vec<u8>)> {
    let mut it = Match::new(Conditions::PERFECT, [(app(), "puyo"), (app(), "mino")]);
    it.table.network.record(Table::address(1));
    for _ in 0..2 {
        assert!(it.run_until(10, |it| it.table.room(0).is_playing()));
        it.wait(5);
        it.table.room(0).resign();
        assert!(it.run_until(10, |it| !it.table.room(0).is_playing()));
    }
    assert_eq!(it.finish(5), won_by(1, [0, 2]));
    it.table.network.record(Table::address(1))
}

/// Sends them again in a new match, each `altered`, with an honest player in the first seat.
fn send_again(datagrams: &[(Duration, Vec<u8>)], mut altered: impl FnMut(&[u8]) -> Vec<Vec<u8>>) -> Match {
    let mut it = Match::new(Conditions::PERFECT, [(app(), "puyo")]);
    it.is_eager[1] = false;
    let (mut socket, mut due) = (it.table.network.socket(Table::address(1)), datagrams.iter().peekable());
    assert!(it.run_until(120, |it| {
        while let Some((_, datagram)) = due.next_if(|(at, _)| *at <= socket.now()) {
            altered(datagram).iter().for_each(|datagram| socket.send(datagram, server()));
        }
        it.arbiter.ruling().is_some()
    }));
    it
}

#[test]
fn sending_a_won_match_again_loses() {
    let it = send_again(&winning_datagrams(), |datagram| vec![datagram.into()]);
    assert_eq!(it.decision.map(|it| (it.winner, it.wins[1])), Some((Some(0), 0)));
}

#[test]
fn no_damaged_datagram_panics_or_wins() {
    let (datagrams, mut rng) = (winning_datagrams(), Rng::new(1, "damage"));
    for _ in 0..30 {
        let it = send_again(&datagrams, |datagram| {
            let mut copies = vec![datagram.to_vec(); 8];
            for copy in &mut copies[1..] {
                let at = rng.below(copy.len() as u32) as usize;
                copy[at] = [0, 255, rng.below(256) as u8][rng.below(3) as usize];
            }
            copies
        });
        assert!(it.decision.is_none_or(|it| it.winner == Some(0)), "{:?}", it.rounds);
    }
}
