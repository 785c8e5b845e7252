//! From the input queue, through frames of any length, into ticks.

use std::time::Duration;

use bevy_app::App;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use chainfall_core::{Boards, Clock, MatchSetup, MinoField, Tally, state_hash};
use chainfall_driver::{
    DriverPlugin, Game, GameKind, Holder, InputQueue, Journal, LocalDriver, Pace, People, PersonPlayer,
    begin_game,
};
use chainfall_gameplay::GameplayPlugins;
use chainfall_rules::{Button, Rng, Rules, Style};

fn start(style: Style, frames_a_second: u32) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, GameplayPlugins, DriverPlugin))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / frames_a_second));
    let mut rules = Rules::classic();
    rules.round.countdown_ticks = 0;
    let mut setup = MatchSetup::new(rules, 5, &[style]);
    setup.tick_limit = Some(600);
    let game = Game::new(GameKind::Local, [Holder::Person(0)]);
    begin_game(app.world_mut(), setup, game, LocalDriver(vec![Box::new(PersonPlayer(0))]));
    app
}

fn queue(app: &mut App) -> &mut InputQueue {
    &mut app.world_mut().resource_mut::<People>().into_inner().0[0].queue
}

fn run_frames(app: &mut App, frames: u32) -> u64 {
    (0..frames).for_each(|_| app.update());
    app.world().resource::<Clock>().tick
}

#[test]
fn the_frame_rate_does_not_change_the_game() {
    let mut rng = Rng::new(3, "transitions");
    let mut transitions: Vec<_> = (0..300)
        .map(|_| (u64::from(rng.below(600)), Button::ALL[rng.below(7) as usize], rng.chance(40)))
        .collect();
    transitions.sort_by_key(|&(tick, ..)| tick);

    for style in Style::ALL {
        let games = [30, 60, 144, 240].map(|frames_a_second| {
            let mut app = start(style, frames_a_second);
            let mut transitions = transitions.iter().peekable();
            while app.world().resource::<Game>().outcome.is_none() {
                // Each frame gets only the transitions that could fall within it.
                let horizon = queue(&mut app).next_tick() + u64::from(60_u32.div_ceil(frames_a_second));
                while let Some(&(tick, button, pressed)) = transitions.next_if(|&&(tick, ..)| tick <= horizon)
                {
                    queue(&mut app).push_at(tick, button, pressed);
                }
                app.update();
            }
            assert!(Boards::component::<Tally>(app.world(), 0).unwrap().pieces > 3);
            (state_hash(app.world()), app.world().resource::<Journal>().clone())
        });
        assert!(games.iter().all(|game| *game == games[0]), "{style}");
    }
}

#[test]
fn a_turn_and_a_drop_in_one_frame_keep_their_order() {
    let rows_after = |order: [Button; 2]| {
        let mut app = start(Style::Mino, 30);
        Boards::component_mut::<chainfall_core::MinoQueue>(app.world_mut(), 0)
            .unwrap()
            .push_front(chainfall_rules::mino::Piece::I);
        for (button, pressed) in order.into_iter().flat_map(|button| [(button, true), (button, false)]) {
            queue(&mut app).push(button, pressed, 2);
        }
        run_frames(&mut app, 5);
        Boards::component::<MinoField>(app.world(), 0).unwrap().to_rows().len()
    };
    assert_eq!(rows_after([Button::Clockwise, Button::HardDrop]), 4);
    assert_eq!(rows_after([Button::HardDrop, Button::Clockwise]), 1);
}

#[test]
fn a_press_that_would_act_too_early_waits_a_tick() {
    let mut queue = InputQueue::default();
    for button in [Button::Left, Button::HardDrop, Button::Clockwise] {
        queue.push(button, true, 1);
    }
    let held = [(); 2].map(|()| queue.take_tick().iter().collect::<Vec<_>>());
    assert_eq!(
        held,
        [vec![Button::Left, Button::HardDrop], vec![Button::Clockwise, Button::Left, Button::HardDrop]]
    );
}

#[test]
fn the_pace_sets_the_ticks_in_a_second() {
    let mut app = start(Style::Puyo, 60);
    run_frames(&mut app, 2);
    let mut ticks_in_a_second = |change: fn(&mut Pace)| {
        change(&mut app.world_mut().resource_mut::<Pace>());
        let before = run_frames(&mut app, 0);
        run_frames(&mut app, 60) - before
    };
    assert_eq!(ticks_in_a_second(|_| {}), 60);
    assert_eq!(ticks_in_a_second(|pace| pace.percent = 25), 15);
    assert_eq!(ticks_in_a_second(|pace| pace.frozen = true), 0);
    assert_eq!(ticks_in_a_second(Pace::step_once), 1);
}
