//! Telling names apart as a reader would.

use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, skeleton};

/// What is left of a name without its case, width, spaces, signs and look-alike letters.
pub(super) fn likeness(name: &str) -> String {
    // Twice, since `0` is like `O` only in one case, and `m` like `rn` only in the other.
    let plain: String = name.nfkc().flat_map(char::to_uppercase).collect();
    let lower = skeleton(&plain).collect::<String>().to_lowercase();
    let is_seen = |&letter: &char| {
        letter.identifier_allowed() && !letter.is_ascii_punctuation() || is_rare_letter(letter)
    };
    skeleton(&lower).filter(is_seen).collect()
}

/// Of the letters that are not recommended for names, only Hangul's fillers are invisible.
fn is_rare_letter(letter: char) -> bool {
    letter.is_alphanumeric() && !matches!(letter, '\u{115F}' | '\u{1160}')
}

#[test]
fn names_that_look_alike_are_one_name() {
    for twin in [
        "ann lio",
        "ANN LIO",
        "Ann_Lio!",
        "Ａｎｎ　Ｌｉｏ",
        "Аnn Liо",
        "Ann Li0",
        "Ann L1o",
        "Ann Lio\u{3164}",
    ] {
        assert_eq!(likeness(twin), likeness("Ann Lio"), "{twin}");
    }
    let others = ["Ann", "Anna", "ぷよ", "ふよ", "ぶよ", "プヨ", "Player 12", "Player 13"].map(likeness);
    assert!(
        others.iter().enumerate().all(|(index, name)| !name.is_empty() && !others[..index].contains(name))
    );
    assert_eq!([likeness("?!"), likeness("\u{3164}")], ["", ""]);
}
