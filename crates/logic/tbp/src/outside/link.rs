//! The conversation with a bot's process. Nothing that it does can block us or use up our memory.

use std::{
    io::{self, BufReader, Read, Write},
    process::Command,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError},
    },
    time::Duration,
};

use chainfall_platform::{clock::Stopwatch, work};
use chainfall_rules::text::excerpt;

use super::{fault::Fault, process::Process, usage};
use crate::{
    lines::{Line, read_line},
    message::{FromBot, FromFrontEnd},
};

/// Lines that may wait in either direction.
const BACKLOG: usize = 64;
/// The most lines and bytes that may come in place of one answer.
const MOST_LINES: usize = 1000;
const MOST_BYTES: usize = 4 << 20;
/// How long a process that is on its way out is waited for.
const GRACE: Duration = Duration::from_millis(200);

pub(super) struct Link {
    process: Process,
    outbox: SyncSender<String>,
    /// The lock is never contended; it lets a bot be shared between threads.
    inbox: Mutex<Receiver<Line>>,
    /// The latest line of its standard error that says anything.
    last_words: Arc<Mutex<String>>,
}

impl Link {
    pub(super) fn open(command: Command) -> io::Result<Self> {
        let mut process = Process::start(command)?;
        let child = &mut process.child;
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let (outbox, unsent) = mpsc::sync_channel::<String>(BACKLOG);
        work::detach("bot input", move || {
            _ = unsent.iter().try_for_each(|line| input.write_all(line.as_bytes()))
        })?;
        let (received, inbox) = mpsc::sync_channel(BACKLOG);
        forward(output, move |line| received.send(line).is_ok())?;
        let last_words = Arc::<Mutex<String>>::default();
        let (shared, mut in_backtrace) = (last_words.clone(), false);
        forward(errors, move |line| {
            // Rust programs follow a panic's message with a backtrace, or a note on how to get one.
            in_backtrace |= matches!(&line, Line::Text(text) if text == "stack backtrace:");
            if let (Line::Text(text), Ok(mut words)) = (line, shared.lock())
                && !in_backtrace
                && !text.is_empty()
                && !text.starts_with("note: ")
            {
                *words = excerpt(&text);
            }
            true
        })?;
        Ok(Self { process, outbox, inbox: Mutex::new(inbox), last_words })
    }

    /// A closed input is not reported here: what the process last said tells more.
    pub(super) fn send(&mut self, message: &FromFrontEnd) -> Result<(), Fault> {
        match self.outbox.try_send(serde_json::to_string(message).unwrap_or_default() + "\n") {
            Err(TrySendError::Full(_)) => Err(Fault::Deaf),
            _ => Ok(()),
        }
    }

    /// Waits for the message, named `awaited`, that `pick` accepts. Others are ignored.
    pub(super) fn receive<T>(
        &mut self,
        awaited: &'static str,
        patience: Duration,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, Fault> {
        let (start, mut bytes) = (Stopwatch::start(), 0);
        for _ in 0..MOST_LINES {
            let inbox = self.inbox.get_mut().map_err(|_| RecvTimeoutError::Disconnected);
            let text =
                match inbox.and_then(|inbox| inbox.recv_timeout(patience.saturating_sub(start.elapsed()))) {
                    Ok(Line::Text(text)) if text.is_empty() => continue,
                    Ok(Line::Text(text)) => text,
                    Ok(Line::TooLong) => return Err(Fault::Flood("a line of over 1 MiB")),
                    Err(RecvTimeoutError::Timeout) => return Err(Fault::Silent { awaited, patience }),
                    Err(RecvTimeoutError::Disconnected) => return Err(self.post_mortem()),
                };
            bytes += text.len();
            if bytes > MOST_BYTES {
                break;
            }
            let garbled = |cause: serde_json::Error| Fault::Garbled {
                line: excerpt(&text),
                cause: excerpt(&cause.to_string()),
            };
            match serde_json::from_str(&text).map_err(garbled)? {
                FromBot::Error { reason } => return Err(Fault::Refused(excerpt(&reason))),
                message => {
                    if let Some(picked) = pick(message) {
                        return Ok(picked);
                    }
                }
            }
        }
        Err(Fault::Flood("messages that nobody asked for"))
    }

    fn post_mortem(&mut self) -> Fault {
        let status =
            self.process.end(GRACE).map_or("it closed its output".into(), |status| status.to_string());
        // The reader of its standard error lets go of the line when it has read the last.
        let start = Stopwatch::start();
        while Arc::strong_count(&self.last_words) > 1 && start.elapsed() < GRACE {
            work::sleep(Duration::from_millis(1));
        }
        Fault::Stopped(match self.last_words.lock() {
            Ok(words) if !words.is_empty() => format!("{status}; its last words were `{words}`"),
            _ => status,
        })
    }

    pub(super) fn set_paused(&self, paused: bool) -> bool {
        self.process.set_paused(paused)
    }

    /// The processor time that it has used, where the system tells.
    pub(super) fn time_used(&self) -> Option<Duration> {
        usage::of_process(self.process.child.id()).map(|usage| usage.time).filter(|time| !time.is_zero())
    }

    /// Waits for `time`, and then for as long as a busy machine keeps the bot from having had that much.
    pub(super) fn let_think(&self, time: Duration, used_before: Option<Duration>) {
        let (start, longest) = (Stopwatch::start(), time + Duration::from_secs(1));
        let mut owed = time;
        while !owed.is_zero() && start.elapsed() < longest {
            work::sleep(owed.min(longest.saturating_sub(start.elapsed())));
            let usage = usage::of_process(self.process.child.id()).filter(|usage| usage.busy);
            owed = usage
                .zip(used_before)
                .map_or(Duration::ZERO, |(usage, before)| (before + time).saturating_sub(usage.time));
        }
    }

    /// Asks the bot to leave, and ends it if it does not do so at once.
    pub(super) fn close(mut self) {
        self.process.set_paused(false);
        _ = self.send(&FromFrontEnd::Stop).and_then(|()| self.send(&FromFrontEnd::Quit));
        self.process.end(GRACE / 4);
    }
}

/// Passes each line of `pipe` to `take` on a thread of its own, until either has had enough.
fn forward(
    pipe: impl Read + Send + 'static,
    mut take: impl FnMut(Line) -> bool + Send + 'static,
) -> io::Result<()> {
    let mut pipe = BufReader::new(pipe);
    work::detach("bot output", move || while read_line(&mut pipe).ok().flatten().is_some_and(&mut take) {})
}
