//! No text makes a parser panic, and what one accepts can be written and read again.

use chainfall_formats::{Fumen, Shared, import};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::support::{exports, read_fumen, read_link, seeded};

const STARTS: [&str; 11] = [
    "",
    "v115@",
    "v115@vh",
    "v110@7e",
    "[a](puyonexus.com/chainsim/??(",
    "pndsng.com/puyo/?a7",
    "puyop.com/s/",
    "puyop.com/s/_",
    "ips.karou.jp/simu/pn.html?",
    "ips.karou.jp/simu/pe.html?~",
    "puyonexus.com/chainsim/?chain=",
];

fn check(text: &str) {
    match import(text) {
        Ok(Shared::Puyo(link)) => {
            let again = read_link(&link.to_puyop());
            assert_eq!((again.field, again.moves), (link.field, link.moves));
        }
        Ok(Shared::Fumen(fumen)) => {
            for page in fumen.pages() {
                let text = Fumen::encode(&page.field, None, &[], "").unwrap();
                assert_eq!(read_fumen(&text).pages()[0].field, page.field);
            }
        }
        other => assert!(other.unwrap_err().to_string().len() < 400),
    }
}

fn letters() -> impl Strategy<Value = char> {
    let marks = select("_.~-[]%&=?#@+/(),".chars().collect::<Vec<_>>());
    prop_oneof![
        10 => proptest::char::range('0', '9'),
        20 => proptest::char::range('A', 'z'),
        4 => marks,
        1 => any::<char>(),
    ]
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn noise_after_a_good_start(start in select(&STARTS[..]), noise in vec(letters(), 0..24)) {
        check(&format!("{start}{}", String::from_iter(noise)));
    }

    #[test]
    fn good_text_with_a_few_changes(text in exports(), changes in vec((any::<Index>(), letters(), 0..3), 1..4)) {
        let mut text: Vec<_> = text.chars().collect();
        for (place, letter, kind) in changes {
            let place = place.index(text.len());
            match kind {
                0 => text[place] = letter,
                1 => text.insert(place, letter),
                _ => _ = text.remove(place),
            }
        }
        check(&String::from_iter(text));
    }
}
