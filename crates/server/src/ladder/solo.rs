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
use chainfall_rules::Handling;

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
    let theirs = &replay.header().setup;
    let setup = own_setup(world.resource(), sitting.attempt(), theirs.seats.first()?.handling);
    let setup = setup.filter(|setup| SavedSetup::from(setup) == *theirs)?;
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

/// The handling is all that a player chooses.
fn own_setup(catalog: &Catalog, attempt: Attempt, handling: Handling) -> Option<MatchSetup> {
    let (mut request, mut seat) = (MatchRequest::default(), SeatSetup::new(attempt.style));
    seat.handling = handling;
    (request.mode, request.seed, request.seats) = (attempt.mode, Some(attempt.seed), vec![seat]);
    catalog.prepare(&request).ok()
}

#[cfg(test)]
mod tests {
    use chainfall_relay::{Contest, Pass};
    use chainfall_rules::Buttons;
    use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

    use super::*;
    use crate::{ladder::judge::new_app, records::Records};

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        /// A damaged word fails its checksum, so only a well-made one gets this far.
        #[test]
        fn any_handling_and_buttons_give_the_result_that_was_played(
            contest in select(Contest::ALL),
            numbers in proptest::array::uniform4(select(&[0, 1, 7, 255][..])),
            presses in vec((0..128_u8, 1..20_usize), 1..60),
        ) {
            let (records, mut app) = (Records::in_memory().unwrap(), new_app());
            let player = records.sign_in(&Pass("p".into()), "Ann", 0, || true).unwrap();
            let (sitting, world) = (records.give_attempt(player.id, contest, 0).unwrap(), app.world_mut());
            let mut handling = Handling::default();
            [handling.shift_delay, handling.shift_repeat, handling.soft_drop_factor, _] = numbers.map(Some);
            handling.drop_guard_ticks = numbers[3];
            let setup = own_setup(world.resource(), sitting.attempt(), handling).unwrap();
            begin_game(world, setup, Game::new(GameKind::Local, [Holder::Person(0)]), LocalDriver(Vec::new()));
            let ticks = presses.iter().cycle().flat_map(|&(held, ticks)| std::iter::repeat_n(Buttons::from(held), ticks));
            ticks.take(LONGEST_GAME as usize).for_each(|buttons| advance(world, &[buttons]));
            run_driver(world);

            let (played, word) = (ResultLine::of(world), world.resource::<Recording>().replay().to_word().unwrap());
            let result = prove(world, &word, &sitting, "Ann".into()).map(|proof| proof.result);
            prop_assert_eq!(result, (!contest.is_timed()).then_some(played.players[0].score));
        }
    }
}
