//! Trays and attacks on their way from one of a seat's boards to the other.

use std::mem::take;

use chainfall_app::{
    modules::tick::Benched,
    prelude::{
        rules::tray::{Incoming, Readiness},
        *,
    },
};

use crate::{keys, state::Remainders};

/// What `lines` are worth on a board of `style`.
pub(crate) fn from_lines(lines: u64, style: Style, rules: &Rules) -> u64 {
    match style {
        Style::Mino => lines,
        Style::Puyo => lines.saturating_mul(rules.number(keys::JAMMERS_PER_LINE).into()),
    }
}

/// What `amount` of a board of `style` is worth on the other. Jammers that do not divide join the `remainder`.
fn to_other_style(amount: u64, style: Style, remainder: &mut u64, rules: &Rules) -> u64 {
    if style == Style::Mino {
        return from_lines(amount, Style::Puyo, rules);
    }
    let (jammers, per_line) = (amount.saturating_add(*remainder), from_lines(1, style, rules).max(1));
    *remainder = jammers % per_line;
    jammers / per_line
}

/// The tray follows the player. Each attack in it keeps its sender and its readiness.
pub(crate) fn carry_trays(
    setup: Res<MatchSetup>,
    leaving: Query<(&Board, &Phase, &mut Tray, &mut Remainders), Without<Benched>>,
    mut arriving: Query<(&Board, &mut Tray, &mut Remainders), With<Benched>>,
) {
    for (board, phase, mut tray, mut remainders) in leaving {
        let other = arriving.iter_mut().find(|(other, ..)| other.seat == board.seat);
        let Some((other, mut new_tray, mut kept)) = other.filter(|_| phase.stage != Stage::Out) else {
            continue;
        };
        kept.tray.take().into_iter().for_each(|jammers| new_tray.push(jammers));
        let mut remainder = 0;
        for attack in take(&mut *tray).iter() {
            let amount = to_other_style(attack.amount, board.style, &mut remainder, &setup.rules);
            new_tray.push(Incoming::new(amount, attack.from, other.style, attack.readiness));
            remainders.tray =
                (remainder > 0).then(|| Incoming::new(remainder, attack.from, board.style, Readiness::Ready));
        }
    }
}

/// What a benched board makes becomes an attack of the board in play, which offsets with it and sends it.
pub(crate) fn pass_attacks_on(
    setup: Res<MatchSetup>,
    benched: Query<(&Board, &mut TickEvents, &mut Remainders), With<Benched>>,
    mut playing: Query<(&Board, &Phase, &mut TickEvents), Without<Benched>>,
) {
    for (board, mut events, mut remainders) in benched {
        let Some(made) = events.attacks().map(|attack| attack.amount).reduce(u64::saturating_add) else {
            continue;
        };
        events.retain(|event| !matches!(event, BoardEvent::Attacked(_)));
        let front = playing
            .iter_mut()
            .find(|(front, phase, _)| front.seat == board.seat && phase.stage != Stage::Out);
        if let Some((.., mut events)) = front {
            let amount = to_other_style(made, board.style, &mut remainders.attack, &setup.rules);
            events.push(BoardEvent::Attacked(Attack::new(amount)));
        }
    }
}
