//! The state machine, with sockets and a clock that the test works by hand.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::Duration,
};

use chainfall_platform::work::lock;

use crate::{
    Answer, BEAT, Fault, GUEST_RETURNS_WITHIN, HOST_RETURNS_WITHIN, Listing, Notice, PROTOCOL, Pass,
    Question, Refusal, Request, SILENCE, Ticket, frame,
    session::{DIAL_WITHIN, MAX_WAITING, Session},
    socket::{Event, Message, Socket},
};

const STEP: Duration = Duration::from_millis(100);
const HELLO: Request = Request::Hello { protocol: PROTOCOL };
const OPEN: Request = Request::Open { room: None };

/// The far end of the latest socket.
#[derive(Default)]
struct FarEnd {
    dials: usize,
    is_refusing: bool,
    events: VecDeque<Event>,
    received: Vec<Message>,
}

struct NearEnd(Arc<Mutex<FarEnd>>);

impl Socket for NearEnd {
    fn next_event(&mut self) -> Option<Event> {
        lock(&self.0).events.pop_front()
    }

    fn send(&mut self, message: Message) {
        lock(&self.0).received.push(message);
    }

    fn flush(&mut self) {}
}

struct Rig {
    session: Session,
    far: Arc<Mutex<FarEnd>>,
    time: Duration,
}

fn resume() -> Request {
    Request::Resume { ticket: Ticket("secret".into()) }
}

fn seated(member: frame::Member) -> Notice {
    Notice::Seated { room: "plum".parse().unwrap(), member, ticket: Ticket("secret".into()) }
}

impl Rig {
    fn dialling(errand: Request) -> Self {
        let far = Arc::<Mutex<FarEnd>>::default();
        let shared = far.clone();
        let dial = move |_: &_| {
            let mut far = lock(&shared);
            far.dials += 1;
            far.events = far.is_refusing.then(|| Event::Closed("refused".into())).into_iter().collect();
            Box::new(NearEnd(shared.clone())) as Box<dyn Socket>
        };
        let session = Session::new("127.0.0.1".parse().unwrap(), errand, Box::new(dial));
        let mut rig = Self { session, far, time: Duration::ZERO };
        rig.session.turn(rig.time);
        rig
    }

    /// It has been there for a second.
    fn seated(member: frame::Member) -> Self {
        let mut rig = Self::dialling(OPEN);
        rig.happen(Event::Opened).hear(&seated(member)).wait(BEAT).hear(&Notice::Beat).requests();
        rig
    }

    fn happen(&mut self, event: Event) -> &mut Self {
        lock(&self.far).events.push_back(event);
        self.session.turn(self.time);
        self
    }

    fn close(&mut self) -> &mut Self {
        self.happen(Event::Closed("reset".into()))
    }

    fn hear(&mut self, notice: &Notice) -> &mut Self {
        self.happen(Event::Received(Message::Text(serde_json::to_string(notice).unwrap())))
    }

    fn wait(&mut self, time: Duration) -> &mut Self {
        for _ in 0..time.as_millis() / STEP.as_millis() {
            self.time += STEP;
            self.session.turn(self.time);
        }
        self
    }

    fn received(&self) -> Vec<Message> {
        std::mem::take(&mut lock(&self.far).received)
    }

    fn requests(&self) -> Vec<Request> {
        let read = |message| match message {
            Message::Text(text) => serde_json::from_str(&text).unwrap(),
            Message::Binary(bytes) => panic!("{bytes:?} is no request"),
        };
        self.received().into_iter().map(read).collect()
    }

    fn dials(&self) -> usize {
        lock(&self.far).dials
    }

    fn fault(&self) -> Option<Fault> {
        self.session.end()?.clone().err()
    }
}

