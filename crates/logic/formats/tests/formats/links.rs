use chainfall_formats::{Count, Goal, ImportError, Omission, PuyoLink, Target, import};
use chainfall_rules::puyo::Colour;

use crate::support::read_link;

fn moves(link: &PuyoLink) -> Vec<String> {
    let describe = |step: &chainfall_formats::PuyoMove| match step.position {
        Some(at) => format!("{} {} {:?}", step.pair, at.x + 1, at.direction),
        None => step.pair.to_string(),
    };
    link.moves.iter().map(describe).collect()
}

#[test]
fn puyop_has_a_field_and_placed_moves() {
    let text = "https://www.puyop.com/s/81iykz_2mic8ohQ";
    let link = read_link(text);
    assert_eq!(link.field.to_rows(), ["R..RGG", "YGGYYB"]);
    assert_eq!(moves(&link), ["RB 2 Left", "YY 1 Down", "GY 3 Up", "YB 6 Down"]);
    assert_eq!(link.to_puyop(), text);

    let link = read_link("http://www.puyop.com/s/_2cii8Ahq");
    assert!(link.field.is_empty());
    assert_eq!(moves(&link), ["RB 1 Down", "YY 2 Right", "GY 4 Down", "YB 3 Right"]);
}

#[test]
fn ips_has_pairs_and_a_goal() {
    let link = read_link("https://ips.karou.jp/simu/pn.html?80080080oM0oM098_4141__u03");
    assert_eq!(link.field.to_rows(), ["....R.", "....R.", "....R.", "..B.#.", "..B.#.", "..RRR."]);
    assert_eq!(moves(&link), ["BR", "BR"]);
    assert_eq!(link.goal, Some(Goal::Chain { links: 3, or_more: false, clear: None }));

    let link = read_link("ishikawapuyo.net/simu/pn.html?jjgqqqqqqqqq_q1q1q1__u06");
    assert_eq!(link.field.to_rows(), ["GBGBG.", "BGBGBG", "BGBGBG", "BGBGBG"]);
    assert_eq!(moves(&link), ["GB", "GB", "GB"]);

    let link = read_link("ishikawapuyo.net/simu/ps.html?~1..23.456123_cG8y");
    assert_eq!(link.field.to_rows(), ["R.....", "......", "GB....", "YP#RGB"]);
    assert_eq!((moves(&link), link.goal), (vec!["RG 4 Left".into(), "PR 6 Down".into()], None));
}

#[test]
fn ips_goals_keep_their_meaning() {
    let chain = |links, or_more, clear| Goal::Chain { links, or_more, clear };
    for (digits, goal) in [
        ("200", Goal::Clear { target: Target::All }),
        ("230", Goal::Clear { target: Target::Colour(Colour::Blue) }),
        ("260", Goal::Clear { target: Target::Jammers }),
        ("v0c", chain(12, true, None)),
        ("w74", chain(4, false, Some(Target::Colours))),
        ("x02", chain(2, true, Some(Target::All))),
        ("a04", Goal::pop(Count::TotalColours, Target::All, 4, false)),
        ("b12", Goal::pop(Count::TotalColours, Target::All, 2, true)),
        ("c6a", Goal::pop(Count::TotalPuyos, Target::Jammers, 10, false)),
        ("d0k", Goal::pop(Count::TotalPuyos, Target::All, 20, true)),
        ("E03", Goal::pop(Count::Colours, Target::All, 3, false)),
        ("F02", Goal::pop(Count::Colours, Target::All, 2, true)),
        ("G78", Goal::pop(Count::Puyos, Target::Colours, 8, false)),
        ("H15", Goal::pop(Count::Puyos, Target::Colour(Colour::Red), 5, true)),
        ("I03", Goal::pop(Count::Groups, Target::All, 3, false)),
        ("J22", Goal::pop(Count::Groups, Target::Colour(Colour::Green), 2, true)),
        ("Q57", Goal::pop(Count::GroupSize, Target::Colour(Colour::Purple), 7, false)),
        ("R0b", Goal::pop(Count::GroupSize, Target::All, 11, true)),
    ] {
        assert_eq!(read_link(&format!("ips.karou.jp/simu/pn.html?9___{digits}")).goal, Some(goal));
        let saved = serde_json::to_string(&goal).unwrap();
        assert_eq!(serde_json::from_str::<Goal>(&saved).unwrap(), goal, "{saved}");
    }
}

