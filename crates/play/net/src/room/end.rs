//! This machine's end of a room, as the menus and the command line see it.

use std::{net::SocketAddr, time::Duration};

use bevy_ecs::resource::Resource;
use chainfall_core::{Catalog, MatchRequest, MatchSetup, SetupError};
use chainfall_relay::RoomLink;

use super::{
    Entrant, Hosting, Joining, Lineup, Lobby, Stakes,
    agreement::{Agreement, draw_up},
    guest::Guest,
    host::Host,
    lent::Lent,
    local::Local,
    presence::{Presence, Side},
};
use crate::{
    News, Peer, Problem, Saying, Transport, Verdict,
    round::{Duel, HOST_SEAT, OnlineRound},
    wire::Link,
};

/// A lobby that this machine hosts or has asked to enter. Insert it as a resource, and
/// [`serve_room`](super::serve_room) does the rest. Dropping it says goodbye and closes its socket.
#[derive(Resource)]
pub struct Room {
    pub(crate) presence: Lent<Presence>,
}

impl Room {
    /// Opens a room, if its terms make a game.
    pub fn host<P: Peer>(
        transport: impl Transport<P>,
        catalog: &Catalog,
        hosting: Hosting,
        entrant: Entrant,
    ) -> Result<Self, SetupError> {
        let host = Host::new(catalog, hosting, entrant.profile.clone())?;
        let mut local = Local::new(transport, entrant);
        local.agreement = Some(Agreement::new(catalog, &host.state)?);
        Ok(Self { presence: Lent::new(Presence { local, side: Side::Host(Box::new(host)) }) })
    }

    /// Starts knocking at all of a host's addresses. A [`lobby`](Self::lobby) or a
    /// [`problem`](Self::problem) follows.
    pub fn join<P: Peer>(
        transport: impl Transport<P>,
        host: Vec<P>,
        joining: Joining,
        entrant: Entrant,
    ) -> Self {
        let guest = Guest::new(host.into_iter().map(P::id).collect(), joining);
        let local = Local::new(transport, entrant);
        Self { presence: Lent::new(Presence { local, side: Side::Guest(Box::new(guest)) }) }
    }

    /// Waits for a rated match, whose host is a server.
    pub fn rated<P: Peer>(transport: impl Transport<P>, arbiter: P, entrant: Entrant) -> Self {
        let mut room = Self::join(transport, vec![arbiter], Joining::default(), entrant);
        if let Side::Guest(guest) = &mut room.presence.side {
            guest.is_rated = true;
        }
        room
    }

    /// Whether it was made by [`rated`](Self::rated).
    pub fn is_rated(&self) -> bool {
        matches!(&self.presence.side, Side::Guest(guest) if guest.is_rated)
    }

    /// Until an opponent is found, how many are waiting for one, this player included.
    pub fn seekers(&self) -> Option<u32> {
        self.presence.local.transport.queued()
    }

    /// The players of a rated match, and how it came out.
    pub fn stakes(&self) -> Option<&Stakes> {
        self.presence.state()?.stakes.as_ref()
    }

    /// Whether this machine opened the room.
    pub fn is_host(&self) -> bool {
        matches!(self.presence.side, Side::Host(_))
    }

    /// The seat played at this machine, or `None` for a spectator. A host that plays has seat 0.
    pub fn seat(&self) -> Option<usize> {
        match &self.presence.side {
            Side::Host(_) => Some(HOST_SEAT),
            Side::Guest(guest) => guest.seat(),
        }
    }

    /// The address of this machine's socket.
    pub fn address(&self) -> Option<SocketAddr> {
        self.presence.local.transport.address().and_then(SocketAddr::from_id)
    }

    /// What others can come in by, once a server has given it.
    pub fn link(&self) -> Option<RoomLink> {
        self.presence.local.transport.link()
    }

