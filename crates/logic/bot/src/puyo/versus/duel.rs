//! From what is in sight to the terms of a search.

use chainfall_rules::{Rng, attack, puyo::DropSet, tray::Readiness};
use serde::{Deserialize, Serialize};

use super::{
    forecast::{forecast, next_rate},
    pace::Pace,
    resistance,
    vigilance::Vigilance,
};
use crate::{
    BoardSight, Play, PuyoSight, Sight,
    puyo::{Weights, search::Duel, skill::Skill},
};

/// About how long a mino board's gauge waits for a lock that clears nothing.
const GAUGE_TICKS: u32 = 45;

/// The pace that a board is assumed to have until it has shown its own.
const USUAL_PACE: u32 = 40;

/// What the CPU has learnt of this game by watching it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::puyo) struct Lookout {
    /// This board's and the opponent's.
    paces: [Pace; 2],
    vigilance: Vigilance,
    /// The opponent's, which is in sight only while it has a piece in play.
    drop_set: Option<DropSet>,
}

impl Lookout {
    pub(in crate::puyo) fn watch(&mut self, sight: &Sight) {
        if let Some(opponent) = &sight.opponent {
            self.paces[0].watch(sight.own.pieces, sight.ticks);
            self.paces[1].watch(opponent.pieces, sight.ticks);
            self.vigilance.watch(opponent);
            if let Play::Puyo(PuyoSight { moving: Some(moving), .. }) = &opponent.play {
                self.drop_set = moving.drop_set;
            }
        }
    }

    /// Reads both trays and the other board.
    pub(in crate::puyo) fn duel(
        &self,
        sight: &Sight,
        (own, opponent): (&PuyoSight, &BoardSight),
        skill: &Skill,
        weights: &Weights,
        rng: &mut Rng,
    ) -> Duel {
        let paces = self.paces.each_ref().map(|pace| pace.ticks().unwrap_or(USUAL_PACE));
        let (rules, tray) = (&*sight.rules, &sight.own.tray);
        let mut coming = tray.total() - tray.ready();
        let timers = tray.iter().filter_map(|attack| match attack.readiness {
            Readiness::AfterTicks(ticks) => Some(ticks),
            _ => None,
        });
        let (mut coming_ticks, mut answers, mut room, mut lines) = (timers.min(), Vec::new(), 0, Vec::new());
        match &opponent.play {
            Play::Puyo(puyo) => {
                let forecast = forecast(opponent, puyo, rules);
                coming = coming.saturating_add(forecast.jammers.saturating_sub(opponent.tray.total()));
                coming_ticks = coming_ticks.or(Some(forecast.ticks));
                if skill.attacks {
                    let width = (skill.budget.width / 4).max(4);
                    (answers, room) = resistance::of_puyo(
                        (opponent, puyo, self.drop_set),
                        &forecast,
                        paces[1],
                        width,
                        rules,
                        weights,
                        rng,
                    );
                }
            }
            Play::Mino(mino) => {
                let gauge = opponent.stored.saturating_sub(opponent.tray.total());
                let jammers = attack::empty_gauge(gauge, 0, opponent.rate, rules).jammers;
                coming = coming.saturating_add(jammers);
                coming_ticks = coming_ticks.or(Some(GAUGE_TICKS + rules.garbage.ready_ticks));
                if skill.attacks {
                    let chains = resistance::plain_chains(&sight.own, rules);
                    (answers, room) = resistance::of_mino((opponent, mino), &chains, paces[1], weights);
                    lines = chains.iter().map(|&(_, lines)| lines as u32).collect();
                }
            }
        }
        let narrow = |jammers: u64| jammers.try_into().unwrap_or(u32::MAX);
        let [usual, pieces] = weights.duel_drizzle.map(|number| number.max(0) as u32);
        let usual = attack::convert_units(usual.into(), 0, opponent.rate, rules).jammers;
        Duel {
            pace: paces[0],
            rate: sight.own.rate,
            next_rate: next_rate(&sight.own, rules),
            rest: sight.own.rest,
            all_clear: own.all_clear,
            ready: narrow(tray.ready()),
            coming: (narrow(coming), coming_ticks.unwrap_or(0)),
            harass_pairs: if skill.attacks && !self.vigilance.parries {
                1 + own.next.len() as u32
            } else {
                0
            },
            answers,
            room,
            drizzle: (usual.min(rules.jammer.max_fall.into()) as u32, (pieces * paces[1]).max(1)),
            lines,
        }
    }
}