#[test]
fn it_says_hello_takes_its_place_carries_datagrams_and_leaves() {
    let mut rig = Rig::dialling(OPEN);
    rig.session.send(1, b"too soon");
    assert_eq!(rig.happen(Event::Opened).requests(), [HELLO, OPEN]);
    assert_eq!((rig.session.is_connected(), rig.session.link()), (false, None));
    rig.hear(&seated(frame::HOST));
    assert_eq!(rig.session.link().unwrap().to_string(), "http://127.0.0.1:27480/r/plum");

    [&b"out"[..], b"", &[0; frame::MAX_DATAGRAM + 1]]
        .iter()
        .for_each(|datagram| rig.session.send(1, datagram));
    assert_eq!(rig.received(), [Message::Binary(b"\x01out".into())]);
    rig.happen(Event::Received(Message::Text(r#"{"type": "of a later release"}"#.into())));
    rig.happen(Event::Received(Message::Binary(Vec::new())));
    rig.happen(Event::Received(Message::Binary(b"\x02in".into())));
    assert_eq!([(); 2].map(|()| rig.session.take_datagram()), [Some((2, b"in".into())), None]);

    rig.session.leave();
    assert_eq!(rig.wait(SILENCE * 2).requests(), [Request::Leave]);
    assert_eq!(rig.dials(), 1);
}

#[test]
fn a_hidden_page_answers_each_beat_even_if_it_comes_early() {
    let mut rig = Rig::seated(frame::HOST);
    for _ in 0..10 {
        rig.time += BEAT - STEP;
        assert_eq!(rig.hear(&Notice::Beat).requests(), [Request::Beat]);
    }
    assert_eq!(rig.dials(), 1);
}

#[test]
fn silence_ends_a_socket_but_not_while_the_game_itself_stands_still() {
    let mut rig = Rig::seated(1);
    rig.time += SILENCE * 10;
    assert!(rig.wait(STEP).hear(&Notice::Beat).wait(SILENCE - STEP).session.is_connected());
    assert!(!rig.wait(STEP).session.is_connected());
    assert_eq!((rig.dials(), rig.fault()), (2, None));
}

#[test]
fn it_resumes_at_once_and_tells_the_server_what_the_host_did_meanwhile() {
    let mut rig = Rig::seated(frame::HOST);
    let listing = Some(Listing::default());
    assert_eq!(rig.close().dials(), 2);
    rig.session.describe(listing.clone());
    rig.session.remove(3);
    rig.session.send(1, b"lost");
    assert!(rig.session.link().is_some());
    assert_eq!(rig.happen(Event::Opened).requests(), [HELLO, resume()]);
    assert_eq!(
        rig.hear(&seated(frame::HOST)).requests(),
        [Request::Describe { listing }, Request::Remove { member: 3 }]
    );
    assert!(rig.session.is_connected());
}

#[test]
fn it_tries_twice_a_second_for_as_long_as_the_server_keeps_the_place() {
    for (member, kept_for) in [(1, GUEST_RETURNS_WITHIN), (frame::HOST, HOST_RETURNS_WITHIN)] {
        let mut rig = Rig::seated(member);
        lock(&rig.far).is_refusing = true;
        assert_eq!(rig.close().wait(kept_for).fault(), None);
        assert_eq!(rig.dials(), 2 + 2 * kept_for.as_secs() as usize);
        assert_eq!(rig.wait(BEAT).fault(), Some(Fault::Lost));
    }
}

#[test]
fn an_attempt_that_hangs_gives_way_to_another() {
    let mut rig = Rig::seated(1);
    assert_eq!(rig.close().wait(SILENCE).dials(), 3);
    assert_eq!(rig.happen(Event::Opened).requests(), [HELLO, resume()]);
}

#[test]
fn a_refusal_is_final_and_comes_after_the_last_datagram() {
    let mut rig = Rig::seated(1);
    rig.happen(Event::Received(Message::Binary(b"\0bye".into())));
    assert_eq!(rig.hear(&Notice::Refused { why: Refusal::RoomClosed }).wait(SILENCE).fault(), None);
    assert_eq!(rig.session.take_datagram(), Some((0, b"bye".into())));
    assert_eq!((rig.fault(), rig.dials()), (Some(Fault::Refused(Refusal::RoomClosed)), 1));
}

#[test]
fn a_server_that_never_gives_a_place_is_unreachable() {
    let why = |rig: &mut Rig| rig.fault().map(|fault| fault.to_string()).unwrap_or_default();
    assert_eq!(why(Rig::dialling(OPEN).close()), "cannot reach a server at http://127.0.0.1:27480: reset");
    assert!(why(Rig::dialling(OPEN).wait(DIAL_WITHIN)).ends_with("no answer"));

    let mut hangs_up = Rig::dialling(OPEN);
    assert_eq!(why(hangs_up.happen(Event::Opened).close().wait(BEAT)), "");
    (0..3).for_each(|_| _ = hangs_up.happen(Event::Opened).close().wait(BEAT));
    assert!(why(&mut hangs_up).ends_with("reset"));

    let mut only_beats = Rig::dialling(OPEN);
    while only_beats.fault().is_none() && only_beats.time < Duration::from_secs(60) {
        let dials = only_beats.happen(Event::Opened).dials();
        while only_beats.dials() == dials && only_beats.fault().is_none() && only_beats.time.as_secs() < 60 {
            only_beats.hear(&Notice::Beat).wait(STEP);
        }
    }
    assert!(why(&mut only_beats).ends_with("no answer"));
}

#[test]
fn datagrams_that_nobody_takes_do_not_pile_up() {
    let mut rig = Rig::seated(1);
    (0..3 * MAX_WAITING).for_each(|_| _ = rig.happen(Event::Received(Message::Binary(vec![0, 1]))));
    assert_eq!(std::iter::from_fn(|| rig.session.take_datagram()).count(), MAX_WAITING);
}

#[test]
fn a_search_ends_with_its_list() {
    let (ask, answer) = (Request::Ask { question: Question::Rooms }, Answer::Rooms(Vec::new()));
    let mut rig = Rig::dialling(ask.clone());
    assert_eq!(rig.happen(Event::Opened).requests(), [HELLO, ask]);
    rig.hear(&Notice::Answered { answer: answer.clone() }).wait(SILENCE);
    assert_eq!((rig.session.end(), rig.dials()), (Some(&Ok(answer)), 1));
}

#[test]
fn a_player_waits_for_as_long_as_the_server_says_so_and_asks_again_after_a_drop() {
    let queue = Request::Queue { pass: Pass("p".into()), name: "Ann".into(), release: "1".into() };
    let mut rig = Rig::dialling(queue.clone());
    rig.happen(Event::Opened);
    for _ in 0..60 {
        rig.hear(&Notice::Queued { waiting: 3 }).wait(BEAT);
    }
    assert_eq!((rig.session.queued(), rig.session.is_connected(), rig.dials()), (Some(3), false, 1));
    assert!(rig.requests().len() > 60, "it beats too");
    rig.happen(Event::Closed("reset".into())).wait(BEAT);
    assert_eq!(rig.happen(Event::Opened).requests(), [HELLO, queue]);
}
