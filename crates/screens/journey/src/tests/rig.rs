//! The game's own plugins with no window, and a player who has only the buttons.

use std::{path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::TimeUpdateStrategy,
};
use chainfall_bot::mino::Pilot;
use chainfall_cast::{CastPlugin, LineupPlugin};
use chainfall_coach::Move;
use chainfall_controls::ControlsPlugin;
use chainfall_core::{Boards, Ending, Phase, Round, Stage};
use chainfall_driver::{DriverPlugin, People, run_driver};
use chainfall_gameplay::GameplayPlugins;
use chainfall_menus::MenusPlugin;
use chainfall_modes::ModesPlugin;
use chainfall_replay::ReplayPlugin;
use chainfall_rules::Button;
use chainfall_store::{Home, StorePlugin};
use chainfall_ui::{Language, Screens, UiAppExt, UiPlugin};
use chainfall_view::ViewPlugin;

use crate::{
    JourneyPlugin,
    lesson::{Sitting, State},
    progress::Progress,
};

/// Three presses a second, and two seconds' thought for each piece.
const TAP_TICKS: u32 = 10;
const THINKING_TICKS: u32 = 120;

pub(super) struct Rig(pub App);

impl Rig {
    pub(super) fn new(home: &Path) -> Self {
        let mut app = App::new();
        app.insert_resource(Home::at(home))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)))
            .add_plugins((
                MinimalPlugins,
                InputPlugin,
                GameplayPlugins,
                DriverPlugin,
                ModesPlugin,
                CastPlugin,
            ))
            .add_plugins((StorePlugin, UiPlugin, ReplayPlugin, ControlsPlugin, LineupPlugin, ViewPlugin))
            .add_plugins((MenusPlugin, JourneyPlugin))
            .add_translation("en", include_str!("../../../../../assets/locales/en/lab.ftl"));
        app.world_mut().resource_mut::<Language>().choice = "en".into();
        let mut rig = Self(app);
        rig.wait(0.2);
        rig
    }

    pub(super) fn wait(&mut self, seconds: f32) {
        (0..(seconds * 20.0) as u32).for_each(|_| self.0.update());
    }

    pub(super) fn press(&mut self, keys: &[KeyCode]) {
        for (&key_code, state) in
            keys.iter().flat_map(|it| [(it, ButtonState::Pressed), (it, ButtonState::Released)])
        {
            let (window, logical_key) = (Entity::PLACEHOLDER, Key::Dead(None));
            self.0.world_mut().write_message(KeyboardInput {
                key_code,
                window,
                state,
                logical_key,
                repeat: false,
                text: None,
            });
            self.wait(0.1);
        }
    }

    pub(super) fn run(&mut self, command: impl Command<Out = ()>) {
        command.apply(self.0.world_mut());
    }

    pub(super) fn screen(&self) -> &'static str {
        self.0.world().resource::<Screens>().top().unwrap_or("none")
    }

    pub(super) fn shows(&mut self, wanted: &str) -> bool {
        let world = self.0.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(wanted))
    }

    pub(super) fn progress(&self) -> &Progress {
        self.0.world().resource()
    }

    pub(super) fn sitting(&self) -> &Sitting {
        self.0.world().resource()
    }

    /// Ends the round as a mode would, and waits for the results.
    pub(super) fn end_round(&mut self, winner: Option<usize>) {
        self.wait(0.2);
        self.0.world_mut().resource_mut::<Round>().end(winner, Ending::Limit);
        self.wait(4.2);
    }

    pub(super) fn tick(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| run_driver(self.0.world_mut()));
    }

    fn set(&mut self, button: Button, is_down: bool) {
        self.0.world_mut().resource_mut::<People>().0[0].queue.push(button, is_down, 0);
    }

    pub(super) fn tap(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.set(button, true);
            self.tick(2);
            self.set(button, false);
            self.tick(2 * TAP_TICKS - 2);
        }
    }

    fn has_piece(&self) -> bool {
        Boards::component::<Phase>(self.0.world(), 0).unwrap().stage == Stage::Moving
    }

    /// Until the lesson wants something of the player.
    pub(super) fn settle(&mut self) {
        for _ in 0..2000 {
            self.tick(1);
            if self.has_piece() || self.sitting().state != State::Playing {
                return;
            }
        }
        panic!("{} is stuck", self.sitting().lesson().id);
    }

    pub(super) fn make(&mut self, step: Move) {
        self.tick(THINKING_TICKS);
        match step {
            Move::Puyo(position) => {
                self.tap(&vec![Button::Clockwise; position.direction as usize]);
                let way = if position.x < 2 { Button::Left } else { Button::Right };
                self.tap(&vec![way; position.x.abs_diff(2).into()]);
                self.tap(&[Button::HardDrop]);
            }
            Move::Mino(landing) => {
                if self.sitting().layout.needs_hold(step) {
                    self.tap(&[Button::Hold]);
                }
                let sight = |rig: &Self| chainfall_seats::sight(rig.0.world(), 0).unwrap();
                let mut pilot = Pilot::with_tap_gap(TAP_TICKS);
                pilot.aim(&sight(self), landing);
                for _ in 0..2000 {
                    if !self.has_piece() {
                        break;
                    }
                    let buttons = pilot.buttons(&sight(self));
                    Button::ALL.iter().for_each(|&button| self.set(button, buttons.contains(button)));
                    self.tick(1);
                }
                self.0.world_mut().resource_mut::<People>().0[0].queue.release_all();
            }
        }
        self.settle();
    }

    /// Plays the lesson that is open, by the way that it shows or else by the solver's.
    pub(super) fn pass_lesson(&mut self) {
        let lesson = self.sitting().lesson();
        let solved = lesson.drill.map(|it| {
            chainfall_coach::solve(&it.layout, it.goal, &it.shape, &chainfall_rules::Rules::classic())
        });
        let way =
            if let Some(chainfall_coach::Solution::Found(way)) = solved { way } else { lesson.moves.clone() };
        self.wait_for_search();
        for step in way {
            assert_eq!((self.sitting().state, self.sitting().slip), (State::Playing, None), "{}", lesson.id);
            self.make(step);
        }
        assert!(matches!(self.sitting().state, State::Passed(_)), "{}: {:?}", lesson.id, self.sitting().slip);
    }

    /// The time that it takes is the machine's, and not the player's.
    pub(super) fn wait_for_search(&mut self) {
        let ticks = self.sitting().course.ticks;
        while self.sitting().is_searching() {
            self.tick(1);
        }
        self.0.world_mut().resource_mut::<Sitting>().course.ticks = ticks;
    }

    pub(super) fn pass_course(&mut self) {
        for _ in 0..self.sitting().course.lessons.len() {
            self.pass_lesson();
            self.tick(60);
            self.tap(&[Button::HardDrop]);
        }
    }
}
