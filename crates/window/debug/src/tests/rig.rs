use bevy::prelude::*;
use bevy_egui::egui::{self, Shape};
use chainfall_core::MatchRequest;
use chainfall_driver::{DriverPlugin, run_driver};
use chainfall_replay::ReplayPlugin;
use chainfall_seats::{LocalGame, Thinking};
use chainfall_store::Home;
use chainfall_ui::Toast;
use tempfile::TempDir;

use crate::{command::Command, desk::Desk, look, panel, sheet};

pub(super) const WINDOW: egui::Rect = egui::Rect { min: egui::Pos2::ZERO, max: egui::pos2(1280.0, 720.0) };

/// A game under the panel, with no window.
pub(super) struct Rig {
    pub app: App,
    pub desk: Desk,
    /// Where the sheet is, if that is what is drawn.
    pub sheet: Option<egui::Rect>,
    context: egui::Context,
    _home: TempDir,
}

impl Rig {
    pub(super) fn new(seats: &[&str], assignments: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut app = chainfall_gameplay::headless_app(|app| {
            app.insert_resource(Home::at(home.path())).add_message::<Toast>();
            app.add_plugins((DriverPlugin, ReplayPlugin, crate::instruments));
        });
        let mut request = MatchRequest::default();
        request.seed = Some(3);
        request.assignments = assignments.iter().map(ToString::to_string).collect();
        request.assignments.push("round.countdown_ticks=0".into());
        let mut game = LocalGame::new(request, seats.iter().map(|seat| seat.parse().unwrap()).collect());
        game.seating.thinking = Thinking::Inline;
        game.begin(app.world_mut()).unwrap();
        let context = egui::Context::default();
        look::install(&context);
        Self { app, desk: Desk::default(), sheet: None, context, _home: home }
    }

    pub(super) fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Gives the driver this many turns.
    pub(super) fn wait(&mut self, turns: u32) {
        (0..turns).for_each(|_| run_driver(self.world()));
    }

    pub(super) fn run(&mut self, command: Command) {
        command.run(self.world());
    }

    pub(super) fn wants_keys(&self) -> bool {
        self.context.egui_wants_keyboard_input()
    }

    /// Every text that is whole on screen, with where it is.
    pub(super) fn texts(&mut self) -> Vec<(String, egui::Rect)> {
        // An area is measured in its first frame and shown in its second.
        self.frame(Vec::new());
        self.frame(Vec::new())
    }

    /// The texts on one line of the column at the right, starting with `label`.
    pub(super) fn row(&mut self, label: &str) -> Vec<String> {
        let mut texts = self.texts();
        texts.retain(|(_, place)| place.left() > WINDOW.right() - panel::SIDE_WIDTH);
        let (_, line) = *texts.iter().find(|(text, _)| text == label).expect(label);
        texts
            .into_iter()
            .filter(|(_, at)| line.y_range().contains(at.center().y))
            .map(|(text, _)| text)
            .collect()
    }

    pub(super) fn click(&mut self, label: &str) {
        let pos = self.texts().into_iter().find(|(text, _)| text == label).expect(label).1.center();
        self.frame(vec![egui::Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, default());
            self.frame(vec![egui::Event::PointerButton { pos, button, pressed, modifiers }]);
        }
    }

    pub(super) fn frame(&mut self, events: Vec<egui::Event>) -> Vec<(String, egui::Rect)> {
        let input = egui::RawInput { screen_rect: Some(WINDOW), events, ..default() };
        let (world, desk) = (self.app.world(), &mut self.desk);
        let mut output = self.context.run_ui(input, |ui| match self.sheet {
            Some(place) => sheet::draw(ui.ctx(), place, world, desk),
            None => panel::draw(ui.ctx(), WINDOW, false, world, desk),
        });
        output.textures_delta.clear();
        std::mem::take(&mut self.desk.commands).into_iter().for_each(|command| self.run(command));
        let whole = output.shapes.into_iter().filter_map(|clipped| {
            let Shape::Text(text) = clipped.shape else { return None };
            let place = text.visual_bounding_rect();
            let shown = clipped.clip_rect.expand(1.0).contains_rect(place) && !text.galley.elided;
            shown.then(|| (text.galley.text().to_owned(), place))
        });
        whole.collect()
    }
}
