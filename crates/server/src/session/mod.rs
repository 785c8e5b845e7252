//! One WebSocket, from its upgrade to its end.

mod conduct;
mod errand;

use axum::extract::ws::{Message, WebSocket};
use chainfall_relay::{BEAT, Notice, Refusal, SILENCE};
use conduct::{Conduct, End, Reply};
pub(crate) use errand::finished;
use futures_util::SinkExt;
use tokio::time::{MissedTickBehavior, interval, timeout};
use tracing::debug;

use crate::{address::Address, limits::QUEUED_FRAMES, running::Shared};

pub(crate) async fn run(mut socket: WebSocket, shared: &Shared, address: Address) {
    let counted = shared.sockets.admit(address, shared.limits.max_per_address);
    let end = match counted {
        Some(_) => serve(&mut socket, shared, address).await,
        None => End::Refused(Refusal::TooMany),
    };
    if let End::Refused(why) = end {
        debug!(?address, ?why, "refused");
        shared.hub().counters.refused += 1;
        _ = send(&mut socket, [text(&Notice::Refused { why }), Message::Close(None)]).await;
        // Closing with anything unread would reset the connection, and could lose the reason.
        _ = timeout(BEAT, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
    }
}

async fn serve(socket: &mut WebSocket, shared: &Shared, address: Address) -> End {
    let (mut conduct, mut line) = Conduct::new(address, shared.now());
    let (mut frames, mut beats) = (Vec::new(), interval(BEAT));
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut errand = None;
    let end = loop {
        let turn = tokio::select! {
            message = socket.recv() => {
                let answer = message.and_then(Result::ok).ok_or(End::Lost);
                match answer.and_then(|message| conduct.hear(&message, &mut shared.hub(), shared.now())) {
                    Ok(Some(Reply::Now(notice))) => send(socket, [text(&notice)]).await,
                    Ok(Some(Reply::Later(work))) => {
                        errand = Some(Box::pin(work.run(shared, address)));
                        Ok(())
                    }
                    other => other.map(drop),
                }
            }
            done = finished(&mut errand) => match done {
                Ok(done) => send(socket, [text(&conduct.complete(done))]).await,
                Err(why) => Err(End::Refused(why)),
            },
            count = line.frames.recv_many(&mut frames, QUEUED_FRAMES) => match count {
                0 => Err(line.farewell.try_recv().map_or(End::Lost, End::Refused)),
                _ => send(socket, frames.drain(..).map(Message::Binary)).await,
            },
            _ = beats.tick() => match conduct.review(shared.now()) {
                Ok(()) if conduct.is_queued() => {
                    let waiting = shared.hub().seekers();
                    send(socket, [text(&Notice::Queued { waiting })]).await
                }
                Ok(()) => send(socket, [text(&Notice::Beat)]).await,
                end => end,
            },
        };
        if let Err(end) = turn {
            break end;
        }
    };
    conduct.finish(&end, &mut shared.hub(), shared.now());
    end
}

fn text(notice: &Notice) -> Message {
    Message::text(serde_json::to_string(notice).unwrap_or_default())
}

/// A client that stops reading holds up only this, and not for long.
async fn send(socket: &mut WebSocket, messages: impl IntoIterator<Item = Message>) -> Result<(), End> {
    let write = async {
        for message in messages {
            socket.feed(message).await?;
        }
        socket.flush().await
    };
    timeout(SILENCE, write).await.ok().and_then(Result::ok).ok_or(End::Lost)
}
