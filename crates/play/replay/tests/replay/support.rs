use bevy_app::App;
use bevy_ecs::prelude::*;
use chainfall_core::MatchSetup;
use chainfall_driver::{DriverPlugin, Game, GameKind, Holder, LocalDriver, Player, begin_game, run_driver};
use chainfall_replay::{Recording, Replay, ReplayPlugin};
use chainfall_rules::{Button, Buttons, Rng, Rules, Style};
use chainfall_store::Home;
use tempfile::TempDir;

pub const PUYO_MINO: &[u8] = include_bytes!("../fixtures/puyo-mino.replay");

/// Presses each button in this share of ticks, in percent.
pub struct Masher(pub Rng, pub u32);

impl Player for Masher {
    fn buttons(&mut self, _: &mut World, _: usize) -> Buttons {
        Button::ALL.iter().copied().filter(|_| self.0.chance(self.1)).collect()
    }
}

/// An app that records into a home of its own.
pub struct Rig {
    pub app: App,
    pub home: TempDir,
}

impl Rig {
    pub fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        let app = chainfall_gameplay::headless_app(|app| {
            app.insert_resource(Home::at(home.path())).add_plugins((DriverPlugin, ReplayPlugin));
        });
        Self { app, home }
    }

    /// With a puyo against mino game of random buttons begun.
    pub fn playing() -> Self {
        let mut rig = Self::new();
        rig.begin(MatchSetup::new(Rules::classic(), 5, &Style::ALL), GameKind::Local);
        rig
    }

    pub fn begin(&mut self, setup: MatchSetup, kind: GameKind) {
        let seats = 0..setup.seats.len();
        let masher =
            |seat| Box::new(Masher(Rng::new(setup.seed + seat as u64, "test"), 1)) as Box<dyn Player>;
        let (game, players) =
            (Game::new(kind, seats.clone().map(Holder::Person)), seats.map(masher).collect());
        begin_game(self.world(), setup, game, LocalDriver(players));
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn run(&mut self, ticks: u64) {
        (0..ticks).for_each(|_| run_driver(self.world()));
    }

    pub fn recording(&self) -> &Recording {
        self.app.world().resource()
    }

    /// The recording as its file has it now.
    pub fn on_disk(&self) -> Replay {
        Replay::read(self.recording().path().unwrap()).unwrap()
    }

    /// Why these bytes do not verify.
    pub fn refusal(&mut self, bytes: &[u8]) -> String {
        Replay::from_bytes(bytes).and_then(|replay| replay.verify(self.world())).unwrap_err().to_string()
    }
}

/// A file taken apart as the manual describes it, to be changed and given true CRCs again.
#[derive(Clone)]
pub struct Forgery(pub Vec<([u8; 4], Vec<u8>)>);

impl Forgery {
    pub const START: &[u8] = b"Chainfall replay\r\n\x1a\n\x01\0\0\0";

    pub fn of(bytes: &[u8]) -> Self {
        let (mut rest, mut chunks) = (bytes.strip_prefix(Self::START).unwrap(), Vec::new());
        while let Some((&[a, b, c, d, e, f, g, h, ..], after)) = rest.split_first_chunk::<12>() {
            let (payload, after) = after.split_at(u32::from_le_bytes([e, f, g, h]) as usize);
            chunks.push(([a, b, c, d], payload.to_vec()));
            rest = &after[4..];
        }
        Self(chunks)
    }

    /// Changes the JSON of the header, or of the end marker.
    pub fn change(mut self, kind: &[u8; 4], change: impl FnOnce(&mut serde_json::Value)) -> Self {
        let (_, payload) = self.0.iter_mut().find(|chunk| chunk.0 == *kind).unwrap();
        let mut json = serde_json::from_slice(payload).unwrap();
        change(&mut json);
        *payload = serde_json::to_vec(&json).unwrap();
        self
    }

    pub fn seal(&self) -> Vec<u8> {
        let (mut bytes, mut running) = (Self::START.to_vec(), crc32fast::Hasher::new());
        for (kind, payload) in &self.0 {
            let head = [*kind, (payload.len() as u32).to_le_bytes()].concat();
            [&head, payload].into_iter().for_each(|part| running.update(part));
            let crcs = [crc32fast::hash(&head), running.clone().finalize()].map(u32::to_le_bytes);
            bytes.extend([&head[..], &crcs[0], payload, &crcs[1]].concat());
        }
        bytes
    }
}
