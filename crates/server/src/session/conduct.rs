//! What a game may say and when, and what comes of it.

use std::time::Duration;

use axum::extract::ws::Message;
use chainfall_relay::{Allowance, Notice, PROTOCOL, RELEASE, Rate, Refusal, Request, SILENCE, frame};

use super::errand::{Done, Errand};
use crate::{
    address::Address,
    hub::{Hub, Line, LineEnd, Seat},
    limits::{GUEST_FRAMES, HOST_FRAMES, REQUESTS, SEATED_REQUEST, TO_BEGIN},
};

/// How a socket ends.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum End {
    /// It may come back.
    Lost,
    Left,
    Refused(Refusal),
}

pub(super) enum Reply {
    Now(Notice),
    /// What comes of it is for [`Conduct::complete`].
    Later(Errand),
}

const MISBEHAVED: End = End::Refused(Refusal::Misbehaved);

pub(super) struct Conduct {
    has_greeted: bool,
    has_errand: bool,
    /// Until the hub has it.
    line: Option<Line>,
    seat: Option<Seat>,
    began: Duration,
    heard_at: Duration,
    requests: Allowance,
    frames: Allowance,
}

impl Conduct {
    pub fn new(address: Address, now: Duration) -> (Self, LineEnd) {
        let ((line, end), (requests, frames)) = (Line::new(address), Default::default());
        (
            Self {
                has_greeted: false,
                has_errand: false,
                line: Some(line),
                seat: None,
                began: now,
                heard_at: now,
                requests,
                frames,
            },
            end,
        )
    }

    pub fn hear(&mut self, message: &Message, hub: &mut Hub, now: Duration) -> Result<Option<Reply>, End> {
        self.heard_at = now;
        let spend = |left: &mut Allowance, rate: Rate| left.spend(rate, now).then_some(()).ok_or(MISBEHAVED);
        match (message, &self.seat) {
            (Message::Binary(bytes), Some(seat)) => {
                spend(&mut self.frames, if seat.member == frame::HOST { HOST_FRAMES } else { GUEST_FRAMES })?;
                let (to, datagram) = frame::decode(bytes).ok_or(MISBEHAVED)?;
                hub.relay(seat, to, datagram);
                Ok(None)
            }
            (Message::Text(text), seat) if seat.is_none() || text.len() <= SEATED_REQUEST => {
                spend(&mut self.requests, REQUESTS)?;
                self.answer(serde_json::from_str(text).or(Err(MISBEHAVED))?, hub, now)
            }
            (Message::Ping(_) | Message::Pong(_), _) => spend(&mut self.requests, REQUESTS).map(|()| None),
            (Message::Close(_), _) => Err(End::Lost),
            _ => Err(MISBEHAVED),
        }
    }

    fn answer(&mut self, request: Request, hub: &mut Hub, now: Duration) -> Result<Option<Reply>, End> {
        match (request, &self.seat) {
            (Request::Hello { protocol: PROTOCOL }, _) => self.has_greeted = true,
            (Request::Hello { .. }, _) => return Err(End::Refused(Refusal::Protocol(PROTOCOL))),
            _ if !self.has_greeted => return Err(MISBEHAVED),
            (Request::Leave, _) => return Err(End::Left),
            (Request::Beat, _) => {}
            _ if self.has_errand => return Err(MISBEHAVED),
            (Request::Open { room }, _) => return self.sit(|line| hub.open(room, line, now)),
            (Request::Enter { room }, _) => return self.sit(|line| hub.enter(&room, line, now)),
            (Request::Resume { ticket }, _) => return self.sit(|line| hub.resume(ticket, line)),
            (Request::Queue { release, .. }, _) if release != RELEASE => {
                return Err(End::Refused(Refusal::Release(RELEASE.into())));
            }
            (Request::Queue { pass, name, .. }, _) => {
                let line = self.line.take().ok_or(MISBEHAVED)?;
                return Ok(self.begin(Errand::Queue { pass, name, line }));
            }
            (Request::Ask { question }, _) => return Ok(self.begin(Errand::Ask(question))),
            (Request::Describe { listing }, Some(seat)) => hub.describe(seat, listing),
            (Request::Remove { member }, Some(seat)) => hub.remove(seat, member),
            _ => return Err(MISBEHAVED),
        }
        Ok(None)
    }

