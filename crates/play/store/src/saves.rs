//! Saves that wait their turn, and are tried until they work.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use bevy_ecs::prelude::*;
use chainfall_platform::work::{self, lock};

use crate::{Notice, Notices};

const FRAMES_BETWEEN_TRIES: u32 = 120;

/// Something that is to be on disk.
pub trait Save: Send + Sync + 'static {
    /// The file, as the player knows it.
    fn file(&self) -> PathBuf;

    /// Brings the disk up to date. After a failure it is called again.
    fn save(&self, notices: &mut Notices) -> io::Result<()>;
}

/// Carries out [`Save`]s in the order asked. One that fails gives a notice, and is tried again every
/// 120 frames and when the app ends.
///
/// By default each is done on the spot. The window has [`in_background`](Self::in_background).
#[derive(Resource, Clone, Default)]
pub struct Saves(Arc<Desk>);

#[derive(Default)]
struct Desk {
    trays: Arc<Trays>,
    in_background: bool,
}

#[derive(Default)]
struct Trays {
    asked: Mutex<Vec<Arc<dyn Save>>>,
    /// Locked for as long as anything is being written.
    failed: Mutex<Vec<Arc<dyn Save>>>,
    notices: Mutex<Vec<Notice>>,
}

impl Saves {
    /// Saves for which no frame waits.
    pub fn in_background() -> Self {
        Self(Arc::new(Desk { trays: Arc::default(), in_background: true }))
    }

    /// Asks for a save.
    pub fn ask(&self, save: Arc<dyn Save>) {
        lock(&self.0.trays.asked).push(save);
        self.start(Trays::save_asked);
    }

    /// Returns once all that was asked for, or had failed, has been tried.
    pub fn finish(&self) {
        self.0.trays.save_all();
    }

    /// Hands over what the saves have had to say.
    pub fn tell(&self, notices: &mut Notices) {
        lock(&self.0.trays.notices).drain(..).for_each(|notice| notices.push(notice));
    }

    fn start(&self, task: fn(&Trays)) {
        let trays = Arc::clone(&self.0.trays);
        match self.0.in_background {
            true => work::start_and_forget("saves", move || task(&trays)),
            false => task(&trays),
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.trays.save_all();
        // No frame is left to show a notice in.
        for save in lock(&self.trays.failed).iter().filter(|_| self.in_background) {
            eprintln!("chainfall: {} could not be saved", save.file().display());
        }
    }
}

impl Trays {
    fn save_all(&self) {
        let failed = lock(&self.failed).clone();
        lock(&self.asked).splice(..0, failed);
        self.save_asked();
    }

    fn save_asked(&self) {
        let mut failed = lock(&self.failed);
        let asked = std::mem::take(&mut *lock(&self.asked));
        for save in asked {
            let had_failed = failed.extract_if(.., |other| Arc::ptr_eq(other, &save)).count() > 0;
            let mut notices = Notices::default();
            match save.save(&mut notices) {
                Ok(()) if had_failed => {
                    notices.push(Notice::new("notice-saved-at-last").arg("file", save.file().display()));
                }
                Ok(()) => {}
                Err(error) => {
                    notices.push(Notice::not_saved_yet(&save.file(), error));
                    failed.push(save);
                }
            }
            lock(&self.notices).extend(notices.take());
        }
    }
}

pub(crate) fn retry_and_tell(saves: Res<Saves>, mut notices: ResMut<Notices>, mut frames: Local<u32>) {
    *frames = (*frames + 1) % FRAMES_BETWEEN_TRIES;
    if *frames == 0 && saves.0.trays.failed.try_lock().is_ok_and(|failed| !failed.is_empty()) {
        saves.start(Trays::save_all);
    }
    saves.tell(&mut notices);
}
