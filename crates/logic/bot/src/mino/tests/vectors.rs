//! The network's inner loop, on every set of instructions.

use chainfall_rules::{
    Rng,
    mino::{HEIGHT, Piece, Rows, Stack},
    puyo::Instructions,
};
use fearless_simd::dispatch;

use crate::mino::{
    features,
    network::{HIDDEN, LINE, Network, PLANS, ROWS, WEIGHT_ONE},
    node::Node,
    training::FEATURES,
    upcoming::Upcoming,
};

/// Mostly filled, up to any height.
pub(super) fn random_stack(rng: &mut Rng, most_rows: u32) -> Stack {
    let top = 1 + rng.below(most_rows);
    let mut stack = Stack::default();
    for column in &mut stack.columns {
        let height = top.saturating_sub(rng.below(5));
        *column = (0..height).fold(0, |cells, y| cells | u64::from(rng.chance(80)) << y);
    }
    stack.remove_rows(stack.full_rows());
    stack
}

fn random_node(rng: &mut Rng) -> Node {
    let mut node = Node { stack: random_stack(rng, HEIGHT as u32), ..Node::default() };
    node.held = Piece::ALL.get(rng.below(8) as usize).copied();
    (node.streak.clears, node.streak.difficult) = (rng.below(12), rng.chance(50));
    [node.charge, node.buried] = [(); 2].map(|()| rng.below(20) as u8);
    (node.gauge, node.garbage) = (rng.below(30) as u16, Rows((1 << rng.below(10)) - 1));
    node
}

/// The network one number at a time.
fn plain_value(rows: &[[i16; HIDDEN]], plan: usize, features: &[u16]) -> i32 {
    let unit = |unit: usize| {
        let sum =
            features.iter().fold(0i16, |sum, &feature| sum.saturating_add(rows[usize::from(feature)][unit]));
        i32::from(sum.max(0)) * i32::from(rows[FEATURES + plan][unit])
    };
    let total = (0..HIDDEN).map(unit).fold(0, i32::wrapping_add);
    (i64::from(total) * i64::from(LINE) / i64::from(WEIGHT_ONE * WEIGHT_ONE)) as i32
}

#[test]
fn every_instruction_set_gives_the_plain_value_even_where_sums_overflow() {
    let mut rng = Rng::new(1, "vectors");
    let noise = Vec::from_iter((0..ROWS * HIDDEN * 2).map(|_| rng.below(256) as u8));
    let noisy = Network::from_bytes(&noise).unwrap();
    let rules = ["classic", "modern"].map(super::modern::built_in);
    let shipped =
        rules.iter().flat_map(|rules| [Network::trained_for(rules), Network::for_duels(rules).unwrap()]);
    for network in shipped.chain([&noisy]) {
        let rows = Vec::from_iter(network.rows());
        for _ in 0..2000 {
            let (node, plan) = (random_node(&mut rng), rng.below(PLANS as u32) as usize);
            let (tray, threat) = (rng.below(30) as usize, rng.below(30));
            let upcoming = Upcoming { shown: &Piece::ALL[rng.below(8) as usize..], bag: &[] };
            let mut shown = Vec::new();
            features::of_context(plan, upcoming, threat, |feature| shown.push(feature as u16));
            features::of_node(&node, tray, &mut shown);
            let (plain, context) =
                (plain_value(&rows, plan, &shown), network.context(plan, upcoming, threat));
            for instructions in Instructions::available() {
                let value =
                    dispatch!(instructions.level(), simd => network.value(simd, plan, &context, &node, tray));
                assert_eq!(value, plain, "{instructions}: {node:?}");
            }
        }
    }
}
