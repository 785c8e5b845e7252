use chainfall_core::MatchRequest;
use chainfall_driver::{DriverPlugin, ResultLine, play_to_end};
use chainfall_seats::{LocalGame, Thinking};

/// Plays `seats` for three minutes at most, after `change` has had its say.
pub fn play(seats: &[&str], seed: u64, change: impl FnOnce(&mut MatchRequest)) -> ResultLine {
    play_at(None, seats, seed, change)
}

/// The same, held to so many pieces a second.
pub fn play_at(
    pace: Option<f64>,
    seats: &[&str],
    seed: u64,
    change: impl FnOnce(&mut MatchRequest),
) -> ResultLine {
    let mut app = chainfall_gameplay::headless_app(|app| _ = app.add_plugins(DriverPlugin));
    let mut game =
        LocalGame::new(MatchRequest::default(), seats.iter().map(|seat| seat.parse().unwrap()).collect());
    (game.seating.thinking, game.seating.pieces_per_second) = (Thinking::Inline, pace);
    (game.request.seed, game.request.tick_limit) = (Some(seed), Some(180 * 60));
    change(&mut game.request);
    game.begin(app.world_mut()).unwrap();
    play_to_end(app.world_mut());
    ResultLine::of(app.world())
}
