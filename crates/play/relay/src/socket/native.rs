//! A thread opens the socket. After that, whoever asks reads and writes it, so no message waits for a
//! thread to wake.

use std::{io::ErrorKind, time::Duration};

use chainfall_platform::{
    clock::Stopwatch,
    work::{Job, detach, sleep},
};
use tungstenite::Error;

use super::{
    Event, Message, Socket,
    dial::{Stream, dial, explain},
};
use crate::{BEAT, Server};

/// Has `work` done about that often, frames or no frames, until it gives `false`. In a hidden page, whose
/// timers are slowed, every message from a server brings a call too.
///
/// The answer is whether it could be started.
#[doc(hidden)]
pub fn keep_calling(name: &str, every: Duration, mut work: impl FnMut() -> bool + Send + 'static) -> bool {
    let repeat = move || {
        while work() {
            sleep(every);
        }
    };
    detach(name, repeat).is_ok()
}

/// Whether this is the last call of [`keep_calling`] before a browser closes the page.
#[doc(hidden)]
pub fn is_page_closing() -> bool {
    false
}

/// Only a page has a use for that.
pub(crate) fn note_left_room() {}

pub(crate) fn open(server: &Server) -> Box<dyn Socket> {
    let server = server.clone();
    Box::new(Native {
        dialling: Some(Job::start("dial", move || dial(&server))),
        stream: None,
        failure: None,
    })
}

struct Native {
    dialling: Option<Job<Result<Stream, String>>>,
    stream: Option<Stream>,
    /// Of a write. What has arrived is read first, since it may say why.
    failure: Option<String>,
}

impl Native {
    fn write(&mut self, write: impl FnOnce(&mut Stream) -> Option<Error>) {
        if let (Some(stream), None) = (&mut self.stream, &self.failure) {
            self.failure = write(stream).filter(|error| !must_wait(error)).map(|error| explain(&error));
        }
    }
}

impl Socket for Native {
    fn next_event(&mut self) -> Option<Event> {
        if let Some(dialled) = Job::finish(&mut self.dialling) {
            match dialled.unwrap_or_else(|stopped| Err(stopped.to_string())) {
                Ok(stream) => self.stream = Some(stream),
                Err(why) => return Some(Event::Closed(why)),
            }
            return Some(Event::Opened);
        }
        Some(match self.stream.as_mut()?.read() {
            Ok(tungstenite::Message::Text(text)) => Event::Received(Message::Text(text.as_str().into())),
            Ok(tungstenite::Message::Binary(bytes)) => Event::Received(Message::Binary(bytes.into())),
            // A ping or a close is answered by the next flush.
            Ok(_) => return None,
            Err(error) if must_wait(&error) => Event::Closed(self.failure.take()?),
            Err(error) => Event::Closed(explain(&error)),
        })
    }

    fn send(&mut self, message: Message) {
        let message = match message {
            Message::Text(text) => tungstenite::Message::text(text),
            Message::Binary(bytes) => tungstenite::Message::binary(bytes),
        };
        self.write(|stream| stream.write(message).err());
    }

    fn flush(&mut self) {
        self.write(|stream| stream.flush().err());
    }
}

impl Drop for Native {
    /// Closing with anything unread resets the connection, and the last messages could go with it.
    fn drop(&mut self) {
        let Some(mut stream) = self.stream.take() else { return };
        _ = stream.close(None);
        let since = Stopwatch::start();
        keep_calling("hang up", Duration::from_millis(10), move || {
            let end = std::iter::repeat_with(|| stream.read().err()).take(1024).flatten().next();
            end.is_none_or(|error| must_wait(&error)) && since.elapsed() < BEAT
        });
    }
}

fn must_wait(error: &Error) -> bool {
    matches!(error, Error::Io(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted))
}
