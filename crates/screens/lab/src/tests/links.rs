use chainfall_core::{MatchRequest, MatchSetup};
use chainfall_rules::{Rng, Rules};

use super::rig::Rig;
use crate::{Positions, command::LabCommand, exchange::present_link, link::Extent};

/// Another player's lab, once they have followed a link to what `rig` shows.
fn follow(rig: &mut Rig) -> (Rig, Extent) {
    let ((link, extent), mut other) = (present_link(rig.world()).unwrap(), Rig::new());
    let message = format!("look: {}!", link.to_address("https://example.org/"));
    let positions = Positions::read(&message, &MatchRequest::default(), other.world().resource()).unwrap();
    other.open(positions.0);
    (other, extent)
}

#[test]
fn a_link_brings_back_the_pages_and_the_rules() {
    let pages = [
        r#"{"style":"puyo","field":["RR.G.."],"queue":["RG","BB"],"goal":{"kind":"chain","links":2}}"#,
        r#"{"style":"mino","field":["IIII..####"],"queue":["T"],"hold":"O","comment":"次は? #lab \"x\"","incoming":3}"#,
    ];
    let (mut rig, mut request) = (Rig::new(), MatchRequest::default());
    request.rule_set = Some("tournament".into());
    request.assignments.push("puyo.chain_power=[0, 5, 9]".into());
    let source = Positions::read(&pages.join("\n"), &request, rig.world().resource()).unwrap().0;
    rig.open(source);
    rig.run(LabCommand::NextPage);
    rig.place(&[]);

    let (mut other, extent) = follow(&mut rig);
    let rules = |rig: &mut Rig| Rules::clone(&rig.world().resource::<MatchSetup>().rules);
    let (sent, mut received) = (rig.scenario(), other.scenario());
    received.queue.truncate(sent.queue.len());
    assert_eq!((received, rules(&mut other), extent), (sent, rules(&mut rig), Extent::Whole));
    assert_eq!(rules(&mut other).puyo.chain_power, [0, 5, 9]);
    other.run(LabCommand::PreviousPage);
    assert_eq!(other.session().page().to_scenario(), rig.session().source.pages[0].to_scenario());
}

#[test]
fn a_fumens_shown_move_stays_until_the_page_is_played_on() {
    let mut rig = Rig::with("v115@vhBVQJXBJ");
    let shown = |rig: &Rig| rig.session().source.pages.iter().map(|page| page.shown).collect::<Vec<_>>();
    assert!(shown(&rig).iter().all(Option::is_some));
    assert_eq!(shown(&follow(&mut rig).0), shown(&rig));
    rig.place(&[]);
    assert_eq!(shown(&follow(&mut rig).0), [None, shown(&rig)[1]]);
}

#[test]
fn pages_that_do_not_fit_are_left_out() {
    let mut rng = Rng::new(1, "test");
    let mut page = |length| {
        let comment: String = (0..length).map(|_| char::from(b'a' + rng.below(26) as u8)).collect();
        format!("{{\"style\":\"puyo\",\"comment\":\"{comment}\"}}\n")
    };
    let (short, long) = (page(10), page(40_000));
    let mut rig = Rig::with(&(short + &long));
    let (other, extent) = follow(&mut rig);
    assert_eq!((other.session().source.pages.len(), extent), (1, Extent::OnePage));
    rig.run(LabCommand::NextPage);
    assert!(present_link(rig.world()).is_none());
}
