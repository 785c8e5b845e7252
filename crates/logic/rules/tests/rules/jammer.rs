use chainfall_rules::{
    Rules, Style,
    attack::{draw_from_store, gauge_jammers},
    jammer::{Margin, Multiplier, convert},
    tray::{Incoming, Readiness, Tray},
};

fn margin(seconds: u64) -> Margin {
    Margin::at(seconds * 60, 96, &Rules::classic().jammer)
}

#[test]
fn the_rate_falls_every_32_seconds_from_96() {
    let rates: Vec<_> = (0..16).map(|step| margin(64 + 32 * step).multiplier.apply(70)).collect();
    assert_eq!(rates, [70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1, 1, 1, 1]);
    assert_eq!(margin(95).multiplier, Multiplier::ONE);
    assert_eq!(margin(100_000).multiplier.apply(1000), 7);
}

#[test]
fn the_multipliers_follow_their_formula() {
    for step in 0..14 {
        let expected = 256 * (3 - step % 2) / (4 << (step / 2));
        assert_eq!(margin(96 + 32 * u64::from(step)).multiplier, Multiplier(expected));
    }
    assert_eq!([256, 192, 2].map(|share| Multiplier(share).to_string()), ["1", "3/4", "1/128"]);
}

#[test]
fn the_next_step_is_counted_down_until_there_is_none() {
    let waits = [90, 96, 127, 96 + 32 * 13].map(|seconds| margin(seconds).ticks_to_next_step);
    assert_eq!(waits, [Some(6 * 60), Some(32 * 60), Some(60), None]);
}

#[test]
fn what_is_left_of_a_conversion_joins_the_next() {
    let first = convert(100, 0, 70);
    assert_eq!(first.to_string(), "(100 + 0) / 70 = 1, carry 30");
    assert_eq!(convert(40, first.rest, 70).to_string(), "(40 + 30) / 70 = 1, carry 0");
}

#[test]
fn the_styles_exchange_by_their_tables() {
    let cross = Rules::classic().cross;
    assert_eq!(
        [2, 3, 14, 15, 999].map(|stored| draw_from_store(stored, &cross)),
        [(0, 0), (3, 1), (9, 2), (15, 3), (200, 7)]
    );
    assert_eq!([0, 1, 17].map(|lines| gauge_jammers(lines, &cross)), [0, 4, 68]);
    (18..=60).for_each(|n| assert_eq!(gauge_jammers(n, &cross), (n * n + 204 - 21 * n) / 2));
}

#[test]
fn offsetting_takes_the_oldest_and_landing_only_the_ready() {
    let mut tray = Tray::default();
    tray.push(Incoming::new(5, 1, Style::Puyo, Readiness::Ready));
    tray.push(Incoming::new(40, 1, Style::Puyo, Readiness::AfterChain));
    assert_eq!((tray.offset(3), tray.ready(), tray.total()), (3, 2, 42));
    assert_eq!(tray.take_landing(Style::Puyo, &Rules::classic()), 2);
    tray.end_chain(1);
    assert_eq!((tray.take_landing(Style::Puyo, &Rules::classic()), tray.total()), (30, 10));
}
