//! Checking a replay that is handed in for a leaderboard.

use std::ops::RangeInclusive;

use bevy_ecs::{message::Messages, world::World};
use chainfall_core::{
    Boards, Catalog, Ending, MatchRequest, MatchSetup, MinoField, PuyoField, Round, SavedSetup, SeatSetup,
    Tally,
};
use chainfall_driver::{
    BoardMessage, Game, GameKind, Holder, LocalDriver, ResultLine, advance, begin_game, run_driver,
};
use chainfall_platform::clock::Stopwatch;
use chainfall_relay::Attempt;
use chainfall_replay::{Recording, Replay};

use crate::{
    limits::{LONGEST_GAME, TO_VERIFY},
    records::{Proof, Sitting},
};

/// Two people who each play for themselves have long since parted ways by these pieces.
const OPENING: RangeInclusive<u32> = 31..=40;

/// Plays the replay's buttons under the server's own set-up. Nothing else of the file is kept, so no text in
/// it reaches those who watch.
pub(super) fn prove(world: &mut World, word: &str, sitting: &Sitting, name: String) -> Option<Proof> {
    let (began, replay) = (Stopwatch::start(), Replay::from_link(word)?.ok()?);
    let claimed = &replay.finish().ok().filter(|finish| !finish.assisted)?.result;
    if replay.ticks() > LONGEST_GAME || !replay.journal().edits().is_empty() {
        return None;
    }
    let setup = own_setup(world.resource(), sitting.attempt(), &replay.header().setup)?;
    begin_game(world, setup, Game::new(GameKind::Local, [Holder::Named(name)]), LocalDriver(Vec::new()));
    let (mut opening, mut pieces) = (blake3::Hasher::new(), 0);
    for tick in 0..replay.ticks() {
        advance(world, replay.journal().buttons(tick).filter(|_| began.elapsed() < TO_VERIFY)?);
        world.resource_mut::<Messages<BoardMessage>>().clear();
        let placed = Tally::of_seat(world, 0).pieces;
        if std::mem::replace(&mut pieces, placed) != placed && OPENING.contains(&placed) {
            let fields = (Boards::component::<PuyoField>(world, 0), Boards::component::<MinoField>(world, 0));
            opening.update(&serde_json::to_vec(&fields).ok()?);
        }
    }
    let (ending, found) = (world.resource::<Round>().outcome()?.ending, ResultLine::of(world));
    let score = |line: &ResultLine| line.players.first().map(|player| player.score);
    if (&found.checksum, found.ticks, score(&found)) != (&claimed.checksum, claimed.ticks, score(claimed)) {
        return None;
    }
    let result = match sitting.contest.is_timed() {
        true => u32::try_from(found.ticks).ok().filter(|_| ending == Ending::Goal),
        false => score(&found),
    }?;
    // It announces the end, which gives the recording its end marker.
    run_driver(world);
    let replay = world.resource::<Recording>().replay().to_word()?;
    Some(Proof { result, replay, opening: (pieces >= *OPENING.end()).then(|| opening.finalize().into()) })
}

/// `None` if the replay's differs in anything but the player's handling.
fn own_setup(catalog: &Catalog, attempt: Attempt, claimed: &SavedSetup) -> Option<MatchSetup> {
    let (mut request, mut seat) = (MatchRequest::default(), SeatSetup::new(attempt.style));
    seat.handling = claimed.seats.first()?.handling;
    (request.mode, request.seed, request.seats) = (attempt.mode, Some(attempt.seed), vec![seat]);
    catalog.prepare(&request).ok().filter(|setup| SavedSetup::from(setup) == *claimed)
}
