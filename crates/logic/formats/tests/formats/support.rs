use chainfall_formats::{Fumen, PuyoLink, Shared, import};
use chainfall_rules::{mino, puyo};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

/// The same cases in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn read_fumen(text: &str) -> Fumen {
    match import(text) {
        Ok(Shared::Fumen(fumen)) => fumen,
        other => panic!("{text} gave {other:?}"),
    }
}

pub fn read_link(text: &str) -> PuyoLink {
    match import(text) {
        Ok(Shared::Puyo(link)) => link,
        other => panic!("{text} gave {other:?}"),
    }
}

fn rows(letters: &str, width: usize, most: usize) -> impl Strategy<Value = Vec<String>> + use<> {
    let row = vec(select(letters.chars().collect::<Vec<_>>()), width).prop_map(String::from_iter);
    vec(row, 0..=most)
}

pub fn mino_fields() -> impl Strategy<Value = mino::Field> {
    rows("....IOTSZJL##", mino::WIDTH, Fumen::ROWS).prop_map(|rows| mino::Field::from_rows(&rows).unwrap())
}

pub fn pieces() -> impl Strategy<Value = mino::Piece> {
    select(&mino::Piece::ALL[..])
}

pub fn puyo_links() -> impl Strategy<Value = PuyoLink> {
    let colour = || select(&puyo::Colour::ALL[..]);
    let pair = (colour(), colour()).prop_map(|(pivot, child)| puyo::Pair { pivot, child });
    (rows("..RGBYP#", puyo::WIDTH, puyo::HEIGHT), vec(pair, 0..20))
        .prop_map(|(rows, queue)| PuyoLink::new(puyo::Field::from_rows(&rows).unwrap(), queue))
}

/// Fumens and links that are known to be good.
pub fn exports() -> impl Strategy<Value = String> {
    prop_oneof![
        (mino_fields(), vec(pieces(), 0..8))
            .prop_map(|(field, queue)| Fumen::encode(&field, None, &queue, "").unwrap()),
        puyo_links().prop_map(|link| link.to_puyop()),
        Just("https://ips.karou.jp/simu/pn.html?P009i_q1c2__u02".to_owned()),
        Just("https://puyonexus.com/chainsim/?w=6&h=12&chain=1445678".to_owned()),
    ]
}
