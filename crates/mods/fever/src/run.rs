//! A Fever from start to end. The field changes hands only between two turns.

use std::mem::take;

use chainfall_app::{
    modules::tick::PuyoDropSet,
    prelude::{
        bevy::ecs::query::QueryData,
        rules::{
            TICKS_PER_SECOND,
            puyo::{Colour, Field, HEIGHT, Pair},
        },
        *,
    },
};

use crate::{
    generator::{Next, Search},
    keys::{self, LINKS},
    profile::Profile,
    rush,
    state::{Fever, Running, SetAside},
};

/// So many seconds at the end of a Fever are counted aloud.
pub(crate) const LAST_SECONDS: u32 = 3;

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct FeverBoard {
    fever: &'static mut Fever,
    profile: &'static Profile,
    queue: &'static PuyoQueue,
    drop_set: Option<&'static PuyoDropSet>,
    field: &'static mut PuyoField,
    fall: &'static mut PuyoFall,
    chain: &'static mut PuyoChain,
    phase: &'static mut Phase,
    tray: &'static mut Tray,
    rate: &'static mut JammerRate,
    all_clear: &'static mut AllClearBonus,
    events: &'static mut TickEvents,
}

pub(crate) fn run_fevers(setup: Res<MatchSetup>, clock: Res<Clock>, boards: Query<FeverBoard>) {
    for mut board in
        boards.into_iter().filter(|board| board.phase.stage != Stage::Out && clock.countdown == 0)
    {
        board.keep_time(&setup.rules);
        board.judge_chain(&setup);
        if board.phase.stage != Stage::Waiting {
            continue;
        }
        match &board.fever.running {
            None if board.fever.gauge >= setup.rules.number(keys::GAUGE) => board.begin(&setup),
            Some(Running { ticks_left: 0, .. }) if rush::is_on(&setup) => {}
            Some(Running { ticks_left: 0, .. }) => board.end(&setup.rules),
            Some(Running { chain: None, .. }) => board.deal_chain(&setup),
            _ => {}
        }
    }
}

/// Ready-made chains often empty the field, through no skill of the player's.
pub(crate) fn discount_all_clears(boards: Query<(&Fever, &mut TickEvents)>) {
    for (_, mut events) in boards.into_iter().filter(|(fever, _)| fever.running.is_some()) {
        for event in events.iter_mut() {
            if let BoardEvent::Resolved { all_clear, .. } = event {
                *all_clear = false;
            }
        }
    }
}

impl FeverBoardItem<'_, '_> {
    fn keep_time(&mut self, rules: &Rules) {
        let Some(running) = &mut self.fever.running else { return };
        if running.search.is_none() {
            running.ticks_left = running.ticks_left.saturating_sub(1);
            let seconds = running.ticks_left / TICKS_PER_SECOND;
            if (1..=LAST_SECONDS).contains(&seconds) && running.ticks_left.is_multiple_of(TICKS_PER_SECOND) {
                self.events.push(BoardEvent::Custom { name: "count", value: seconds.into() });
            }
        }
        if self.phase.stage == Stage::Clearing {
            self.phase.duration = rules.number(keys::POP_TICKS);
        }
    }

    /// A chain as long as the one dealt makes the next longer than itself; a shorter one costs a link.
    fn judge_chain(&mut self, setup: &MatchSetup) {
        let fever = &mut *self.fever;
        if let Some(fired @ 1..) = self.events.resolved()
            && let Some(running) = &mut fever.running
            && let Some(dealt) = running.chain.take()
        {
            if fired >= dealt.links && running.ticks_left > 0 {
                let bonus = rush::bonus_ticks(setup, fired).min(u32::MAX - running.ticks);
                (running.ticks, running.ticks_left) = (running.ticks + bonus, running.ticks_left + bonus);
            }
            let links = if fired >= dealt.links { fired + 1 } else { dealt.links - 1 };
            fever.links = links.clamp(*LINKS.start(), *LINKS.end());
        }
    }

    fn begin(&mut self, setup: &MatchSetup) {
        let aside = SetAside {
            field: self.field.0,
            tray: take(&mut *self.tray),
            initial_rate: self.rate.initial,
            all_clear: take(&mut self.all_clear.0),
        };
        let seconds = std::mem::replace(&mut self.fever.seconds, setup.rules.number(keys::SECONDS));
        let ticks = seconds * TICKS_PER_SECOND;
        self.fever.running = Some(Running { ticks, ticks_left: ticks, chain: None, search: None, aside });
        self.rate.initial = self.profile.fever_rate(self.rate.initial);
        self.chain.hurried = true;
        self.events.push(BoardEvent::Custom { name: "power_up", value: seconds.into() });
        self.deal_chain(setup);
    }

    fn deal_chain(&mut self, setup: &MatchSetup) {
        // Only a scenario's queue runs out, and then no pair will come to fire the chain.
        let pair = self.queue.iter().next().unwrap_or(Pair { pivot: Colour::Red, child: Colour::Red });
        let next = Next::new(pair, self.drop_set.map(|set| set.0));
        let Fever { running: Some(running), links, chains_dealt, .. } = &mut *self.fever else { return };
        let rules = &setup.rules.puyo;
        let search = running.search.get_or_insert_with(|| Search::new(*links, next, rules));
        running.chain = match setup.mod_version(crate::NAME) {
            Some(keys::UNLIMITED_SEARCH) => Some(search.finish_unlimited(rules, setup.seed, *chains_dealt)),
            _ => search.go_on(rules, setup.seed, *chains_dealt),
        };
        let Some(chain) = running.chain else {
            // Long enough that the next tick brings no pair.
            *self.phase = Phase::new(Stage::Waiting, 2);
            return;
        };
        running.search = None;
        *chains_dealt += 1;
        self.drop_in(chain.field, &setup.rules);
    }

    fn end(&mut self, rules: &Rules) {
        let Some(Running { mut aside, .. }) = self.fever.running.take() else { return };
        self.tray.iter().for_each(|&newer| aside.tray.push(newer));
        *self.tray = aside.tray;
        (self.rate.initial, self.all_clear.0) = (aside.initial_rate, aside.all_clear);
        (self.fever.gauge, self.chain.hurried) = (0, false);
        self.events.push(BoardEvent::Custom { name: "power_down", value: 0 });
        self.drop_in(aside.field, rules);
    }

    /// Replaces the field with one that falls in from the top.
    fn drop_in(&mut self, field: Field, rules: &Rules) {
        self.field.0 = Field::default();
        for (x, y) in field.filled().cells() {
            self.field.set(x, y + HEIGHT - field.height(x), field.get(x, y));
        }
        self.fall.0 = self.field.collapse();
        *self.phase = Phase::new(Stage::Landing, self.fall.ticks(&rules.puyo));
    }
}
