use std::error::Error;

use chainfall_bot::puyo::tuning::{Climb, Weights};
use chainfall_driver::ResultLine;
use chainfall_rules::Style;

use crate::{Contestant, Series};

/// Tunes the first contestant in whole games, against the second or else against itself.
pub fn tune(
    series: &mut Series,
    contestants: &[Contestant],
    rounds: u32,
    step: f64,
    seed: u64,
) -> Result<(), Box<dyn Error>> {
    let pupil = contestants
        .first()
        .filter(|pupil| pupil.style == Style::Puyo)
        .ok_or("the first seat must be a puyo CPU")?;
    let sparring = contestants.get(1);
    let mut climb = Climb::new(rounds, step, seed);
    climb.whole_games = true;
    let lead = |weights: [Weights; 2], seed| -> Result<f64, Box<dyn Error>> {
        let mut both = [pupil.clone(), pupil.clone()];
        for (contestant, weights) in both.iter_mut().zip(weights) {
            contestant.change(&weights.to_string())?;
        }
        let Some(sparring) = sparring else {
            return Ok(outcome(&series.play(&both, seed)?));
        };
        let [first, second] = both.map(|pupil| series.play(&[pupil, sparring.clone()], seed));
        Ok(showing(&first?) - showing(&second?))
    };
    print!("{}", climb.run(pupil.weights(Some(sparring.unwrap_or(pupil).style)), lead)?);
    Ok(())
}

/// 1 if the first seat won, and -1 if it lost.
fn outcome(game: &ResultLine) -> f64 {
    game.winner.map_or(0.0, |seat| if seat == 1 { 1.0 } else { -1.0 })
}

/// Against a much stronger opponent wins alone say too little, so a loss counts for more the more it sent.
fn showing(game: &ResultLine) -> f64 {
    if game.winner == Some(1) { 2.0 } else { (game.players[0].sent as f64 / 60.0).min(1.0) }
}
