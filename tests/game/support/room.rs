//! `host` and `join` as processes.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    io::{BufRead, BufReader, Lines, Read},
    path::Path,
    process::{Child, ChildStderr, Stdio},
};

use serde_json::Value;

use super::{Ran, Sandbox};

/// A process that is killed when it is dropped, as when the test fails.
pub struct Running(Child);

/// A running `host --headless`.
pub struct Host {
    process: Running,
    messages: Lines<BufReader<ChildStderr>>,
    /// What to join.
    pub address: String,
}

impl Host {
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::announcing(sandbox, &format!("--listen 127.0.0.1:0 {arguments}"), "listening on")
    }

    pub fn on_server(sandbox: &Sandbox, url: &str, arguments: &str) -> Self {
        Self::announcing(sandbox, &format!("--server {url} {arguments}"), "the room is open at")
    }

    fn announcing(sandbox: &Sandbox, arguments: &str, announcement: &str) -> Self {
        let mut command = sandbox.command(&format!("host --headless {arguments}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let messages = BufReader::new(process.stderr.take().unwrap()).lines();
        let mut host = Self { process: Running(process), messages, address: String::new() };
        host.address = host.says(announcement).rsplit(' ').next().unwrap().into();
        host
    }

    /// Waits for a message.
    pub fn says(&mut self, wanted: &str) -> String {
        self.messages.by_ref().map(Result::unwrap).find(|line| line.contains(wanted)).expect(wanted)
    }

    pub fn join(&self, sandbox: &Sandbox, arguments: &str) -> Ran {
        sandbox.run(&format!("join {} --headless {arguments}", self.address))
    }

    /// Starts a guest, and waits until it is in the room.
    pub fn admit(&mut self, sandbox: &Sandbox, name: &str, arguments: &str) -> Running {
        let mut command =
            sandbox.command(&format!("join {} --headless --name {name} {arguments}", self.address));
        let guest = Running(command.stdout(Stdio::piped()).spawn().unwrap());
        self.says(&format!("{name} joined"));
        guest
    }

    pub fn result(self) -> Value {
        self.process.result()
    }
}

impl Running {
    pub fn result(mut self) -> Value {
        let mut text = String::new();
        self.0.stdout.take().unwrap().read_to_string(&mut text).unwrap();
        assert!(self.0.wait().unwrap().success());
        serde_json::from_str(&text).unwrap()
    }

    /// Waits for its replay, which is there from the first tick.
    pub fn wait_for(&mut self, replay: &Path) {
        while !replay.exists() && self.0.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn essentials(result: &Value) -> [&Value; 5] {
    ["seed", "winner", "ending", "ticks", "checksum"].map(|key| &result[key])
}
