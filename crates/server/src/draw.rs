//! What nobody must be able to guess.

use chainfall_relay::{Refusal, RoomName, Ticket};

/// No vowels, so that no word is spelled, and nothing that is easily misread.
const LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH: usize = 6;

pub(crate) fn random() -> Result<u64, Refusal> {
    getrandom::u64()
        .inspect_err(|error| tracing::error!(%error, "no randomness"))
        .or(Err(Refusal::ServerFull))
}

pub(crate) fn room_name(is_free: impl Fn(&RoomName) -> bool) -> Result<RoomName, Refusal> {
    loop {
        let digits = std::iter::successors(Some(random()?), |rest| Some(rest / LETTERS.len() as u64));
        let code: String = digits
            .map(|rest| char::from(LETTERS[(rest % LETTERS.len() as u64) as usize]))
            .take(CODE_LENGTH)
            .collect();
        if let Some(name) = code.parse().ok().filter(&is_free) {
            return Ok(name);
        }
    }
}

pub(crate) fn ticket() -> Result<Ticket, Refusal> {
    Ok(Ticket(format!("{:016x}{:016x}", random()?, random()?)))
}
