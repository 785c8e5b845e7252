//! Where each seat is heard from, and how loudly.

use chainfall_driver::{Game, Holder};

/// With no game or no seat, a sound is in the centre and at its full level.
pub(crate) fn side_and_level(game: Option<&Game>, seat: Option<usize>) -> (f32, f32) {
    game.zip(seat).map_or((0.0, 1.0), |(game, seat)| (side(game, seat), level(game, seat)))
}

/// Whether someone is playing here, and not in this seat.
pub(crate) fn is_opponent(game: &Game, seat: usize) -> bool {
    game.people() > 0 && game.seats.get(seat).is_some_and(|seat| !matches!(seat.holder, Holder::Person(_)))
}

/// From -1 for the first of several boards to 1 for the last.
fn side(game: &Game, seat: usize) -> f32 {
    let seats @ 2.. = game.seats.len() else { return 0.0 };
    // Among three or four, a lone person's board is drawn first.
    let own = game.seats.iter().position(|seat| matches!(seat.holder, Holder::Person(_)));
    let place = match own.filter(|_| seats > 2 && game.people() == 1) {
        Some(own) if seat == own => 0,
        Some(own) if seat < own => seat + 1,
        _ => seat,
    };
    2.0 * place as f32 / (seats - 1) as f32 - 1.0
}

/// Three opponents together are as loud as one.
fn level(game: &Game, seat: usize) -> f32 {
    let opponents = (0..game.seats.len()).filter(|&seat| is_opponent(game, seat)).count();
    if is_opponent(game, seat) { (opponents as f32).sqrt().recip() } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use chainfall_driver::GameKind;

    use super::*;

    #[test]
    fn a_lone_person_among_three_is_heard_from_where_their_board_is_drawn() {
        let sides = |holders: &[Holder]| -> Vec<_> {
            let game = Game::new(GameKind::Local, holders.to_vec());
            (0..holders.len()).map(|seat| side(&game, seat)).collect()
        };
        assert_eq!(sides(&[Holder::Cpu(1), Holder::Person(0)]), [-1.0, 1.0]);
        assert_eq!(sides(&[Holder::Cpu(1), Holder::Person(0), Holder::Cpu(1)]), [0.0, -1.0, 1.0]);
        assert_eq!(sides(&[Holder::Cpu(1), Holder::Person(0), Holder::Person(1)]), [-1.0, 0.0, 1.0]);
    }
}
