//! The top level against another mino board.

use chainfall_rules::{
    Rng, Rules, Style,
    mino::{HEIGHT, Piece},
    tray::{Incoming, Readiness},
};

use super::{modern::built_in, position, vectors::random_stack};
use crate::{
    Dial, Habit, Level, Temper,
    mino::{
        Position,
        advice::first_moves,
        judge::Judge,
        network::Network,
        search::{Beam, Branch},
        sieve::{Glance, MARKS},
        skill::Skill,
        suggest,
        tempo::{Arrivals, Tempo},
        vote::vote,
    },
};

fn duel(position: Position) -> Position {
    Position { opponent: Some(Style::Mino), opponent_room: Some(20), ..position }
}

#[test]
fn only_the_top_of_the_dial_duels_and_only_under_rules_that_it_knows() {
    let (top, fight) = (Temper::new(Level::MAX, 1), duel(position(&[], "T")));
    let duels = |temper: Temper, position: &Position, rules: &Rules| {
        let network = Skill::draw(&temper, &mut Rng::new(1, "test")).network_for(position, rules);
        !std::ptr::eq(network, Network::trained_for(rules))
    };
    for name in ["classic", "tournament", "modern"] {
        let rules = built_in(name);
        assert!(duels(top, &fight, &rules), "{name}");
        assert!(!duels(Temper { dial: Some(Dial::new(499)), ..top }, &fight, &rules));
        assert!(!duels(Temper { habit: Habit::TSpins, ..top }, &fight, &rules));
        assert!(!duels(top, &Position { opponent: Some(Style::Puyo), ..fight.clone() }, &rules));
        assert!(!duels(top, &position(&[], "T"), &rules));
    }
    let changes: [fn(&mut Rules); 3] = [
        |rules| rules.mino.hold = false,
        |rules| rules.mino.next = 2,
        |rules| rules.mino_to_mino.ren.fill(0),
    ];
    for change in changes {
        let mut rules = Rules::classic();
        change(&mut rules);
        assert!(!duels(top, &fight, &rules));
    }
}

#[test]
fn a_glance_knows_every_clear_and_a_sifted_search_always_has_a_move() {
    let (rules, mut rng, mut clears) = (Rules::classic(), Rng::new(1, "glances"), 0);
    for _ in 0..1000 {
        let mut pieces = Piece::ALL.to_vec();
        rng.shuffle(&mut pieces);
        let position = duel(Position::new(random_stack(&mut rng, HEIGHT as u32 / 2 + 4), pieces));
        let judge = Judge::new(&position, &rules, Network::for_duels(&rules).unwrap());
        let (root, moves, mut beam) = (judge.root(), first_moves(&judge), Beam::default());
        let glance = Glance::at(&root, position.pieces[0], rng.below(1000) as usize, 1000);
        for next in &moves {
            assert_eq!(glance.clears(next), judge.play(&root, *next).clear.lines > 0, "{next:?} in {root:?}");
            assert!(glance.marks(next).is_sorted() && glance.marks(next)[7] < MARKS);
            clears += u32::from(glance.clears(next));
        }
        beam.search(&judge, &moves, 1, 6);
        assert_eq!(beam.line(0).is_empty(), moves.is_empty());
    }
    assert!(clears > 100, "{clears}");
}

#[test]
fn the_sieve_spares_most_nodes_and_keeps_the_best_lines() {
    for rules in ["classic", "modern"].map(built_in) {
        let (mut rng, mut beam) = (Rng::new(2, "sieve"), Beam::default());
        let (mut position, mut nodes, mut shortfall) = (duel(position(&[], "")), [0; 2], 0);
        for _ in 0..50 {
            position.pieces = Piece::ALL.to_vec();
            rng.shuffle(&mut position.pieces);
            let mut judge = Judge::new(&position, &rules, Network::for_duels(&rules).unwrap()).for_practice();
            for (nodes, sign) in nodes.iter_mut().zip([-1, 1]) {
                beam.search(&judge, &first_moves(&judge), 100, 6);
                (*nodes, shortfall, judge.sieve) =
                    (*nodes + beam.nodes, shortfall + sign * beam.leaves()[0].score, None);
            }
            let end = beam.leaves()[0].node;
            (position.stack, position.held, position.streak) = (end.stack, end.held, end.streak);
        }
        assert!(3 * nodes[0] < nodes[1] && shortfall / 50 < 250, "{nodes:?} nodes, {shortfall} short");
    }
}

#[test]
fn many_good_lines_outvote_one_that_is_barely_better() {
    let chosen = |best: i32| {
        let leaf = |(score, parent)| Branch { score, parent, ..Branch::default() };
        let leaves = [(best, 0), (0, 1), (-10, 1), (-20, 1)].map(leaf).to_vec();
        let mut layers = [vec![Branch::default()], vec![Branch::default(); 2], leaves];
        vote(&mut layers, 300);
        layers[2][0].score
    };
    assert_eq!([100, 1000].map(chosen), [0, 1000]);
}

#[test]
fn a_beat_hides_short_delays_and_a_quick_lock_beats_the_garbage() {
    let rules = Rules::classic().mino;
    let lost = |beat, lines, soft_rows| Tempo::Beat(beat).timing(lines, soft_rows, &rules).lost;
    assert_eq!([lost(30, 0, 8), lost(30, 1, 0), lost(0, 0, 8), lost(0, 1, 0)], [0, 17, 18, 35]);

    let arrivals = Arrivals::of(&[Incoming::new(4, 1, Style::Mino, Readiness::AfterTicks(15))]);
    let rising = |lines| arrivals.by(Tempo::Beat(30).timing(lines, 0, &rules).settles);
    assert_eq!([rising(0), rising(1)], [0, 4]);
}

#[test]
fn it_plans_for_a_perfect_clear_that_the_opponent_can_see() {
    let tray_against = |pieces: &str| {
        let rival = duel(position(&["######...."; 2], pieces));
        let (own, rules) =
            (Position { rival: Some(rival.into()), ..duel(position(&[], "T")) }, Rules::classic());
        let judge = Judge::new(&own, &rules, Network::for_duels(&rules).unwrap());
        judge.tray_at(&judge.root())
    };
    assert_eq!(["OSOZTZ", "SZSZSZ"].map(tray_against), [10, 0]);
}

#[test]
fn it_builds_on_a_wide_well_unless_an_attack_would_bury_it() {
    let mut rows = vec!["###....###"; 12];
    rows.push("######.###");
    let under = |lines| {
        let incoming = vec![Incoming::new(lines, 1, Style::Mino, Readiness::AfterTicks(120))];
        let position = Position { incoming, ..duel(position(&rows, "JTLSZI")) };
        suggest(&position, &Rules::classic(), Level::MAX).0.swap_remove(0)
    };
    assert_eq!(under(0).best_clear(), None);
    let pressed = under(20);
    assert!(pressed.best_clear().is_some_and(|(_, step)| step.attack > 0) && !pressed.loses, "{pressed:?}");
}
