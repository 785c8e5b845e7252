//! The figures at `/metrics`, in Prometheus's text format.

use crate::running::Shared;

/// What has happened since the server started.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counters {
    pub rooms_opened: u64,
    pub seated: u64,
    pub resumed: u64,
    pub refused: u64,
    pub relayed: u64,
    pub relayed_bytes: u64,
    pub dropped: u64,
    pub rated: u64,
}

pub(crate) fn report(shared: &Shared) -> String {
    let (counters, (rooms, places), seekers) = {
        let hub = shared.hub();
        (hub.counters, hub.size(), hub.seekers())
    };
    let verifying = shared.ladder.round_judge.microseconds() + shared.ladder.solo_judge.microseconds();
    let figures = [
        ("connections", shared.connections.total().into(), "Open connections, downloads included."),
        ("sockets", shared.sockets.total().into(), "Games that are connected."),
        ("rooms", rooms as u64, "Open rooms."),
        ("places", places as u64, "Places in rooms, those of members who may come back included."),
        ("seekers", seekers.into(), "Players who wait for a rated match."),
        ("rated_matches_total", counters.rated, "Rated matches that have counted."),
        ("verifying_microseconds_total", verifying, "Time spent running games again."),
        ("rooms_opened_total", counters.rooms_opened, "Rooms that have been opened."),
        ("resumed_total", counters.resumed, "Places taken up again after a lost connection."),
        ("refused_total", counters.refused, "Games that were turned away or put out."),
        ("datagrams_total", counters.relayed, "Datagrams passed on."),
        ("datagram_bytes_total", counters.relayed_bytes, "Their size."),
        ("datagrams_dropped_total", counters.dropped, "Datagrams for a member who was away or far behind."),
    ];
    let lines = |(name, value, help): (&str, u64, &str)| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        format!("# HELP chainfall_{name} {help}\n# TYPE chainfall_{name} {kind}\nchainfall_{name} {value}\n")
    };
    figures.map(lines).concat()
}
