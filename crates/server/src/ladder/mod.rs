//! Rated matches and leaderboards: what the server does for players whom it knows.

mod bout;
mod judge;
mod solo;
mod terms;

use std::{io, sync::Arc};

pub(crate) use bout::host;
use chainfall_core::SavedSetup;
use chainfall_relay::{Answer, Pass, Placing, Question, Refusal};
use judge::Judge;
pub use terms::RatedTerms;
use tracing::{error, info};

use crate::{
    Limits,
    address::Address,
    limits::{WAITING_JOBS, WAITING_REPLAYS},
    rations::Rations,
    records::{self, Player, Records, now},
    running::Shared,
    worker::Worker,
};

pub(crate) struct Ladder {
    terms: SavedSetup,
    first_to: u32,
    records: Worker<Records>,
    /// One each, so that no pile of replays holds up a match.
    pub round_judge: Judge,
    pub solo_judge: Judge,
    questions: Rations,
    submissions: Rations,
    newcomers: Arc<Rations>,
}

impl Ladder {
    pub fn start(records: Records, rated: &RatedTerms, limits: Limits) -> io::Result<Self> {
        Ok(Self {
            terms: rated.draw_up().map_err(|why| io::Error::other(format!("--rated-set: {why}")))?,
            first_to: rated.rated_first_to,
            records: Worker::start("records", WAITING_JOBS, || records)?,
            round_judge: Judge::start("rounds", WAITING_JOBS)?,
            solo_judge: Judge::start("replays", WAITING_REPLAYS)?,
            questions: Rations::new(limits.questions()),
            submissions: Rations::new(limits.submissions()),
            newcomers: Rations::new(limits.newcomers()).into(),
        })
    }

    pub async fn with_records<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Records) -> records::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.records.run(|records| job(records)).await.ok_or(Refusal::Storage)?.map_err(|why| match why {
            records::Error::Refused(why) => why,
            records::Error::Sql(why) => {
                error!(%why, "the records cannot be used");
                Refusal::Storage
            }
        })
    }

    /// Counts one question, or one wait for a match, against an address.
    pub fn admit(&self, from: Address) -> Result<(), Refusal> {
        self.questions.take(from).then_some(()).ok_or(Refusal::TooMany)
    }

    pub async fn sign_in(&self, pass: Pass, name: String, from: Address) -> Result<Player, Refusal> {
        let newcomers = self.newcomers.clone();
        self.with_records(move |records| records.sign_in(&pass, &name, now(), || newcomers.take(from))).await
    }

    async fn submit(&self, pass: Pass, seed: u64, replay: String, from: Address) -> Result<Placing, Refusal> {
        let find = move |records: &Records| {
            let player = records.player(&pass)?.ok_or(Refusal::NoAttempt)?;
            Ok((records.find_attempt(player.id, seed, now())?, player.standing.name))
        };
        let (sitting, name) = self.with_records(find).await?;
        if self.solo_judge.is_full() {
            return Err(Refusal::ServerFull);
        }
        self.submissions.take(from).then_some(()).ok_or(Refusal::TooMany)?;
        let proof = self.solo_judge.run(move |world| solo::prove(world, &replay, &sitting, name)).await;
        let proof = proof.ok_or(Refusal::Unverified)?;
        let placing = self.with_records(move |records| records.enter(sitting, &proof, now())).await?;
        info!(contest = %sitting.contest, ?placing, "verified");
        Ok(placing)
    }
}

pub(crate) async fn answer(shared: &Shared, question: Question, from: Address) -> Result<Answer, Refusal> {
    let ladder = &shared.ladder;
    ladder.admit(from)?;
    Ok(match question {
        Question::Rooms => Answer::Rooms(shared.hub().public_rooms()),
        Question::Ratings => Answer::Ratings(ladder.with_records(Records::ratings).await?),
        Question::Career { pass } => Answer::Career(ladder.with_records(move |it| it.career(&pass)).await?),
        Question::Forget { pass } => {
            if let Some(Player { id, .. }) = ladder.with_records(move |it| it.player(&pass)).await? {
                // Or one who was losing could take their opponent's win with them.
                let _engaged = shared.engagements.engage(id).ok_or(Refusal::Busy)?;
                ladder.with_records(move |it| it.forget(id)).await?;
            }
            Answer::Forget(())
        }
        Question::Entries { contest } => {
            Answer::Entries(ladder.with_records(move |it| it.entries(contest, now())).await?)
        }
        Question::Replay { entry } => Answer::Replay(ladder.with_records(move |it| it.replay(entry)).await?),
        Question::Attempt { pass, name, contest } => {
            let player = ladder.sign_in(pass, name, from).await?.id;
            Answer::Attempt(
                ladder.with_records(move |it| it.give_attempt(player, contest, now())).await?.attempt(),
            )
        }
        Question::Submit { pass, seed, replay } => {
            Answer::Submit(ladder.submit(pass, seed, replay, from).await?)
        }
        _ => return Err(Refusal::Misbehaved),
    })
}
