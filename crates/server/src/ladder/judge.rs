//! A thread with a world in which games are run again.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use bevy_app::App;
use bevy_ecs::world::World;
use chainfall_driver::DriverPlugin;
use chainfall_modes::ModesPlugin;
use chainfall_platform::clock::Stopwatch;
use chainfall_replay::{RecordTo, ReplayPlugin};

use crate::worker::Worker;

pub(crate) struct Judge {
    /// The app is taken out for each game, so that one which a panic has left in pieces is not used again.
    worker: Worker<Option<App>>,
    microseconds: Arc<AtomicU64>,
}

pub(super) fn new_app() -> App {
    chainfall_gameplay::headless_app(|app| {
        app.add_plugins((DriverPlugin, ModesPlugin, ReplayPlugin)).insert_resource(RecordTo::Memory);
    })
}

impl Judge {
    pub(super) fn start(name: &str, backlog: usize) -> io::Result<Self> {
        Ok(Self { worker: Worker::start(name, backlog, || None)?, microseconds: Arc::default() })
    }

    pub(super) fn is_full(&self) -> bool {
        self.worker.is_full()
    }

    /// For how long it has worked in all.
    pub fn microseconds(&self) -> u64 {
        self.microseconds.load(Ordering::Relaxed)
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        game: impl FnOnce(&mut World) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let microseconds = self.microseconds.clone();
        let job = move |slot: &mut Option<App>| {
            let (mut app, began) = (slot.take().unwrap_or_else(new_app), Stopwatch::start());
            let found = game(app.world_mut());
            // No frame ever ends here, so the notes of despawned boards would pile up.
            app.world_mut().clear_trackers();
            *slot = Some(app);
            microseconds.fetch_add(began.elapsed().as_micros() as u64, Ordering::Relaxed);
            found
        };
        self.worker.run(job).await?
    }
}
