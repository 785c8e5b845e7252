use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use chainfall_platform::{clock::Stopwatch, work::lock};

use crate::{
    Answer, Fault, Key, Listing, RELEASE, Request, RoomLink, RoomName, Server,
    frame::Member,
    session::Session,
    socket::{self, keep_calling},
};

/// How often it looks after itself. Datagrams do not wait for that.
const UPKEEP: Duration = Duration::from_millis(50);

/// A place in a room on a server. It connects, stays alive and comes back after a drop by itself, and
/// no call blocks. Dropping it gives up the place.
pub struct Connection {
    session: Arc<Mutex<Session>>,
    clock: Stopwatch,
}

impl Connection {
    /// Opens a room, under this name or one that the server draws.
    pub fn open(server: &Server, room: Option<RoomName>) -> Self {
        Self::start(server, Request::Open { room })
    }

    /// Comes into a room.
    pub fn enter(link: &RoomLink) -> Self {
        Self::start(&link.server, Request::Enter { room: link.room.clone() })
    }

    /// Waits for a rated match, whose host is the server. The player is made on first use, and takes `name`
    /// if it is free; with a blank one they keep theirs, or are given one.
    pub fn queue(server: &Server, key: &Key, name: &str) -> Self {
        Self::start(
            server,
            Request::Queue { pass: key.pass_for(server), name: name.into(), release: RELEASE.into() },
        )
    }

    pub(crate) fn start(server: &Server, errand: Request) -> Self {
        let session = Arc::new(Mutex::new(Session::new(server.clone(), errand, Box::new(socket::open))));
        let (weak, clock) = (Arc::downgrade(&session), Stopwatch::start());
        // With no thread to be had, `receive` still gives it its turns.
        keep_calling("server", UPKEEP, move || {
            weak.upgrade().map(|session| lock(&session).turn(clock.elapsed())).is_some()
        });
        Self { session, clock }
    }

    fn session(&self) -> MutexGuard<'_, Session> {
        lock(&self.session)
    }

    /// Queues a datagram until [`flush`](Self::flush). While it is not connected, the datagram is lost.
    pub fn send(&mut self, to: Member, datagram: &[u8]) {
        self.session().send(to, datagram);
    }

    /// Sends what is queued.
    pub fn flush(&mut self) {
        self.session().flush();
    }

    /// The next datagram that has arrived, with its sender.
    pub fn receive(&mut self) -> Option<(Member, Vec<u8>)> {
        let mut session = self.session();
        session.take_datagram().or_else(|| {
            session.turn(self.clock.elapsed());
            session.take_datagram()
        })
    }

    /// For a host: shows the room in the public list, or takes it off. Only a change is sent.
    pub fn describe(&mut self, listing: Option<Listing>) {
        self.session().describe(listing);
    }

    /// For a host: puts a member out for good.
    pub fn remove(&mut self, member: Member) {
        self.session().remove(member);
    }

    /// Whether it has its place and a socket just now.
    pub fn is_connected(&self) -> bool {
        self.session().is_connected()
    }

    /// The room's link, from when the server first answers.
    pub fn link(&self) -> Option<RoomLink> {
        self.session().link()
    }

    /// Its own number, from then too.
    pub fn member(&self) -> Option<Member> {
        self.session().member()
    }

    /// Why it has ended, once every datagram that came before has been received.
    pub fn fault(&self) -> Option<Fault> {
        self.session().end()?.as_ref().err().cloned()
    }

    /// While it waits for a rated match, how many do, this player included.
    pub fn queued(&self) -> Option<u32> {
        self.session().queued()
    }

    /// How a question has ended.
    pub(crate) fn answer(&mut self) -> Option<Result<Answer, Fault>> {
        while self.receive().is_some() {}
        self.session().end().cloned()
    }

    /// The time since it was started.
    pub fn age(&self) -> Duration {
        self.clock.elapsed()
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.session().leave();
        socket::note_left_room();
    }
}
