//! A socket that sends a recording.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use chainfall_relay::{
    Notice, PROTOCOL, Request, RoomName,
    frame::{self, Member},
};
use futures_util::{SinkExt, StreamExt};
use tokio::{net::TcpStream, time::sleep_until};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use crate::{MEASURED, Outcome, TOTAL, WARM_UP, traffic::Recording};

pub struct Client {
    socket: WebSocketStream<TcpStream>,
    pub room: RoomName,
    pub member: Member,
}

pub struct Script {
    pub recording: Arc<Recording>,
    pub to: Member,
    /// When the recording's clock starts.
    pub start: Instant,
    /// When the benchmark's does.
    pub began: Instant,
    /// Whether each datagram's first bytes are replaced by the time.
    pub is_stamped: bool,
}

/// Of the measured time alone.
#[derive(Default)]
pub struct Tally {
    pub sent: usize,
    pub received: usize,
    pub delays: Vec<Duration>,
}

fn text(request: &Request) -> Outcome<Message> {
    Ok(Message::text(serde_json::to_string(request)?))
}

impl Client {
    pub async fn sit(address: &str, request: Request) -> Outcome<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (mut socket, _) =
            client_async_with_config(format!("ws://{address}/ws"), stream, Some(config)).await?;
        for request in [Request::Hello { protocol: PROTOCOL }, request] {
            socket.send(text(&request)?).await?;
        }
        loop {
            match serde_json::from_str(socket.next().await.ok_or("the server hung up")??.to_text()?)? {
                Notice::Seated { room, member, .. } => return Ok(Self { socket, room, member }),
                Notice::Refused { why } => return Err(why.into()),
                _ => socket.send(text(&Request::Beat)?).await?,
            }
        }
    }

    pub async fn play(
        mut self,
        Script { recording, to, start, began, is_stamped }: Script,
    ) -> Outcome<Tally> {
        let (mut tally, mut due) = (Tally::default(), recording.iter().peekable());
        let counts = |time| (WARM_UP..WARM_UP + MEASURED).contains(&time);
        while let Some((at, datagram)) = due.peek().filter(|_| began.elapsed() < TOTAL) {
            tokio::select! {
                () = sleep_until((start + *at).into()) => {
                    let (mut frame, now) = (frame::encode(to, datagram), began.elapsed());
                    if is_stamped {
                        frame[1..9].copy_from_slice(&(now.as_micros() as u64).to_le_bytes());
                    }
                    self.socket.send(Message::binary(frame)).await?;
                    tally.sent += usize::from(counts(now));
                    due.next();
                }
                message = self.socket.next() => match message.transpose().ok().flatten() {
                    Some(Message::Binary(bytes)) => {
                        let stamp = frame::decode(&bytes).and_then(|(_, it)| it.first_chunk()).ok_or("a bad frame")?;
                        let (sent, now) = (Duration::from_micros(u64::from_le_bytes(*stamp)), began.elapsed());
                        tally.received += usize::from(counts(now));
                        tally.delays.extend((is_stamped && counts(sent)).then(|| now - sent));
                    }
                    Some(_) => {}
                    None => return Err("the server hung up".into()),
                },
            }
        }
        Ok(tally)
    }
}
