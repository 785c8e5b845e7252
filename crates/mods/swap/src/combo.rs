//! Swap combos: clears on both of a seat's boards, close together.

use chainfall_app::{modules::tick::Benched, prelude::*};

use crate::{
    exchange::from_lines,
    keys,
    state::{Clearer, SwapCombo},
};

impl SwapCombo {
    fn tick(&mut self) {
        match self.ticks_left.checked_sub(1) {
            Some(left) => self.ticks_left = left,
            None => *self = Self::default(),
        }
    }

    /// Counts a link or a line clear, and tells whether it is part of a combo.
    fn count_clear(&mut self, clearer: Clearer, rules: &Rules) -> bool {
        let spans_both =
            |last: Clearer| last.style != clearer.style && (last.was_benched || clearer.was_benched);
        if self.count > 0 {
            self.count += 1;
            self.lines = self.count.div_ceil(2).min(rules.number(keys::COMBO_LINES));
        } else if self.last.is_some_and(spans_both) {
            self.count = 1;
        }
        (self.last, self.ticks_left) = (Some(clearer), rules.number(keys::COMBO_TICKS));
        self.count > 0
    }
}

fn has_cleared(events: &TickEvents) -> bool {
    events.iter().any(|event| match event {
        BoardEvent::Popped { .. } => true,
        BoardEvent::LinesFound { rows, .. } => rows.count() > 0,
        _ => false,
    })
}

pub(crate) fn count_clears(
    setup: Res<MatchSetup>,
    playing: Query<(&Board, &Phase, &mut SwapCombo, &mut TickEvents), Without<Benched>>,
    benched: Query<(&Board, &TickEvents), With<Benched>>,
) {
    for (board, phase, mut combo, mut events) in playing {
        combo.tick();
        let behind = benched.iter().find(|(other, events)| other.seat == board.seat && has_cleared(events));
        let behind = behind.map(|(other, _)| Clearer { style: other.style, was_benched: true });
        let in_front = has_cleared(&events).then_some(Clearer { style: board.style, was_benched: false });
        for clearer in behind.into_iter().chain(in_front).filter(|_| phase.stage != Stage::Out) {
            if combo.count_clear(clearer, &setup.rules) {
                events.push(BoardEvent::Custom { name: "swap_combo", value: combo.count.into() });
                let bonus = from_lines(combo.lines.into(), board.style, &setup.rules);
                events.extend((bonus > 0).then_some(BoardEvent::Attacked(Attack::new(bonus))));
            }
        }
    }
}
