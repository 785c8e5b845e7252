//! One errand at a server, over as many sockets as it takes. It is told the time, and has no thread.

use std::{collections::VecDeque, time::Duration};

use crate::{
    Answer, BEAT, Fault, GUEST_RETURNS_WITHIN, HOST_RETURNS_WITHIN, Listing, Notice, PROTOCOL, Request,
    RoomLink, RoomName, SILENCE, Server, Ticket,
    frame::{self, HOST, Member},
    socket::{Event, Message, Socket},
};

/// How long the first socket has to open.
pub(crate) const DIAL_WITHIN: Duration = Duration::from_secs(6);
pub(crate) const NO_ANSWER: &str = "there was no answer";

/// From one attempt to the next.
const RETRY: Duration = Duration::from_millis(500);

/// How many sockets may open and close unanswered. A page that is starting up misses the server's deadline.
const FIRST_TRIES: u32 = 4;

/// The most datagrams that wait to be taken, and the most messages that are read in a turn.
pub(crate) const MAX_WAITING: usize = 2048;

pub(crate) type Dial = Box<dyn FnMut(&Server) -> Box<dyn Socket> + Send>;

pub(crate) struct Session {
    server: Server,
    errand: Request,
    dial: Dial,
    line: Option<Line>,
    place: Option<Place>,
    end: Option<Result<Answer, Fault>>,
    inbox: VecDeque<(Member, Vec<u8>)>,
    listing: Option<Listing>,
    /// Those whom the host removed while it had no socket.
    to_remove: Vec<Member>,
    /// The time of the last turn, by the caller's clock.
    last_turn: Duration,
    /// The time for which it has been awake. While it is not, nothing can be heard, and so nobody is silent.
    now: Duration,
    next_dial: Duration,
    tries: u32,
}

struct Line {
    socket: Box<dyn Socket>,
    stage: Stage,
    heard_at: Duration,
    sent_at: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Dialling,
    Asking,
    /// With how many are waiting for a rated match.
    Queued(u32),
    Seated,
}

struct Place {
    room: RoomName,
    member: Member,
    ticket: Ticket,
    /// When a socket last had it.
    held_at: Duration,
}

pub(crate) fn text_of(request: &Request) -> String {
    serde_json::to_string(request).expect("requests suit JSON")
}

impl Session {
    /// It dials in its first turn.
    pub fn new(server: Server, errand: Request, dial: Dial) -> Self {
        Self {
            server,
            errand,
            dial,
            line: None,
            place: None,
            end: None,
            inbox: VecDeque::new(),
            listing: None,
            to_remove: Vec::new(),
            last_turn: Duration::ZERO,
            now: Duration::ZERO,
            next_dial: Duration::ZERO,
            tries: 0,
        }
    }

    pub fn is_connected(&self) -> bool {
        self.line.as_ref().is_some_and(|line| line.stage == Stage::Seated)
    }

    pub fn link(&self) -> Option<RoomLink> {
        self.place.as_ref().map(|place| self.server.link(&place.room))
    }

    pub fn member(&self) -> Option<Member> {
        self.place.as_ref().map(|place| place.member)
    }

    pub fn queued(&self) -> Option<u32> {
        if let Stage::Queued(waiting) = self.line.as_ref()?.stage { Some(waiting) } else { None }
    }

    /// The answer or the fault that it ended with, once all that came before has been taken.
    pub fn end(&self) -> Option<&Result<Answer, Fault>> {
        self.end.as_ref().filter(|_| self.inbox.is_empty())
    }

    pub fn take_datagram(&mut self) -> Option<(Member, Vec<u8>)> {
        self.inbox.pop_front()
    }

    pub fn send(&mut self, to: Member, datagram: &[u8]) {
        // The server would hang up on any other.
        if self.is_connected() && (1..=frame::MAX_DATAGRAM).contains(&datagram.len()) {
            self.put(Message::Binary(frame::encode(to, datagram)));
        }
    }

    pub fn describe(&mut self, listing: Option<Listing>) {
        if listing != self.listing {
            self.listing = listing.clone();
            if self.is_connected() {
                self.request(&Request::Describe { listing });
            }
        }
    }

    pub fn remove(&mut self, member: Member) {
        if self.is_connected() {
            self.request(&Request::Remove { member });
        } else if !self.to_remove.contains(&member) {
            self.to_remove.push(member);
        }
    }

    pub fn flush(&mut self) {
        if let Some(line) = &mut self.line {
            line.socket.flush();
        }
    }

    /// Gives up the place, or the one that may be on its way.
    pub fn leave(&mut self) {
        if self.line.as_ref().is_some_and(|line| line.stage != Stage::Dialling) {
            self.request(&Request::Leave);
            self.flush();
        }
        self.finish(Err(Fault::Lost));
    }

