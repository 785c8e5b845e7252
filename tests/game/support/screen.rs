//! The game's real window on a private virtual screen. It needs `Xvfb` and `xdotool`.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

use super::Sandbox;

/// Only there to end a hung test; nothing is timed.
const PATIENCE: Duration = Duration::from_secs(180);
const MISSING_TOOL: &str = "the window tests need Xvfb and xdotool, which ./test installs";

/// The software renderer takes every core, so windows open one at a time.
static TURN: Mutex<()> = Mutex::new(());

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked rather than killed, so that Xvfb removes its socket.
        _ = Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).stderr(Stdio::null()).status();
        _ = self.0.wait();
    }
}

pub struct Screen {
    game: Process,
    _server: Process,
    display: String,
    /// The file in which Xvfb keeps its pixels.
    frame_buffer: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Screen {
    /// Starts the game with these arguments, and returns once its window has the focus.
    pub fn open(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::of(sandbox, sandbox.command(arguments))
    }

    pub fn of(sandbox: &Sandbox, mut game: Command) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"]);
        server.arg("-fbdir").arg(sandbox.path(""));
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect(MISSING_TOOL));
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().expect("Xvfb did not start");
        let display = format!(":{}", number.unwrap());

        game.env("DISPLAY", &display).env("XDG_RUNTIME_DIR", sandbox.path(""));
        let game = Process(game.stderr(std::fs::File::create(sandbox.path("log")).unwrap()).spawn().unwrap());
        let frame_buffer = sandbox.path("Xvfb_screen0");
        let mut screen = Self { game, _server: server, display, frame_buffer, _turn: turn };
        screen.until("the window opens", |screen| {
            screen
                .xdotool(&["search", "--onlyvisible", "--name", "Chainfall", "windowfocus", "--sync"])
                .then_some(())
        });
        screen
    }

    /// Taps keys, named as xdotool names them and separated by spaces.
    pub fn press(&self, keys: &str) {
        let words: Vec<_> = ["key", "--delay", "120"].into_iter().chain(keys.split_whitespace()).collect();
        assert!(self.xdotool(&words), "xdotool could not press {keys}");
    }

    /// Repeats `attempt` until it gives something, failing if the game ends first.
    pub fn until<T>(&mut self, what: &str, mut attempt: impl FnMut(&Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = attempt(self) {
                return found;
            }
            assert_eq!(self.game.0.try_wait().unwrap(), None, "the game ended before {what}");
            assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
            sleep(Duration::from_millis(200));
        }
    }

    pub fn pixels(&self) -> Vec<u8> {
        std::fs::read(&self.frame_buffer).unwrap()
    }

    /// The pixels, once they have stopped changing.
    pub fn at_rest(&mut self) -> Vec<u8> {
        /// More than any idle animation's longest pause.
        const LOOKS: u32 = 20;
        let (mut last, mut alike) = (Vec::new(), 0);
        self.until("the picture is at rest", |screen| {
            let now = screen.pixels();
            alike = if now == last { alike + 1 } else { 0 };
            last = now;
            (alike == LOOKS).then(|| last.clone())
        })
    }

    fn xdotool(&self, words: &[&str]) -> bool {
        Command::new("xdotool")
            .args(words)
            .env("DISPLAY", &self.display)
            .output()
            .expect(MISSING_TOOL)
            .status
            .success()
    }
}
