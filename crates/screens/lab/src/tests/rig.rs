use bevy::prelude::*;
use chainfall_coach::Page;
use chainfall_driver::{DriverPlugin, People, run_driver};
use chainfall_formats::Scenario;
use chainfall_replay::{RecordTo, ReplayPlugin};
use chainfall_rules::{Button, Rules};
use chainfall_store::{Home, StorePlugin};
use chainfall_ui::prelude::*;
use tempfile::TempDir;

use crate::{
    command::LabCommand,
    practice::{Session, Source, Status, board, open},
    saved,
};

pub(super) struct Rig {
    pub app: App,
    pub home: TempDir,
}

impl Rig {
    pub(super) fn new() -> Self {
        Self::at(TempDir::new().unwrap())
    }

    pub(super) fn at(home: TempDir) -> Self {
        let app = chainfall_gameplay::headless_app(|app| {
            app.insert_resource(Home::at(home.path())).insert_resource(RecordTo::Memory);
            app.add_plugins((DriverPlugin, StorePlugin, ReplayPlugin, saved::plugin));
            app.init_resource::<Screens>().init_resource::<Locale>().add_message::<Toast>();
        });
        Self { app, home }
    }

    pub(super) fn with(text: &str) -> Self {
        let mut rig = Self::new();
        rig.open(Source::of_pages(Page::read_all(text, &Rules::classic()).unwrap()));
        rig
    }

    pub(super) fn open(&mut self, source: Source) {
        open(self.world(), source).unwrap();
    }

    pub(super) fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub(super) fn session(&self) -> &Session {
        self.app.world().resource()
    }

    pub(super) fn status(&self) -> Status {
        self.session().status(board::stage(self.app.world()))
    }

    pub(super) fn run(&mut self, command: LabCommand) {
        command.apply(self.world());
    }

    pub(super) fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| run_driver(self.world()));
    }

    pub(super) fn tap(&mut self, buttons: &[Button]) {
        for &button in buttons {
            for pressed in [true, false] {
                self.world().resource_mut::<People>().0[0].queue.push(button, pressed, 0);
                self.wait(1);
            }
        }
    }

    /// Taps, hard drops, and waits until the board wants something of the player.
    pub(super) fn place(&mut self, taps: &[Button]) {
        self.tap(taps);
        self.tap(&[Button::HardDrop]);
        while self.status() == Status::Playing
            && board::stage(self.app.world()) != chainfall_core::Stage::Moving
        {
            self.wait(1);
        }
    }

    pub(super) fn scenario(&mut self) -> Scenario {
        Session::scope(self.world(), Session::present_page).unwrap().to_scenario()
    }
}
