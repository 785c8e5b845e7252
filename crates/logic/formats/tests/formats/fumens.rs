//! Fumens written by the `fumen` crate, an independent implementation.

use chainfall_formats::{ImportError, import};
use chainfall_rules::mino::Piece;
use fumen::{CellColor, PieceType, RotationState};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::support::{read_fumen, seeded};

const KINDS: [PieceType; 7] =
    [PieceType::I, PieceType::L, PieceType::O, PieceType::Z, PieceType::T, PieceType::J, PieceType::S];
const TURNS: [RotationState; 4] =
    [RotationState::North, RotationState::East, RotationState::South, RotationState::West];

fn rows_of(page: &fumen::Page) -> Vec<String> {
    let letter = |cell: &CellColor| char::from(b".ILOZTJS#"[*cell as usize]);
    let rows = page.field.iter().rev().map(|row| row.iter().map(letter).collect::<String>());
    rows.skip_while(|row| row == "..........").collect()
}

fn flat(kind: PieceType, x: u32, y: u32) -> Option<fumen::Piece> {
    Some(fumen::Piece { kind, rotation: RotationState::North, x, y })
}

fn any_piece() -> impl Strategy<Value = fumen::Piece> {
    (select(&KINDS[..]), select(&TURNS[..]), 2..8u32, 2..21u32)
        .prop_map(|(kind, rotation, x, y)| fumen::Piece { kind, rotation, x, y })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_page_is_as_the_other_implementation_shows_it(
        pages in vec((option::of(any_piece()), any::<[bool; 2]>(), option::weighted(0.1, 0..1024u32)), 1..90),
    ) {
        let mut theirs = fumen::Fumen::default();
        for (piece, [rise, mirror], painted) in pages {
            let page = theirs.add_page();
            (page.piece, page.rise, page.mirror) = (piece, rise, mirror);
            if let Some(bits) = painted {
                page.field[0] = [CellColor::Grey; 10];
                page.garbage_row = std::array::from_fn(|x| [CellColor::Empty, CellColor::Z][bits as usize >> x & 1]);
            }
        }
        let ours: Vec<_> = read_fumen(&theirs.encode()).pages().iter().map(|page| page.field.to_rows()).collect();
        prop_assert_eq!(ours, theirs.pages.iter().map(rows_of).collect::<Vec<_>>());
    }
}

fn three_pages() -> String {
    let mut theirs = fumen::Fumen::default();
    let page = theirs.add_page();
    (page.piece, page.comment) = (flat(PieceType::I, 1, 0), Some("開幕 100% 🙂".into()));
    theirs.add_page().piece = flat(PieceType::O, 4, 0);
    let page = theirs.add_page();
    (page.piece, page.comment) = (flat(PieceType::T, 7, 0), Some("done".into()));
    theirs.encode()
}

#[test]
fn a_page_has_the_field_before_its_piece_the_later_pieces_and_the_last_comment() {
    let read = read_fumen(&three_pages());
    let comments: Vec<_> = read.pages().iter().map(|page| page.comment.as_str()).collect();
    assert_eq!(comments, ["開幕 100% 🙂", "開幕 100% 🙂", "done"]);
    assert_eq!(read.pages()[1].field.to_rows(), ["IIII......"]);
    assert_eq!(read.pieces_from(0), (None, vec![Piece::I, Piece::O, Piece::T]));
    assert_eq!(read.pieces_from(2), (None, vec![Piece::T]));
}

#[test]
fn a_piece_shown_moving_is_queued_once() {
    let mut theirs = fumen::Fumen::default();
    for (y, lock) in [(10, false), (5, false), (0, true)] {
        let page = theirs.add_page();
        (page.piece, page.lock) = (flat(PieceType::T, 4, y), lock);
    }
    let read = read_fumen(&theirs.encode());
    assert_eq!(read.pieces_from(0).1, [Piece::T]);
    assert!(read.pages()[2].field.stack().is_empty());
}

#[test]
fn a_fumen_cut_anywhere_is_refused() {
    let text = three_pages();
    for end in "v115@".len()..text.len() {
        assert_eq!(import(&text[..end]), Err(ImportError::CutShort), "{}", &text[..end]);
    }
}

#[test]
fn damage_is_named() {
    let endless = format!("v115@{}", "vhAAgH".repeat(5000));
    for (text, error) in [
        ("v105@7eAA4G", ImportError::FumenVersion("105".into())),
        ("v115@vhA*gH", ImportError::Character('*')),
        ("v115@vhAAgH v115@vhAAgH", ImportError::Character('@')),
        ("v115@AAAAAgH", ImportError::Page(1)),
        ("v115@vhBAgHBAA", ImportError::Page(2)),
        (&endless, ImportError::TooManyPages),
    ] {
        assert_eq!(import(text), Err(error), "{text:.40}");
    }
}

#[test]
fn version_110_has_21_rows() {
    // 200 cells as they were, one grey, 19 as they were; a flat I; then a page with no changes.
    let numbers = [(8 * 220 + 199, 2), (16 * 220, 2), (8 * 220 + 18, 2), (1 + 2 * 8 + 204 * 32, 3)];
    let digits = numbers.into_iter().chain([(8 * 220 + 219, 2), (0, 1), (0, 3)]);
    let letters = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let write =
        |(number, length): (usize, usize)| (0..length).map(move |at| letters[number >> (6 * at) & 63]);
    let read = read_fumen(&format!("v110@{}", String::from_utf8(digits.flat_map(write).collect()).unwrap()));
    let fields: Vec<_> = read.pages().iter().map(|page| page.field.to_rows()).collect();
    assert_eq!(fields, [["#........."], ["#..IIII..."]]);
}

/// The hold and the queue of each page, as `H/QUEUE`, when these pieces lock one above the other.
fn quiz_pages(comment: &str, kinds: &[PieceType]) -> Vec<String> {
    let mut theirs = fumen::Fumen::default();
    for (&kind, y) in kinds.iter().zip(0..) {
        theirs.add_page().piece = flat(kind, 4, 2 * y);
    }
    theirs.add_page();
    for (index, page) in theirs.pages.iter_mut().enumerate() {
        page.comment = (index == 0).then(|| comment.into());
    }
    let read = read_fumen(&theirs.encode());
    let letters = |pieces: &[Piece]| pieces.iter().map(|piece| piece.letter()).collect::<String>();
    let pages = (0..read.pages().len()).map(|page| read.pieces_from(page));
    pages.map(|(held, queue)| format!("{}/{}", letters(held.as_slice()), letters(&queue))).collect()
}

#[test]
fn a_quiz_carries_on_through_the_pages_that_place_its_pieces() {
    use PieceType::{I, J, L, O, S, T};
    assert_eq!(quiz_pages("#Q=[](T)IOSL", &[T, O, I, L]), ["/TIOSL", "/IOSL", "I/SL", "S/L", "/S"]);
    assert_eq!(quiz_pages("#Q=[S](T);#Q=[](I)O", &[S, T, I]), ["S/T", "/T", "/IO", "/O"]);
    assert_eq!(quiz_pages("#Q=[](T)", &[T, J]), ["/T", "/J", "/"], "it has run out");
    assert_eq!(quiz_pages("#Q=[](T)I", &[J, T]), ["/JT", "/TI", "/I"], "it has no J");
}