    /// Whether this machine has lost its connection to the server, and is trying to get it back.
    pub fn is_reconnecting(&self) -> bool {
        let local = &self.presence.local;
        local.was_connected && !local.transport.is_connected() && local.problem.is_none()
    }

    /// Shows the room in its server's list, or takes it off. It does nothing on any machine but the host.
    pub fn set_public(&mut self, public: bool) {
        if let Side::Host(host) = &mut self.presence.side {
            host.notice.is_public = public;
        }
    }

    /// Whether this machine hosts a room that is to be in its server's list.
    pub fn is_public(&self) -> bool {
        matches!(&self.presence.side, Side::Host(host) if host.notice.is_public)
    }

    /// Puts a guest out of the room for good, which in mid-round is a forfeit. It does nothing on any
    /// machine but the host.
    pub fn remove_player(&mut self, seat: usize) {
        if let Presence { local, side: Side::Host(host) } = &mut *self.presence {
            host.expel_player(local, seat);
        }
    }

    /// The same for one of [`Lobby::spectators`].
    pub fn remove_spectator(&mut self, index: usize) {
        if let Presence { local, side: Side::Host(host) } = &mut *self.presence {
            host.expel_spectator(local, index);
        }
    }

    /// Says something to everyone. It comes back as [`News::Said`] here too, unless the host finds that
    /// this machine has said too much of late.
    pub fn say(&mut self, saying: Saying) {
        let Presence { local, side } = &mut *self.presence;
        match side {
            Side::Host(host) => host.say(local, saying),
            Side::Guest(guest) => guest.say(local, saying),
        }
    }

    /// In how many of the latest round's ticks this player had to wait for another, and how many there
    /// were in all.
    pub fn waits(&self) -> (u32, u32) {
        self.presence.local.duel().map_or((0, 0), Duel::waits)
    }

