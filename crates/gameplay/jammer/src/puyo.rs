//! A puyo board's attack.

use bevy_ecs::prelude::*;
use chainfall_core::{
    AllClearBonus, Attack, BoardEvent, Cause, JammerRate, MatchSetup, PuyoField, TickEvents,
};
use chainfall_rules::{
    Style,
    attack::{LinkAttack, pass_through_store},
};
use serde::Serialize;

use crate::exchange::Attacker;

/// Drop points waiting to be converted with the next link, where the rules say so.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct BankedDropPoints(u64);

pub(crate) fn convert_links(
    setup: Res<MatchSetup>,
    boards: Query<(&mut TickEvents, &mut JammerRate, &mut AllClearBonus, &mut BankedDropPoints)>,
) {
    let rules = &setup.rules.puyo;
    for (mut events, mut rate, mut all_clear, mut banked) in boards {
        events.respond(|event| {
            match event {
                BoardEvent::Scored(award) if matches!(award.cause, Cause::Link(_)) => {
                    let points = u64::from(award.points) + std::mem::take(&mut banked.0);
                    let link = LinkAttack::new(points, rate.rest, rate.in_force, &mut all_clear.0, rules);
                    rate.rest = link.conversion.rest;
                    let mut attack = Attack::new(link.jammers());
                    (attack.conversion, attack.bonus) = (Some(link.conversion), link.bonus);
                    return Some(BoardEvent::Attacked(attack));
                }
                BoardEvent::Scored(award) if award.cause == Cause::Drop && rules.convert_drop_points => {
                    banked.0 += u64::from(award.points);
                }
                BoardEvent::Resolved { all_clear: true, .. } => all_clear.0 = true,
                _ => {}
            }
            None
        });
    }
}

pub(crate) fn spend_attacks(setup: Res<MatchSetup>, boards: Query<Attacker, With<PuyoField>>) {
    for mut attacker in boards {
        let Some(surplus) = attacker.spend() else { continue };
        match attacker.target.style {
            Style::Puyo => attacker.send(surplus, surplus),
            Style::Mino => {
                let (drawn, lines) =
                    pass_through_store(&mut attacker.ledger.stored, surplus, &setup.rules.cross);
                attacker.send(drawn, lines);
            }
        }
    }
}
