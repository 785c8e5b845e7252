use chainfall_formats::{ExportError, Fumen, Position, Scenario, import};
use chainfall_rules::mino::{Cell, Field, Piece};
use proptest::{collection::vec, option, prelude::*};

use crate::support::{mino_fields, pieces, puyo_links, read_fumen, read_link, seeded};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_mino_position_survives_a_fumen(
        field in mino_fields(),
        held in option::of(pieces()),
        queue in vec(pieces(), 0..30),
        comment in prop_oneof![Just(String::new()), Just("#Q=[](T)".to_owned()), any::<String>()],
    ) {
        let text = Fumen::encode(&field, held, &queue, &comment).unwrap();
        let read = read_fumen(&text);
        prop_assert_eq!(read.pages().len(), 1);
        prop_assert_eq!((read.pages()[0].field, &read.pages()[0].comment), (field, &comment));
        prop_assert_eq!(read.pieces_from(0), (held, queue));
        prop_assert_eq!(fumen::Fumen::decode(&text).unwrap().encode(), text);
    }

    #[test]
    fn what_is_imported_prints_as_a_scenario_that_reads_back(field in mino_fields(), queue in vec(pieces(), 0..9)) {
        let shared = import(&Fumen::encode(&field, Some(Piece::T), &queue, "a \"note\"\n").unwrap()).unwrap();
        let scenario = Scenario::read_drawn(&shared.scenarios().next().unwrap().to_string()).unwrap();
        prop_assert_eq!(scenario.drawn_position(), Ok(Position::Mino(field, queue, Some(Piece::T))));
        prop_assert_eq!(scenario.comment.as_deref(), Some("a \"note\"\n"));
    }

    #[test]
    fn a_puyo_position_survives_a_puyop_link(link in puyo_links()) {
        prop_assert_eq!(read_link(&link.to_puyop()), link);
    }
}

#[test]
fn what_a_fumen_cannot_hold_is_refused_and_not_cut() {
    let mut field = Field::default();
    assert_eq!(Fumen::encode(&field, None, &[Piece::T; 5000], ""), Err(ExportError::TooLong));
    field.set(0, Fumen::ROWS, Cell::Garbage);
    assert_eq!(Fumen::encode(&field, None, &[], ""), Err(ExportError::TooHigh));
}

#[test]
fn a_goal_takes_whole_numbers_written_with_a_point() {
    let read = |number| {
        format!(r#"{{"style":"puyo","goal":{{"kind":"chain","links":{number}}}}}"#).parse::<Scenario>()
    };
    assert_eq!(read("3.0"), Ok(read("3").unwrap()));
    assert!(read("3.5").is_err() && read("null").is_err());
}
