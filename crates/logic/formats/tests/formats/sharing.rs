use chainfall_formats::{LabPages, LinkCommand, LinkError, PageLink, Scenario, ShownMove, Word};
use chainfall_rules::{Style, mino, puyo, text::MAX_BYTES};
use proptest::prelude::*;

const SITE: &str = "https://example.org/chainfall/";

fn pages() -> LabPages {
    let mino =
        r#"{"style":"mino","field":["IIII.....#"],"queue":["T","S"],"hold":"O","comment":"何? \"50%\""}"#;
    let piece = mino::Placement { piece: mino::Piece::T, facing: mino::Facing::East, x: 5, y: 1 };
    let first = (Scenario::new(Style::Puyo), Some(ShownMove::Puyo(puyo::Position::SPAWN)));
    LabPages::new([first, (mino.parse().unwrap(), Some(ShownMove::Mino(piece)))], 1)
}

fn link() -> PageLink {
    let mut link = PageLink::new(LinkCommand::Lab, pages().to_word().unwrap());
    link.mods.push("fever".into());
    link.assignments.extend(["puyo.chain_power=[0, 8]".into(), "jammer.rate=120".into()]);
    link
}

#[test]
fn a_link_is_a_percent_encoded_command_line() {
    let options = "--mod%20fever%20--set%20%22puyo.chain_power=%5B0%2C%208%5D%22%20--set%20jammer.rate=120";
    assert_eq!(link().to_address(SITE), format!("{SITE}#lab%20{options}%20{}", link().subject));
    assert_eq!(PageLink::find(&link().to_address(SITE)), Some(Ok(link())));
}

#[test]
fn the_first_version_of_a_word_still_opens() {
    const WORD: &str = "cfp1-eNpFjjsOwjAQRPucAg2isxAgpXFDRUFFAVQkReQ4xFJih3wEluVjcBxuw0FYGyG225m3M-tQqX4Ywdc\
        MQ23uGvzi0E3WgDs8wDcMllyyS9VLMSpDCM4dvGcOrdIR7JQUkvQTGKpCKH2lZVdQMAsh6TfE-9wnDsNomwDHFuKVbEqqjZ4\
        wbSs1_YP367mdZUhXiwxE_Y5i4_8Ie5plmDlyhtskJxnk8MgxKLUJHA7wyQfiKkcnAAAA";
    assert_eq!(LabPages::from_word(WORD), Some(Ok(pages())));
}

#[test]
fn a_link_survives_chat_programs() {
    let address = link().to_address(SITE);
    let (start, end) = address.split_at(address.len() - 30);
    let messages = [
        format!("Try this: {address}."),
        format!("({address}), or not -- your choice"),
        format!("<{address}>"),
        format!("\"{address}\" it is"),
        format!("_{address}_"),
        format!("これ{address}どう？"),
        format!("[{start}…]({address})"),
        format!("{start}\r\n{end}\r\n"),
        address.replace('_', "\\_"),
        address.replace("%20", " "),
        format!("https://example.org/out?to={}", address.replace('%', "%25").replace('#', "%23")),
    ];
    for message in messages {
        let found = PageLink::find(&message).unwrap().unwrap();
        assert_eq!(found.assignments, link().assignments, "{message}");
        assert_eq!(LabPages::from_word(&found.subject), Some(Ok(pages())), "{message}");
    }
}

#[test]
fn a_link_names_no_file_and_other_texts_are_not_links() {
    let refusal = |line: &str| PageLink::find(&format!("{SITE}#{line}")).unwrap().unwrap_err();
    assert_eq!(refusal("lab --rules ../a.toml v115@"), LinkError::Option("--rules ../a.toml".into()));
    assert_eq!(refusal("lab --p1=mino:tbp=bot v115@"), LinkError::Option("--p1 mino:tbp=bot".into()));
    assert_eq!(refusal("lab%20--set"), LinkError::CutShort);
    let fumen = PageLink::find("#lab v115@ab?cd --rules=tournament").unwrap().unwrap();
    assert_eq!((fumen.subject.as_str(), fumen.rule_set.as_deref()), ("v115@ab?cd", Some("tournament")));
    for text in ["v115@vhAAgH from #lab chat", r##"{"style":"puyo","comment":"a#lab b"}"##, SITE] {
        assert_eq!(PageLink::find(text), None);
    }
}

#[test]
fn a_bad_word_says_what_is_wrong() {
    let word = pages().to_word().unwrap();
    let fault = |word: &str| LabPages::from_word(word).unwrap().unwrap_err();
    (5..word.len() - 4).for_each(|length| assert_eq!(fault(&word[..length]), LinkError::CutShort));
    assert_eq!(fault(&word.replacen("cfp1-e", "cfp1-f", 1)), LinkError::Damaged);
    assert_eq!(fault(&word.replacen("cfp1", "cfp2", 1)), LinkError::Newer);
    assert_eq!(Word::Replay.unpack(&word), None);

    let mut astray = pages();
    astray.shown[0] = Some(ShownMove::Puyo(puyo::Position { x: 127, ..puyo::Position::SPAWN }));
    assert_eq!(fault(&astray.to_word().unwrap()), LinkError::Damaged);
}

#[test]
fn words_and_what_they_unpack_to_are_limited() {
    let largest = vec![0; MAX_BYTES];
    assert_eq!(Word::Replay.unpack(&Word::Replay.pack(&largest).unwrap()), Some(Ok(largest)));
    assert_eq!(Word::Replay.pack(&vec![0; MAX_BYTES + 1]), None);

    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut encoder, &vec![0; 2 * MAX_BYTES]).unwrap();
    let word = format!("cfr1-{}", data_encoding::BASE64URL_NOPAD.encode(&encoder.finish().unwrap()));
    assert_eq!(Word::Replay.unpack(&word), Some(Err(LinkError::TooLarge)));
}

proptest! {
    #[test]
    fn any_bytes_come_back_from_a_word_that_ends_in_a_letter(bytes: Vec<u8>) {
        let word = Word::Replay.pack(&bytes).unwrap();
        prop_assert!(word.ends_with('A'));
        prop_assert_eq!(Word::Replay.unpack(&format!("{word}_, see?")), Some(Ok(bytes)));
    }
}
