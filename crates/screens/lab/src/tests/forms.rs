use chainfall_coach::{Form, Layout, Move, PuyoLayout};
use chainfall_core::MatchRequest;
use chainfall_rules::{
    Button, Rules,
    puyo::{Direction, Position},
};

use super::{drills::make, rig::Rig};
use crate::{
    command::LabCommand,
    counsel::Counsel,
    outline::{FormOutline, follow_form},
    practice::{Source, Status, board},
    saved::Progress,
};

fn open_seeded(rig: &mut Rig, form: &'static Form, seed: u64) {
    let mut request = MatchRequest::default();
    request.seed = Some(seed);
    rig.open(Source { rules: None, request: Some(request.into()), ..Source::of_form(form) });
}

fn puyos(rig: &Rig) -> PuyoLayout {
    let Some(Layout::Puyo(layout)) = board::layout(rig.app.world(), 0) else { panic!() };
    layout
}

fn outline(rig: &mut Rig) -> &FormOutline {
    rig.app.init_resource::<Counsel>().init_resource::<FormOutline>();
    rig.world().run_system_cached(follow_form).unwrap();
    rig.app.world().resource()
}

#[test]
fn following_the_hints_fires_every_form_which_leads_to_the_next_and_is_kept() {
    let (mut rig, forms) = (Rig::new(), Form::built_in());
    for (index, form) in forms.iter().enumerate() {
        open_seeded(&mut rig, form, 1);
        for _ in 0..60 {
            if rig.status() == Status::Playing {
                assert_eq!(outline(&mut rig).spoilt_by, None);
                let hints = form.hints(&puyos(&rig), 1, &Rules::classic());
                make(&mut rig, hints[0].step);
            }
        }
        assert_eq!(rig.status(), Status::Solved, "{}", form.id);
        assert!(rig.session().log().len() >= form.links as usize);
        if let Some(next) = forms.get(index + 1) {
            rig.run(LabCommand::GoOn);
            assert_eq!(rig.session().form().unwrap().id, next.id);
        }
    }
    rig.app.update();
    let again = Rig::at(rig.home);
    assert_eq!(again.app.world().resource::<Progress>().solved.len(), forms.len());
}

#[test]
fn a_placement_that_spoils_the_form_is_noticed_and_undo_takes_it_back() {
    let mut rig = Rig::new();
    let has_two_colours = |rig: &Rig| puyos(rig).queue[0].pivot != puyos(rig).queue[0].child;
    (0..20)
        .find(|&seed| {
            open_seeded(&mut rig, Form::named("form-gtr-1").unwrap(), seed);
            has_two_colours(&rig)
        })
        .unwrap();
    assert_eq!(outline(&mut rig).spoilt_by, None);
    // GTR's two corner cells are one colour.
    make(&mut rig, Move::Puyo(Position { x: 0, direction: Direction::Right, ..Position::SPAWN }));
    let placed = puyos(&rig).field.filled();
    assert_eq!(outline(&mut rig).spoilt_by, Some(placed));
    rig.run(LabCommand::Undo);
    assert_eq!(outline(&mut rig).spoilt_by, None);
}

#[test]
fn each_try_has_new_pairs_and_hints_stay_off() {
    let mut rig = Rig::new();
    rig.open(Source::of_form(&Form::built_in()[0]));
    assert!(rig.session().hints && !rig.session().is_editable());
    rig.run(LabCommand::Hints);
    let tries = [(); 4].map(|()| {
        rig.place(&[Button::Left]);
        rig.run(LabCommand::Restart);
        puyos(&rig)
    });
    assert!(tries.iter().all(|it| it.field.is_empty()));
    assert!(tries.iter().any(|it| it.queue != tries[0].queue));
    assert!(!rig.session().hints);
}