    /// Who is there, once this machine has been let in.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.presence.state().map(|state| &state.lobby)
    }

    /// The checked mode, rules and mods of the coming round. Its seats are stand-ins.
    pub fn terms(&self) -> Option<&MatchSetup> {
        self.presence.local.agreement.as_ref().map(|agreement| &agreement.terms)
    }

    /// Why the players' styles or options do not fit the terms. No round begins until they do.
    pub fn obstacle(&self) -> Option<&SetupError> {
        self.presence.local.agreement.as_ref()?.setup.as_ref().err()
    }

    /// Why the room has closed to this machine. It stays closed.
    pub fn problem(&self) -> Option<&Problem> {
        self.presence.local.problem.as_ref()
    }

    /// Whether this is a guest who has to wait for a round to end, to take a seat that was left.
    pub fn is_queued(&self) -> bool {
        matches!(&self.presence.side, Side::Guest(guest) if guest.call.is_queued && guest.state.is_none())
    }

    /// The round trip between the host and this machine, or on the host, to the slowest guest.
    pub fn ping(&self) -> Option<Duration> {
        match &self.presence.side {
            Side::Host(host) => host.guests().filter_map(|guest| guest.link.ping.usual).max(),
            Side::Guest(guest) => guest.link.as_ref()?.ping.usual,
        }
    }

    /// What has happened since the last call.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.presence.local.news)
    }

    /// Whoever is at this machine.
    pub fn entrant(&self) -> &Entrant {
        &self.presence.local.entrant
    }

    /// The same, to change for the coming round. The player is then no longer ready.
    pub fn entrant_mut(&mut self) -> &mut Entrant {
        self.presence.local.ready_for = None;
        &mut self.presence.local.entrant
    }

    /// What the host asked for; `None` on any other machine.
    pub fn request(&self) -> Option<&MatchRequest> {
        if let Side::Host(host) = &self.presence.side { Some(&host.request) } else { None }
    }

    /// Changes the terms, which starts a new match with nobody ready. It does nothing in mid-round,
    /// or on any machine but the host.
    pub fn propose(
        &mut self,
        catalog: &Catalog,
        request: MatchRequest,
        first_to: u32,
    ) -> Result<(), SetupError> {
        let Presence { local, side } = &mut *self.presence;
        if let Side::Host(host) = side
            && !host.state.playing
        {
            host.offer(draw_up(catalog, &request, &Lineup::of(&host.state.terms.seats))?, request, first_to);
            local.agreement = Some(Agreement::new(catalog, &host.state)?);
        }
        Ok(())
    }

    /// Changes how many play, and their teams, with nobody ready. The match goes on unless a player's
    /// team-mates change. It does nothing in mid-round, or on any machine but the host.
    pub fn arrange(&mut self, catalog: &Catalog, lineup: &Lineup) -> Result<(), SetupError> {
        let Presence { local, side } = &mut *self.presence;
        if let Side::Host(host) = side
            && !host.state.playing
        {
            host.arrange(catalog, lineup)?;
            local.agreement = Some(Agreement::new(catalog, &host.state)?);
        }
        Ok(())
    }

    /// Whether this player has accepted the present terms.
    pub fn is_ready(&self) -> bool {
        self.presence.state().is_some_and(|state| self.presence.local.ready_for == Some(state.offer))
    }

    /// Accepts the terms for one round, or takes that back. It does nothing in mid-round.
    pub fn set_ready(&mut self, ready: bool) {
        let may = ready && !self.is_playing() && self.seat().is_some();
        self.presence.local.ready_for = self.presence.state().filter(|_| may).map(|state| state.offer);
    }

    /// Whether a round is on and has no verdict yet.
    pub fn is_playing(&self) -> bool {
        self.presence.local.is_playing()
    }

    /// How the latest round ended, until the next begins.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.presence.local.round.as_ref()?.verdict()
    }

    /// For how long the round has had no new input from another player.
    pub fn waiting(&self) -> Duration {
        let duel = self.presence.local.duel().filter(|duel| duel.verdict.is_none());
        duel.map_or(Duration::ZERO, |duel| self.presence.local.now().saturating_sub(duel.wait.since))
    }

    /// The seat that the round is [`waiting`](Self::waiting) for, as far as this machine can tell.
    pub fn awaited(&self) -> Option<usize> {
        let (local, own) = (&self.presence.local, self.seat());
        match &self.presence.side {
            Side::Guest(guest) if !guest.link.as_ref()?.is_in_touch(local.now()) => {
                (!guest.is_rated).then_some(HOST_SEAT)
            }
            _ => local.duel()?.reel.tapes.laggards().find(|&seat| Some(seat) != own),
        }
    }

    /// Whether this player is out of a round that goes on, and only watches it.
    pub fn is_out(&self) -> bool {
        self.presence
            .local
            .duel()
            .is_some_and(|duel| duel.verdict.is_none() && duel.is_party() && duel.is_out())
    }

    /// Whether this machine is hurrying through ticks that it has missed, as a spectator who came in
    /// mid-round does.
    pub fn is_catching_up(&self) -> bool {
        self.is_playing() && self.presence.local.round.as_ref().is_some_and(OnlineRound::is_catching_up)
    }

    /// Gives up the round, and stays in the room.
    pub fn resign(&mut self) {
        if let Some(duel) = self.presence.local.duel_mut() {
            duel.resigning = true;
        }
    }

    /// Says that nobody is here to change their mind, and that a CPU is playing.
    pub(crate) fn go_headless(&mut self) {
        self.presence.local.headless = true;
    }

    /// Whether the last tick had to wait for the other player.
    pub(crate) fn is_stalled(&self) -> bool {
        self.presence.local.duel().is_some_and(|duel| duel.is_stalled)
    }

    /// Whether the others have heard all that this machine has to say.
    pub(crate) fn is_in_step(&self) -> bool {
        match &self.presence.side {
            Side::Host(host) => host.is_in_step(&self.presence.local),
            Side::Guest(guest) => guest.link.as_ref().is_none_or(Link::is_in_step),
        }
    }
}
