use chainfall_core::Digest;
use chainfall_rules::text::excerpt;
use serde::de::DeserializeOwned;

use super::{
    MAX_TICKS,
    chunk::{BUTTONS, ChunkReader, DIGEST, EDIT, END, HEADER},
    runs,
};
use crate::{Finish, Header, Replay, ReplayError};

/// With [`MAX_TICKS`], this bounds the memory that a file can ask for.
const MAX_SEATS: usize = 8;

/// Damage after the header is noted in the replay; anything else is an error.
pub(crate) fn decode(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let mut chunks = ChunkReader::open(bytes)?;
    let mut replay = Replay::new(read_header(&mut chunks)?);
    replay.finish = match read_game(&mut chunks, &mut replay) {
        Ok(finish) => Ok(finish),
        Err(ReplayError::Damaged(damage)) => Err(damage),
        Err(refusal) => return Err(refusal),
    };
    Ok(replay)
}

fn read_header(chunks: &mut ChunkReader) -> Result<Header, ReplayError> {
    let (HEADER, payload) = chunks.read()? else { return Err(chunks.altered("is not the header")) };
    let header: Header = parse(chunks, payload)?;
    let seats = header.setup.seats.len();
    if !(1..=MAX_SEATS).contains(&seats) || header.holders.len() != seats {
        return Err(chunks.altered(format!("has {seats} seats and {} players", header.holders.len())));
    }
    Ok(header)
}

fn read_game(chunks: &mut ChunkReader, replay: &mut Replay) -> Result<Finish, ReplayError> {
    loop {
        match chunks.read()? {
            (BUTTONS, payload) => read_buttons(chunks, payload, replay)?,
            (DIGEST, payload) => {
                let bytes = payload.try_into().map_err(|_| chunks.altered("is not a digest"))?;
                let tick = replay.ticks();
                if tick <= replay.checkpoints.last().map_or(0, |&(last, _)| last) {
                    return Err(chunks.altered("is a digest that follows no buttons"));
                }
                replay.checkpoints.push((tick, Digest(u64::from_le_bytes(bytes))));
            }
            (EDIT, payload) => replay.journal.push_edit(parse(chunks, payload)?),
            (END, payload) if chunks.is_at_end() => return parse(chunks, payload),
            (END, _) => return Err(chunks.altered("is the end marker, but more bytes follow it")),
            _ => return Err(chunks.altered("is of a kind that does not belong there")),
        }
    }
}

fn read_buttons(chunks: &ChunkReader, payload: &[u8], replay: &mut Replay) -> Result<(), ReplayError> {
    let miscounted = || chunks.altered("does not hold the buttons that it declares");
    let (count, mut packed) = payload.split_first_chunk().ok_or_else(miscounted)?;
    let count = u32::from_le_bytes(*count) as usize;
    let total = replay.ticks() + count as u64;
    if total > MAX_TICKS {
        return Err(ReplayError::TooLong(total));
    }
    let seats: Option<Vec<_>> =
        replay.header.holders.iter().map(|_| runs::unpack(&mut packed, count, chunks.format)).collect();
    let seats = seats.filter(|_| packed.is_empty()).ok_or_else(miscounted)?;
    let mut buttons = Vec::with_capacity(seats.len());
    for tick in 0..count {
        buttons.clear();
        buttons.extend(seats.iter().map(|seat| seat[tick]));
        replay.journal.push(&buttons);
    }
    Ok(())
}

fn parse<T: DeserializeOwned>(chunks: &ChunkReader, payload: &[u8]) -> Result<T, ReplayError> {
    serde_json::from_slice(payload)
        .map_err(|error| chunks.altered(format!("cannot be understood ({})", excerpt(&error.to_string()))))
}
