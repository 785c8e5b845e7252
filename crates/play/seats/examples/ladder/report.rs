use chainfall_driver::{PlayerResult, ResultLine};
use chainfall_rules::{Style, TICKS_PER_SECOND};

use crate::{Contestant, traits::Traits};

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
    let forfeits = games.iter().flat_map(|game| &game.players).filter(|player| player.forfeit.is_some());
    match forfeits.count() {
        0 => println!("; {:.0} s a game", seconds / count),
        forfeits => println!("; {:.0} s a game; {forfeits} forfeits", seconds / count),
    }
    for (seat, contestant) in contestants.iter().enumerate() {
        let sum =
            |of: fn(&PlayerResult) -> f64| games.iter().map(|game| of(&game.players[seat])).sum::<f64>();
        let pieces = sum(|player| player.pieces.into());
        print!(
            "  {}: {:.2} pieces a second, {:.2} ms a move, attack {:.0}",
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

/// Prints what shows the habit of the first seat, which played `games`.
pub fn print_traits(style: Style, traits: &Traits, games: &[ResultLine]) {
    let minutes = games.iter().map(|game| game.ticks as f64).sum::<f64>() / f64::from(60 * TICKS_PER_SECOND);
    match style {
        Style::Puyo => println!(
            "  sides {:.2} times the middle, {:.1} chains a minute of {:.1} links, {:.0}% of attack in answer",
            traits.sides_over_middle(),
            f64::from(traits.chains) / minutes,
            traits.mean_links(),
            100.0 * traits.answering_share(),
        ),
        Style::Mino => println!(
            "  {:.0}% of lines by fours, best REN {:.1}; in 100 pieces, {:.1} T-spins and {:.2} perfect clears",
            100.0 * traits.share_of_fours(),
            f64::from(traits.best_rens) / games.len() as f64,
            traits.in_100_pieces(traits.spins),
            traits.in_100_pieces(traits.perfect_clears),
        ),
    }
}

pub fn print_game(game: &ResultLine) {
    let winner = game.winner.map_or("nobody".to_owned(), |seat| format!("seat {seat}"));
    print!("seed {}: {winner} wins at tick {}, checksum {}", game.seed, game.ticks, game.checksum);
    for PlayerResult { pieces, attack, best_chain, best_chain_points, .. } in &game.players {
        print!(" | {pieces} pieces, attack {attack}, {best_chain} links, {best_chain_points} points");
    }
    for reason in game.players.iter().filter_map(|player| player.forfeit.as_ref()) {
        print!(" | forfeit: {reason}");
    }
    println!();
}
