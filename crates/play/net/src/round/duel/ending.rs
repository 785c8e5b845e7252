//! From the players' claims, or the lack of them, to a verdict.

use bevy_ecs::world::World;
use chainfall_driver::Game;

use super::{Departure, Duel};
use crate::{
    rollback::Forfeit,
    round::{Claim, Verdict, desync::Evidence, verdict::decide},
};

impl Duel {
    /// The others' claim that matters most: the earliest desync, or once all have ended, any that differs.
    /// With nobody left to ask, it is this machine's own.
    fn rival_claim(&self) -> Option<&Claim> {
        let counts =
            |(seat, claim): &&(usize, _)| self.heeds(*seat) || matches!(claim, Some(Claim::Desync { .. }));
        let claims = self.rivals.iter().filter(counts).map(|(_, claim)| claim.as_ref());
        let weightiest = claims.min_by_key(|&claim| match claim {
            Some(Claim::Desync { frame, .. }) => (0, *frame),
            None | Some(Claim::WaitedOut) => (1, 0),
            Some(Claim::Ended(_)) => (2, u32::from(claim == self.claim.as_ref())),
        });
        weightiest.unwrap_or(self.claim.as_ref())
    }

    /// The verdict, once all sides tell the same story.
    pub(super) fn compare_claims(&mut self, world: &mut World) -> Option<Verdict> {
        let disputed = match (&self.claim, self.rival_claim()?) {
            (Some(Claim::Ended(ours)), Claim::Ended(theirs)) if ours == theirs => return self.decide(world),
            (Some(Claim::Ended(_)), Claim::Ended(_)) => u32::MAX,
            (_, Claim::Ended(_) | Claim::WaitedOut) => return None,
            (_, &Claim::Desync { frame, .. }) => frame,
        };
        // Each may have noticed at another frame. Both move to the earlier, to compare like with like.
        if self.evidence.as_ref().is_none_or(|evidence| disputed < evidence.frame) {
            self.dispute(world, disputed);
        }
        let evidence = self.evidence.as_ref()?;
        let Some(Claim::Desync { frame, values }) = self.rival_claim() else { return None };
        (*frame == evidence.frame)
            .then(|| Verdict::Desync(evidence.save(world, self.plan.seat, self.confirmed(), Some(values))))
    }

    pub(super) fn dispute(&mut self, world: &mut World, frame: u32) {
        self.timeline.state_at(frame).restore(world);
        let evidence = Evidence::gather(world, frame);
        self.timeline.retreat(world);
        self.claim = Some(Claim::Desync { frame, values: evidence.hashes() });
        self.evidence = Some(evidence);
    }

    /// A confirmed ending stands. Short of one, whoever went has lost.
    pub(super) fn finish_alone(&mut self, world: &mut World, departure: Departure) -> Option<Verdict> {
        if let Some(evidence) = &self.evidence {
            return Some(Verdict::Desync(evidence.save(world, self.plan.seat, self.confirmed(), None)));
        }
        if self.timeline.is_over() {
            return self.decide(world);
        }
        // Guests hear each other only through the host, so without it they cannot agree on anything.
        let (us, &[(them, _)]) = (self.plan.seat, &self.rivals[..]) else { return Some(Verdict::Unseen) };
        let (seat, why) = match departure {
            Departure::PeerLeft => (them, Forfeit::Left),
            Departure::PeerSilent => (them, Forfeit::ConnectionLost),
            Departure::WeLeft => (us, Forfeit::Left),
            Departure::WeWereSilent => (us, Forfeit::ConnectionLost),
            Departure::ServerGone => return Some(Verdict::Unseen),
        };
        self.claim = (departure == Departure::PeerSilent).then_some(Claim::WaitedOut);
        self.timeline.forfeit(world, seat, why);
        self.decide(world)
    }

    fn decide(&self, world: &mut World) -> Option<Verdict> {
        let verdict = decide(world);
        // An outside bot's failure is news for its owner only.
        if let Some(forfeit) = &mut world.get_resource_mut::<Game>()?.seats[self.plan.seat].forfeit
            && let Some(failure) = self.plan.player.forfeit()
        {
            *forfeit = failure;
        }
        verdict
    }
}
