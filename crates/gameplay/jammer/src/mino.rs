//! A mino board's attack.

use bevy_ecs::prelude::*;
use chainfall_core::{
    Attack, Award, BoardEvent, Cause, JammerRate, MatchSetup, MinoField, Tally, Target, TickEvents,
};
use chainfall_rules::{
    Rules, Style,
    attack::{self, ClearAttack},
};

use crate::exchange::{Attacker, AttackerItem};

pub(crate) fn convert_clears(
    setup: Res<MatchSetup>,
    boards: Query<(&mut TickEvents, &mut JammerRate, &Target), With<MinoField>>,
) {
    for (mut events, mut rate, target) in boards {
        events.respond(|event| {
            let BoardEvent::Scored(Award { cause: Cause::Clear(score), .. }) = event else {
                return None;
            };
            let terms = ClearAttack::new(&score.clear, target.style, rate.margin.lateness, &setup.rules);
            let lines = terms.total();
            // Against puyo the conversion comes later, when the gauge empties.
            let converts = lines > 0 && target.style == Style::Mino;
            let conversion = converts.then(|| {
                rate.carry(|rest, rate| attack::convert_units(lines.into(), rest, rate, &setup.rules))
            });
            let mut attack = Attack::new(conversion.map_or(lines.into(), |conversion| conversion.jammers));
            (attack.table_lines, attack.terms, attack.conversion) = (Some(lines), Some(terms), conversion);
            (score.clear.lines > 0).then_some(BoardEvent::Attacked(attack))
        });
    }
}

pub(crate) fn spend_attacks(
    setup: Res<MatchSetup>,
    boards: Query<(Attacker, &mut JammerRate, &Tally), With<MinoField>>,
) {
    for (mut attacker, mut rate, tally) in boards {
        if attacker.target.style == Style::Mino {
            attacker.spend_part_by_part(tally.pieces, &setup.rules.mino_attack);
        } else if let Some(surplus) = attacker.spend() {
            fill_gauge(&mut attacker, surplus, &setup.rules);
        }
        if attacker.events.resolved() == Some(0) || attacker.target.style == Style::Mino {
            empty_gauge(&mut attacker, &mut rate, &setup.rules);
        }
    }
}

fn fill_gauge(attacker: &mut AttackerItem, lines: u64, rules: &Rules) {
    let ledger = &mut *attacker.ledger;
    let fitting = attack::room_in_gauge(ledger.stored, lines, &rules.cross);
    ledger.stored += fitting;
    ledger.lost = ledger.lost.saturating_add(lines - fitting);
}

fn empty_gauge(attacker: &mut AttackerItem, rate: &mut JammerRate, rules: &Rules) {
    let gauge @ 1.. = std::mem::take(&mut attacker.ledger.stored) else { return };
    let lines = attacker.offset(gauge);
    if attacker.target.style == Style::Mino {
        attacker.send(lines, lines);
    } else if lines > 0 {
        let conversion = rate.carry(|rest, rate| attack::empty_gauge(lines, rest, rate, rules));
        attacker.events.push(BoardEvent::GaugeEmptied { lines, conversion });
        attacker.send(lines, conversion.jammers);
    }
}