#[test]
fn nexus_has_a_field() {
    for query in ["?w=6&h=12&chain=", "?chain=", "?w=6&amp;h=12&amp;chain=0"] {
        let link = read_link(&format!("https://puyonexus.com/chainsim/{query}47650054765054765554765"));
        assert_eq!(link.field.to_rows(), [".RGYB.", ".BRGYB", ".BRGYB", "BBRGYB"]);
    }
}

#[test]
fn what_is_unsupported_or_damaged_is_named() {
    let too_high = format!("puyop.com/s/{}", "9".repeat(40));
    for (text, error) in [
        ("puyop.com/s/=0123", ImportError::PuyopLayout),
        ("puyop.com/s/_2c0U", ImportError::JammerRecord(2)),
        ("puyop.com/s/_2ci", ImportError::CutShort),
        ("puyop.com/s/_p0", ImportError::Move(1)),
        ("puyop.com/s/_0e", ImportError::Move(1)),
        ("puyop.com/s/7", ImportError::CellKind(7)),
        ("puyop.com/s/9!9", ImportError::Character('!')),
        (&too_high, ImportError::FieldTooLarge),
        ("puyonexus.com/chainsim/??(8,16)4", ImportError::FieldSize("w=8 h=16 hr=1".into())),
        ("pndsng.com/puyo/index.html?a70b", ImportError::CutShort),
        ("pndsng.com/puyo/index.html?a78b", ImportError::FieldTooLarge),
        ("pndsng.com/puyo/index.html?a99999999999999999999", ImportError::FieldTooLarge),
        ("pndsng.com/puyo/index.html?a77z", ImportError::Character('z')),
        ("ips.karou.jp/simu/pn.html?9_41__u0", ImportError::CutShort),
        ("ips.karou.jp/simu/ps.html?9_31", ImportError::Move(1)),
        ("ips.karou.jp/simu/pe.html?~19.", ImportError::CellKind(9)),
        ("puyonexus.com/chainsim/chain/aB3dE", ImportError::DatabaseLink),
        ("puyonexus.com/chainsim/?w=8&h=12&chain=4", ImportError::FieldSize("w=8 h=12 hr=1".into())),
        ("puyonexus.com/chainsim/?chain=42", ImportError::CellKind(2)),
        ("notpuyop.com/s/9", ImportError::Unrecognised("notpuyop.com/s/9".into())),
    ] {
        assert_eq!(import(text), Err(error), "{text}");
    }
}

#[test]
fn older_spellings_and_pndsng_have_a_field() {
    for text in [
        "http://www.inosendo.com/puyo/rensim/??1447568",
        "inosendo.com/puyo/rensim/index.html??01447568",
        "puyonexus.com/chainsim/??1447568",
        "puyonexus.com/chainsim/??(6,12)1447568",
        "https://www.pndsng.com/puyo/index.html?a71gb2ecdf",
        &format!("pndsng.com/puyo/?{}gbbecdf", "a".repeat(71)),
    ] {
        assert_eq!(read_link(text).field.to_rows(), [".....#", "RRGBYP"], "{text}");
    }
}

#[test]
fn a_link_opens_without_a_goal_that_cannot_be_used() {
    for digits in ["K02", "300", "u00", "G00", "I62", "Q64", "G92", "u02x"] {
        let link = read_link(&format!("ips.karou.jp/simu/pn.html?9_41__{digits}"));
        assert_eq!((moves(&link), link.goal), (vec!["BR".into()], None));
        assert_eq!(link.omissions, [Omission::Goal(digits.into())]);
    }
}

#[test]
fn a_link_opens_without_its_jammer_steps_and_the_placements_after_them() {
    let link = read_link("ips.karou.jp/simu/ps.html?9_cGm.8yW1");
    assert_eq!(moves(&link), ["RG 4 Left", "PR"]);
    assert_eq!(link.omissions, [Omission::JammerSteps]);
    assert_eq!(
        read_link("ips.karou.jp/simu/ps.html?9_cGa08y"),
        read_link("ips.karou.jp/simu/ps.html?9_cG8y")
    );
}
