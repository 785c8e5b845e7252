use chainfall_rules::{
    Rules, Style,
    puyo::{Colour, Field, Pair},
};

use super::{THREE_LINKS, field};
use crate::puyo::{Budget, Weights, advise, longest_chain};

fn pairs(text: &str) -> Vec<Pair> {
    text.split_whitespace().map(|pair| pair.parse().unwrap()).collect()
}

#[test]
fn each_weights_file_gives_every_weight_that_it_uses() {
    let files = [
        (None, include_str!("../../../../../../assets/bots/puyo/alone.txt")),
        (Some(Style::Puyo), include_str!("../../../../../../assets/bots/puyo/against-puyo.txt")),
        (Some(Style::Mino), include_str!("../../../../../../assets/bots/puyo/against-mino.txt")),
    ];
    for (opponent, text) in files {
        for (name, _) in Weights::against(opponent).entries() {
            let unused = opponent.is_none() && name.starts_with("duel_");
            assert!(unused || text.lines().any(|line| line.split(' ').next() == Some(name)), "{name}");
        }
    }
}

#[test]
fn weights_read_back_and_mistakes_are_named() {
    let mut weights = Weights::against(None);
    weights.apply(&format!("\u{feff}# Tuned\r\n{}", Weights::against(Some(Style::Mino)))).unwrap();
    assert_eq!(weights, Weights::against(Some(Style::Mino)));
    assert_eq!(weights.apply("kees 1 2"), Err("there is no weight `kees`".into()));
    assert_eq!(weights.apply("keys 1"), Err("`keys` takes 2 whole numbers of 16 bits".into()));
}

#[test]
fn the_longest_chain_is_found_in_any_painted_field() {
    let rules = Rules::classic();
    let found = |rows: &str| {
        let trigger = longest_chain(&field(rows), &rules)?;
        Some((trigger.column, trigger.colour, trigger.puyos, trigger.chain.links))
    };
    assert_eq!(found(THREE_LINKS), Some((0, Colour::Red, 1, 3)));
    assert_eq!(found(&THREE_LINKS.replace('R', "P")), Some((0, Colour::Purple, 1, 3)));
    assert_eq!(found(&format!("{THREE_LINKS} ......")), Some((0, Colour::Red, 1, 3)));
    assert_eq!(found(""), None);
}

#[test]
fn advice_covers_every_placement_and_repeats() {
    let ask = || advise(&field(THREE_LINKS), &pairs("RY BB GY"), &Rules::classic(), Budget::QUICK);
    let advice = ask();
    assert_eq!((advice.len(), &advice), (22, &ask()));
    assert!(advice.is_sorted_by(|better, worse| better.value >= worse.value));
    assert!(advice.iter().any(|advice| advice.fires.links == 3));
    assert!(advice[0].likely.is_some_and(|outlook| outlook.links > 3), "building on beats firing");
}

#[test]
fn advice_names_the_chain_that_the_pairs_in_sight_fire() {
    let four_links = field(".GBY.. .RGBY. .RGBY. YRGBY.");
    let advice = advise(&four_links, &pairs("BB RR"), &Rules::classic(), Budget::new(1, 440, 2));
    assert!(advice[0].sure.is_some_and(|outlook| outlook.links >= 4 && outlook.pairs == 2));
}

#[test]
fn losing_placements_come_last() {
    let tower = field(&"..#... ".repeat(11));
    let advice = advise(&tower, &pairs("RG"), &Rules::classic(), Budget::QUICK);
    assert!(advice.is_sorted_by_key(|advice| advice.loses));
    assert_eq!(advice.iter().filter(|advice| advice.loses).count(), 6);
    assert_eq!(advise(&Field::default(), &[], &Rules::classic(), Budget::new(0, 0, 0)), []);
}