    fn sit(&mut self, ask: impl FnOnce(Line) -> Result<Seat, Refusal>) -> Result<Option<Reply>, End> {
        let seat = ask(self.line.take().ok_or(MISBEHAVED)?).map_err(End::Refused)?;
        Ok(Some(Reply::Now(self.take_seat(seat))))
    }

    fn take_seat(&mut self, seat: Seat) -> Notice {
        let Seat { name, member, ticket, .. } = self.seat.insert(seat).clone();
        Notice::Seated { room: name, member, ticket }
    }

    fn begin(&mut self, errand: Errand) -> Option<Reply> {
        self.has_errand = true;
        Some(Reply::Later(errand))
    }

    pub fn complete(&mut self, done: Done) -> Notice {
        self.has_errand = false;
        match done {
            Done::Answered(answer) => Notice::Answered { answer },
            Done::Paired(seat) => self.take_seat(seat),
        }
    }

    /// Whether it waits for a rated match.
    pub fn is_queued(&self) -> bool {
        self.line.is_none() && self.seat.is_none()
    }

    /// Ends a socket that has gone quiet, or has not taken a place.
    pub fn review(&self, now: Duration) -> Result<(), End> {
        let deadline = if self.line.is_none() { self.heard_at + SILENCE } else { self.began + TO_BEGIN };
        if now > deadline { Err(End::Lost) } else { Ok(()) }
    }

    pub fn finish(&self, end: &End, hub: &mut Hub, now: Duration) {
        match (&self.seat, end) {
            (Some(seat), End::Lost) => hub.lose(seat, now),
            (Some(seat), _) => hub.leave(seat),
            (None, _) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

    use super::*;
    use crate::Limits;

    const SOUND: &[&str] = &[
        r#"{"type":"hello","protocol":1}"#,
        r#"{"type":"open","room":"plum"}"#,
        r#"{"type":"open"}"#,
        r#"{"type":"enter","room":"PLUM"}"#,
        r#"{"type":"resume","ticket":"00"}"#,
        r#"{"type":"describe","listing":{"host":"ぷよ\u202e","players":1,"seats":4}}"#,
        r#"{"type":"remove","member":1}"#,
        r#"{"type":"ask","question":"rooms"}"#,
        r#"{"type":"ask","question":{"submit":{"pass":"p","seed":7,"replay":"cfr1-AAAA"}}}"#,
        r#"{"type":"ask","question":{"attempt":{"pass":"p","name":"Ann","contest":"daily"}}}"#,
        concat!(r#"{"type":"queue","pass":"p","name":"","release":""#, env!("CARGO_PKG_VERSION"), "\"}"),
        r#"{"type":"leave"}"#,
    ];

    fn any_message() -> impl Strategy<Value = Message> {
        let damaged = (select(SOUND), any::<(usize, u8)>(), ".{0,4}|[-0-9e.]{1,30}|[\\[{\"]{1,600}")
            .prop_map(|(text, (at, cut), new)| {
                let mut letters: Vec<_> = text.chars().collect();
                let at = at % letters.len();
                letters.splice(at..letters.len().min(at + usize::from(cut % 4)), new.chars());
                Message::text(String::from_iter(letters))
            });
        prop_oneof![
            6 => select(SOUND).prop_map(Message::text),
            2 => damaged,
            1 => vec(0..3u8, 0..4).prop_map(Message::binary),
            1 => vec(any::<u8>(), 0..1300).prop_map(Message::binary),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn no_messages_panic_or_leave_a_place_behind(messages in vec((0..3usize, any_message()), 1..60)) {
            let (hub, now) = (&mut Hub::new(Limits::default()), Duration::ZERO);
            let connect = |hub: &mut Hub| {
                let mut socket = Conduct::new(std::net::IpAddr::from(Ipv4Addr::LOCALHOST).into(), now);
                assert!(matches!(socket.0.hear(&Message::text(SOUND[0]), hub, now), Ok(None)));
                socket
            };
            let mut sockets = [(); 3].map(|()| connect(hub));
            for (index, message) in messages {
                if let Err(end) = sockets[index].0.hear(&message, hub, now) {
                    sockets[index].0.finish(&end, hub, now);
                    sockets[index] = connect(hub);
                }
            }
            sockets.iter().for_each(|socket| socket.0.finish(&End::Left, hub, now));
            prop_assert_eq!(hub.size(), (0, 0));
        }
    }
}
