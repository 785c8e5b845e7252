use bevy_app::App;
use bevy_ecs::{component::Mutable, prelude::*};
use chainfall_core::{
    BoardEvent, Boards, Catalog, Clock, Ending, Gravity, MatchRequest, Phase, ReadoutValue, Readouts, Round,
    SeatSetup, Stage, TickEvents, start_round, step,
};
use chainfall_gameplay::headless_app;
use chainfall_modes::ModesPlugin;
use chainfall_rules::{Button, Buttons, Style};

pub(crate) struct Solo {
    pub(crate) app: App,
    /// The mode's own events so far.
    pub(crate) announced: Vec<(&'static str, u64)>,
}

impl Solo {
    pub(crate) fn new(mode: &str, style: Style) -> Self {
        let mut app = headless_app(|app| _ = app.add_plugins(ModesPlugin));
        let mut request = MatchRequest::default();
        (request.mode, request.seats, request.seed) = (mode.into(), vec![SeatSetup::new(style)], Some(1));
        let setup = app.world().resource::<Catalog>().prepare(&request).unwrap();
        start_round(app.world_mut(), setup);
        Self { app, announced: Vec::new() }
    }

    pub(crate) fn board<T: Component<Mutability = Mutable>>(&mut self) -> Mut<'_, T> {
        Boards::component_mut(self.app.world_mut(), 0).unwrap()
    }

    pub(crate) fn tick(&mut self, buttons: Buttons) {
        step(self.app.world_mut(), &[buttons]);
        for event in self.board::<TickEvents>().clone().iter() {
            if let &BoardEvent::Custom { name, value } = event {
                self.announced.push((name, value));
            }
        }
    }

    /// Runs until a piece is in play or the round is over.
    pub(crate) fn wait_for_piece(&mut self) {
        self.tick(Buttons::NONE);
        while self.board::<Phase>().stage != Stage::Moving && self.ending().is_none() {
            self.tick(Buttons::NONE);
        }
    }

    pub(crate) fn drop_piece(&mut self) {
        self.tick(Button::HardDrop.into());
        self.wait_for_piece();
    }

    pub(crate) fn readout(&mut self, label: &str) -> ReadoutValue {
        self.board::<Readouts>().iter().find(|readout| readout.label == label).unwrap().value
    }

    pub(crate) fn fall_milliticks(&mut self) -> u32 {
        self.board::<Gravity>().unwrap().milliticks()
    }

    pub(crate) fn elapsed(&self) -> u64 {
        self.app.world().resource::<Clock>().elapsed
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.app.world().resource::<Round>().outcome().map(|outcome| outcome.ending)
    }
}
