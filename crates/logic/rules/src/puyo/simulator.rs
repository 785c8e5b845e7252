//! The chain simulator, written once for every kind of plane.

use super::{Chain, Field, Joins, LinkScore, Mask, Plane, Pop};
use crate::{entry_or_last, ruleset::PuyoRules};

/// What differs from one set of instructions to the next.
pub(super) trait Machine: Copy {
    type Plane: Plane + Into<Mask>;

    fn plane(self, mask: Mask) -> Self::Plane;

    /// Takes the cells of `gaps` out of each column of each plane, and packs the rest on the floor.
    fn extract(self, planes: [Self::Plane; 3], gaps: Self::Plane) -> [Self::Plane; 3];
}

/// Plain integers, for any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Machine for Portable {
    type Plane = Mask;

    #[inline(always)]
    fn plane(self, mask: Mask) -> Mask {
        mask
    }

    #[inline(always)]
    fn extract(self, mut planes: [Mask; 3], Mask(mut gaps): Mask) -> [Mask; 3] {
        // A guard bit on top of each column keeps the subtraction from borrowing across columns.
        let guards = Mask::FLOOR.0 << 15;
        while gaps != 0 {
            let below = (gaps | guards).wrapping_sub(Mask::FLOOR.0) & !gaps & !guards;
            let above = !below & !guards;
            planes = planes.map(|Mask(plane)| Mask(plane & below | plane >> 1 & above));
            gaps = gaps >> 1 & above;
        }
        planes
    }
}

#[inline(always)]
pub(super) fn load<M: Machine>(machine: M, field: &Field) -> [M::Plane; 3] {
    let [a, b, c] = field.planes;
    [machine.plane(a), machine.plane(b), machine.plane(c)]
}

#[inline(always)]
pub(super) fn store<M: Machine>([a, b, c]: [M::Plane; 3]) -> Field {
    Field { planes: [a.into(), b.into(), c.into()] }
}

#[inline(always)]
fn joins<M: Machine>(machine: M, planes: [M::Plane; 3]) -> Joins<M::Plane> {
    Joins::within(planes, machine.plane(Mask::VISIBLE))
}

/// The coloured puyos that pop, with all of the [`Pop`] but its jammers.
#[inline(always)]
fn popping<M: Machine>(
    machine: M,
    planes: [M::Plane; 3],
    joins: &Joins<M::Plane>,
    rules: &PuyoRules,
) -> Option<(M::Plane, Pop)> {
    let candidates = if rules.pop_size >= 4 { joins.fours() } else { joins.puyos };
    let mut rest: Mask = candidates.into();
    if rest.is_empty() {
        return None;
    }
    // Fewer than eight puyos can only be one group, which is the usual case.
    if rules.pop_size == 4 && rest.count() < 8 {
        let group_bonus = entry_or_last(&rules.group_bonus, rest.count().wrapping_sub(4) as usize);
        return Some((candidates, Pop { puyos: rest, jammers: Mask::EMPTY, colours: 1, group_bonus }));
    }
    let (field, mut pop, mut colours) = (store::<M>(planes), Pop::default(), 0u32);
    while !rest.is_empty() {
        let mut group = Mask(rest.0 & rest.0.wrapping_neg());
        let mut grown = joins.spread(machine.plane(group));
        while grown.into() != group {
            grown = joins.spread(grown);
            (group, grown) = (grown.into(), joins.spread(grown));
        }
        rest = rest.without(group);
        if let Some(extra) = group.count().checked_sub(rules.pop_size) {
            let bit = |plane: usize| u32::from(!(field.planes[plane] & group).is_empty()) << plane;
            colours |= 1 << (bit(0) | bit(1) | bit(2));
            pop.puyos = pop.puyos | group;
            pop.group_bonus += entry_or_last(&rules.group_bonus, extra as usize);
        }
    }
    pop.colours = colours.count_ones();
    (colours != 0).then_some((machine.plane(pop.puyos), pop))
}

#[inline(always)]
pub(super) fn find_pop<M: Machine>(machine: M, field: &Field, rules: &PuyoRules) -> Option<Pop> {
    let planes = load(machine, field);
    let joins = joins(machine, planes);
    let (puyos, pop) = popping(machine, planes, &joins, rules)?;
    Some(Pop { jammers: joins.jammers_touching(puyos).into(), ..pop })
}

/// Carries `chain` on to its end in a field with no gaps.
#[inline(always)]
pub(super) fn resolve<M: Machine>(
    machine: M,
    field: &mut Field,
    mut chain: Chain,
    rules: &PuyoRules,
) -> Chain {
    let mut planes = load(machine, field);
    let has_jammers = !joins(machine, planes).jammers.into().is_empty();
    loop {
        let joins = joins(machine, planes);
        let Some((mut gaps, pop)) = popping(machine, planes, &joins, rules) else {
            *field = store::<M>(planes);
            return chain;
        };
        if has_jammers {
            gaps = gaps | joins.jammers_touching(gaps);
        }
        planes = machine.extract(planes, gaps);
        chain.add_link(&pop, rules);
    }
}

impl Chain {
    #[inline(always)]
    pub(super) fn add_link(&mut self, pop: &Pop, rules: &PuyoRules) {
        self.links += 1;
        self.points = self.points.saturating_add(LinkScore::new(self.links, pop, rules).points);
    }
}
