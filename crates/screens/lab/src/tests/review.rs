use bevy::{
    prelude::{Command, Commands, Res},
    tasks::{AsyncComputeTaskPool, TaskPool},
};
use chainfall_core::{Boards, MatchRequest, MatchSetup, PuyoDropSet, StartRound};
use chainfall_driver::{Game, GameKind, Holder, People, run_driver};
use chainfall_replay::Recording;
use chainfall_rules::{
    Button,
    puyo::{DropSet, Shape},
};
use chainfall_seats::{LocalGame, Thinking};

use super::rig::Rig;
use crate::{
    practice::board,
    review::{BeginReview, PlayOn, Review, Stage, collect_mistakes, open_in_lab, survey},
};

#[test]
fn a_careless_game_is_reviewed_and_its_moments_can_be_gone_back_to() {
    AsyncComputeTaskPool::get_or_init(TaskPool::new);
    for style in ["puyo", "mino"] {
        let mut rig = Rig::new();
        let world = rig.world();
        let mut game = LocalGame::new(
            MatchRequest::default(),
            vec!["mino:cpu1".parse().unwrap(), style.parse().unwrap()],
        );
        (game.request.seed, game.seating.thinking) = (Some(5), Thinking::Inline);
        game.begin(world).unwrap();
        for pressed in [true, false].into_iter().cycle() {
            world.resource_mut::<People>().0[0].queue.push(Button::HardDrop, pressed, 0);
            run_driver(world);
            if world.resource::<Game>().outcome.is_some() {
                break;
            }
        }
        let pieces = chainfall_driver::ResultLine::of(world).players[1].pieces;

        BeginReview {
            replay: world.resource::<Recording>().replay().clone(),
            seat: 1,
            style: style.parse().unwrap(),
        }
        .apply(world);
        let mistakes = loop {
            survey(world);
            world.run_system_cached(collect_mistakes).unwrap();
            if let Stage::Done(mistakes) = &world.resource::<Review>().stage {
                break mistakes.clone();
            }
            std::thread::yield_now();
        };
        let turns = world.resource::<Review>().survey.turns.clone();
        assert_eq!(turns.len() as u32, pieces);
        let (worst, field) = (mistakes[0], turns[mistakes[0].turn].situation.layout.tiles());

        world.run_system_cached_with(open_in_lab, worst).unwrap();
        assert_eq!(
            (world.resource::<Game>().kind, board::layout(world, 0).unwrap().tiles()),
            (GameKind::Lab, field.clone())
        );
        PlayOn(worst).apply(world);
        let game = world.resource::<Game>();
        assert_eq!(
            (game.kind, &game.seats[1].holder, game.assisted),
            (GameKind::Local, &Holder::Person(0), true)
        );
        assert_eq!(board::layout(world, 1).unwrap().tiles(), field);
    }
}

#[test]
fn a_drop_set_is_kept_out_of_reviews_and_of_the_lab() {
    AsyncComputeTaskPool::get_or_init(TaskPool::new);
    let mut rig = Rig::new();
    rig.app.add_systems(StartRound, |mut commands: Commands, boards: Res<Boards>, setup: Res<MatchSetup>| {
        let drop_set = DropSet::new([Shape::Four; DropSet::LENGTH], &setup.rules.puyo);
        commands.entity(boards[0]).insert(PuyoDropSet(drop_set));
    });
    let world = rig.world();
    let mut game = LocalGame::new(MatchRequest::default(), vec!["puyo:cpu3".parse().unwrap()]);
    (game.request.piece_limit, game.seating.thinking) = (Some(3), Thinking::Inline);
    game.begin(world).unwrap();
    chainfall_driver::play_to_end(world);
    BeginReview {
        replay: world.resource::<Recording>().replay().clone(),
        seat: 0,
        style: chainfall_rules::Style::Puyo,
    }
    .apply(world);
    survey(world);
    let survey = &world.resource::<Review>().survey;
    assert!(survey.has_drop_set && survey.turns.is_empty());

    let pages = chainfall_coach::Page::read_all(r#"{"style": "puyo"}"#, &Default::default()).unwrap();
    rig.open(crate::practice::Source::of_pages(pages));
    assert!(Boards::component::<PuyoDropSet>(rig.world(), 0).is_none());
}
