//! The server, as a program of its own.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;

use crate::Outcome;

/// Killed when it is dropped.
pub struct Server {
    pub address: String,
    process: Child,
    _data: TempDir,
}

impl Server {
    pub fn start() -> Outcome<Self> {
        let data = tempfile::tempdir()?;
        let mut process = Command::new(env!("CARGO_BIN_EXE_chainfall-server"))
            .current_dir(&data)
            .args(["--listen", "127.0.0.1:0"])
            .args(
                ["--max-per-address", "--max-rooms", "--max-connections"]
                    .map(|limit| format!("{limit}=100000")),
            )
            .envs([("RUST_LOG", "off"), ("TOKIO_WORKER_THREADS", "1")])
            .stderr(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(process.stderr.as_mut().ok_or("no pipe")?).read_line(&mut line)?;
        Ok(Self {
            address: line.trim().trim_start_matches("listening on http://").into(),
            process,
            _data: data,
        })
    }

    /// Only Linux tells this and the next.
    pub fn processor_time(&self) -> Option<Duration> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.id())).ok()?;
        let of = |thread: fs::DirEntry| {
            fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()
        };
        threads.map(|thread| of(thread.ok()?).map(Duration::from_nanos)).sum()
    }

    pub fn peak_memory(&self) -> Option<String> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().into())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
