//! A mino board's attack.

use bevy_ecs::prelude::*;
use chainfall_core::{
    Attack, Award, BoardEvent, Cause, JammerRate, MatchSetup, MinoField, Target, TickEvents,
};
use chainfall_rules::{
    Rules, Style,
    attack::{gauge_jammers, lines_for_clear, unit_points},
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
            let lines = lines_for_clear(&score.clear, target.style, &setup.rules);
            // Against puyo the conversion comes later, when the gauge empties.
            let converts = lines > 0 && target.style == Style::Mino;
            let conversion = converts.then(|| rate.convert(unit_points(lines.into(), &setup.rules)));
            let mut attack = Attack::new(conversion.map_or(lines.into(), |conversion| conversion.jammers));
            (attack.table_lines, attack.conversion) = (Some(lines), conversion);
            (score.clear.lines > 0).then_some(BoardEvent::Attacked(attack))
        });
    }
}

pub(crate) fn spend_attacks(
    setup: Res<MatchSetup>,
    boards: Query<(Attacker, &mut JammerRate), With<MinoField>>,
) {
    for (mut attacker, mut rate) in boards {
        match (attacker.spend(), attacker.target.style) {
            (Some(surplus), Style::Mino) => attacker.send(surplus, surplus),
            (Some(surplus), Style::Puyo) => fill_gauge(&mut attacker, surplus, &setup.rules),
            (None, _) => {}
        }
        if attacker.events.resolved() == Some(0) {
            empty_gauge(&mut attacker, &mut rate, &setup.rules);
        }
    }
}

fn fill_gauge(attacker: &mut AttackerItem, lines: u64, rules: &Rules) {
    let ledger = &mut *attacker.ledger;
    let fitting = lines.min(u64::from(rules.cross.max_gauge).saturating_sub(ledger.stored));
    ledger.stored += fitting;
    ledger.lost = ledger.lost.saturating_add(lines - fitting);
}

fn empty_gauge(attacker: &mut AttackerItem, rate: &mut JammerRate, rules: &Rules) {
    let gauge = std::mem::take(&mut attacker.ledger.stored);
    let lines = attacker.offset(gauge);
    if lines > 0 {
        let conversion = rate.convert(unit_points(gauge_jammers(lines, &rules.cross), rules));
        attacker.events.push(BoardEvent::GaugeEmptied { lines, conversion });
        attacker.send(lines, conversion.jammers);
    }
}
