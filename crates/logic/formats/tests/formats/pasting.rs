use chainfall_formats::{ImportError, import};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::support::{exports, seeded};

const AROUND: [(&str, &str); 7] = [
    ("", ""),
    ("  ", "\r\n"),
    ("\"", "\""),
    ("<", ">."),
    ("\u{FEFF}'", "' "),
    ("“", "”"),
    ("「", "」\u{3000}"),
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn text_reads_the_same_however_it_is_pasted(
        clean in exports(),
        scheme in select(&["https://", "http://", "HTTP://", ""][..]),
        encodings in 0..3,
        breaks in vec((any::<Index>(), select(&[" ", "\n", "\r\n", "\t", "\u{200B}"][..])), 0..4),
        (before, after) in select(&AROUND[..]),
    ) {
        let mut text = clean.replace("https://", scheme);
        for _ in 0..encodings {
            text = utf8_percent_encode(&text, NON_ALPHANUMERIC).to_string();
        }
        for (place, gap) in breaks {
            text.insert_str(text.floor_char_boundary(place.index(text.len())), gap);
        }
        prop_assert_eq!(import(&format!("{before}{text}{after}")), Ok(import(&clean).unwrap()));
    }
}

#[test]
fn a_fumen_is_found_inside_any_link() {
    let bare = import("v115@bhA8SeAgH").unwrap();
    for text in [
        "https://fumen.example/?m115@bhA8?SeAgH",
        "fumen.example/#?d=d115@bhA8SeAgH&lng=ja",
        "[the opener](https://fumen.example/?D115@bhA8SeAgH#top)",
    ] {
        assert_eq!(import(text).as_ref(), Ok(&bare), "{text}");
    }
}

#[test]
fn nothing_and_too_much_are_refused() {
    assert_eq!(import(" \"\" \n"), Err(ImportError::Empty));
    assert_eq!(import(&format!("v115@vhAAgH{}", " ".repeat(1 << 20))), Err(ImportError::TooLarge));
}

#[test]
fn a_link_is_found_inside_markup_and_sentences() {
    for link in [
        "https://fumen.example/?v115@bhA8SeAgH",
        "https://www.puyop.com/s/9a_2c",
        "https://mirror.example/simu/pe.html?9a",
        "https://ips.karou.jp/simu/ps.html?9a_cG",
        "https://ips.karou.jp/simu/pn.html?9a_41__G18",
        "https://puyonexus.com/chainsim/??(6,12)4455",
        "https://puyonexus.com/chainsim/?chain=4455",
        "https://pndsng.com/puyo/index.html?a76b2",
    ] {
        for form in [
            "[my chain](LINK)",
            "Try [this](LINK \"a title\") next time.",
            "[LINK](LINK)",
            "[puyop.com/s/9…](<LINK>)",
            "[home](https://example.com) and [this](LINK), too",
            "[LINK]",
            "[url]LINK[/url]",
            "[url=LINK]look[/url]",
            "<a href=\"LINK\">look</a>",
            "<LINK|look>",
            "**LINK** is good",
            "||LINK||",
            "```\nLINK\n```",
            "(see LINK) for more",
            "これLINKです。",
            "LINK.",
            "LINK!",
            "LINK?",
        ] {
            let text = form.replace("LINK", link);
            assert_eq!(import(&text), Ok(import(link).unwrap()), "{text}");
        }
        assert_eq!(import(&link.replace('_', "\\_")), import(link));
    }
}
