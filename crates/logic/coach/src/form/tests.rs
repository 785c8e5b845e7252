use chainfall_rules::{
    Rules,
    puyo::{Cell, Colour, Field},
};

use super::{Form, FormEffect, file};
use crate::{Layout, PuyoLayout};

fn gtr() -> &'static Form {
    Form::named("form-gtr-1").unwrap()
}

fn field(rows: &str) -> Field {
    Field::from_rows(&Vec::from_iter(rows.split(' '))).unwrap()
}

fn layout(rows: &str, pairs: &str) -> PuyoLayout {
    PuyoLayout { field: field(rows), queue: pairs.split(' ').map(|pair| pair.parse().unwrap()).collect() }
}

#[test]
fn every_template_in_every_legal_colouring_waits_and_then_fires_its_links() {
    let rules = Rules::classic();
    for form in Form::built_in() {
        for template in &form.templates {
            let plans = template.plans(&Field::default(), &rules);
            assert!(plans.len() >= 24, "{} cannot be coloured: {template:?}", form.id);
            for plan in plans {
                let (mut field, x) = (plan.finished, template.key_column);
                assert_eq!(field.resolve(&rules.puyo).links, 0, "{:?}", plan.finished.to_rows());
                field.set(x, field.height(x), Cell::Colour(plan.key));
                assert!(form.is_fired(&field, form.links));
                assert_eq!(field.resolve(&rules.puyo).links, form.links, "{:?}", plan.finished.to_rows());
                assert!(field.is_empty());
            }
        }
    }
}

#[test]
fn a_drawing_that_makes_no_chain_is_refused() {
    let read = |floor| file::read(&format!("[[form]]\nid = 'x'\nlinks = 2\nfloors = ['{floor}']"));
    assert!(read(".B.... .AB... .AB... aAB...").is_ok());
    assert!(read(".A.... .AB... .AB... aAB...").unwrap_err().contains("part of no 2-chain"));
    assert!(read("aAB").unwrap_err().contains("`aAB`"));
}

#[test]
fn colours_settle_as_puyos_are_placed_and_a_wrong_one_spoils_the_form() {
    let standing = |rows| gtr().standing(&field(rows), None, &Rules::classic());
    let colours = |rows| Vec::from_iter(standing(rows).unwrap().groups.iter().map(|group| group.colour));
    assert_eq!(colours("......"), [None; 4]);
    assert_eq!(colours("GG...."), [None, Some(Colour::Green), None, None]);
    assert_eq!(standing("GR...."), None);
    let whole = standing("RGBY.. RRGBY. GGBBYY").unwrap();
    assert_eq!((whole.placed, whole.missing, whole.key), (15, 0, (0, 3)));
    assert!(standing("..R... RGBY.. RRGBY. GGBBYY").is_some(), "a spare puyo on top does no harm");
    assert_eq!(standing("Y..... RGBY.. RRGBY. GGBBYY"), None, "but one on the trigger does");
}

#[test]
fn only_the_forms_own_chain_counts() {
    assert!(!gtr().is_fired(&field(".GBY.. .RGBY. .RGBY. RRGBY."), 4));
    assert!(!gtr().is_fired(&field("R..... RGBY.. RRGBY. GGBBYY"), 3));
}

#[test]
fn hints_keep_the_form_alive_and_fire_it_when_they_can() {
    let (rules, built) = (Rules::classic(), "RGBY.. RRGBY. GGBBYY");
    assert_eq!(gtr().hints(&layout(built, "GR BB"), 1, &rules)[0].effect, FormEffect::Fires);
    let waiting = layout(built, "GB YY BG");
    let hints = gtr().hints(&waiting, usize::MAX, &rules);
    assert!((1..22).contains(&hints.len()));
    for hint in hints {
        let mut after = Layout::Puyo(waiting.clone());
        after.play(hint.step, &rules);
        assert!(matches!(after, Layout::Puyo(it) if gtr().standing(&it.field, None, &rules).is_some()));
    }
    assert_eq!(gtr().hints(&layout("GR....", "RR"), 3, &rules), []);
}

#[test]
fn hints_do_not_see_past_the_preview() {
    let hints = |pairs| gtr().hints(&layout("R..... GG....", pairs), usize::MAX, &Rules::classic());
    assert_eq!(hints("RB YG BB RR GG"), hints("RB YG BB YB YY"));
    assert_ne!(hints("RB YG BB"), hints("RB RR GY"));
}
