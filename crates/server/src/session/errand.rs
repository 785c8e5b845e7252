//! What a game asks for that takes time.

use std::{future::pending, pin::Pin};

use chainfall_relay::{Answer, Pass, Question, Refusal};

use crate::{
    address::Address,
    hub::{Line, Seat},
    ladder,
    running::Shared,
};

pub(super) enum Errand {
    Ask(Question),
    Queue { pass: Pass, name: String, line: Line },
}

pub(super) enum Done {
    Answered(Answer),
    Paired(Seat),
}

impl Errand {
    pub async fn run(self, shared: &Shared, from: Address) -> Result<Done, Refusal> {
        match self {
            Self::Ask(question) => ladder::answer(shared, question, from).await.map(Done::Answered),
            Self::Queue { pass, name, line } => {
                shared.ladder.admit(from)?;
                let player = shared.ladder.sign_in(pass, name, from).await?;
                let seat = shared.hub().queue(player, &shared.engagements, line, shared.now())?;
                match seat.await {
                    Ok(seat) => Ok(Done::Paired(seat)),
                    // The line says why.
                    Err(_) => pending().await,
                }
            }
        }
    }
}

/// Waits for the work in `slot` and takes it out, or with none there, waits for ever.
pub(crate) async fn finished<F: Future + ?Sized>(slot: &mut Option<Pin<Box<F>>>) -> F::Output {
    let Some(work) = slot else { return pending().await };
    let output = work.await;
    *slot = None;
    output
}
