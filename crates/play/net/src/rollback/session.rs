use std::{
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use chainfall_core::Snapshot;
use chainfall_rules::TICKS_PER_SECOND;
use ggrs::{
    DesyncDetection, Frame, GgrsError, GgrsEvent, GgrsRequest, NonBlockingSocket, P2PSession, PlayerType,
    PredictRepeatLast, SessionBuilder, SessionState,
};

use super::{
    Input, Message, Tapes,
    filter::Filter,
    limits::{Foresight, READ_AHEAD},
};

/// Ticks between two comparisons of the state hash.
pub(crate) const CHECKSUM_INTERVAL: u32 = 15;

const MAX_INBOX: usize = 256;
const NEVER: Duration = Duration::from_secs(365 * 24 * 3600);

pub(crate) struct Config;

impl ggrs::Config for Config {
    type Input = Input;
    type InputPredictor = PredictRepeatLast;
    type State = Snapshot;
    /// A seat. The room knows where that is.
    type Address = usize;
}

/// A GGRS session between the players. It reads their input from the [`Tapes`], and the room carries
/// the rest of its messages, which keep the clocks together and compare the states.
pub(crate) struct Session {
    ggrs: P2PSession<Config>,
    socket: Socket,
    /// By seat, with an idle one for this machine's own.
    remotes: Vec<Remote>,
    seat: usize,
    input_delay: u8,
    foresight: Foresight,
    ticks_ahead: u32,
    ticks_since_rest: i32,
}

#[derive(Default)]
struct Remote {
    filter: Filter,
    /// How much of its tape GGRS has been given.
    given: u32,
}

#[derive(Clone, Default)]
struct Socket(Arc<Mutex<Mailbox>>);

#[derive(Default)]
struct Mailbox {
    inbox: Vec<(usize, Message)>,
    outbox: Vec<(usize, Message)>,
}

impl Session {
    pub fn new(seat: usize, seats: usize, input_delay: u8, foresight: Foresight) -> Self {
        let socket = Socket::default();
        let start = || -> Result<_, GgrsError> {
            let kind = |each| if each == seat { PlayerType::Local } else { PlayerType::Remote(each) };
            let builder = SessionBuilder::new().with_num_players(seats)?;
            (0..seats)
                .try_fold(builder, |builder, each| builder.add_player(kind(each), each))?
                .with_fps(TICKS_PER_SECOND as usize)?
                .with_max_prediction_window(foresight.ticks(seats))
                .with_input_delay(input_delay.into())
                .with_desync_detection_mode(DesyncDetection::On { interval: CHECKSUM_INTERVAL })
                // The round decides when the peer has gone: GGRS would play on with blank input.
                .with_disconnect_timeout(NEVER)
                .with_disconnect_notify_delay(NEVER)
                .start_p2p_session(socket.clone())
        };
        let mut ggrs = start().expect("checked seats and constant settings are valid");
        while ggrs.current_state() == SessionState::Synchronizing {
            ggrs.poll_remote_clients();
        }
        let remotes = (0..seats).map(|_| Remote::default()).collect();
        Self { ggrs, socket, remotes, seat, input_delay, foresight, ticks_ahead: 0, ticks_since_rest: 0 }
    }

    /// The number of the next frame to be played.
    pub fn frame(&self) -> u32 {
        self.ggrs.current_frame() as u32
    }

    /// How many frames have been played with every player's real input.
    pub fn confirmed_frames(&self) -> u32 {
        self.frame().min((self.ggrs.confirmed_frame() + 1) as u32)
    }

    pub fn receive(&mut self, from: usize, message: Message) {
        let sent = self.ggrs.current_frame() + Frame::from(self.input_delay);
        let inbox = &mut self.socket.mailbox().inbox;
        if let Some(remote) =
            self.remotes.get_mut(from).filter(|_| from != self.seat && inbox.len() < MAX_INBOX)
        {
            inbox.extend(remote.filter.admit(message, sent).map(|message| (from, message)));
        }
    }

    /// Whether to sit this tick out. Whoever is ahead does all the predicting, so that side slows down,
    /// by single ticks that are too far apart to feel.
    pub fn should_rest(&mut self) -> bool {
        self.ticks_since_rest = self.ticks_since_rest.saturating_add(1);
        let ahead = self.ggrs.frames_ahead();
        self.ticks_ahead = if ahead >= 2 { self.ticks_ahead.saturating_add(1) } else { 0 };
        let rest = self.ticks_ahead > self.foresight.doubt() && self.ticks_since_rest >= (60 / ahead).max(6);
        if rest {
            self.ticks_since_rest = 0;
        }
        rest
    }

    /// What to do with the world. If [`frame`](Self::frame) has not moved, give the same input again.
    pub fn advance(&mut self, input: Input, tapes: &Tapes) -> Vec<GgrsRequest<Config>> {
        self.read(tapes);
        self.ggrs
            .add_local_input(self.seat, input)
            .and_then(|()| self.ggrs.advance_frame())
            .unwrap_or_default()
    }

    /// Further ahead, the input would overflow GGRS's queue. A closed tape is always that far ahead, so
    /// its seat never has this one rest.
    fn read(&mut self, tapes: &Tapes) {
        let (own, end) = (self.seat, self.frame() + READ_AHEAD);
        let inbox = &mut self.socket.mailbox().inbox;
        for (seat, Remote { given, .. }) in self.remotes.iter_mut().enumerate().filter(|it| it.0 != own) {
            while let Some(input) = tapes[seat].get(*given).filter(|_| *given <= end) {
                let before = given.checked_sub(1).and_then(|tick| tapes[seat].get(tick)).unwrap_or_default();
                inbox.push((seat, Message::of_input(*given, before, input, tapes.seats())));
                *given += 1;
            }
        }
    }

    /// The first frame at which the two state hashes have been found to differ since the last call.
    pub fn take_desync(&mut self) -> Option<u32> {
        let frame = |event| {
            if let GgrsEvent::DesyncDetected { frame, .. } = event { Some(frame as u32) } else { None }
        };
        self.ggrs.events().filter_map(frame).min()
    }

    /// The messages that are due, each with the seat that it is for.
    pub fn take_outgoing(&mut self) -> Vec<(usize, Message)> {
        let messages = std::mem::take(&mut self.socket.mailbox().outbox);
        messages.iter().for_each(|(to, message)| self.remotes[*to].filter.note_outgoing(message));
        messages
    }
}

impl Socket {
    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        chainfall_platform::work::lock(&self.0)
    }
}

impl NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, &to: &usize) {
        match Message::from_ggrs(message).expect("`Message` has the layout of GGRS's own") {
            // The room has shaken hands already; GGRS would spend five more round trips on it.
            Message::SyncRequest(number) => self.mailbox().inbox.push((to, Message::SyncReply(number))),
            Message::KeepAlive | Message::Input(_) | Message::InputAck(_) => {}
            message => self.mailbox().outbox.push((to, message)),
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, ggrs::Message)> {
        self.mailbox()
            .inbox
            .drain(..)
            .filter_map(|(from, message)| Some((from, message.to_ggrs()?)))
            .collect()
    }
}
