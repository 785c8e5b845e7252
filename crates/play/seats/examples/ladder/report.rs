use chainfall_driver::{PlayerResult, ResultLine};
use chainfall_rules::{Style, TICKS_PER_SECOND};

use crate::Contestant;

/// Prints the score of a series, and a line of means for each contestant.
pub fn print(contestants: &[Contestant], games: &[ResultLine]) {
    let count = games.len() as f64;
    let seconds = games.iter().map(|game| game.ticks as f64).sum::<f64>() / f64::from(TICKS_PER_SECOND);
    let won_by = |winner| games.iter().filter(|game| game.winner == winner).count();
    match contestants {
        [first, second] => {
            let (wins, losses, draws) = (won_by(Some(1)), won_by(Some(2)), won_by(None));
            print!("{} against {}: won {wins}, lost {losses}, drew {draws}", first.name, second.name);
        }
        _ => print!(
            "{count} games alone, {} topped out",
            games.iter().filter(|game| game.players[0].topped_out).count()
        ),
    }
    println!("; {:.0} s a game", seconds / count);
    for (seat, contestant) in contestants.iter().enumerate() {
        let sum =
            |of: fn(&PlayerResult) -> f64| games.iter().map(|game| of(&game.players[seat])).sum::<f64>();
        let pieces = sum(|player| player.pieces.into());
        print!(
            "  {}: {:.2} pieces a second, {:.1} ms a move, attack {:.0}",
            contestant.name,
            pieces / seconds,
            sum(|player| player.think_ms as f64) / pieces,
            sum(|player| player.attack as f64) / count,
        );
        if contestant.style == Style::Puyo {
            print!(
                ", best chain {:.1} links and {:.0} points, 10 links or more in {}",
                sum(|player| player.best_chain.into()) / count,
                sum(|player| player.best_chain_points.into()) / count,
                sum(|player| (player.best_chain >= 10).into()),
            );
        } else {
            print!(", {:.3} lines a piece", sum(|player| player.attack as f64) / pieces);
        }
        println!();
    }
}

pub fn print_game(game: &ResultLine) {
    let winner = game.winner.map_or("nobody".to_owned(), |seat| format!("seat {seat}"));
    print!("seed {}: {winner} wins at tick {}", game.seed, game.ticks);
    for PlayerResult { pieces, attack, best_chain, best_chain_points, .. } in &game.players {
        print!(" | {pieces} pieces, attack {attack}, {best_chain} links, {best_chain_points} points");
    }
    println!();
}
