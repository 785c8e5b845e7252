use chainfall_coach::{Layout, Page, PageError};
use chainfall_formats::Omission;
use chainfall_rules::Rules;

use crate::layout;

fn pages(text: &str) -> Vec<Page> {
    Page::read_all(text, &Rules::classic()).unwrap()
}

#[test]
fn a_link_has_a_page_for_each_move_made() {
    let pages = pages("www.puyop.com/s/_2cii8Ahq");
    assert_eq!(pages.iter().map(|page| page.layout.pieces()).collect::<Vec<_>>(), [4, 3, 2, 1, 0]);
    assert_eq!(pages[4].to_scenario().field, ["R..B..", "B..G.."], "the last pair pops the yellows");
    assert!(pages[3].shown.is_some() && pages[4].shown.is_none());
}

#[test]
fn a_page_survives_saving_and_sharing() {
    for text in [
        r#"{"style":"mino","field":["IIIIIIIIII"],"queue":["T","O"],"hold":"S","comment":"練習","rate":35}"#,
        r#"{"style":"puyo","field":["R....#"],"queue":["PY"],"goal":{"kind":"clear","target":"all"}}"#,
    ] {
        let page = &pages(text)[0];
        let saved = page.to_scenario();
        assert_eq!(saved.version, Some(1));
        assert_eq!(pages(&saved.to_string())[0].to_scenario(), saved);
        assert_eq!(layout(&page.to_shared().unwrap()), page.layout);
    }
}

#[test]
fn a_scenario_may_be_spread_over_lines_and_a_file_may_hold_several() {
    assert!(matches!(layout("\u{FEFF}\n{\r\n  \"style\": \"mino\"\r\n}\r\n"), Layout::Mino(_)));
    assert_eq!(pages("{ \"style\": \"mino\" }\n\n{ \"style\": \"puyo\" }\n").len(), 2);
    let error = Page::read_all("{\"style\":\"mino\"}\n\n{\"style\":\"go\"}", &Rules::classic()).unwrap_err();
    assert!(matches!(error, PageError::Scenario(3, _)), "{error}");
}

#[test]
fn a_fence_is_ignored_and_a_fault_is_placed_on_its_own_line() {
    assert!(matches!(layout("```json\n{\"style\": \"mino\"}\n```"), Layout::Mino(_)));
    let read = |text| Page::read_all(text, &Rules::classic());
    assert!(matches!(read("{\n\"style\": \"mino\",\n}"), Err(PageError::Scenario(3, _))));
    assert!(matches!(read("// a note\n{\"style\": \"mino\"}"), Err(PageError::Scenario(1, _))));
    assert!(read("```{").is_err());
}

#[test]
fn an_array_of_scenarios_gets_one_message_that_says_what_to_do() {
    for text in [
        r#"[{"style":"mino"},{"style":"puyo"}]"#,
        "\u{FEFF}[\r\n  {\r\n    \"style\": \"mino\"\r\n  }\r\n]\r\n",
        "[{\"style\":\"mino\"},\n{\"style\":\"puyo\"}]",
    ] {
        let error = Page::read_all(text, &Rules::classic()).unwrap_err().to_string();
        assert!(error.starts_with("line 1: this is a JSON array; write one scenario a line"), "{error}");
    }
}

#[test]
fn a_page_tells_what_its_link_lost() {
    let page = &pages("[a {hard} one](https://ips.karou.jp/simu/pn.html?9_41__K02)")[0];
    assert_eq!((page.conditions.goal, &page.omissions[..]), (None, &[Omission::Goal("K02".into())][..]));
}
