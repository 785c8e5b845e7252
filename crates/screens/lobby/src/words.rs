//! What the room has to say, in the player's language.

use chainfall_core::SetupError;
use chainfall_net::{Desync, MIN_PLAYERS, Name, News, Problem, Room, Saying};
use chainfall_relay::{Fault, PROTOCOL, RELEASE, Refusal, Server};
use chainfall_ui::Phrase;

use crate::ladder::ruling;

/// A stranger's short text, made fit to show.
pub(crate) fn tidy(text: &str) -> String {
    Name::from(text.to_owned()).to_string()
}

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
        Problem::Interrupted => say("lobby-interrupted"),
        Problem::Removed => say("lobby-removed"),
        Problem::Server(why) => fault(&why),
        other => Phrase::literal(other),
    }
}

pub(crate) fn fault(fault: &Fault) -> Phrase {
    match fault {
        Fault::Unreachable { server, .. } if Server::of_page().as_ref() == Some(server) => {
            "lobby-page-has-no-server".into()
        }
        Fault::Unreachable { server, why } => {
            Phrase::new("lobby-unreachable").arg("server", server.to_string()).arg("why", why.to_string())
        }
        Fault::Refused(why) => refusal(why),
        Fault::Lost => "lobby-server-lost".into(),
        other => Phrase::literal(other),
    }
}

fn refusal(refusal: &Refusal) -> Phrase {
    Phrase::new(match refusal {
        &Refusal::Protocol(server) => {
            return Phrase::new("lobby-server-protocol").arg("server", server).arg("game", PROTOCOL);
        }
        Refusal::Release(server) => {
            return Phrase::new("ladder-release").arg("server", tidy(server)).arg("game", RELEASE);
        }
        Refusal::NameInUse => "ladder-name-in-use",
        Refusal::BadName => "ladder-bad-name",
        Refusal::Banned => "ladder-banned",
        Refusal::Busy => "ladder-busy",
        Refusal::NoAttempt => "ladder-no-attempt",
        Refusal::Unverified => "ladder-unverified",
        Refusal::Copied => "ladder-copied-game",
        Refusal::NoSuchEntry => "ladder-no-such-entry",
        Refusal::Storage => "ladder-storage",
        Refusal::NoSuchRoom => "lobby-no-such-room",
        Refusal::NameTaken => "lobby-room-name-taken",
        Refusal::RoomFull => "lobby-full",
        Refusal::ServerFull => "lobby-server-full",
        Refusal::TooMany => "lobby-too-many",
        Refusal::Expired => "lobby-expired",
        Refusal::Removed => "lobby-removed",
        Refusal::RoomClosed => "lobby-host-left",
        Refusal::ShuttingDown => "lobby-shutting-down",
        Refusal::Misbehaved => "lobby-misbehaved",
        other => return Phrase::literal(other),
    })
}

pub(crate) fn saying(saying: Saying) -> Phrase {
    Phrase::new(format!("saying-{}", saying.name()))
}

pub(crate) fn news(news: &News) -> Phrase {
    match news {
        News::Joined(name) => Phrase::new("lobby-joined").arg("name", name.to_string()),
        News::Left(name) => Phrase::new("lobby-left").arg("name", name.to_string()),
        News::TurnedAway(why) => Phrase::new("lobby-turned-away").arg("why", problem(why)),
        News::Said { name, saying: said, .. } => {
            Phrase::new("lobby-said").arg("name", name.to_string()).arg("saying", saying(*said))
        }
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

/// Whether the room is for more than two.
pub(crate) fn is_party(room: &Room) -> bool {
    room.terms().is_some_and(|terms| terms.seats.len() > MIN_PLAYERS)
}

/// Whom a round in play is waiting for.
pub(crate) fn stall(room: &Room) -> Phrase {
    let players = room.lobby().map(|lobby| &lobby.players).filter(|_| is_party(room));
    match players.and_then(|players| players.iter().enumerate().nth(room.awaited()?)) {
        Some((seat, player)) => {
            Phrase::new("lobby-stalled-by").arg("seat", seat + 1).arg("name", player.profile.name.to_string())
        }
        None => "lobby-stalled".into(),
    }
}

/// What the next round is waiting for.
pub(crate) fn holdup(room: &Room) -> Phrase {
    if ruling(room).is_some() {
        return Phrase::literal("");
    }
    if let Some(closed) = room.problem() {
        return problem(closed);
    }
    if room.is_reconnecting() {
        return "lobby-reconnecting".into();
    }
    let players = room.lobby().map_or(&[][..], |lobby| &lobby.players);
    let seats = room.terms().map_or(MIN_PLAYERS, |terms| terms.seats.len());
    let others = players.iter().enumerate().filter(|&(seat, _)| Some(seat) != room.seat());
    // Of several others, one who is not ready is the news.
    let other = others.map(|(_, player)| player).min_by_key(|player| player.ready);
    let phrase = match (room.obstacle(), other) {
        (Some(SetupError::EveryoneInMixedStyles), _) => "lobby-needs-one-style".into(),
        (Some(obstacle), _) => Phrase::new("lobby-mismatch").arg("what", obstacle.to_string()),
        _ if room.seat().is_none() => "lobby-watching-next".into(),
        (None, Some(other)) if players.len() == seats => {
            let key = if other.ready { "lobby-other-ready" } else { "lobby-other-not-ready" };
            Phrase::new(key).arg("name", other.profile.name.to_string())
        }
        (None, _) => Phrase::new("lobby-no-opponent").arg("missing", seats.saturating_sub(players.len())),
    };
    phrase.arg("players", seats)
}

#[test]
fn every_phrase_and_every_word_of_a_server_is_translated() {
    use Refusal::*;
    use chainfall_ui::{Locale, UiAppExt};

    let mut app = bevy::app::App::new();
    app.add_translation("en", include_str!("../../../../assets/locales/en/lobby.ftl"));
    app.add_translation("en", include_str!("../../../../assets/locales/en/ladder.ftl"));
    let refusals = [
        Release("9.0".into()),
        NameInUse,
        BadName,
        Banned,
        Busy,
        NoAttempt,
        Unverified,
        Copied,
        NoSuchEntry,
        Storage,
        Protocol(9),
        NoSuchRoom,
        NameTaken,
        RoomFull,
        ServerFull,
        TooMany,
        Expired,
        Removed,
        RoomClosed,
        ShuttingDown,
        Misbehaved,
    ];
    let faults = refusals.map(Fault::Refused).into_iter().chain([Fault::Lost]);
    let problems = faults.map(Problem::Server).chain([Problem::Removed, Problem::Interrupted]);
    for phrase in problems.map(|it| problem(&it)).chain(Saying::ALL.map(saying)) {
        // A key, and an error's own English, both begin with a small letter.
        let text = app.world().resource::<Locale>().say(&phrase);
        assert!(text.starts_with(char::is_uppercase) && !text.contains('{'), "{text}");
    }
}
