//! The position that both sides keep in step through `start`, `play` and `new_piece`.

use chainfall_bot::mino::Position;
use chainfall_rules::{
    Rules, Style,
    mino::{Cell, Field, HEIGHT, Landing, Piece, Stack, WIDTH, hold},
};

use crate::message::{Randomizer, Start};

const GARBAGE: &str = "G";

/// The `start` message of a position whose stack is that of `field`.
pub(crate) fn describe(position: &Position, field: &Field, rules: &Rules) -> Start {
    let letter = |x, y| match field.get(x, y) {
        Cell::Empty => None,
        Cell::Piece(piece) => Some(piece.to_string()),
        Cell::Garbage => Some(GARBAGE.into()),
    };
    let bag_state = position.bag.clone();
    Start {
        hold: position.held,
        queue: position.pieces.clone(),
        combo: position.streak.clears,
        back_to_back: position.streak.difficult,
        back_to_backs: (rules.mino_attack.surge_from > 0).then_some(position.streak.back_to_backs),
        board: (0..HEIGHT).map(|y| (0..WIDTH).map(|x| letter(x, y)).collect()).collect(),
        randomizer: Some(if bag_state.is_empty() {
            Randomizer::Unknown
        } else {
            Randomizer::SevenBag { bag_state }
        }),
    }
}

/// The position of a `start` message. Garbage in it shows that there is an opponent.
pub(crate) fn start(start: Start) -> Result<Position, String> {
    if start.board.len() > HEIGHT {
        return Err(format!("the board has {} rows; the most is {HEIGHT}", start.board.len()));
    }
    let mut position = Position::new(Stack::default(), start.queue);
    let mut y = 0;
    for (number, row) in start.board.iter().enumerate() {
        if row.len() != WIDTH {
            return Err(format!("row {number} of the board has {} cells, not {WIDTH}", row.len()));
        }
        // A full row is as good as cleared.
        if row.iter().any(Option::is_none) {
            for (column, cell) in position.stack.columns.iter_mut().zip(row) {
                *column |= u64::from(cell.is_some()) << y;
                position.garbage_rows.0 |= u64::from(cell.as_deref() == Some(GARBAGE)) << y;
            }
            y += 1;
        }
    }
    let has_garbage = start.board.iter().flatten().any(|cell| cell.as_deref() == Some(GARBAGE));
    position.opponent = has_garbage.then_some(Style::Mino);
    position.held = start.hold;
    (position.streak.clears, position.streak.difficult) = (start.combo, start.back_to_back);
    position.streak.back_to_backs = start.back_to_backs.filter(|_| start.back_to_back).unwrap_or(0);
    if let Some(Randomizer::SevenBag { bag_state }) = start.randomizer {
        position.bag = Piece::ALL.into_iter().filter(|piece| bag_state.contains(piece)).collect();
    }
    Ok(position)
}

/// Locks a piece, after a hold if it is not the first of the queue.
pub(crate) fn play(position: &mut Position, landing: Landing, rules: &Rules) -> Result<(), String> {
    let piece = landing.placement.piece;
    if !landing.placement.fits(&position.stack) {
        return Err(format!("the {piece} does not fit there"));
    }
    let used_hold = position.pieces.first() != Some(&piece);
    if used_hold
        && (position.pieces.is_empty() || hold::alternative(position.held, &position.pieces) != Some(piece))
    {
        return Err(format!("the {piece} is neither in play nor brought by hold"));
    }
    let (held, taken) = hold::after_placing(used_hold, position.held, &position.pieces);
    position.held = held;
    position.pieces.drain(..taken);
    position.lock(landing, rules);
    Ok(())
}

/// Adds a piece to the queue, and counts it out of the bag.
pub(crate) fn deal(position: &mut Position, piece: Piece) {
    position.pieces.push(piece);
    position.bag = match position.bag.as_slice() {
        [last] if *last == piece => Piece::ALL.to_vec(),
        bag if bag.contains(&piece) => bag.iter().copied().filter(|&other| other != piece).collect(),
        _ => Vec::new(),
    };
}
