//! One rated match, from its pairing until both players have gone.

use std::{
    collections::VecDeque,
    pin::Pin,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::body::Bytes;
use chainfall_core::Outcome;
use chainfall_net::{Arbiter, Duty, Ruling, Transport};
use chainfall_platform::work::lock;
use chainfall_relay::frame;
use tokio::time::sleep;
use tracing::info;

use super::Ladder;
use crate::{
    hub::{Pairing, Seat},
    limits::QUEUED_FRAMES,
    records::{PlayerId, now},
    running::Shared,
    session::finished,
};

/// The longest that an arbiter goes without a turn.
const TURN: Duration = Duration::from_millis(50);

enum Done {
    Judged(Option<Outcome>),
    Recorded(Ruling),
}

/// The host's place in the match's room, as a transport.
struct Desk {
    shared: Arc<Shared>,
    seat: Seat,
    inbox: Arc<Mutex<VecDeque<Bytes>>>,
}

pub(crate) async fn host(shared: Arc<Shared>, Pairing { seat, mut line, guests }: Pairing) {
    let (ladder, inbox) = (&shared.ladder, Arc::<Mutex<VecDeque<_>>>::default());
    let players = guests.each_ref().map(|guest| guest.player.id);
    let mut arbiter = Arbiter::new(
        Desk { shared: shared.clone(), seat: seat.clone(), inbox: inbox.clone() },
        guests.each_ref().map(|guest| u64::from(guest.member)),
        guests.each_ref().map(|guest| guest.player.standing.clone()),
        ladder.terms.clone(),
        ladder.first_to,
    );
    let (mut engaged, mut frames) = (Some(guests), Vec::new());
    let mut duty: Option<Pin<Box<dyn Future<Output = Done> + Send + '_>>> = None;
    while !arbiter.is_done() {
        tokio::select! {
            count = line.frames.recv_many(&mut frames, QUEUED_FRAMES) => match count {
                0 => break,
                _ => lock(&inbox).extend(frames.drain(..)),
            },
            done = finished(&mut duty) => match done {
                Done::Judged(outcome) => arbiter.hear_outcome(outcome),
                Done::Recorded(ruling) => arbiter.rule(ruling),
            },
            () = sleep(TURN) => {}
        }
        // Before they hear of it, so that they can look for their next match at once.
        if let Some(ruling) = arbiter.ruling()
            && engaged.take().is_some()
        {
            let counted = matches!(ruling, Ruling::Counted { .. });
            info!(?players, counted, "a rated match has ended");
            shared.hub().counters.rated += u64::from(counted);
        }
        if let Some(next) = arbiter.turn() {
            duty = Some(Box::pin(carry_out(ladder, players, next)));
        }
    }
    shared.hub().leave(&seat);
}

async fn carry_out(ladder: &Ladder, players: [PlayerId; 2], duty: Duty) -> Done {
    match duty {
        Duty::Judge(hearing) => Done::Judged(ladder.round_judge.run(move |world| hearing.judge(world)).await),
        Duty::Record(decision) => {
            let stored =
                ladder.with_records(move |records| records.record_match(players, decision, now())).await;
            Done::Recorded(
                stored
                    .map_or(Ruling::Void, |standings| Ruling::Counted { winner: decision.winner, standings }),
            )
        }
    }
}

impl Transport<u64> for Desk {
    fn send(&mut self, datagram: &[u8], to: u64) {
        self.shared.hub().relay(&self.seat, to as frame::Member, datagram);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, u64)> {
        let bytes = lock(&self.inbox).pop_front()?;
        let (from, datagram) = frame::decode(&bytes)?;
        buffer.get_mut(..datagram.len())?.copy_from_slice(datagram);
        Some((datagram.len(), from.into()))
    }

    fn now(&self) -> Duration {
        self.shared.now()
    }

    fn address(&self) -> Option<u64> {
        Some(self.seat.member.into())
    }

    fn is_stream(&self) -> bool {
        true
    }
}
