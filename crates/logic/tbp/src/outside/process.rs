//! A child process that can be paused, and that ends with everything it started.

use std::{
    io,
    process::{Child, Command, ExitStatus, Stdio},
    time::Duration,
};

use chainfall_platform::{clock::Stopwatch, work};
#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

pub(super) struct Process {
    pub(super) child: Child,
    /// Once it has been waited for, its number may belong to another process.
    ended: bool,
}

impl Process {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // CREATE_NO_WINDOW: otherwise a game that has no console would open one for the bot.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        Ok(Self { child, ended: false })
    }

    /// Freezes or thaws it. False where the system has no way to.
    #[cfg(unix)]
    pub(super) fn set_paused(&self, paused: bool) -> bool {
        self.signal(if paused { Signal::STOP } else { Signal::CONT })
    }

    #[cfg(not(unix))]
    pub(super) fn set_paused(&self, _: bool) -> bool {
        false
    }

    #[cfg(unix)]
    fn signal(&self, signal: Signal) -> bool {
        !self.ended && kill_process_group(Pid::from_child(&self.child), signal).is_ok()
    }

    /// Gives it `grace` to exit, and then ends it. Returns its status if it did exit by itself.
    pub(super) fn end(&mut self, grace: Duration) -> Option<ExitStatus> {
        let start = Stopwatch::start();
        let mut status = self.child.try_wait().ok().flatten();
        while status.is_none() && start.elapsed() < grace {
            work::sleep(Duration::from_millis(1));
            status = self.child.try_wait().ok().flatten();
        }
        // A group keeps its number for as long as any member lives.
        #[cfg(unix)]
        self.signal(Signal::KILL);
        _ = self.child.kill();
        _ = self.child.wait();
        self.ended = true;
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end(Duration::ZERO);
    }
}
