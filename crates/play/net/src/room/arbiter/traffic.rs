//! What an arbiter hears and says.

use super::{Arbiter, Stage};
use crate::{
    rollback::{Forfeit, Message},
    room::{documents::Wish, member::Member},
    wire::{Body, Content, Credentials, Link, Packet, Role, read_packets},
};

/// The transport has proved who the peers are, so the handshake's number need not be secret.
const COOKIE: u64 = 1;

impl Arbiter {
    pub(super) fn receive(&mut self) {
        for (Packet { token, content }, from) in read_packets(&mut *self.transport) {
            let seat = self.chairs.iter().position(|chair| chair.peer == from && !chair.has_gone);
            let (Some(seat), Content::Body(body)) = (seat, content) else { continue };
            match (&self.chairs[seat].member, body) {
                (None, Body::Knock(knock)) if knock.cookie == COOKIE => {
                    let credentials = Credentials { token, secret: knock.secret, role: Role::Host };
                    let mut member = Member::new(Link::new(from, credentials, &*self.transport), false);
                    member.seat = Some(seat);
                    self.chairs[seat].member = Some(member);
                }
                (None, Body::Knock(_)) => {
                    self.transport.send(&Body::Challenge { cookie: COOKIE }.encode(token), from)
                }
                (Some(member), body) if member.link.credentials.token == token => self.hear(seat, body),
                _ => {}
            }
        }
    }

    fn hear(&mut self, seat: usize, body: Body) {
        let now = self.transport.now();
        let Ok([own, other]) = self.chairs.get_disjoint_mut([seat, 1 - seat]) else { return };
        let Some(member) = &mut own.member else { return };
        if let Some(Ok(mut wish)) = member.link.hear::<Wish>(&body, now) {
            wish.profile.name.clone_from(&self.state.lobby.players[seat].profile.name);
            wish.profile.options.clear();
            member.wish = Some(wish.trimmed());
        }
        match body {
            Body::Buttons { round, run, held } if round == self.state.round => {
                member.hear_held(held);
                if self.stage == Stage::Round {
                    self.tapes.accept(seat, &run);
                }
            }
            // With no hashes to compare, nobody can void a round by a false one.
            Body::Rollback { message: Message::ChecksumReport { .. }, .. } => {}
            Body::Rollback { round, message, .. } => {
                let body = Body::Rollback { round, seat: seat as u8, message };
                other.member.iter_mut().for_each(|other| other.link.offer(&body, now));
            }
            Body::Remark { number, remark } => {
                if let Some(remark) = member.take_remark(number, remark.saying, now) {
                    [member]
                        .into_iter()
                        .chain(&mut other.member)
                        .for_each(|it| it.link.remark(remark.clone()));
                }
            }
            Body::Bye { .. } => self.see_off(seat, Forfeit::Left),
            _ => {}
        }
    }

    pub(super) fn send(&mut self) {
        let (now, is_playing) = (self.transport.now(), self.stage == Stage::Round);
        for member in self.chairs.iter_mut().flat_map(|chair| &mut chair.member) {
            // It does not change in a round, and comparing its rules would be most of a turn's work.
            if !is_playing || member.held.is_none() {
                self.state.your_seat = member.seat;
                member.link.keep_up(&self.state, now);
            }
            if is_playing || member.held.is_some() {
                member.relay(self.state.round, &self.tapes, self.tempo.inputs, !is_playing, now);
            }
            member.link.flush(&mut *self.transport);
        }
        self.transport.flush();
    }
}
