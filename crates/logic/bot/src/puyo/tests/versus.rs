//! Single decisions of level 5 and of the habits, each beside one in which it does otherwise.

use std::sync::Arc;

use chainfall_rules::{
    Handling, Rules, Style,
    jammer::Margin,
    puyo::{Field, MovingPair},
    tray::{Incoming, Readiness, Tray},
};

use super::{THREE_LINKS, field};
use crate::{
    BoardSight, Dial, Habit, Level, Play, PuyoSight, Sight, Temper,
    puyo::{
        mind::Mind,
        spot::{Spot, heights},
    },
};

const FIVE_LINKS: &str = ".GBYG. .RGBYG .RGBYG YRGBYG";

fn puyo(field: Field) -> PuyoSight {
    let next = vec!["YB".parse().unwrap(), "GB".parse().unwrap()];
    let moving = MovingPair::spawn("RR".parse().unwrap(), &field);
    PuyoSight { field, moving, next, links: 0, popping: false, all_clear: false }
}

fn board(puyo: PuyoSight) -> BoardSight {
    BoardSight {
        play: Play::Puyo(puyo),
        pieces: 10,
        tray: Tray::default(),
        rate: 70,
        rest: 0,
        margin: Margin::NEVER,
        stored: 0,
        gravity: None,
        handling: Handling::default(),
        hurried: false,
    }
}

/// The links that it fires now from `rows`, against an opponent with a longer chain, after `change`.
fn fires(rows: &str, change: impl FnOnce(&mut Sight, &mut Temper)) -> u32 {
    let (own, rules) = (puyo(field(rows)), Arc::new(Rules::classic()));
    let opponent = Some(board(puyo(field(FIVE_LINKS))));
    let mut sight = Sight { rules, ticks: 600, own: board(own.clone()), opponent };
    let mut temper = Temper::new(Level::MAX, 1);
    change(&mut sight, &mut temper);
    let (pair, heights) = (own.moving.unwrap().pair, heights(&own.field));
    let spots = Spot::all(&heights, pair, 4);
    // In a browser it thinks after a trip to a worker.
    let mut mind: Mind = postcard::from_bytes(&postcard::to_stdvec(&Mind::new(temper)).unwrap()).unwrap();
    let spot = mind.choose(&sight, &own, &own.moving.unwrap(), &spots).unwrap();
    spot.place(pair, own.field, &heights).resolve(&sight.rules.puyo).links
}

fn threaten(sight: &mut Sight, jammers: u64, readiness: Readiness) {
    sight.own.tray.push(Incoming::new(jammers, 1, Style::Puyo, readiness));
}

#[test]
fn it_builds_on_when_left_alone() {
    assert_eq!(fires(FIVE_LINKS, |_, _| {}), 0);
}

#[test]
fn it_counters_what_is_about_to_land() {
    assert_eq!(fires(FIVE_LINKS, |sight, _| threaten(sight, 60, Readiness::Ready)), 5);
    let blind = |sight: &mut Sight, temper: &mut Temper| {
        threaten(sight, 60, Readiness::Ready);
        temper.versus = false;
    };
    assert_eq!(fires(FIVE_LINKS, blind), 0);
}

#[test]
fn it_uses_the_time_that_the_opponents_chain_takes() {
    let firing = |sight: &mut Sight, _: &mut Temper| {
        let running = field(".GBYG. .RGBYG RRGBYG YRGBYG");
        sight.opponent = Some(board(PuyoSight { moving: None, links: 3, popping: true, ..puyo(running) }));
        threaten(sight, 14, Readiness::AfterChain);
    };
    assert_eq!(fires(FIVE_LINKS, firing), 0);
}

#[test]
fn it_finishes_a_buried_opponent() {
    let buried = |sight: &mut Sight, _: &mut Temper| {
        sight.opponent = Some(board(puyo(field(&"###### ".repeat(11)))));
    };
    assert_eq!(fires(THREE_LINKS, buried), 3);
}

#[test]
fn margin_time_makes_a_short_chain_enough() {
    let at_rate = |rate| {
        fires(THREE_LINKS, |sight, _| {
            sight.opponent = Some(board(puyo(field(&"###### ".repeat(5)))));
            sight.own.rate = rate;
        })
    };
    assert_eq!((at_rate(700), at_rate(8)), (0, 3));
}

#[test]
fn it_fires_a_ready_made_chain_and_the_last_pair_at_once() {
    assert_eq!(fires(FIVE_LINKS, |sight, _| sight.own.hurried = true), 5);
    assert_eq!(fires(FIVE_LINKS, |_, temper| temper.piece_limit = Some(11)), 5);
}

#[test]
fn a_counter_waits_for_an_attack_and_a_builder_for_a_big_one() {
    let against = |habit, jammers| {
        fires(FIVE_LINKS, |sight, temper| {
            (temper.dial, temper.habit) = (Some(Dial::new(300)), habit);
            if jammers > 0 {
                threaten(sight, jammers, Readiness::Ready);
            }
        })
    };
    assert_eq!([0, 12].map(|jammers| against(Habit::Counter, jammers)), [0, 5]);
    assert_eq!([0, 12, 60].map(|jammers| against(Habit::Builder, jammers)), [0, 0, 5]);
}
