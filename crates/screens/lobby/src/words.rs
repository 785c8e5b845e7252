//! What the room has to say, in the player's language.

use chainfall_net::{Desync, News, Problem, Room};
use chainfall_ui::Phrase;

pub(crate) fn problem(problem: &Problem) -> Phrase {
    let say = Phrase::new;
    match problem.clone() {
        Problem::BadAddress(text) => say("lobby-bad-address").arg("text", text),
        Problem::UnknownHost(name) => say("lobby-unknown-host").arg("name", name),
        Problem::PortInUse(port) => say("lobby-port-in-use").arg("port", port.to_string()),
        Problem::Socket { address, why } => {
            say("lobby-no-socket").arg("address", address.to_string()).arg("why", why)
        }
        Problem::NoAnswer(address) => say("lobby-no-answer").arg("address", address.to_string()),
        Problem::Protocol { host, guest } => say("lobby-protocol").arg("host", host).arg("guest", guest),
        Problem::Release { host, guest } => say("lobby-release").arg("host", host).arg("guest", guest),
        Problem::WrongCode => say("lobby-wrong-code"),
        Problem::Full => say("lobby-full"),
        Problem::Mismatch(what) => say("lobby-mismatch").arg("what", what),
        Problem::HostLeft => say("lobby-host-left"),
        Problem::ConnectionLost => say("lobby-connection-lost"),
        other => Phrase::literal(other),
    }
}

pub(crate) fn news(news: &News) -> Phrase {
    match news {
        News::Joined(name) => Phrase::new("lobby-joined").arg("name", name.to_string()),
        News::Left(name) => Phrase::new("lobby-left").arg("name", name.to_string()),
        News::TurnedAway(why) => Phrase::new("lobby-turned-away").arg("why", problem(why)),
        other => Phrase::literal(other),
    }
}

pub(crate) fn desync(desync: &Desync) -> [Phrase; 2] {
    let values = if desync.differing.is_empty() { "?".into() } else { desync.differing.join(", ") };
    let file = desync.file.display().to_string();
    let saved = match desync.not_saved.clone() {
        None => Phrase::new("lobby-desync-saved").arg("file", file),
        Some(why) => Phrase::new("lobby-desync-not-saved").arg("file", file).arg("why", why),
    };
    [Phrase::new("lobby-desync").arg("tick", desync.tick).arg("values", values), saved]
}

pub(crate) fn ping(room: &Room) -> Option<Phrase> {
    room.ping().map(|ping| Phrase::new("lobby-ping").arg("ms", ping.as_millis() as u64))
}

/// What the next round is waiting for.
pub(crate) fn holdup(room: &Room) -> Phrase {
    if let Some(closed) = room.problem() {
        return problem(closed);
    }
    // Of several others, one who is not ready is the news.
    let other = room.seat().zip(room.lobby()).map(|(own, lobby)| {
        let others = lobby.players.iter().enumerate().filter(|&(seat, _)| seat != own);
        others.map(|(_, player)| player).min_by_key(|player| player.ready)
    });
    match (room.obstacle(), other) {
        (Some(obstacle), _) => Phrase::new("lobby-mismatch").arg("what", obstacle.to_string()),
        (None, None) => "lobby-watching-next".into(),
        (None, Some(None)) => "lobby-no-opponent".into(),
        (None, Some(Some(other))) => {
            let key = if other.ready { "lobby-other-ready" } else { "lobby-other-not-ready" };
            Phrase::new(key).arg("name", other.profile.name.to_string())
        }
    }
}