    /// Reads what has arrived, and does what is due.
    pub fn turn(&mut self, time: Duration) {
        self.now += time.saturating_sub(self.last_turn).min(BEAT);
        self.last_turn = time;
        for _ in 0..MAX_WAITING {
            let Some(event) = self.line.as_mut().and_then(|line| line.socket.next_event()) else { break };
            self.take(event);
        }
        self.watch_line();
        if self.line.is_none() && self.end.is_none() {
            self.dial_when_due();
        }
        self.flush();
    }

    fn take(&mut self, event: Event) {
        let Some(line) = &mut self.line else { return };
        line.heard_at = self.now;
        match event {
            Event::Opened => {
                line.stage = Stage::Asking;
                let resume =
                    self.place.as_ref().map(|place| Request::Resume { ticket: place.ticket.clone() });
                let errand = resume.unwrap_or_else(|| self.errand.clone());
                self.request(&Request::Hello { protocol: PROTOCOL });
                self.request(&errand);
            }
            // A later server may have more to say than this game knows.
            Event::Received(Message::Text(text)) => _ = serde_json::from_str(&text).map(|it| self.hear(it)),
            Event::Received(Message::Binary(bytes)) => {
                let datagram = frame::decode(&bytes).filter(|_| self.inbox.len() < MAX_WAITING);
                self.inbox.extend(datagram.map(|(from, datagram)| (from, datagram.to_vec())));
            }
            Event::Closed(why) => self.lose_line(why),
        }
    }

    fn hear(&mut self, notice: Notice) {
        let is_question = matches!(self.errand, Request::Ask { .. });
        match notice {
            Notice::Seated { room, member, ticket } if !is_question => {
                let place = Place { room, member, ticket, held_at: self.now };
                let is_back = self.place.replace(place).is_some();
                self.line.iter_mut().for_each(|line| line.stage = Stage::Seated);
                // The last one may have gone down with the old socket.
                if member == HOST && (is_back || self.listing.is_some()) {
                    self.request(&Request::Describe { listing: self.listing.clone() });
                }
                std::mem::take(&mut self.to_remove).into_iter().for_each(|member| self.remove(member));
            }
            Notice::Queued { waiting }
                if matches!(self.errand, Request::Queue { .. }) && self.place.is_none() =>
            {
                self.line.iter_mut().for_each(|line| line.stage = Stage::Queued(waiting));
                self.tries = 0;
            }
            Notice::Answered { answer } if is_question => self.finish(Ok(answer)),
            Notice::Refused { why } => self.finish(Err(Fault::Refused(why))),
            _ => {}
        }
    }

    fn watch_line(&mut self) {
        let Some(line) = &self.line else { return };
        let is_first_dial = line.stage == Stage::Dialling && self.place.is_none();
        let is_silent = self.now - line.heard_at >= if is_first_dial { DIAL_WITHIN } else { SILENCE };
        // Beats alone are no answer.
        let is_ignored = line.stage == Stage::Asking && self.now >= self.next_dial + DIAL_WITHIN + SILENCE;
        if is_silent || is_ignored {
            self.lose_line(NO_ANSWER.into());
        } else if matches!(line.stage, Stage::Queued(_) | Stage::Seated)
            && self.now - line.sent_at >= BEAT / 2
        {
            // Early, since a hidden page has a turn only with each of the server's beats.
            self.request(&Request::Beat);
        }
    }

    fn lose_line(&mut self, why: String) {
        let Some(Line { stage, .. }) = self.line.take() else { return };
        match &mut self.place {
            Some(place) if stage == Stage::Seated => place.held_at = self.now,
            None if stage == Stage::Dialling || self.tries >= FIRST_TRIES => {
                self.finish(Err(Fault::Unreachable { server: self.server.clone(), why }));
            }
            _ => {}
        }
    }

    fn dial_when_due(&mut self) {
        let has_expired = |place: &Place| {
            let kept_for = if place.member == HOST { HOST_RETURNS_WITHIN } else { GUEST_RETURNS_WITHIN };
            self.now - place.held_at > kept_for
        };
        if self.place.as_ref().is_some_and(has_expired) {
            self.finish(Err(Fault::Lost));
        } else if self.now >= self.next_dial {
            let socket = (self.dial)(&self.server);
            self.line = Some(Line { socket, stage: Stage::Dialling, heard_at: self.now, sent_at: self.now });
            self.next_dial = self.now + RETRY;
            self.tries = self.tries.saturating_add(1);
        }
    }

    fn finish(&mut self, end: Result<Answer, Fault>) {
        self.line = None;
        self.end.get_or_insert(end);
    }

    fn request(&mut self, request: &Request) {
        self.put(Message::Text(text_of(request)));
    }

    fn put(&mut self, message: Message) {
        if let Some(line) = &mut self.line {
            line.sent_at = self.now;
            line.socket.send(message);
        }
    }
}
